import { countOf, maxBy, minBy } from '../../../kernel/lists';
import type { Hero } from '../model/state';
import { ownedBy } from '../rules/inventory';
import { fitsEquipped, hasRoomFor } from '../rules/limits';
import type { Scene } from '../rules/scene';
import { hurtsGhosts, nextPurchase } from '../rules/shopping';
import { MOST_TRAIT_DICE, traitOf } from '../rules/stats';
import { TRAINING_PRICE, TREASURE_PRICES } from '../rules/town';
import { bestTier } from '../rules/treasure';
import { bestTrait, isUpgrade, worthOf } from '../rules/worth';
import type { Outlook } from './outlook';
import { giftsFrom, meansOf, spareItems } from './sharing';

const HEALING = 'healing-potion';
const REMOVE_CURSE = 'remove-curse';
const POTION_PRICE = 50;

export const healingOf = (hero: Hero): number => countOf(ownedBy(hero), HEALING);

/** A healing potion is at hand, and worth a point of fatigue or an attack to drink. */
export function needsPotion({ hero, woundsLeft }: Outlook): boolean {
  return hero.equipped.includes(HEALING) && hero.wounds >= 3 && woundsLeft <= 7;
}

const hasDarkRelic = (scene: Scene, hero: Hero): boolean => hero.equipped.some((id) => scene.item(id).threat);

/** It can hurt a Ghost, and nothing that the hero has equipped can. */
const isGhostWeaponWanted = (scene: Scene, hero: Hero, item: string): boolean =>
  hurtsGhosts(scene.item(item)) && !hero.equipped.some((id) => hurtsGhosts(scene.item(id)));

/** What to put on, while that is free: anything better, a weapon for Ghosts when only they are left, and potions. */
export function nextChange(outlook: Outlook): string | undefined {
  const { scene, hero } = outlook;
  const near = outlook.hostiles.filter((monster) => outlook.stepsTo(monster) <= 10);
  const haunted = near.length > 0 && near.every((monster) => scene.has(monster, 'ghost'));
  const wanted = ({ key, action: { item } }: { key: string; action: { item: string } }): boolean => {
    if (outlook.turn.notes.includes(key)) return false;
    if (item === HEALING && hero.wounds >= 3 && !hero.equipped.includes(HEALING)) return true;
    if (scene.item(item).potion) return fitsEquipped(scene, hero, item);
    if (item === REMOVE_CURSE) return hasDarkRelic(scene, hero);
    if (haunted && !scene.item(item).traits?.includes('cursed')) return isGhostWeaponWanted(scene, hero, item);
    return !haunted && isUpgrade(scene, hero, item);
  };
  return outlook.optionsOf('equip').find(wanted)?.key;
}

/** Hands an item to a neighbour who would use it better, or a healing potion to one who needs it more. */
export function nextGift(outlook: Outlook, leastGain = 0): string | undefined {
  const { scene, hero } = outlook;
  const offers = outlook.optionsOf('give');
  const gifts = offers.length > 0 ? giftsFrom(scene, hero) : [];
  const gear = gifts
    .map(
      ({ item, taker, gain }) =>
        gain > leastGain && outlook.offeredWithin(`give:${item}:${taker.id}`, Math.floor(gain)),
    )
    .find(Boolean);
  const potion = offers.find(({ action: { item, to, price } }) => {
    const taker = scene.figure(to);
    if (item !== HEALING || taker?.kind !== 'hero' || price.fatigue > 0 || !hasRoomFor(scene, taker, item))
      return false;
    return leastGain === 0 && taker.wounds - 3 * healingOf(taker) >= 5 && hero.wounds - 3 * healingOf(hero) < 0;
  });
  return gear || potion?.key;
}

function wantsTraining(scene: Scene, hero: Hero): boolean {
  return hero.coins >= TRAINING_PRICE && traitOf(scene, hero, bestTrait(scene, hero)) < MOST_TRAIT_DICE;
}

/** How much a visit to the market would do for a hero, in about wounds. */
export function worthOfTown(scene: Scene, hero: Hero): number {
  const unhealed = Math.max(0, hero.wounds + (hero.tokens.poison ?? 0) - 3 * healingOf(hero));
  const means = meansOf(scene, hero);
  const cure = Math.min(unhealed, 3 * Math.floor(means / POTION_PRICE));
  const unarmed = !ownedBy(hero).some((id) => scene.item(id).weapon) && hero.coins >= 75;
  return cure + (unarmed ? 10 : 0) + (means >= TRAINING_PRICE ? 3 + means / 200 : 0);
}

/** The next trade: sell what nobody needs, then healing and a cure for a dark relic, then gear, treasure and training. */
export function nextTrade(outlook: Outlook): string | undefined {
  const { scene, hero } = outlook;
  const { heroes } = scene.state;
  const spare = spareItems(scene, hero);
  const isCursed = hasDarkRelic(scene, hero);
  const isSpare = (item: string): boolean =>
    spare.includes(item) &&
    !(item === REMOVE_CURSE && isCursed) &&
    !(heroes.length === 1 && isGhostWeaponWanted(scene, hero, item));
  const sale = outlook.optionsOf('sell').find(({ action }) => isSpare(action.item));
  if (sale) return sale.key;

  const wantsCure = isCursed && !ownedBy(hero).includes(REMOVE_CURSE) && healingOf(hero) * 3 >= hero.wounds;
  const cure = wantsCure && outlook.offered(`buy:${REMOVE_CURSE}`);
  if (cure) return cure;
  const potion = outlook.offered(`buy:${HEALING}`);
  if (potion && healingOf(hero) * 3 < hero.wounds + 3) return potion;
  const wares = outlook.optionsOf('buy').map(({ action }) => scene.item(action.item));
  const ware = nextPurchase(
    scene,
    hero,
    wares.filter((card) => !card.potion),
  );
  if (ware) return `buy:${ware.id}`;
  const training = wantsTraining(scene, hero) && outlook.offered(`train:${bestTrait(scene, hero)}`);
  if (training) return training;
  const tier = bestTier(scene, hero);
  const treasure = hero.coins >= TREASURE_PRICES[tier] + POTION_PRICE && outlook.offered(`treasure:${tier}`);
  if (treasure) return treasure;
  const { skills } = scene.sheet(hero);
  const skill = maxBy(outlook.optionsOf('buy-skill'), ({ action }) => skills[action.discipline]);
  return skill?.key ?? (healingOf(hero) < 3 ? potion : undefined);
}

/** What to let go of, to be able to lift something heavy: the pack first, then the least useful thing in hand. */
export function nextSacrifice(outlook: Outlook): string | undefined {
  const { scene, hero } = outlook;
  const item =
    hero.pack[0] ??
    minBy(
      hero.equipped.filter((id) => scene.item(id).hands),
      (id) => worthOf(scene, hero, id),
    );
  return item && outlook.offered(`drop:${item}`);
}
