import type { EffectCard } from '../model/cards';
import type { Attack } from '../model/hooks';
import type { Scene } from '../rules/scene';
import { effectsOf, HORNS, isElemental, isOwnBlow, POISONOUS, TWO_HEADS } from './effect';

const trait = effectsOf('trait', 'inferred');
const printed = effectsOf('trait');
const condition = effectsOf('condition', 'inferred');

const atTheLiving = (scene: Scene, { kind, target }: Attack): boolean =>
  kind === 'fight' && !scene.is(target, 'undead', 'construct');

export const traits: readonly EffectCard[] = [
  printed('Apprentice', "Knows the wizard's spells, and casts them at -2.", { add: { castingRoll: () => -2 } }),
  printed('Leader', 'In the soldier phase, may activate as a group with one soldier within 3".', {
    add: { escorts: () => 1 },
  }),
  trait('Animal', 'Carries neither items nor treasure.', { tags: ['animal'] }),
  trait('Undead', 'Never wounded or poisoned.', { tags: ['undead', 'never-wounded', 'poison-proof'] }),
  trait('Construct', 'Never wounded or poisoned.', { tags: ['construct', 'never-wounded', 'poison-proof'] }),
  trait('Demon', 'Never poisoned, and its attacks are magic.', { tags: ['demon', 'poison-proof'], magic: () => true }),
  printed('Large', 'Has -2 on its roll against a shot.', { tags: ['large'] }),
  trait('Ethereal', 'Moves through terrain at no extra cost, but cannot stop inside it.', { tags: ['ethereal'] }),
  trait('Climber', 'Climbs at no extra cost.', { tags: ['climber'] }),
  trait('Burrower', 'Tunnels through terrain and under rough ground.', { tags: ['ethereal', 'strider'] }),
  trait('Pack hunter', 'Those of a kind that touch act together.', { tags: ['pack-hunter'] }),
  trait('Magic only', 'Only magic can harm it.', { tags: ['magic-only'] }),
  trait('Magic attacks', 'Its attacks are magic.', { magic: () => true }),
  trait('Poisonous', 'An attack that deals damage also poisons.', POISONOUS),
  trait('Horns', '+2 Fight for one attack in the activation in which it moves into combat.', HORNS),
  trait('Two heads', 'Enemies count one supporting figure fewer.', TWO_HEADS),
  trait('Strong', 'Deals 2 more damage.', { add: { damage: ({ attack }) => (isOwnBlow(attack) ? 2 : 0) } }),
  printed('Powerful', 'Deals treble damage.', { add: { multiplier: () => 2 } }),
  trait('Life drain', 'Deals double damage to anything but undead and constructs.', {
    add: { multiplier: ({ scene, attack }) => Number(atTheLiving(scene, attack)) },
  }),
  trait('Life hunter', '+2 Fight against the living.', {
    add: { attackRoll: ({ scene, attack }) => (atTheLiving(scene, attack) ? 2 : 0) },
  }),
  trait('Elemental resistance', '+2 Armour against elemental magic.', {
    add: { armour: ({ scene, attack }) => (isElemental(scene, attack) ? 2 : 0) },
  }),
  trait('True sight', 'Sees through Beauty, Monstrous Form and Invisibility.', { tags: ['true-sight'] }),
  trait('Strong-minded', 'Mind Control has no hold on it.', { tags: ['strong-minded'] }),
  printed('Fears silver', 'Silver bullets are magic against it, and deal 2 more damage.', { tags: ['fears-silver'] }),
  condition('Poisoned', 'Has one action in each activation, until a Heal spell or a healing potion.', {
    limit: ({ of }) => (of === 'actions' ? 1 : undefined),
  }),
];
