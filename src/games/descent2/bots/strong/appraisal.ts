import { cellsUnder, type Pose } from '../../../../grid/base';
import type { Cell } from '../../../../grid/cell';
import { countWhere, sumBy } from '../../../../kernel/lists';
import type { Scene, Weapon } from '../../model/powers';
import { type Figure, otherSide, type Side } from '../../model/state';
import { carriedBy } from '../../quest/objectives';
import type { Objective } from '../../quest/schema';
import { called, cellsAt, encounterOf, isCalled, scaled } from '../../quest/script';
import { planAttack, weaponsOf } from '../../rules/aiming';
import { cellsOf, healthLeft, isMonster, sideToAct } from '../../rules/figures';
import { type Odds, oddsAgainst } from '../../rules/odds';
import { planOfGroup, roomIn } from '../../rules/summoning';
import { activeFor } from '../goals';
import { type Goal, goalsOf } from './prospects';
import { progressOf, roundsLeft, shareOf, timesLeft, wins } from './race';
import { type Roads, roadsOf } from './roads';
import type { Weights } from './weights';

/** What hurting a figure is worth to its enemies. */
interface Price {
  health: number;
  left: number;
  /** For the quest's sake, spread over its Health. */
  bounty: number;
  /** For what it would go on to do. It is mostly gained with the last few wounds. */
  life: number;
  /** For the last wound alone, if that ends the encounter. */
  victory: number;
}

/** The most of a defeat that wounds alone can gain. */
const WOUNDS = 0.85;
/** Against a hero's. */
const LIVES = { familiar: 0.35, image: 0.15, ally: 0, object: 0.02 };
/** What is left of a bounty when enough others are nearer to defeat, or the clock will decide first. */
const SURPLUS = 0.6;
const HOPELESS = 0.3;
/** The share of the heroes' actions that can be attacks on one figure. */
const ON_TARGET = 0.7;
/** Even in the last round a figure heads for something. */
const LEAST_TURNS = 0.1;

/** What everything in one position is worth. It is good while only the planning figure's place changes. */
export class Appraisal {
  private readonly prices = new Map<Figure, Price>();
  private readonly goals = new Map<Figure, Goal[]>();
  private readonly arms = new Map<Figure, Weapon | undefined>();
  private readonly odds = new Map<string, Map<string, Odds | undefined>>();
  private readonly urgencies: Partial<Record<Side, number>> = {};
  private readonly nearness: number[] = [1];
  private leisure: number | undefined;
  private walking: Roads | undefined;

  constructor(
    readonly game: Scene,
    readonly side: Side,
    readonly weights: Weights,
  ) {}

  roadsFor(figure: Figure): Roads {
    return this.game.has(figure, 'fly') ? roadsOf(this.game, true) : (this.walking ??= roadsOf(this.game, false));
  }

  /** The turns that a side has still to come, after the one that is being planned. */
  turnsLeft(side: Side): number {
    const hasThisRound = side === 'overlord' && sideToAct(this.game) === 'heroes';
    return Math.max(LEAST_TURNS, roundsLeft(this.game) + Number(hasThisRound));
  }

  /** A side that wins when time is up need not chase objectives that it has no time to finish. */
  private urgency(side: Side): number {
    const { game, weights } = this;
    const inTime = (weights.pace * (roundsLeft(game) + 1)) / Math.max(0.01, 1 - progressOf(game, side));
    const urgency = encounterOf(game).timeUp === side ? Math.max(HOPELESS, Math.min(1, inTime)) : 1;
    return side === this.side ? urgency : urgency * weights.defence;
  }

  /** What gaining an objective once is worth. */
  stake(objective: Objective): number {
    const urgency = (this.urgencies[objective.side] ??= this.urgency(objective.side));
    return this.weights.quest * shareOf(this.game, objective) * urgency;
  }

  private lifeOf(figure: Figure): number {
    const { game, weights } = this;
    const load = carriedBy(game, figure) ? weights.task : 0;
    if (figure.kind === 'hero') return weights.knockout * Math.min(1, this.turnsLeft('heroes')) + load;
    if (!isMonster(figure)) return weights.knockout * LIVES[figure.kind as keyof typeof LIVES];
    const prospect = this.prospect(figure, figure.pose);
    const relief = this.reliefFor(figure);
    const denied =
      relief === undefined
        ? weights.menace * prospect
        : weights.replaced * prospect + weights.delay * Math.max(0, prospect - relief);
    return weights.body + denied * (this.leisure ??= this.timeToDefend());
  }

  /** Heroes who need every round to bring down their quarry have none to spend on other monsters. From 0 to 1. */
  private timeToDefend(): number {
    const { game, weights } = this;
    if (this.side === 'overlord' || encounterOf(game).timeUp !== 'overlord') return 1;
    const objective = activeFor(game, 'heroes').find((each) => each.type === 'slay' && wins(each));
    const [quarry] = objective?.type === 'slay' ? called(game, objective.who) : [];
    if (!quarry) return 1;
    const rate = sumBy(game.heroes, (hero) => this.attacksOf(hero) * (this.usualOdds(hero, quarry)?.mean ?? 0));
    const spare = roundsLeft(game) - healthLeft(game, quarry) / Math.max(1, ON_TARGET * rate);
    return Math.max(0, Math.min(1, spare / weights.leisure));
  }

