import type { Pose } from '../../../grid/base';
import { legsOf, type Route } from '../../../grid/search';
import type { Price } from '../model/actions';
import type { Deed } from '../model/hooks';
import type { Figure, Hero, Turn } from '../model/state';
import type { Dungeon } from './dungeon';
import { slotOf } from './hook-index';
import type { Scene } from './scene';
import { forbidden, spareFatigue } from './stats';
import { gainThreat } from './threat';

const DEED_COSTS: Record<Deed, number> = {
  door: 2,
  chest: 2,
  drink: 1,
  give: 1,
  equip: 2,
  glyph: 1,
  shop: 3,
  search: 2,
};

const COST = slotOf('modify', 'cost');

export function costOf(scene: Scene, figure: Figure, deed: Deed, item?: string): number {
  const cost = DEED_COSTS[deed];
  return scene.hasHooks(COST, figure) ? scene.modify('cost', cost, { figure, deed, item }) : cost;
}

/** The movement points that a figure could spend now, counting those that fatigue would buy in its own turn. */
export function budgetOf(scene: Scene, figure: Figure, turn: Turn): number {
  if (turn.stage !== 'act') return 0;
  const fatigue = spareFatigue(scene, figure);
  const budget = turn.movement + (fatigue > 0 && scene.state.phases.includes(turn) ? fatigue : 0);
  return budget === 0 || forbidden(scene, figure, 'move') ? 0 : budget;
}

const pathOf = (route: Route): Pose[] => legsOf(route).map((leg) => leg.pose);

export function priceOf(game: Dungeon, turn: Turn, cost: number, route?: Route): Price {
  const movement = cost + (route?.cost ?? 0);
  const price: Price = { movement, fatigue: Math.max(0, movement - turn.movement), risk: route?.risk ?? 0 };
  if (route && !game.quiet) price.path = pathOf(route);
  return price;
}

/** Why a figure cannot pay some movement points, if it cannot. */
export function shortOf(scene: Scene, figure: Figure, turn: Turn, cost: number): string | undefined {
  if (turn.stage === 'prepare') return 'Declare an action first.';
  if (cost <= budgetOf(scene, figure, turn)) return undefined;
  return forbidden(scene, figure, 'move') ?? `It takes ${cost} movement, with fatigue to buy what is lacking.`;
}

export function spendFatigue(game: Dungeon, hero: Hero, amount: number): void {
  hero.fatigue -= amount;
  if (amount > 0 && game.board.terrainAt(hero.at ?? 0)?.corrupt) gainThreat(game, amount, 'from the corrupted ground');
}

export function payMovement(game: Dungeon, figure: Figure, turn: Turn, cost: number): void {
  const bought = Math.max(0, cost - turn.movement);
  if (figure.kind === 'hero') spendFatigue(game, figure, bought);
  turn.movement -= cost - bought;
  turn.spent.movement += cost - bought;
  // A stunned master moves or attacks, never both.
  if (turn.stunned && figure.kind === 'monster') turn.attacks = 0;
}

export function payAttack(figure: Figure, turn: Turn): void {
  turn.attacks--;
  turn.spent.attacks++;
  if (turn.stunned && figure.kind === 'monster') turn.movement = turn.attacks = 0;
}

/** Returns how much came back. */
export function regainFatigue(scene: Scene, hero: Hero, amount = Number.POSITIVE_INFINITY): number {
  const regained = Math.max(0, Math.min(amount, scene.rank(hero, 'maxFatigue') - hero.fatigue));
  hero.fatigue += regained;
  return regained;
}
