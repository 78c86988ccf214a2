import { sumBy } from '../../../kernel/lists';
import type { ItemCard } from '../model/cards';
import type { Hero } from '../model/state';
import type { Scene } from './scene';

export const POTION_SLOTS = 3;

/** It is equipped for as long as it is held. */
export const isFixed = (card: ItemCard): boolean => card.kind === 'carried' || card.threat !== undefined;

type Slots = 'otherSlots' | 'hands';

function givenBy(scene: Scene, ids: readonly string[], slots: Slots): number {
  let given = 0;
  for (const id of ids) given += scene.item(id).gives?.[slots] ?? 0;
  return given;
}

const clash = (reason: string, items: readonly ItemCard[]): { reason: string; items: string[] } => ({
  reason,
  items: items.map(({ id }) => id),
});

export function handsUsed(scene: Scene, hero: Hero, items: readonly ItemCard[]): number {
  const printed = sumBy(items, (card) => card.hands ?? 0);
  return scene.modify('handsUsed', printed, { figure: hero, items });
}

/** If a hero could not have all of these equipped at once: why, and the items that are in each other's way. */
export function overLimit(
  scene: Scene,
  hero: Hero,
  ids: readonly string[],
): { reason: string; items: string[] } | undefined {
  const cards = ids.map((id) => scene.item(id));
  const limit = (slots: Slots): number =>
    scene.rank(hero, slots) - givenBy(scene, hero.equipped, slots) + givenBy(scene, ids, slots);

  const packed = cards.filter((card) => card.packOnly);
  if (packed.length > 0) return clash('It is carried in the pack.', packed);
  const held = cards.filter((card) => card.hands);
  if (handsUsed(scene, hero, held) > limit('hands')) return clash('Not enough hands.', held);
  const armor = cards.filter((card) => card.kind === 'armor');
  if (armor.length > 0 && !scene.modify('wearsArmor', true, { figure: hero }))
    return clash(`${scene.nameOf(hero)} wears no armor.`, armor);
  if (armor.length > 1) return clash('Only one armor can be worn.', armor);
  const potions = cards.filter((card) => card.kind === 'potion');
  if (potions.length > POTION_SLOTS) return clash('Only three potions can be equipped.', potions);
  const others = cards.filter((card) => card.kind === 'other');
  const loose = others.filter((card) => !isFixed(card));
  const isOverRelics = loose.length === 1 && others.length > 1 && loose[0]?.overRelics === true;
  if (others.length - Number(isOverRelics) > limit('otherSlots')) return clash('No slot is free for it.', others);
  const runes = cards.filter((card) => card.traits?.includes('rune'));
  const bars = cards.filter((card) => card.barsRunes);
  if (runes.length > 0 && bars.length > 0 && scene.modify('barsRunes', true, { figure: hero }))
    return clash('Heavy armor bars Runes.', [...runes, ...bars]);
  return undefined;
}

export function fitsEquipped(scene: Scene, hero: Hero, id: string): boolean {
  return !overLimit(scene, hero, [...hero.equipped, id]);
}

/** Why an item could not be equipped even with everything else put away. */
export function neverFits(scene: Scene, hero: Hero, id: string): string | undefined {
  const fixed = hero.equipped.filter((other) => isFixed(scene.item(other)));
  return overLimit(scene, hero, [...fixed, id])?.reason;
}

export function packRoom(scene: Scene, hero: Hero): number {
  return scene.rank(hero, 'packSlots') - hero.pack.length;
}

export function hasRoomFor(scene: Scene, hero: Hero, id: string): boolean {
  return packRoom(scene, hero) > 0 || fitsEquipped(scene, hero, id);
}
