import { maxBy, sumBy } from '../../../../kernel/lists';
import { healingOf } from '../../bots/kit';
import { giftsFrom, spareItems } from '../../bots/sharing';
import type { Hero } from '../../model/state';
import { ownedBy } from '../../rules/inventory';
import { fitsEquipped, hasRoomFor } from '../../rules/limits';
import type { Scene } from '../../rules/scene';
import { nextPurchase } from '../../rules/shopping';
import { TREASURE_PRICES } from '../../rules/town';
import { bestLoadout, bestTrait, gainFrom, isUpgrade } from '../../rules/worth';
import { skillWorth } from '../advice';
import { swayIn } from '../realm';
import { campaignOf, tallyOf, xpOf } from '../table';
import { type Town, townOf } from '../town/town-phase';
import { type Lesson, lessonsFor } from '../town/training';
import { type Asked, deedsIn, type OverlandOption, offered } from './options';

const HEALING = 'healing-potion';
/** Coins kept back for the temple. */
const RESERVE = 100;
const KEPT_AT_THE_START = 1750;
const LEAST_TREASURE_GAIN = 0.8;

/** In about wounds an attack. A die is worth the same whether it is added or upgraded, and adding is cheapest. */
function lessonWorth(
  scene: Scene,
  hero: Hero,
  { does, trait, card = '' }: Pick<OverlandOption, 'does' | 'trait' | 'card'>,
): number {
  if (does === 'skill') return skillWorth(scene, hero, card);
  if (does === 'secret-wounds' || does === 'secret-fatigue') return does === 'secret-wounds' ? 2 : 1;
  return trait === bestTrait(scene, hero) ? 0.9 : 0;
}

/** XP is what runs short, and a skill that is dear in it must be good. */
function bestLesson<Some extends { action: Lesson['action'] }>(
  scene: Scene,
  hero: Hero,
  lessons: readonly Some[],
): Some | undefined {
  const value = ({ action }: Some): number => lessonWorth(scene, hero, action) / (action.xp + action.coins / 100);
  const best = maxBy(lessons, value);
  return best && value(best) > 0.024 ? best : undefined;
}

/** What a week's training at a place would do for the party, as far as the treasury goes. */
export function worthOfTraining(scene: Scene, place: string): number {
  let coins = tallyOf(scene.state).treasury;
  return sumBy(scene.state.heroes, (hero) => {
    const open = lessonsFor(scene, hero, place).filter(({ reason, action }) => !reason && action.coins <= coins);
    const lesson = bestLesson(scene, hero, open);
    coins -= lesson?.action.coins ?? 0;
    return lesson ? lessonWorth(scene, hero, lesson.action) : 0;
  });
}

/** Whether a lesson leaves enough coins for the heroes still to train who have more XP waiting. */
function isFairShare(scene: Scene, hero: Hero, town: Town, coins: number): boolean {
  const { state } = scene;
  const { treasury } = tallyOf(state);
  const ahead = state.heroes.filter(
    ({ id }) => town.stays[id]?.done === false && xpOf(state, id) > xpOf(state, hero.id),
  );
  // Before the first week there is no limit to the lessons, so the coins are simply split.
  if (town.mode === 'start') return coins + (KEPT_AT_THE_START * ahead.length) / campaignOf(state).pace <= treasury;
  const need = (other: Hero): number => {
    const open = lessonsFor(scene, other, town.place).filter(({ reason }) => !reason);
    return bestLesson(scene, other, open)?.action.coins ?? 0;
  };
  return coins + sumBy(ahead, need) <= treasury;
}

function lessonNow<Some extends { action: Lesson['action'] }>(
  scene: Scene,
  hero: Hero,
  town: Town,
  lessons: readonly Some[],
): Some | undefined {
  const lesson = bestLesson(scene, hero, lessons);
  return lesson && isFairShare(scene, hero, town, lesson.action.coins) ? lesson : undefined;
}

