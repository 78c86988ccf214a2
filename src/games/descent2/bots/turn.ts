import { cellsUnder } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import { lowest, maxBy } from '../../../kernel/lists';
import { strainOf } from '../cards/words';
import { edgesOf } from '../map/layout';
import type { Choice } from '../model/action';
import type { Scene, Weapon } from '../model/powers';
import type { Figure, Turn } from '../model/state';
import { deedIdOf, isWorked, looseTokens } from '../quest/objectives';
import { encounterOf } from '../quest/script';
import { isInReach, weaponsOf, whyNotTarget } from '../rules/aiming';
import { type Offer, offersFor } from '../rules/deeds';
import { cellsByDoor } from '../rules/doors';
import { cellsOf, foesOf, healthLeft, spacesApart } from '../rules/figures';
import { gapToFoes } from '../rules/moving';
import { worthOf } from '../rules/odds';
import { blockersFor } from '../rules/seeing';
import { peril } from '../rules/spaces';
import { attributeOf } from '../rules/trials';
import { type Goal, goalFor, isPrecious, priorityOf, stakeOf } from './goals';
import { cureWorth, isTooCostly, preparation } from './habits';
import { stepsTo } from './ways';

/** What an ordinary attack is worth, before its target's priority. */
const ATTACK = 2.4;
const FOES_WEIGHED = 5;
/** The least priority of a figure whose defeat scores. */
const QUARRY = 3;

interface Plan {
  key: string;
  worth: number;
}

interface Armed {
  weapon: Weapon;
  blocks: (cell: Cell) => boolean;
  targets: { cells: readonly Cell[]; worth: number }[];
}

/** One decision of one figure's turn, among some of its options. Everything is weighed in damage. */
export class TurnPlanner {
  private readonly goal: Goal | undefined;
  private readonly gap: (pose: number) => number;
  private readonly foes: Figure[];
  private arms: Armed | undefined;
  /** An attack worth no more than this is no reason to stop chasing the quest's quarry. */
  private readonly distraction: number;

  constructor(
    private readonly game: Scene,
    private readonly me: Figure,
    private readonly turn: Turn,
    private readonly options: readonly Choice[],
  ) {
    this.goal = me.down ? undefined : goalFor(game, me);
    const quarry = this.goal?.quarry;
    this.distraction = quarry && priorityOf(game, quarry) >= QUARRY ? 2 * ATTACK : 0;
    const steps = this.goal && stepsTo(game, this.goal.cells);
    const slack = this.goal?.type === 'work' || this.goal?.type === 'fight' ? 1 : 0;
    this.gap = (pose) => Math.max(0, (steps?.(me, pose) ?? 0) - slack);
    this.foes = lowest(
      foesOf(game, me),
      FOES_WEIGHED,
      (foe) => spacesApart(game, cellsOf(me), cellsOf(foe)) - 2 * priorityOf(game, foe),
    );
  }

  /** A door is in the way if the far side of it is nearer to the goal. */
  private doorsInTheWay(): number[] {
    const { game, goal, me } = this;
    if (!goal) return [];
    const steps = stepsTo(game, goal.cells);
    const small = { ...me, size: '1x1' } as const;
    return game.field.doors.flatMap(({ open, locked }, index) => {
      const plan = game.board.layout.doors[index];
      if (open || locked || !plan) return [];
      const isOnTheWay = (cell: Cell): boolean => stepsTo(game, [cell])(me) + steps(small, cell) <= steps(me) + 1;
      return edgesOf(plan).some(
        ([a, b]) =>
          isOnTheWay(a) &&
          isOnTheWay(b) &&
          steps(small, a) !== steps(small, b) &&
          Math.min(steps(small, a), steps(small, b)) < steps(me),
      )
        ? [index]
        : [];
    });
  }

  /** What one action is worth to a figure that spends it going toward its goal. */
  private get haste(): number {
    return !this.goal
      ? 0
      : Math.min(this.goal.type === 'fight' && this.distraction === 0 ? 3.2 : 6, this.goal.value * 0.4);
  }