  /** The prospect of the monster that would take a fallen one's place, if any would. */
  private reliefFor(figure: Figure): number | undefined {
    const { game, weights } = this;
    const { reinforce, masterTag } = planOfGroup(game, figure.group) ?? {};
    if (game.has(figure, 'stays-down')) return this.prospect(figure, figure.pose) / (1 + weights.haste);
    const count = scaled(game, reinforce?.count ?? 0);
    const [gate] = reinforce ? cellsAt(game, reinforce.at) : [];
    if (count === 0 || gate === undefined || (masterTag && figure.master)) return undefined;
    const wait = Math.floor(Math.max(0, roomIn(game, figure.group, 'minion')) / count);
    return this.prospect(figure, gate) / (1 + weights.haste) ** wait;
  }

  priceOf(figure: Figure): Price {
    const known = this.prices.get(figure);
    if (known) return known;
    const { game } = this;
    const left = healthLeft(game, figure);
    const price = { health: game.stats(figure).health, left, bounty: 0, life: 0, victory: 0 };
    // It is filed first, since a monster that has changed sides is priced by those that are priced by it.
    this.prices.set(figure, price);
    for (const objective of activeFor(game, otherSide(figure.side))) {
      if (objective.type !== 'slay' || !isCalled(figure, objective.who)) continue;
      const needed = timesLeft(game, objective);
      const weaker = countWhere(called(game, objective.who), (other) => healthLeft(game, other) < left);
      price.bounty += this.stake(objective) * (weaker >= needed ? SURPLUS : 1);
      if (needed === 1) price.victory = this.weights.quest / 4;
    }
    price.life = this.lifeOf(figure);
    return price;
  }

  private nearDefeat(left: number): number {
    return (this.nearness[left] ??= WOUNDS / (1 + this.weights.fade) ** left);
  }

  private harmAt({ health, left, bounty, life, victory }: Price, damage: number): number {
    const after = Math.max(0, left - damage);
    const middle = 1 - (left + after) / 2 / health;
    const slope = 1 + this.weights.focus * (middle - 0.5);
    const wounds = (bounty * slope * (left - after)) / health + life * (this.nearDefeat(after) - this.nearDefeat(left));
    return after === 0 ? wounds + victory : wounds;
  }

  /** What some damage to a figure is worth to its enemies. */
  harm(figure: Figure, damage: number): number {
    return damage === 0 ? 0 : this.harmAt(this.priceOf(figure), damage);
  }

  expectedHarm(figure: Figure, { wounds }: Odds): number {
    const price = this.priceOf(figure);
    let harm = 0;
    for (let damage = 1; damage < wounds.length; damage++) harm += (wounds[damage] ?? 0) * this.harmAt(price, damage);
    return harm;
  }

  weaponOf(figure: Figure): Weapon | undefined {
    if (!this.arms.has(figure)) this.arms.set(figure, weaponsOf(this.game, figure)[0]);
    return this.arms.get(figure);
  }

  /** Of a plain attack in some later turn, range aside. Like figures share them. */
  usualOdds(attacker: Figure, target: Figure): Odds | undefined {
    const weapon = this.weaponOf(attacker);
    if (!weapon) return undefined;
    let byTarget = this.odds.get(attacker.sheet);
    if (!byTarget) this.odds.set(attacker.sheet, (byTarget = new Map<string, Odds | undefined>()));
    const kind = target.own.defense ? target.tag : target.sheet;
    if (!byTarget.has(kind)) {
      const attack = planAttack(this.game, attacker, { key: '', weapon, figure: target });
      const [victim] = attack.victims;
      byTarget.set(kind, victim && oddsAgainst(this.game, attack, victim));
    }
    return byTarget.get(kind);
  }

  attacksOf(figure: Figure): number {
    if (figure.kind === 'hero') return this.game.heroes.length === 2 ? 3 : 2;
    return this.game.has(figure, 'ravage') ? 2 : 1;
  }

  goalsOf(figure: Figure): Goal[] {
    let goals = this.goals.get(figure);
    if (!goals) this.goals.set(figure, (goals = goalsOf(this, figure)));
    return goals;
  }

  /** The movement points between some spaces and a goal. */
  gap(goal: Goal, cells: readonly Cell[]): number {
    return Math.max(0, goal.roads.least(goal.costs, cells) - goal.slack);
  }

  /** What a goal is worth from so far away. */
  reached({ value, free, pace }: Goal, gap: number): number {
    // Even a free walk is better short, since the quarry may move.
    const turns = (Math.max(0, gap - free) + 0.15 * Math.min(gap, free)) / pace;
    return value / (1 + this.weights.haste) ** turns;
  }

  /** What a figure's later turns are worth if it ends this one in a pose. */
  prospect(figure: Figure, pose: Pose, goals: readonly Goal[] = this.goalsOf(figure)): number {
    const cells = figure.shrunk ? cellsOf(figure) : cellsUnder(figure.size, pose);
    let best = 0;
    for (const goal of goals) if (goal.value > best) best = Math.max(best, this.reached(goal, this.gap(goal, cells)));
    return best;
  }
}
