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

const hurtsGhosts = ({ weapon }: ItemCard): boolean => !!weapon && (weapon.type !== 'melee' || !!weapon.gives?.reach);

/** The next thing worth buying of those that a hero can pay for: a weapon, then protection, then healing. */
export function nextPurchase(scene: Scene, hero: Hero, affordable: readonly ItemCard[]): ItemCard | undefined {
  const owned = ownedBy(hero).map((id) => scene.item(id));
  const net = (card: ItemCard, worth: number): number => worth - (card.cost ?? 0) * COIN_WORTH;
  if (!owned.some((card) => card.weapon)) {
    const weapons = affordable.filter((card) => card.weapon && fitsEquipped(scene, hero, card.id));
    const suits = ({ weapon }: ItemCard): number => (weapon ? 2 * traitOf(scene, hero, weapon.type) : 0);
    const freeHand = (card: ItemCard): number => (card.hands === 1 ? 0.5 : 0);
    const weapon = maxBy(weapons, (card) => net(card, worthOf(scene, hero, card.id) + suits(card) + freeHand(card)));
    if (weapon) return weapon;
  }
  if (
    scene.state.heroes.length === 1 &&
    !owned.some(hurtsGhosts) &&
    !scene.has(hero, 'reach') &&
    packRoom(scene, hero) > 0
  ) {
    const spare = maxBy(affordable.filter(hurtsGhosts), (card) => net(card, worthOf(scene, hero, card.id)));
    if (spare) return spare;
  }
  const gear = affordable.filter(
    (card) =>
      !card.potion &&
      !card.hooks &&
      (!card.weapon || bestTrait(scene, hero) === 'melee') &&
      fitsEquipped(scene, hero, card.id),
  );
  const now = loadoutWorth(scene, hero, hero.equipped);
  const gains = gear.map((card) => ({
    card,
    gain: net(card, loadoutWorth(scene, hero, [...hero.equipped, card.id]) - now),
  }));
  const best = maxBy(gains, ({ gain }) => gain);
  if (best && best.gain > LEAST_GAIN) return best.card;
  return affordable.find((card) => card.potion && !card.potion.lasts && fitsEquipped(scene, hero, card.id));
}