  private basicWorth({ deed, aim }: Offer): number | undefined {
    const { game, me, turn } = this;
    if (deed.card && aim.door === undefined) return undefined;
    if (aim.door !== undefined) return this.doorsInTheWay().includes(aim.door) ? this.haste + 1 : 0;
    const objective = encounterOf(game).objectives.find((_, index) => deedIdOf(index) === deed.id);
    if (objective?.type === 'use' && objective.test && attributeOf(game, me, objective.test) === undefined) return 0;
    if (objective) return isTooCostly(game, me, objective) ? 0 : stakeOf(objective);
    const worths: Record<string, number> = {
      'stand-up': 10,
      climb: 2 + this.haste,
      revive: 6,
      search: game.state.campaign ? 3.2 : 2,
      rest: turn.actions === 1 ? 0.5 * me.fatigue : 0,
    };
    return worths[deed.id] ?? cureWorth(game, me, deed.id);
  }

  private worthOf(offer: Offer): number {
    const { game, me } = this;
    const { deed, aim, action } = offer;
    const attack = deed.plan?.(aim, me, game);
    const own = this.basicWorth(offer) ?? deed.worth?.(aim, me, game) ?? 0;
    return (
      own +
      (attack ? worthOf(game, attack, (figure) => priorityOf(game, figure)) : 0) -
      strainOf(game, me, action.fatigue ?? 0)
    );
  }

  /** What does not depend on where the figure stands is worked out once. */
  private armed(): Armed | undefined {
    const { game, me } = this;
    const [weapon] = weaponsOf(game, me);
    if (!weapon) return undefined;
    const targets = this.foes
      .filter((foe) => !whyNotTarget(game, me, foe, weapon))
      .map((foe) => ({
        cells: cellsOf(foe),
        worth: ATTACK * priorityOf(game, foe) * (healthLeft(game, foe) <= 3 ? 1.4 : 1),
      }))
      .sort((a, b) => b.worth - a.worth);
    return { weapon, blocks: blockersFor(game, me, weapon), targets };
  }

  /** Roughly what the best attack from a pose is worth. */
  private attackFrom(pose: number): number {
    const { game, me } = this;
    this.arms ??= this.armed();
    if (!this.arms) return 0;
    const { weapon, blocks, targets } = this.arms;
    const from = cellsUnder(me.size, pose);
    const isBlocked = (cell: Cell): boolean => from.includes(cell) || (game.at(cell) !== me && blocks(cell));
    let best = 0;
    for (const target of targets) {
      const reach = weapon.type === 'melee' ? 1 : Math.min(1, (7.5 - spacesApart(game, from, target.cells)) / 5);
      const worth = target.worth * reach;
      if (worth > best && target.cells.some((cell) => isInReach(game, weapon, from, cell, () => isBlocked)))
        best = worth;
    }
    return best;
  }

  private attacksLeft(actions: number): number {
    const { game, me, turn } = this;
    const allowed = me.kind === 'hero' ? actions : Math.min(actions, (game.has(me, 'ravage') ? 2 : 1) - turn.attacks);
    return weaponsOf(game, me).length === 0 ? 0 : Math.max(0, allowed) + turn.bonusAttacks;
  }

  /** What the rest of the turn is worth from a pose, with some actions left. */
  private prospect(
    pose: number,
    actions: number,
    doors: readonly number[],
    shy: ((pose: number) => number) | undefined,
  ): number {
    const { game, me, goal, haste } = this;
    const gap = this.gap(pose);
    const cells = cellsUnder(me.size, pose);
    const speed = Math.max(1, game.stats(me).speed);
    const attacks = this.attacksLeft(actions);
    const attack = attacks > 0 ? this.attackFrom(pose) : 0;
    const isRunner = goal?.type === 'run' || goal?.type === 'stand';
    const uses: number[] = Array.from({ length: attacks }, () => attack);
    const token = goal?.type === 'work' ? game.field.tokens.find(({ cell }) => cell === goal.cells[0]) : undefined;
    const isSpent =
      token &&
      encounterOf(game).objectives.some((objective) => objective.side === me.side && isWorked(game, objective, token));
    if (token && !isSpent && spacesApart(game, cells, [token.cell]) <= 1) uses.push(Math.max(2, goal?.value ?? 0));
    if (
      doors.some((door) =>
        cells.some((cell) => cellsByDoor(game, game.board.layout.doors[door] as never).includes(cell)),
      )
    )
      uses.push(haste + 1);
    else if (gap > 0 && attack <= this.distraction && doors.length === 0)
      uses.push((haste * Math.min(gap, speed)) / speed - 0.3);
    if (me.kind === 'hero' && game.heroes.some((hero) => hero.down && spacesApart(game, cells, [hero.pose]) === 1))
      uses.push(6);
    if (
      me.kind === 'hero' &&
      !token &&
      looseTokens(game, 'search').some(({ cell }) => spacesApart(game, cells, [cell]) <= 1)
    )
      uses.push(2);
    const doing = uses
      .sort((a, b) => b - a)
      .slice(0, actions + this.turn.bonusAttacks)
      .reduce((sum, worth) => sum + Math.max(0, worth), 0);
    const isEngaged =
      goal?.type === 'fight' &&
      (attacks > 0 ? attack > this.distraction : this.attackFrom(pose) > 1.5 + this.distraction);
    const pull = isEngaged ? 0.02 : haste / speed;
    const arrival = isRunner && gap === 0 ? (goal.type === 'run' ? 8 : 2) : 0;
    return (
      doing +
      arrival -
      pull * gap -
      peril(game, me, pose) * (actions > 0 ? 0.2 : 1) +
      (shy ? 0.5 * Math.min(6, shy(pose)) : 0)
    );
  }

