import { maxBy, sumBy } from '../../../kernel/lists';
import { Memo, memoized } from '../../../kernel/memo';
import type { HeroCard, ItemCard } from '../model/cards';
import { ATTACK_TYPES, type AttackType, type Ranks } from '../model/keywords';
import type { Hero } from '../model/state';
import { mathOf, woundLines } from './forecast';
import { isFixed, overLimit } from './limits';
import { oddsOf } from './odds';
import type { Scene } from './scene';
import { traitDice, traitOf } from './stats';

// Rules of thumb for suggestions and bots. The unit is about one wound an attack.
const TYPICAL_ARMOR = 3;
const TYPICAL_RANGE = 3;
/** A shot needs no walk first, and keeps its hero out of reach. */
const RANGED_EDGE = 1.35;
const ARMOR_WORTH = 1.1;
const FAMILIAR_WORTH = 1.5;
const RANK_WORTH: Ranks = { damage: 1, range: 0.4, surges: 0.5, pierce: 0.6, sorcery: 1, powerDice: 0.8, aimed: 1 };
const EFFECT_WORTH: Ranks = {
  blast: 1,
  breath: 1.2,
  burst: 3,
  stun: 0.6,
  stunOnWound: 0.5,
  reach: 0.4,
  knockback: 0.2,
};
const GIFT_WORTH: Ranks = {
  armor: ARMOR_WORTH,
  movement: 0.35,
  speed: 0.7,
  maxWounds: 0.2,
  fear: 1,
  fly: 0.5,
  packSlots: 0.003,
};
const TIER_WORTH: Partial<Record<ItemCard['deck'], number>> = { copper: 0.4, silver: 0.6, gold: 0.8, relic: 1 };

function weigh(ranks: Ranks | undefined, worths: Ranks): number {
  let total = 0;
  for (const name in ranks) total += (ranks[name as keyof Ranks] ?? 0) * (worths[name as keyof Ranks] ?? 0);
  return total;
}

export function bestTrait(scene: Scene, hero: Hero): AttackType {
  return maxBy(ATTACK_TYPES, (type) => traitOf(scene, hero, type)) ?? 'melee';
}

function weaponWorth(scene: Scene, hero: Hero, { weapon }: ItemCard): number {
  if (!weapon) return 0;
  const trait = traitOf(scene, hero, weapon.type);
  const melee = weapon.type === 'melee';
  const ranks = weapon.gives ?? {};
  const distance = melee || ranks.breath || ranks.burst ? 0 : TYPICAL_RANGE;
  const math = mathOf(
    [...weapon.dice, ...traitDice(scene, hero, weapon.type)],
    distance,
    ranks,
    woundLines(weapon.surges ?? []),
  );
  const { mean } = oddsOf(scene.content, { ...math, armor: TYPICAL_ARMOR });
  // Skills and abilities mostly favour a hero's own kind of attack.
  return mean * (melee ? 1 : RANGED_EDGE) * (0.7 + 0.1 * trait) + weigh(ranks, EFFECT_WORTH);
}

const worthsFor = memoized<HeroCard, Memo<string, number>>(() => new Memo(150));

/** What an item would add for a hero with nothing else of its kind. */
export function worthOf(scene: Scene, hero: Hero, id: string): number {
  const sheet = scene.sheet(hero);
  const { melee, ranged, magic } = hero.training;
  const trained = (melee ?? ranged ?? magic) ? `${id} ${melee ?? 0} ${ranged ?? 0} ${magic ?? 0}` : id;
  const key = hero.growth ? `${trained} ${JSON.stringify([hero.growth.silver, hero.growth.gold])}` : trained;
  return worthsFor(sheet).get(key, () => appraise(scene, hero, id));
}

function appraise(scene: Scene, hero: Hero, id: string): number {
  const card = scene.item(id);
  const type = bestTrait(scene, hero);
  const slows = Math.max(0, scene.sheet(hero).speed - (card.speedCap ?? Number.POSITIVE_INFINITY));
  return (
    weaponWorth(scene, hero, card) +
    weigh(card.gives, GIFT_WORTH) +
    weigh(card.attacks?.[type], RANK_WORTH) +
    (sumBy(Object.values(card.armorAgainst ?? {}), (armor) => armor) * ARMOR_WORTH) / 3 +
    (card.shield?.cancels ?? 0) * 0.55 +
    (card.hooks || card.surges || card.potion ? (TIER_WORTH[card.deck] ?? 0.3) : 0) +
    (card.familiars ? FAMILIAR_WORTH : 0) -
    slows * 0.5 -
    (card.traits?.includes('cursed') ? 1.2 : 0)
  );
}

/** A set of equipment: its best weapon counts in full, another only for its off-hand bonus. */
export function loadoutWorth(scene: Scene, hero: Hero, ids: readonly string[]): number {
  let total = 0;
  let mainPlace = -1;
  let mainWorth = 0;
  for (let place = 0; place < ids.length; place++) {
    const id = ids[place] ?? '';
    if (!scene.item(id).weapon) continue;
    const worth = worthOf(scene, hero, id);
    if (mainPlace < 0 || worth > mainWorth) [mainPlace, mainWorth] = [place, worth];
  }
  const main = mainPlace < 0 ? undefined : scene.item(ids[mainPlace] ?? '');
  const paired = main?.weapon?.type === 'melee' && main.hands === 1;
  for (let place = 0; place < ids.length; place++) {
    const id = ids[place] ?? '';
    const { weapon } = scene.item(id);
    if (!weapon) total += worthOf(scene, hero, id);
    else if (place === mainPlace) total += mainWorth;
    else if (paired) total += weigh(weapon.offHand, RANK_WORTH);
  }
  return total;
}

/** The best set that a hero could equip from some items. */
export function bestLoadout(scene: Scene, hero: Hero, owned: readonly string[]): string[] {
  const fixed = owned.filter((id) => isFixed(scene.item(id)));
  const loose = owned
    .filter((id) => !fixed.includes(id))
    .sort((a, b) => worthOf(scene, hero, b) - worthOf(scene, hero, a));
  const around = (first: number): string[] => {
    const set = [...fixed];
    const order = [first, ...[...loose.keys()].filter((place) => place !== first)];
    for (const id of order.flatMap((place) => loose[place] ?? []))
      if (
        !overLimit(scene, hero, [...set, id]) &&
        loadoutWorth(scene, hero, [...set, id]) > loadoutWorth(scene, hero, set)
      )
        set.push(id);
    return set;
  };
  const leads = [...loose.keys()].filter((place) => place === 0 || scene.item(loose[place] ?? '').weapon);
  return maxBy(leads.map(around), (set) => loadoutWorth(scene, hero, set)) ?? fixed;
}

/** How much better off a hero would be for owning an item. */
export function gainFrom(scene: Scene, hero: Hero, id: string): number {
  const owned = [...hero.equipped, ...hero.pack];
  const worth = (items: readonly string[]): number => loadoutWorth(scene, hero, bestLoadout(scene, hero, items));
  return worth([...owned, id]) - worth(owned);
}

/** Whether equipping an item, from the pack or newly found, would improve on what the hero has on. */
export function isUpgrade(scene: Scene, hero: Hero, id: string): boolean {
  const best = bestLoadout(scene, hero, [...hero.equipped, id]);
  return best.includes(id) && loadoutWorth(scene, hero, best) > loadoutWorth(scene, hero, hero.equipped) + 0.05;
}
