import { countWhere } from '../../../kernel/lists';
import type { ItemCard } from '../model/cards';
import type { Hero } from '../model/state';
import type { Scene } from './scene';

export const POTION_SLOTS = 3;

/** It is equipped for as long as it is held. */
export const isFixed = (card: ItemCard): boolean => card.kind === 'carried' || card.threat !== undefined;

const isPacked = (card: ItemCard): boolean => !!card.packOnly;
const isHeld = (card: ItemCard): boolean => !!card.hands;
const isArmor = (card: ItemCard): boolean => card.kind === 'armor';
const isPotion = (card: ItemCard): boolean => card.kind === 'potion';
const isOther = (card: ItemCard): boolean => card.kind === 'other';
const isRune = (card: ItemCard): boolean => !!card.traits?.includes('rune');
const barsRunes = (card: ItemCard): boolean => !!card.barsRunes;

/** The hands and other slots that a hero would have with these cards equipped in place of its own. */
function slotsWith(scene: Scene, hero: Hero, cards: readonly ItemCard[]): { hands: number; otherSlots: number } {
  let hands = scene.rank(hero, 'hands');
  let otherSlots = scene.rank(hero, 'otherSlots');
  for (const id of hero.equipped) {
    const { gives } = scene.item(id);
    hands -= gives?.hands ?? 0;
    otherSlots -= gives?.otherSlots ?? 0;
  }
  for (const { gives } of cards) {
    hands += gives?.hands ?? 0;
    otherSlots += gives?.otherSlots ?? 0;
  }
  return { hands, otherSlots };
}

const clash = (reason: string, items: readonly ItemCard[]): { reason: string; items: string[] } => ({
  reason,
  items: items.map(({ id }) => id),
});

export function handsUsed(scene: Scene, hero: Hero, items: readonly ItemCard[]): number {
  let printed = 0;
  for (const card of items) printed += card.hands ?? 0;
  return scene.modify('handsUsed', printed, { figure: hero, items });
}

/** If a hero could not have all of these equipped at once: why, and the items that are in each other's way. */
export function overLimit(
  scene: Scene,
  hero: Hero,
  ids: readonly string[],
): { reason: string; items: string[] } | undefined {
  const cards = ids.map((id) => scene.item(id));
  const { hands, otherSlots } = slotsWith(scene, hero, cards);

  if (cards.some(isPacked)) return clash('It is carried in the pack.', cards.filter(isPacked));
  const held = cards.filter(isHeld);
  if (handsUsed(scene, hero, held) > hands) return clash('Not enough hands.', held);
  const armors = countWhere(cards, isArmor);
  if (armors > 0 && !scene.modify('wearsArmor', true, { figure: hero }))
    return clash(`${scene.nameOf(hero)} wears no armor.`, cards.filter(isArmor));
  if (armors > 1) return clash('Only one armor can be worn.', cards.filter(isArmor));
  if (countWhere(cards, isPotion) > POTION_SLOTS)
    return clash('Only three potions can be equipped.', cards.filter(isPotion));
  if (countWhere(cards, isOther) > otherSlots) {
    const others = cards.filter(isOther);
    const loose = others.filter((card) => !isFixed(card));
    const isOverRelics = loose.length === 1 && others.length > 1 && loose[0]?.overRelics === true;
    if (others.length - Number(isOverRelics) > otherSlots) return clash('No slot is free for it.', others);
  }
  if (cards.some(barsRunes) && cards.some(isRune) && scene.modify('barsRunes', true, { figure: hero }))
    return clash('Heavy armor bars Runes.', [...cards.filter(isRune), ...cards.filter(barsRunes)]);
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
