import { countWhere, minBy, removeOne, sumBy } from '../../../kernel/lists';
import { memoized } from '../../../kernel/memo';
import type { Content, Power, Scene } from '../model/powers';
import type { Figure } from '../model/state';

const ONE_EACH = ['helmet', 'boots'];
const handsOf = ({ slot }: Power): number => (slot === 'two-hands' ? 2 : slot === 'one-hand' ? 1 : 0);
const isRune = ({ traits }: Power): boolean => traits?.includes('rune') ?? false;
const barsRunes = ({ keywords }: Power): boolean => keywords?.includes('no-runes') ?? false;

export const equipped = (game: Scene, hero: Figure): Power[] =>
  hero.cards.map((id) => game.power(id)).filter(({ slot }) => slot);

export const belongings = (game: Scene, hero: Figure): Power[] =>
  [...hero.cards, ...hero.pack].map((id) => game.power(id)).filter(({ slot, kind }) => slot ?? kind === 'search');

/** Class cards, and so starting equipment, never change hands. */
export const isTradable = ({ calling }: Power): boolean => calling === undefined;

/** The equipped items of which one must come off before another goes on. */
export function inTheWay(worn: readonly Power[], item: Power): Power[] {
  if (handsOf(item) > 0 && sumBy(worn, handsOf) + handsOf(item) > 2) return worn.filter((other) => handsOf(other) > 0);
  const clashing = worn.filter(
    (other) =>
      (item.slot === 'armor' && other.slot === 'armor') ||
      (isRune(item) && barsRunes(other)) ||
      (isRune(other) && barsRunes(item)) ||
      ONE_EACH.some((trait) => item.traits?.includes(trait) && other.traits?.includes(trait)),
  );
  const isFull = item.slot === 'other' && countWhere(worn, ({ slot }) => slot === 'other') >= 2;
  return clashing.length === 0 && isFull ? worn.filter(({ slot }) => slot === 'other') : clashing;
}

const RELIC = 250;
export const valueOf = ({ gold, kind }: Power): number => gold ?? (kind === 'relic' ? RELIC : 25);

/** What equipping an item takes off: the cheapest, where there is a choice. */
export function displacedBy(game: Scene, hero: Figure, item: Power): Power[] {
  const worn = equipped(game, hero);
  const displaced: Power[] = [];
  for (let next = minBy(inTheWay(worn, item), valueOf); next; next = minBy(inTheWay(worn, item), valueOf)) {
    removeOne(worn, next);
    displaced.push(next);
  }
  return displaced;
}

/** Whether a hero on their feet would stay so with an item put on, or taken off. Nothing else may be chosen. */
export function survivesChange(game: Scene, hero: Figure, item: Power): boolean {
  const isWorn = hero.cards.includes(item.id);
  if (hero.down || hero.damage === 0) return true;
  const lost = sumBy(isWorn ? [item] : displacedBy(game, hero, item), ({ health = 0 }) => health);
  return game.stats(hero).health - lost + (isWorn ? 0 : (item.health ?? 0)) > hero.damage;
}

/** Losing an item's Health never defeats a hero. */
function settle(game: Scene, hero: Figure): void {
  game.changed();
  const { health } = game.stats(hero);
  hero.damage = hero.down ? health : Math.min(hero.damage, health - 1);
}

export function stow(game: Scene, hero: Figure, id: string): void {
  if (removeOne(hero.cards, id)) hero.pack.push(id);
  settle(game, hero);
}

export function equip(game: Scene, hero: Figure, id: string): void {
  for (const item of displacedBy(game, hero, game.power(id))) stow(game, hero, item.id);
  if (removeOne(hero.pack, id)) hero.cards.push(id);
  settle(game, hero);
}

export function part(game: Scene, hero: Figure, id: string): void {
  if (!removeOne(hero.cards, id)) removeOne(hero.pack, id);
  removeOne(hero.exhausted, id);
  settle(game, hero);
}

/** A card stays exhausted or used. An item goes into the pack. */
export function hand(game: Scene, from: Figure, to: Figure, id: string): void {
  const isReady = game.power(id).kind === 'search' && from.cards.includes(id);
  if (from.exhausted.includes(id)) to.exhausted.push(id);
  part(game, from, id);
  (isReady ? to.cards : to.pack).push(id);
  game.changed();
}

const allWeapons = memoized(({ powers }: Content) => Object.values(powers).filter(({ weapon }) => weapon));

/** A rule of thumb, in gold: how much better off a hero is with an item equipped. */
export function gainFromItem(game: Scene, hero: Figure, item: Power): number {
  const displaced = displacedBy(game, hero, item);
  const arms = displaced.filter(({ weapon }) => weapon);
  const keepsArmed =
    item.weapon !== undefined || equipped(game, hero).some((worn) => worn.weapon && !arms.includes(worn));
  if (!keepsArmed && arms.length > 0) return -1;
  const first = allWeapons(game.content).find(({ calling }) => calling === hero.calling)?.weapon;
  const suits =
    !item.weapon ||
    (item.weapon.type === first?.type && first.traits.includes('magic') === item.weapon.traits.includes('magic'));
  const power = ({ weapon, defense = [], ...rest }: Power): number =>
    valueOf(rest) + (weapon ? 60 * weapon.dice.length * (displaced.length > 1 ? 0 : 1) : 60 * defense.length);
  const isSpare = item.weapon && arms.length === 0 && equipped(game, hero).some(({ weapon }) => weapon);
  return suits ? (isSpare ? valueOf(item) / 4 : power(item)) - sumBy(displaced, power) : -1;
}