/** Puts on what is better, and hands over what another would use better. A last weapon stays in hand. */
export function nextRearrangement(scene: Scene, hero: Hero, asked: Asked): string | undefined {
  const isWeapon = (id: string): boolean => !!scene.item(id).weapon;
  const disarms = (id: string): boolean =>
    hero.equipped.some(isWeapon) && !bestLoadout(scene, hero, [...hero.equipped, id]).some(isWeapon);
  const worn = hero.pack.find((id) =>
    scene.item(id).potion ? fitsEquipped(scene, hero, id) : isUpgrade(scene, hero, id) && !disarms(id),
  );
  const weapons = ownedBy(hero).filter(isWeapon);
  const gift = giftsFrom(scene, hero).find(
    ({ item, taker }) => hasRoomFor(scene, taker, item) && (weapons.length > 1 || item !== weapons[0]),
  );
  return (worn && offered(asked, `equip:${worn}`)) ?? (gift && offered(asked, `give:${gift.item}:${gift.taker.id}`));
}

function chooseBuilding(scene: Scene, hero: Hero, town: Town, asked: Asked): string | undefined {
  const { treasury } = tallyOf(scene.state);
  const { trade, level, rumor } = campaignOf(scene.state);
  const isThere = (building: string): boolean => Object.values(town.stays).some((stay) => stay.building === building);
  const lessons = town.mode === 'train' ? lessonsFor(scene, hero, town.place).filter(({ reason }) => !reason) : [];
  const canBuy = treasury >= TREASURE_PRICES[level] + RESERVE;
  const wanted = (trade.stock ?? []).some((id) => gainFrom(scene, hero, id) >= LEAST_TREASURE_GAIN);
  const hasPotions = trade.potions < swayIn(scene, 'alchemist', town.place);
  const worths: Readonly<Record<string, number>> = {
    'training-ground': lessonNow(scene, hero, town, lessons) ? 12 : 0,
    temple: treasury >= 50 ? hero.wounds + (hero.tokens.poison ?? 0) : 0,
    market: (canBuy && (trade.stock === null || wanted) ? 5.5 : 0) + 2 * spareItems(scene, hero).length + 0.1,
    alchemist: hasPotions && treasury > 150 ? 3.5 - 1.5 * healingOf(hero) : 0,
    tavern: !rumor && !isThere('tavern') && treasury > 300 ? 3 : 0,
  };
  return maxBy(deedsIn(asked, 'building'), ({ card = '' }) => worths[card] ?? 0)?.key;
}

function nextTrade(scene: Scene, hero: Hero, asked: Asked): string | undefined {
  const { treasury } = tallyOf(scene.state);
  const sale = spareItems(scene, hero)
    .map((id) => offered(asked, `sell:${id}`))
    .find(Boolean);
  const wares = asked.options.flatMap(({ action }) =>
    action.type === 'buy' && action.coins + RESERVE <= treasury ? scene.item(action.item) : [],
  );
  const gain = (id: string): number => Math.max(...scene.state.heroes.map((taker) => gainFrom(scene, taker, id)));
  const treasure = maxBy(
    wares.filter(({ cost }) => cost === undefined),
    ({ id }) => gain(id),
  );
  if (sale) return sale;
  if (treasure && gain(treasure.id) >= LEAST_TREASURE_GAIN) return `buy:${treasure.id}`;
  const potion = wares.some(({ id }) => id === HEALING) && healingOf(hero) < 2 ? `buy:${HEALING}` : undefined;
  const gear = nextPurchase(
    scene,
    hero,
    wares.filter((card) => card.deck === 'shop'),
  );
  return potion ?? (gear && gainFrom(scene, hero, gear.id) > 0.3 ? `buy:${gear.id}` : undefined);
}

/** One hero's next errand in a town. */
export function shop(scene: Scene, asked: Asked): string {
  const hero = scene.hero(asked.seat);
  const town = townOf(scene.state);
  const stay = town?.stays[hero.id];
  if (!town || !stay) return asked.suggested;
  const lessons = deedsIn(asked, 'add-die', 'silver-die', 'gold-die', 'skill', 'secret-wounds', 'secret-fatigue').map(
    ({ key, coins = 0, xp = 0, ...rest }) => ({
      key,
      action: { ...rest, coins, xp },
    }),
  );
  return (
    offered(asked, 'kit') ??
    nextRearrangement(scene, hero, asked) ??
    (stay.building ? undefined : chooseBuilding(scene, hero, town, asked)) ??
    deedsIn(asked, 'heal', 'rumor')[0]?.key ??
    lessonNow(scene, hero, town, lessons)?.key ??
    (town.mode === 'start' ? undefined : nextTrade(scene, hero, asked)) ??
    'end'
  );
}
