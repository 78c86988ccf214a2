import type { SkillCard } from '../../model/cards';
import type { AttackPlan } from '../../model/state';
import type { Scene } from '../../rules/scene';
import { offHandBonus } from '../../rules/weapons';
import { followUpOffers, paidAttackOffers, plansAgainst } from '../extra-attacks';
import { plus } from '../offers';
import { skillOf, twoRollsAt } from './skill';

const skill = skillOf('subterfuge');

/** The hands that a ranged attack's weapon takes, or 0 for any other attack. */
const rangedHands = (scene: Scene, { type, weapon }: AttackPlan): number =>
  type === 'ranged' ? (scene.content.items[weapon]?.hands ?? 0) : 0;

export const subterfugeSkills: readonly SkillCard[] = [
  skill('Acrobat', {
    gives: { nimble: 1 },
    immune: ['rubble', 'water', 'pit', 'lava', 'mud', 'ice'],
    text: 'You pass through enemies and obstacles, but cannot stop on a figure, on rubble or in water. Traps still catch you.',
  }),
  skill('Alertness', {
    text: 'Each time an enemy steps into a space beside you, you may spend 2 fatigue to attack it.',
    hooks: {
      mayAny: {
        entered: (game, { figure, how }, me) =>
          how === 'walk' && game.areEnemies(me, figure) && game.within(me, figure, 1)
            ? paidAttackOffers(game, me, 'alertness', { fatigue: 2 }, () => plansAgainst(game, me, figure))
            : undefined,
      },
    },
  }),
  skill('Ambidextrous', {
    gives: { shielding: 1 },
    text: '+1 damage on an attack that has an off-hand bonus.',
    hooks: {
      modify: {
        attack: (ranks, { plan }, scene, me) => plus(ranks, !!offHandBonus(scene, me, plan.weapon), { damage: 1 }),
      },
    },
  }),
  skill('Appraiser', {
    text: 'When you draw a treasure, draw one more, and put one of them at the bottom of the deck.',
    hooks: { modify: { treasureChoices: (cards) => cards + 1 } },
  }),
  skill('Born to the Bow', {
    text: 'Your attacks with a two-handed ranged weapon are aimed.',
    hooks: {
      modify: { attack: (ranks, { plan }, scene) => plus(ranks, rangedHands(scene, plan) === 2, { aimed: 1 }) },
    },
  }),
  skill('Burglar', {
    text: 'Doors and chests cost you 1 movement. A trap card that you set off costs 1 more threat; with no overlord, that has no effect.',
    hooks: {
      modify: {
        cost: (cost, { deed }) => (deed === 'door' || deed === 'chest' ? 1 : cost),
        trapSurcharge: (more) => more + 1,
      },
    },
  }),
  skill('Cautious', {
    text: 'The dark gains 1 less threat each round, and trap cards deal you 1 wound fewer.',
    hooks: {
      modify: { threat: (threat) => threat - 1 },
      on: {
        *wounding(_, facts) {
          if (facts.harm.cause === 'trap') facts.amount--;
        },
      },
    },
  }),
  skill('Crack Shot', {
    text: 'Your ranged and magic attacks may trace sight from any empty space beside you. Range still counts from your own.',
    hooks: {
      modify: {
        vantages: (cells, { type }, scene, { at }) =>
          type === 'melee' || at === null
            ? cells
            : [
                ...cells,
                ...scene.board.grid.neighbours(at).filter((cell) => scene.board.isOpen(cell) && !scene.figureAt(cell)),
              ],
      },
    },
  }),
  skill('Deflect Arrows', { armorAgainst: { ranged: 1 } }),
  skill('Eagle Eye', { attacks: { ranged: { pierce: 2, range: 1 }, magic: { range: 1 } } }),
  skill('Lucky', {
    gives: { lucky: 1 },
    text: 'Each enhancement that you roll for an attack gives both range and damage.',
  }),
  skill('Marksman', { attacks: { ranged: { range: 3 }, magic: { range: 3 } } }),
  skill('Master Archer', { attacks: { ranged: { surges: 2 } } }),
  skill('Pickpocket', {
    text: 'Gain 25 coins more for killing an unnamed monster with an attack: 25 for a normal one, and 75 for a master.',
    hooks: {
      modify: { bounty: (coins, { victim }, scene) => (victim.name || scene.isInert(victim) ? coins : coins + 25) },
    },
  }),
  skill('Precision', { attacks: { ranged: { seePast: 1 }, magic: { seePast: 1 } } }),
  skill('Ranger', {
    text: 'Roll twice for a prolonged ranged action. Your ranged attacks gain +1 damage with a one-handed weapon, and +2 with a two-handed one.',
    hooks: {
      modify: {
        prolongedRolls: twoRollsAt('ranged'),
        attack: (ranks, { plan }, scene) => plus(ranks, plan.type === 'ranged', { damage: rangedHands(scene, plan) }),
      },
    },
  }),
  skill('Rapid Fire', {
    text: 'After each of your ranged attacks, you may spend 2 fatigue to attack again with that weapon.',
    hooks: {
      may: {
        attacked: (game, { attack }, me) =>
          attack.type === 'ranged' ? followUpOffers(game, me, 'rapid-fire', attack, { fatigue: 2 }) : undefined,
      },
    },
  }),
  skill('Shadow Soul', { familiars: ['shadow-soul'] }),
  skill('Skilled', { gives: { maxFatigue: 2 } }),
  skill('Swift', { gives: { speed: 2 } }),
];
