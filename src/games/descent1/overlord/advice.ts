// Rules of thumb behind the overlord's suggested answers. The unit is one wound on an average hero.
import { leastOver, UNREACHABLE } from '../../../grid/grid';
import { countWhere, mapped, maxBy, minBy, removeOne, sumBy } from '../../../kernel/lists';
import type { OverlordCard } from '../model/overlord';
import type { AttackPlan, Figure, Hero, Monster } from '../model/state';
import { forecast } from '../rules/forecast';
import type { Scene } from '../rules/scene';
import { conquestValue, speedOf, woundsLeft } from '../rules/stats';
import { weaponsOf } from '../rules/weapons';
import { cardOf } from './table';

const CONQUEST_WORTH = 4;
const VICTORY_WORTH = 40;
const SHOOTING_RANGE = 4;

export function heroesInDungeon({ state }: Scene): Hero[] {
  return state.heroes.filter((hero) => hero.at !== null);
}

/** A wound counts for more on a hero who is worth much and has few, and for most when it is nearly the last. */
function woundWorth(scene: Scene, hero: Hero): number {
  const most = scene.rank(hero, 'maxWounds');
  return ((conquestValue(scene, hero) * CONQUEST_WORTH) / most) * (0.8 + (0.6 * hero.wounds) / most);
}

function killWorth(scene: Scene, hero: Hero): number {
  const value = conquestValue(scene, hero);
  return value >= scene.state.conquest && !scene.state.tally ? VICTORY_WORTH : value * CONQUEST_WORTH * 0.6;
}

/** The worth of some wounds on a figure, which come with this chance. */
export function harmWorth(scene: Scene, figure: Figure, wounds: number, chance = 1): number {
  const left = woundsLeft(scene, figure);
  if (figure.kind !== 'hero') return Math.min(wounds, left) * chance * (scene.withHeroes(figure) ? 0.5 : -0.5);
  return (
    chance * (Math.min(wounds, left) * woundWorth(scene, figure) + (wounds >= left ? killWorth(scene, figure) : 0))
  );
}

export function attackWorth(scene: Scene, attacker: Figure, plan: AttackPlan): number {
  return sumBy(forecast(scene, attacker, plan).targets, ({ figure, hit, toll, kill }) => {
    if (figure.kind === 'hero') return toll * woundWorth(scene, figure) + kill * killWorth(scene, figure) + hit * 0.05;
    if (scene.withHeroes(figure)) return 0.5 * toll + 2 * kill;
    return -(0.5 * toll + 2 * kill) * (figure.kind === 'monster' && figure.leader ? 4 : 1);
  });
}

/** The range from which a monster likes to attack. */
export function strikingRange(scene: Scene, monster: Monster): number {
  const isMelee = scene.content.monsters[monster.card]?.type === 'melee';
  return isMelee ? 1 + Math.min(1, scene.rank(monster, 'reach')) : SHOOTING_RANGE;
}

export function stepsBetween(scene: Scene, monster: Monster, hero: Figure): number {
  return leastOver(scene.cellsOf(monster), scene.board.wayTo(scene.cellsOf(hero)[0] ?? 0, scene.has(monster, 'fly')));
}

export function stepsToParty(scene: Scene, monster: Monster): number {
  const flies = scene.has(monster, 'fly');
  let least = UNREACHABLE;
  for (const { at } of scene.state.heroes)
    if (at !== null) least = Math.min(least, leastOver(scene.cellsOf(monster), scene.board.wayTo(at, flies)));
  return least;
}

/** What one attack would be worth on the best hero that a monster could reach with so much movement. */
export function blowWithin(scene: Scene, monster: Monster, movement = speedOf(scene, monster)): number {
  const [weapon, { type } = { type: 'melee' as const }] = Object.entries(weaponsOf(scene, monster))[0] ?? [];
  const range = strikingRange(scene, monster);
  if (!weapon) return 0;
  const worths = heroesInDungeon(scene).map((hero) => {
    const gap = Math.max(1, stepsBetween(scene, monster, hero) - movement);
    const cell = hero.at ?? 0;
    if (gap > range) return 0;
    return attackWorth(scene, monster, {
      weapon,
      type,
      from: cell,
      cell,
      target: hero.id,
      distance: type === 'melee' ? 0 : gap,
    });
  });
  return Math.max(0, ...worths);
}

/** The share of the quest that is still to come. */
export function shareLeft(scene: Scene): number {
  const { map, heroes } = scene.state;
  const share = (map.areas.filter(({ hidden }) => hidden).length + 1) / map.areas.length;
  return heroes[0] ? scene.modify('shareLeft', share, { figure: heroes[0] }) : share;
}

/** A power is worth its cost only with much of the quest to come. */
export function powerWorth(scene: Scene, card: OverlordCard): number {
  return (card.promise ?? 0) * shareLeft(scene);
}

const KEEPING: Record<OverlordCard['kind'], number> = { spawn: 7, trap: 2.5, event: 2, power: 0 };

/** How much better a card is in hand than discarded. Below 0 it is held only for its threat. */
function fondness(scene: Scene, hand: readonly OverlordCard[], card: OverlordCard): number {
  if (card.cost === null) return -card.value;
  if (card.kind === 'power') return powerWorth(scene, card) >= Number(card.cost) * 0.7 ? 4 : -card.value;
  const alike = countWhere(hand, ({ kind }) => kind === card.kind);
  return (card.promise ?? KEEPING[card.kind]) - card.value - (alike - 1) * (card.kind === 'spawn' ? 1.2 : 0.2);
}

const cardsIn = (scene: Scene, hand: readonly string[]): OverlordCard[] => mapped(hand, (id) => cardOf(scene, id));

export function leastWanted(scene: Scene, hand: readonly string[], among = hand): string | undefined {
  const cards = cardsIn(scene, hand);
  return minBy(among, (id) => fondness(scene, cards, cardOf(scene, id)));
}

/** What playing a card gains over its price. Threat is cheap when there is plenty, and dear while a power is saved for. */
export function surplusOf(
  scene: Scene,
  hand: readonly string[],
  card: OverlordCard,
  cost: number,
  worth: number,
): number {
  const cards = cardsIn(scene, hand);
  const others = cards.slice();
  const isHeld = removeOne(others, card);
  const spare = sumBy(others, (other) => (fondness(scene, cards, other) <= 0.5 ? other.value : 0));
  const left = (scene.state.overlord?.threat ?? 0) + spare - cost;
  if (card.kind === 'power' && isHeld) return left >= 0 ? worth - cost * 0.7 : -1;
  const powers = others.filter((other) => other.kind === 'power' && fondness(scene, cards, other) > 0);
  const wealth = left - Number(maxBy(powers, (power) => powerWorth(scene, power))?.cost ?? 0);
  const rate = left < 0 ? 0.9 : wealth < 0 ? 0.6 : wealth < 5 ? 0.4 : wealth < 15 ? 0.27 : 0.12;
  return worth - (cost + (isHeld ? card.value : 0)) * rate;
}
