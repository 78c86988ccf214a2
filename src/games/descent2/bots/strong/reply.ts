import type { Cell } from '../../../../grid/cell';
import { flatMap, lowest } from '../../../../kernel/lists';
import type { Figure } from '../../model/state';
import { isLastEncounter } from '../../quest/script';
import { cellsOf, foesOf, healthLeft, standing } from '../../rules/figures';
import type { Appraisal } from './appraisal';
import type { Goal } from './prospects';
import type { Costs, Trip } from './roads';

/** What one enemy can do in its next turn. */
interface Threat {
  enemy: Figure;
  speed: number;
  /** From where it stands. */
  costs: Costs;
  /** Its attack on the planning figure. */
  onMe: Goal | undefined;
  /** The best that it has to do apart from that, what that gains, and what the next best does. */
  goal: Goal | undefined;
  gain: number;
  fallback: number;
}

export interface Hindrance {
  worth: number;
  /** The enemy that is hindered most, and what it is kept from. */
  enemy: Figure;
  goal: Goal;
}

const MOST_BLOCKED = 4;

/** The share of a turn's gain that is had in the next turn, from so far away. A little is left for later turns. */
function shareFrom({ type, free, pace }: Goal, gap: number, speed: number): number {
  if (type === 'run') return 0.7 ** (gap / pace);
  if (gap <= (type === 'stand' ? pace : Math.min(free, speed))) return 1;
  if (free === 0 && gap <= speed + 1) return gap === 1 ? 0.85 : 0.55;
  return 0.3 * 0.6 ** ((gap - speed) / pace);
}

/** The enemy's next turn, as it depends on where one figure ends this one. */
export class Reply {
  private readonly threats: Threat[];
  private readonly friends: Set<number>;
  private readonly trips: { threat: Threat; goal: Goal; trip: Trip; most: number }[] = [];
  private readonly worst: number;
  private readonly caution: number;

  constructor(
    private readonly appraisal: Appraisal,
    private readonly me: Figure,
  ) {
    const { game, weights } = appraisal;
    const roads = appraisal.roadsFor(me);
    this.caution = me.side === 'heroes' && !isLastEncounter(game) ? weights.wariness : weights.danger;
    this.worst = appraisal.harm(me, healthLeft(game, me));
    this.threats = foesOf(game, me)
      .filter((enemy) => appraisal.goalsOf(enemy).length > 0)
      .map((enemy) => this.threatOf(enemy));
    const friends = standing(game).filter((figure) => figure.side === me.side && figure !== me);
    this.friends = new Set(flatMap(friends, cellsOf).map((cell) => roads.slotOf(cell)));
    const walkers = this.threats.filter(({ enemy }) => !game.has(enemy, 'fly') && !game.has(enemy, 'slips-past'));
    for (const threat of lowest(walkers, MOST_BLOCKED, ({ gain, fallback }) => fallback - gain)) {
      const { enemy, goal, speed, fallback } = threat;
      const trip = goal?.roads.trip(cellsOf(enemy), goal.costs, goal.slack, this.friends);
      if (!goal || !trip || trip.cost === 0) continue;
      const most = goal.gain * shareFrom(goal, trip.cost, speed) - fallback / 2;
      if (most > 0) this.trips.push({ threat, goal, trip, most });
    }
  }

  private threatOf(enemy: Figure): Threat {
    const { appraisal } = this;
    const speed = enemy.conditions.includes('immobilized') ? 0 : appraisal.game.stats(enemy).speed;
    const cells = cellsOf(enemy);
    const costs = appraisal.roadsFor(enemy).costsTo(cells, true);
    const threat: Threat = { enemy, speed, costs, onMe: undefined, goal: undefined, gain: 0, fallback: 0 };
    for (const goal of appraisal.goalsOf(enemy)) {
      if (goal.quarry === this.me) {
        threat.onMe = goal;
        continue;
      }
      const gain = goal.gain * shareFrom(goal, appraisal.gap(goal, cells), speed);
      threat.fallback = Math.max(threat.fallback, Math.min(gain, threat.gain));
      if (gain <= threat.gain) continue;
      threat.gain = gain;
      threat.goal = goal;
    }
    return threat;
  }

  /** What the enemy gains by the figure's standing on some spaces, over what it would have gained anyway. */
  danger(cells: readonly Cell[]): number {
    const { stray } = this.appraisal.weights;
    let loss = 0;
    for (const { onMe, costs, speed, gain } of this.threats) {
      if (!onMe) continue;
      const gap = Math.max(0, onMe.roads.least(costs, cells) - onMe.slack);
      const blow = onMe.gain * shareFrom(onMe, gap, speed);
      loss += Math.max(0, blow - gain) + stray * Math.min(blow, gain);
    }
    // It can be defeated only once.
    return this.worst > 0 ? (this.caution * loss) / (1 + loss / (2 * this.worst)) : 0;
  }

  private slotsOf(cells: readonly Cell[]): number[] {
    const { near } = this.appraisal.game.board;
    return cells.map((cell) => near.slotOf(cell));
  }

  /** The most that `hindrance` could be. It is quick, and nothing for spaces that lie on no enemy's way. */
  mostHindrance(cells: readonly Cell[]): number {
    const { game, weights } = this.appraisal;
    let worth = 0;
    for (const { trip, most } of this.trips)
      if (cells.some((cell) => trip.slots.includes(game.board.near.slotOf(cell)))) worth += most;
    return weights.block * worth;
  }

  /** What the enemy loses by having to get past the figure and its friends. */
  hindrance(cells: readonly Cell[]): Hindrance | undefined {
    const slots = this.slotsOf(cells);
    const wall = new Set([...this.friends, ...slots]);
    let worst: Hindrance | undefined;
    let worth = 0;
    for (const { threat, goal, trip, most } of this.trips) {
      if (!slots.some((slot) => trip.slots.includes(slot))) continue;
      const { enemy, speed } = threat;
      const cost = goal.roads.trip(cellsOf(enemy), goal.costs, goal.slack, wall)?.cost ?? trip.cost;
      const loss = Math.min(most, goal.gain * (shareFrom(goal, trip.cost, speed) - shareFrom(goal, cost, speed)));
      worth += loss;
      if (loss > (worst?.worth ?? 0)) worst = { worth: loss, enemy, goal };
    }
    return worst && { ...worst, worth: this.appraisal.weights.block * worth };
  }
}
