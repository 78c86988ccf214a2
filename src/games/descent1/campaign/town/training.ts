import { takeFrom } from '../../../../kernel/deck';
import { must, sumBy } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import type { OverlandAction } from '../../model/actions';
import { ATTACK_TYPES, type AttackType, addRanks, type Ranks } from '../../model/keywords';
import type { Hero } from '../../model/state';
import type { Dungeon } from '../../rules/dungeon';
import { isInGame } from '../../rules/in-game';
import type { Scene } from '../../rules/scene';
import { changeSkills } from '../../rules/skills';
import { MOST_TRAIT_DICE, traitOf } from '../../rules/stats';
import { placeOf, realmOf, swayIn } from '../realm';
import { growthOf } from '../rewards';
import { campaignOf, levelIndex, tallyOf, xpOf } from '../table';

type Cost = readonly [coins: number, xp: number];

const DIE_COSTS = { 'add-die': [500, 15], 'silver-die': [750, 20], 'gold-die': [1000, 25] } as const;
/** By the skills already known, from 1. */
const SKILL_COSTS: readonly Cost[] = [
  [1000, 20],
  [1500, 30],
  [2000, 40],
  [2500, 50],
];
const SECRET_COSTS: readonly Cost[] = [
  [500, 20],
  [750, 25],
  [1000, 30],
];
const MOST_SKILLS = 5;
/** The dice that a hero may have of the finest kind that the campaign level allows. */
const FINEST_DICE = 3;
/** For each trait. The rules say that the supply is limited, but not to what. */
const TOKENS = { 'add-die': 6, 'silver-die': 10, 'gold-die': 10 } as const;
const SMALLEST_COIN = 25;

/** Something that a hero could learn, with its price and why it cannot be had. */
export interface Lesson {
  action: Omit<OverlandAction, 'type'> & { coins: number; xp: number };
  label: string;
  reason: string | undefined;
  /** A week's training gives lessons of 2 in all. */
  size: 1 | 2;
  learn(game: Dungeon): void;
}

function lesson(
  scene: Scene,
  hero: Hero,
  action: Omit<OverlandAction, 'type'>,
  [fullCoins, xp]: Cost,
  rest: Omit<Lesson, 'action'>,
): Lesson {
  const { state } = scene;
  const coins = Math.round(fullCoins / campaignOf(state).pace / SMALLEST_COIN) * SMALLEST_COIN;
  const [has, treasury] = [xpOf(state, hero.id), tallyOf(state).treasury];
  const unpaid =
    has < xp
      ? `It takes ${xp} XP, and ${scene.nameOf(hero)} has ${has}.`
      : treasury < coins
        ? `It costs ${coins} coins.`
        : undefined;
  return { ...rest, action: { ...action, coins, xp }, reason: rest.reason ?? unpaid };
}

const graded = (hero: Hero, grade: 'silver' | 'gold', traits: readonly AttackType[] = ATTACK_TYPES): number =>
  sumBy(traits, (trait) => hero.growth?.[grade][trait] ?? 0);

function dieFault(scene: Scene, hero: Hero, trait: AttackType, does: keyof typeof DIE_COSTS): string | undefined {
  const level = levelIndex(scene.state);
  const [silver, gold] = [graded(hero, 'silver', [trait]), graded(hero, 'gold', [trait])];
  const held = (other: Hero): number =>
    does === 'add-die'
      ? (other.training[trait] ?? 0)
      : graded(other, does === 'silver-die' ? 'silver' : 'gold', [trait]);
  const faults = {
    'add-die': traitOf(scene, hero, trait) >= MOST_TRAIT_DICE && `A trait stops at ${MOST_TRAIT_DICE} dice.`,
    'silver-die':
      (traitOf(scene, hero, trait) === silver + gold && 'It has no black die.') ||
      (level === 0 &&
        graded(hero, 'silver') >= FINEST_DICE &&
        `At the Copper level a hero has at most ${FINEST_DICE} silver dice.`),
    'gold-die':
      (level === 0 && 'Gold dice wait for the Silver level.') ||
      (silver === 0 && 'It has no silver die.') ||
      (level === 1 &&
        graded(hero, 'gold') >= FINEST_DICE &&
        `At the Silver level a hero has at most ${FINEST_DICE} gold dice.`),
  };
  return faults[does] || (sumBy(scene.state.heroes, held) >= TOKENS[does] ? 'No such token is left.' : undefined);
}

