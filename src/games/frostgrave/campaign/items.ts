import { sumBy } from '../../../kernel/lists';
import type { GearCard } from '../model/cards';
import type { Item } from '../model/warband';
import { type Cards, gearCard, spellName } from './band';

export const QUIVER = 'quiver-of-the-huntress';
export const QUIVER_HOLDS = 10;
export const ORB = 'orb-of-power';

export const isGun = (card: GearCard): boolean => card.needs === 'blackPowder';

/** An everyday weapon or piece of armour. It is had for a few coins, and is not worth storing or selling. */
export const isPlain = (card: GearCard): boolean => card.id === card.make && !isGun(card);

export const namesSpell = (id: string): boolean => ['scroll', 'grimoire', 'staff-of-casting'].includes(id);

/** Alike items have the same key, and are interchangeable. */
export function itemKey({ id, spell, upgrades = [], arrows = [], charges }: Item): string {
  return [id, spell, ...upgrades, ...arrows, charges].filter((part) => part !== undefined).join('+');
}

export function itemName(cards: Cards, { id, spell, upgrades = [], arrows = [], charges }: Item): string {
  const { name } = gearCard(cards, id);
  if (spell)
    return id === 'staff-of-casting' ? `${name} (${spellName(cards, spell)})` : `${name} of ${spellName(cards, spell)}`;
  const notes = upgrades.map((upgrade) => cards.effects[upgrade]?.name ?? upgrade);
  if (arrows.length > 0) notes.push(`${arrows.length} of ${QUIVER_HOLDS}`);
  if (charges !== undefined) notes.push(`${charges} left`);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

/** One as it comes from the shop or out of the ice. */
export function freshItem(cards: Cards, id: string, spell?: string): Item {
  return { id, ...(spell && { spell }), ...(id === ORB && { charges: gearCard(cards, id).power }) };
}

export function priceOf(cards: Cards, { id, upgrades = [], arrows = [] }: Item): number {
  return (
    gearCard(cards, id).price +
    sumBy(upgrades, (upgrade) => cards.effects[upgrade]?.price ?? 0) +
    sumBy(arrows, (arrow) => gearCard(cards, arrow).price)
  );
}

export function resaleOf(cards: Cards, item: Item): number {
  const card = gearCard(cards, item.id);
  if (isPlain(card) || item.charges === 0) return 0;
  return card.resale ?? Math.floor(priceOf(cards, item) / 2);
}