  /** `best` is weighed against the best use of the whole turn here, and `walk` against letting one action go unused. */
  private bestMoves(): { best?: Plan | undefined; walk?: Plan | undefined } {
    const { game, me, turn } = this;
    const moves = this.options.filter(({ action }) => action.type === 'go');
    if (moves.length === 0) return {};
    const doors = this.doorsInTheWay();
    const isShy =
      (me.kind === 'ally' && !this.goal) ||
      (isPrecious(game, me) && this.goal?.type === 'fight' && healthLeft(game, me) * 2 < game.stats(me).health);
    const shy = isShy ? gapToFoes(game, me) : undefined;
    const staying = this.prospect(me.pose, turn.actions, doors, shy);
    const idling = this.prospect(me.pose, Math.max(0, turn.actions - 1), doors, shy);
    const isUrgent = this.haste > 3;
    const here = this.gap(me.pose);
    const plans = moves.map(({ key, action: { pose = 0, acts, fatigue = 0, risk = 0, cost = 0 } }) => {
      const harm = risk >= healthLeft(game, me) ? 50 : 0.8 * risk;
      const toll = strainOf(game, me, fatigue) * (isUrgent ? 1.2 : 1.5);
      const there = this.prospect(pose, turn.actions - Number(acts), doors, shy) - harm - toll - 0.02 * cost;
      return { key, acts, there, worth: there - staying + (acts && this.gap(pose) < here ? 0.4 : 0) };
    });
    const walk = maxBy(
      plans.filter(({ acts }) => acts),
      ({ there }) => there,
    );
    return { best: maxBy(plans, ({ worth }) => worth), walk: walk && { key: walk.key, worth: walk.there - idling } };
  }

  answer(): string {
    const prepared = preparation(this.game, this.me, this.turn, this.options);
    if (prepared) return prepared;
    const deeds = this.options.filter(({ action }) => action.type === 'deed').map(({ key }) => key);
    const plans = offersFor(this.game, this.me)
      .filter(({ key }) => deeds.includes(key))
      .map((offer) => ({ key: offer.key, worth: this.worthOf(offer), offer }))
      .filter(({ worth }) => worth > 0.05);
    const free = maxBy(
      plans.filter(({ offer }) => !offer.action.acts),
      ({ worth }) => worth,
    );
    if (free) return free.key;
    const action = maxBy(plans, ({ worth }) => worth);
    const { best: move, walk } = this.bestMoves();
    if (!move || move.worth <= 0.05)
      return walk && walk.worth > (action?.worth ?? 0.05) ? walk.key : (action?.key ?? 'end');
    if (!action) return move.key;
    // An attack that is at hand is made before walking away, if the walk loses nothing by waiting.
    const takes = this.options.find(({ key }) => key === move.key)?.action;
    const canWait =
      this.turn.actions > Number(takes?.acts) && this.goal?.type !== 'fight' && this.gap(takes?.pose ?? 0) > 0;
    const isCounted = action.offer.deed.plan !== undefined && action.worth < 2 * ATTACK;
    const threshold = isCounted ? (canWait ? this.haste : 0) : 1.5 + (takes?.acts ? 0 : move.worth / 2);
    return (isCounted && !canWait) || action.worth < threshold ? move.key : action.key;
  }
}
