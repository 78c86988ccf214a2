import { maxBy } from '../../../kernel/lists';
import type { ItemCard } from '../model/cards';
import type { Hero } from '../model/state';
import { ownedBy } from './inventory';
import { fitsEquipped, packRoom } from './limits';
import type { Scene } from './scene';
import { traitOf } from './stats';
import { bestTrait, loadoutWorth, worthOf } from './worth';

/** What a coin is worth against the units of `worthOf`. */
const COIN_WORTH = 1 / 400;
const LEAST_GAIN = 0.25;

export const hurtsGhosts = ({ weapon }: Pick<ItemCard, 'weapon'>): boolean =>
  !!weapon && (weapon.type !== 'melee' || !!weapon.gives?.reach);

/** The card of the highest score above `least` that is allowed. Only one that would take the lead is tested. */
function bestAllowed(
  cards: readonly ItemCard[],
  score: (card: ItemCard) => number,
  allowed: (card: ItemCard) => boolean,
  least = Number.NEGATIVE_INFINITY,
): ItemCard | undefined {
  let best: ItemCard | undefined;
  let bestScore = least;
  for (const card of cards) {
    const value = score(card);
    if (value <= bestScore || !allowed(card)) continue;
    best = card;
    bestScore = value;
  }
  return best;
}

const net = (card: ItemCard, worth: number): number => worth - (card.cost ?? 0) * COIN_WORTH;

/** The best buy for a hero's main weapon. */
export function bestWeapon(
  scene: Scene,
  hero: Hero,
  affordable: readonly ItemCard[],
  allowed: (card: ItemCard) => boolean,
): ItemCard | undefined {
  const suits = ({ weapon }: ItemCard): number => (weapon ? 2 * traitOf(scene, hero, weapon.type) : 0);
  const freeHand = (card: ItemCard): number => (card.hands === 1 ? 0.5 : 0);
  const merit = (card: ItemCard): number => net(card, worthOf(scene, hero, card.id) + suits(card) + freeHand(card));
  return bestAllowed(
    affordable.filter((card) => card.weapon),
    merit,
    allowed,
  );
}

/** The next thing worth buying of those that a hero can pay for: a weapon, then protection, then healing. */
export function nextPurchase(scene: Scene, hero: Hero, affordable: readonly ItemCard[]): ItemCard | undefined {
  const owned = ownedBy(hero).map((id) => scene.item(id));
  const fits = (card: ItemCard): boolean => fitsEquipped(scene, hero, card.id);
  const weapon = owned.some((card) => card.weapon) ? undefined : bestWeapon(scene, hero, affordable, fits);
  if (weapon) return weapon;
  if (
    scene.state.heroes.length === 1 &&
    !owned.some(hurtsGhosts) &&
    !scene.has(hero, 'reach') &&
    packRoom(scene, hero) > 0
  ) {
    const spare = maxBy(affordable.filter(hurtsGhosts), (card) => net(card, worthOf(scene, hero, card.id)));
    if (spare) return spare;
  }
  const fightsClose = bestTrait(scene, hero) === 'melee';
  const gear = affordable.filter((card) => !card.potion && !card.hooks && (!card.weapon || fightsClose));
  const now = loadoutWorth(scene, hero, hero.equipped);
  const gain = (card: ItemCard): number => net(card, loadoutWorth(scene, hero, [...hero.equipped, card.id]) - now);
  const best = bestAllowed(gear, gain, fits, LEAST_GAIN);
  return best ?? affordable.find((card) => card.potion && !card.potion.lasts && fits(card));
}
