import { maxBy } from '../../../kernel/lists';
import type { HeroCard } from '../model/cards';
import { ATTACK_TYPES, type AttackType } from '../model/keywords';
import type { Hero } from '../model/state';
import type { Scene } from '../rules/scene';
import { bestTrait } from '../rules/worth';

// Rules of thumb for the campaign's suggestions and bots.

type Worths = Readonly<Record<string, number>>;

/** In about wounds an attack. */
const SKILL_WORTH: Readonly<Record<AttackType | 'any', Worths>> = {
  melee: {
    mighty: 2.5,
    'weapon-mastery': 2.2,
    cleaving: 3,
    knight: 2.5,
    'able-warrior': 2.8,
    relentless: 2,
    berserker: 1.5,
    unmovable: 2,
    'battle-cry': 1.5,
    brawler: 1,
  },
  ranged: {
    marksman: 2.4,
    'master-archer': 2.2,
    'rapid-fire': 3.2,
    precision: 1.5,
    'eagle-eye': 2,
    'born-to-the-bow': 1.2,
    'crack-shot': 1.2,
    lucky: 1.8,
  },
  magic: {
    'inner-fire': 2.5,
    prodigy: 2.5,
    'quick-casting': 3.2,
    'fire-pact': 1.5,
    'wild-talent': 1.5,
    'vampiric-blood': 1.2,
    necromancy: 1,
  },
  any: {
    tough: 2,
    blessing: 2.6,
    swift: 1.4,
    skilled: 1.4,
    parry: 1.3,
    'deflect-arrows': 1,
    willpower: 1,
    enduring: 1.2,
    'earth-pact': 1.3,
    'furr-the-spirit-wolf': 1.6,
    'holy-aura': 1,
    'boggs-the-rat': 0.9,
  },
};

export function skillWorth(scene: Scene, hero: Hero, id: string): number {
  return SKILL_WORTH[bestTrait(scene, hero)][id] ?? SKILL_WORTH.any[id] ?? 0.3;
}

const mainTrait = ({ traits }: HeroCard): AttackType => maxBy(ATTACK_TYPES, (type) => traits[type]) ?? 'melee';

/** A hero who hits hard and is cheap to lose, in a party that is not all of one kind. */
export function draftWorth(card: HeroCard, party: readonly HeroCard[]): number {
  const trait = mainTrait(card);
  const alike = party.filter((other) => mainTrait(other) === trait).length;
  return (
    1.5 * card.traits[trait] +
    card.wounds / 3 +
    1.5 * card.armor +
    0.5 * (card.speed + card.fatigue) -
    1.5 * card.conquest -
    1.5 * alike
  );
}