function shift(dice: Partial<Record<AttackType, number>>, trait: AttackType, by: number): void {
  dice[trait] = (dice[trait] ?? 0) + by;
}

function traitLessons(scene: Scene, hero: Hero, place: string | undefined): Lesson[] {
  const taught = realmOf(scene).cities[place ?? '']?.traits ?? ATTACK_TYPES;
  return ATTACK_TYPES.flatMap((trait) =>
    (['add-die', 'silver-die', 'gold-die'] as const).map((does) => {
      const [coins, xp] = DIE_COSTS[does];
      const what = {
        'add-die': 'a new black die',
        'silver-die': 'a black die to silver',
        'gold-die': 'a silver die to gold',
      }[does];
      return lesson(scene, hero, { does, trait }, [coins, xp + swayIn(scene, 'traitXp', place)], {
        label: `${capitalised(trait)}: ${what}`,
        size: 1,
        reason: taught.includes(trait)
          ? dieFault(scene, hero, trait, does)
          : `${capitalised(trait)} is not taught here.`,
        learn() {
          if (does === 'add-die') shift(hero.training, trait, 1);
          else shift(growthOf(hero).silver, trait, does === 'silver-die' ? 1 : -1);
          if (does === 'gold-die') shift(growthOf(hero).gold, trait, 1);
        },
      });
    }),
  );
}

function skillLessons(scene: Scene, hero: Hero, place: string | undefined): Lesson[] {
  const taught = place ? (placeOf(scene, place).skills ?? []) : Object.keys(scene.content.skills);
  const [coins, xp] = SKILL_COSTS[Math.min(SKILL_COSTS.length, Math.max(1, hero.skills.length)) - 1] ?? [0, 0];
  return taught
    .filter((card) => isInGame(scene, card))
    .map((card) => {
      const { name, discipline } = must(scene.content.skills[card], `the skill ${card}`);
      const knower = scene.state.heroes.find(({ skills }) => skills.includes(card));
      const full = hero.skills.length >= MOST_SKILLS ? `A hero knows at most ${MOST_SKILLS} skills.` : undefined;
      return lesson(scene, hero, { does: 'skill', card }, [coins, xp + swayIn(scene, 'skillXp', place)], {
        label: name,
        size: 2,
        reason: knower ? `${scene.nameOf(knower)} has its only card.` : full,
        learn(game) {
          takeFrom(game.state.decks[`${discipline}-skills`], card);
          changeSkills(game, hero, () => hero.skills.push(card));
        },
      });
    });
}

function secretLessons(scene: Scene, hero: Hero): Lesson[] {
  const { level, secrets } = campaignOf(scene.state);
  const secret = (does: 'secret-wounds' | 'secret-fatigue', label: string, ranks: Ranks): Lesson =>
    lesson(scene, hero, { does }, SECRET_COSTS[levelIndex(scene.state)] ?? [0, 0], {
      label,
      size: 2,
      reason: secrets[hero.id]?.includes(level) ? 'Secret training is given once at each campaign level.' : undefined,
      learn(game) {
        (secrets[hero.id] ??= []).push(level);
        changeSkills(game, hero, () => addRanks(growthOf(hero).gives, ranks));
      },
    });
  return [
    secret('secret-wounds', '+4 maximum wounds', { maxWounds: 4 }),
    secret('secret-fatigue', '+2 maximum fatigue', { maxFatigue: 2 }),
  ];
}

/** What a hero could learn at a place; with none, anywhere. */
export function lessonsFor(scene: Scene, hero: Hero, place?: string): Lesson[] {
  const hasSecrets = !place || placeOf(scene, place).kind === 'master';
  return [
    ...traitLessons(scene, hero, place),
    ...(hasSecrets ? secretLessons(scene, hero) : []),
    ...skillLessons(scene, hero, place),
  ];
}
