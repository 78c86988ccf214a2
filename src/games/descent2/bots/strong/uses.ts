import { cellsUnder, type Pose } from '../../../../grid/base';
import type { Cell } from '../../../../grid/cell';
import { must } from '../../../../kernel/lists';
import type { Attack, Scene, Weapon } from '../../model/powers';
import type { Figure } from '../../model/state';
import { deedIdOf, isWorked } from '../../quest/objectives';
import type { Objective } from '../../quest/schema';
import { encounterOf } from '../../quest/script';
import { isInReach, planAttack, whyNotTarget } from '../../rules/aiming';
import { type Offer, offersFor } from '../../rules/deeds';
import { cellsByDoor } from '../../rules/doors';
import { cellsOf, healthLeft, isMonster, spacesTo } from '../../rules/figures';
import { chanceOfAtLeast, type Odds, oddsAgainst } from '../../rules/odds';
import { blockersFor } from '../../rules/seeing';
import { cureWorth, isTooCostly } from '../habits';
import type { Appraisal } from './appraisal';
import { type Obstacle, obstaclesTo } from './obstacles';
import { chanceAt, type Goal, searchWorth, taskWorth } from './prospects';
import { roadsOf } from './roads';

/** One thing to do from one pose. */
export interface Use {
  offer: Offer;
  pose: Pose;
  worth: number;
  /** What it is done to, and the chance that nothing more can then be done to that. */
  subject: string;
  finishes: number;
  /** For an attack: its first victim, and the mean damage to that. */
  victim: Figure | undefined;
  damage: number;
  /** Most of its worth is that the victim is in the way. */
  clears: boolean;
  objective: Objective | undefined;
}

const FURTHEST_SHOT = 8;
/** With no more Health than this, a potion that is kept may never be drunk. */
const ONE_BLOW = 3;
/** Hurting a friend is worse than it looks. */
const FRIENDLY_FIRE = 1.5;

/** What a figure's actions are worth in this turn: roughly from any pose, and exactly from a few. */
export class Uses {
  private readonly game: Scene;
  private readonly weapon: Weapon | undefined;
  private readonly blocks: (cell: Cell) => boolean;
  /** The best first, each with what an attack is worth by its range. */
  private readonly targets: { figure: Figure; most: number; byRange: (number | undefined)[] }[] = [];
  private readonly obstacles: Map<Figure, Obstacle>;
  private readonly chores: { cell: Cell; worth: number }[] = [];
  private readonly doors: { index: number; cells: readonly Cell[]; goals?: Goal[] }[] = [];

  constructor(
    private readonly appraisal: Appraisal,
    private readonly me: Figure,
  ) {
    const { game, weights } = appraisal;
    const weapon = appraisal.weaponOf(me);
    this.game = game;
    this.weapon = weapon;
    this.blocks = blockersFor(game, me, weapon);
    this.obstacles = obstaclesTo(appraisal, me);
    for (const { quarry, gain, token, objective } of appraisal.goalsOf(me)) {
      if (quarry && weapon && !whyNotTarget(game, me, quarry, weapon))
        this.targets.push({
          figure: quarry,
          most: gain / appraisal.attacksOf(me) + this.clearingWorth(quarry, appraisal.usualOdds(me, quarry)),
          byRange: [],
        });
      if (token && !(objective && isWorked(game, objective, token)))
        this.chores.push({ cell: token.cell, worth: objective ? this.objectiveWorth(objective) : gain });
    }
    this.targets.sort((a, b) => b.most - a.most);
    if (me.kind === 'hero')
      for (const { down, pose } of game.heroes) if (down) this.chores.push({ cell: pose, worth: weights.revive });
    if (me.kind === 'hero' || isMonster(me))
      for (const [index, { open, locked }] of game.field.doors.entries())
        if (!open && !locked)
          this.doors.push({ index, cells: cellsByDoor(game, must(game.board.layout.doors[index], 'a door')) });
  }

  private objectiveWorth(objective: Objective): number {
    const { game, me, appraisal } = this;
    return isTooCostly(game, me, objective) ? 0 : taskWorth(appraisal, objective) * chanceAt(game, me, objective);
  }

  private clearingWorth(target: Figure, odds: Odds | undefined): number {
    const worth = this.obstacles.get(target)?.worth;
    return worth && odds ? worth * Math.min(1, odds.mean / healthLeft(this.game, target)) : 0;
  }

  private attackWorth(attack: Attack): number {
    const { attacker, victims } = attack;
    let worth = 0;
    for (const victim of victims) {
      const odds = oddsAgainst(this.game, attack, victim);
      const harm = this.appraisal.expectedHarm(victim.figure, odds) + this.clearingWorth(victim.figure, odds);
      worth += victim.figure.side === attacker.side ? -FRIENDLY_FIRE * harm : harm;
    }
    return worth;
  }

