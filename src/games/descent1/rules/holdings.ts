import type { Flow } from '../../../kernel/flow';
import { plural } from '../../../kernel/words';
import type { Effect, Order } from '../model/keywords';
import type { Boon, Figure, Hero, Table } from '../model/state';
import type { Dungeon } from './dungeon';
import { openWindow } from './windows';

export function setTokens(game: Dungeon, figure: Figure, effect: Effect, count: number): void {
  const change = count - (figure.tokens[effect] ?? 0);
  if (change === 0) return;
  const others = Object.entries(figure.tokens).filter(([name]) => name !== effect);
  figure.tokens = Object.fromEntries(count > 0 ? [...others, [effect, count]] : others);
  game.reindex(figure);
  const text = `${game.nameOf(figure)} ${change > 0 ? 'takes' : 'sheds'} ${plural(Math.abs(change), `${effect} token`)}.`;
  game.emit({ type: 'tokens', figure: figure.id, effect, change, text });
}

/** Lays tokens of a lingering effect on a figure that is not immune to it. */
export function* afflict(game: Dungeon, figure: Figure, effect: Effect, tokens = 1): Flow {
  if (figure.kind === 'familiar' || game.isImmune(figure, effect) || !game.figures.includes(figure)) return;
  if (figure.kind === 'monster' && (effect === 'frost' || effect === 'curse' || effect === 'monkey')) return;
  if (figure.kind === 'monster' && effect === 'stun' && figure.name) return;
  const facts = { figure, effect, tokens };
  yield* openWindow(game, 'afflicting', facts);
  setTokens(game, figure, effect, (figure.tokens[effect] ?? 0) + facts.tokens);
}

export function addBoon(game: Dungeon, figure: Figure, boon: Boon): void {
  figure.boons.push(boon);
  game.reindex(figure);
}

export function removeBoon(game: Dungeon, figure: Figure, card: string): void {
  figure.boons = figure.boons.filter((boon) => boon.card !== card);
  game.reindex(figure);
}

/** Ends a figure's boons that last until this moment of `whose`. */
export function expireBoons(game: Dungeon, figure: Figure, until: Boon['until'], whose = figure): void {
  if (figure.boons.length === 0) return;
  const isOver = (boon: Boon): boolean => boon.until === until && (boon.by ?? figure.id) === whose.id;
  if (!figure.boons.some(isOver)) return;
  figure.boons = figure.boons.filter((boon) => !isOver(boon));
  game.reindex(figure);
}

export function setOrder(game: Dungeon, hero: Hero, order: Order | null): void {
  if (hero.order === order) return;
  hero.order = order;
  game.reindex(hero);
}

export function* placeOrder(game: Dungeon, hero: Hero, order: Order): Flow {
  setOrder(game, hero, order);
  yield* openWindow(game, 'ordered', { figure: hero });
}

export function setPotion(game: Dungeon, hero: Hero, potion: string | null): void {
  if (hero.potion === potion) return;
  hero.potion = potion;
  game.reindex(hero);
}

/** The coins that a hero can spend: its own, or the party's where they are shared. */
export function coinsOf({ tally }: Table, hero: Hero): number {
  return tally ? tally.treasury : hero.coins;
}

/** As `gainCoins`, with no line in the log. */
export function addCoins({ tally }: Table, hero: Hero, coins: number): void {
  if (tally) tally.treasury += coins;
  else hero.coins += coins;
}

export function gainCoins(game: Dungeon, hero: Hero, coins: number): void {
  if (coins === 0) return;
  addCoins(game.state, hero, coins);
  const text = `${game.state.tally ? 'The party' : game.nameOf(hero)} ${coins > 0 ? 'gains' : 'loses'} ${Math.abs(coins)} coins.`;
  game.emit({ type: 'gained', figure: hero.id, coins, text });
}

const SMALLEST_COIN = 25;

export function halfInCoins(coins: number): number {
  return Math.floor(coins / 2 / SMALLEST_COIN) * SMALLEST_COIN;
}