  /** The best plain attack from some spaces. */
  roughAttack(from: readonly Cell[]): number {
    const { game, me, weapon, blocks } = this;
    if (!weapon) return 0;
    const isBlocked = (cell: Cell): boolean => from.includes(cell) || (game.at(cell) !== me && blocks(cell));
    const furthest = weapon.type === 'ranged' ? FURTHEST_SHOT : weapon.reach ? 2 : 1;
    let best = 0;
    for (const { figure, most, byRange } of this.targets) {
      if (most <= best) break;
      for (const cell of cellsOf(figure)) {
        const range = spacesTo(game, from, cell);
        if (range > furthest) continue;
        let worth = byRange[range];
        if (worth === undefined) {
          const attack = planAttack(game, me, { key: '', weapon, figure, cell, from });
          byRange[range] = worth = this.attackWorth(attack);
        }
        if (worth > best && isInReach(game, weapon, from, cell, () => isBlocked)) best = worth;
      }
    }
    return best;
  }

  /** The best thing to do from a pose other than attack, with some movement points still in the pool. */
  roughChore(pose: Pose, spare: number): number {
    const from = cellsUnder(this.me.size, pose);
    let best = 0;
    for (const { cell, worth } of this.chores) if (worth > best && spacesTo(this.game, from, cell) <= 1) best = worth;
    for (const { index, cells } of this.doors)
      if (from.some((cell) => cells.includes(cell))) best = Math.max(best, this.doorWorth(index, pose, spare));
    return best;
  }

  /** How much nearer an open door brings the figure to its goals. */
  private doorWorth(index: number, pose: Pose, spare: number): number {
    const { game, me, appraisal } = this;
    const door = this.doors.find((each) => each.index === index);
    if (!door) return 0;
    if (!door.goals) {
      const state = must(game.field.doors[index], 'a door');
      state.open = true;
      game.moved();
      const roads = roadsOf(game, game.has(me, 'fly'));
      state.open = false;
      game.moved();
      door.goals = appraisal.goalsOf(me).map((goal) => ({
        ...goal,
        roads,
        costs: roads.costsTo(goal.cells, goal.type === 'work' || goal.type === 'fight'),
      }));
    }
    const cells = cellsUnder(me.size, pose);
    const shut = appraisal.goalsOf(me);
    let best = 0;
    for (const [place, goal] of door.goals.entries()) {
      const gap = appraisal.gap(goal, cells);
      if (gap < appraisal.gap(must(shut[place], 'a goal'), cells))
        best = Math.max(best, appraisal.reached(goal, Math.max(0, gap - spare)));
    }
    return appraisal.weights.future * Math.max(0, best - appraisal.prospect(me, pose));
  }

  private plainWorth({ deed, aim }: Offer, pose: Pose, spare: number): number {
    const { game, me, appraisal } = this;
    const { weights } = appraisal;
    if (aim.door !== undefined) return this.doorWorth(aim.door, pose, spare);
    if (deed.id === 'revive') return weights.revive;
    if (deed.id === 'search') return searchWorth(appraisal);
    const advice = deed.worth?.(aim, me, game) ?? 0;
    const isLastChance = deed.usesUp && aim.figure === me && advice > 1 && healthLeft(game, me) <= ONE_BLOW;
    return (
      weights.cure * (cureWorth(game, me, deed.id) ?? 0) +
      weights.advice * advice +
      (isLastChance ? weights.knockout : 0)
    );
  }

  private useOf(offer: Offer, pose: Pose, spare: number): Use {
    const { game, me } = this;
    const { deed, aim } = offer;
    const objective = encounterOf(game).objectives.find((_, index) => deedIdOf(index) === deed.id);
    const worth = objective ? this.objectiveWorth(objective) : this.plainWorth(offer, pose, spare);
    const finishes = objective ? chanceAt(game, me, objective) : 1;
    const subject = objective?.type === 'carry' || (deed.card && !deed.plan) ? deed.id : offer.key;
    const use: Use = { offer, pose, worth, subject, finishes, victim: undefined, damage: 0, clears: false, objective };
    const attack = deed.plan?.(aim, me, game);
    const victim = attack?.victims[0];
    if (!attack || !victim) return use;
    const odds = oddsAgainst(game, attack, victim);
    use.worth += this.attackWorth(attack);
    use.victim = victim.figure;
    use.subject = victim.figure.id;
    use.damage = odds.mean;
    use.clears =
      this.obstacles.get(victim.figure)?.bars === true && 2 * this.clearingWorth(victim.figure, odds) > use.worth;
    use.finishes = chanceOfAtLeast(odds, healthLeft(game, victim.figure));
    return use;
  }

  /** All that the rules would offer there. It sets the figure down, so the scene must be the planner's own. */
  exactly(pose: Pose, spare: number): Use[] {
    const { game, me } = this;
    const own = me.pose;
    game.setDown(me, pose, false);
    const uses = offersFor(game, me)
      .filter(({ deed }) => deed.action ?? deed.plan !== undefined)
      .map((offer) => this.useOf(offer, pose, spare));
    game.setDown(me, own, false);
    return uses.filter(({ worth, offer }) => worth > 0 || offer.deed.id === 'rest');
  }
}
