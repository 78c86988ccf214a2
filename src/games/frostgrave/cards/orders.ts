import type { EffectCard } from '../model/cards';
import type { Stats } from '../model/warband';
import { named } from './card';

function order(name: string, replaces: Partial<Stats>, text: string, more: Partial<EffectCard> = {}): EffectCard {
  return { ...named(`Order of ${name}`), kind: 'order', needs: 'orders', boon: true, replaces, text, ...more };
}

const FIGHT = { fight: 3 };
const HEALTH = { health: 11 };

export const orders: readonly EffectCard[] = [
  order('the Sun', FIGHT, '+2 Fight against undead and demons.'),
  order('the Snake', FIGHT, 'Every attack is poisonous.'),
  order('the Hammer', FIGHT, '+2 Fight and +2 damage against constructs.'),
  order('the Lance', FIGHT, 'Has two item slots, of which only one may raise Armour.', { slots: 2 }),
  order('the Mirror', FIGHT, 'Sees through Beauty, Monstrous Form and Invisibility.', { tags: ['true-sight'] }),
  order('the Diamond', HEALTH, 'Never counts as wounded.', { tags: ['never-wounded'] }),
  order('the River', HEALTH, 'Once a game, as an action: regain 3 Health.'),
  order('the Gauntlet', HEALTH, 'In the soldier phase, may activate as a group with one soldier within 3".'),
  order('the Tower', HEALTH, '+1 Fight and +1 damage against Large creatures.'),
  order('the Gallows', HEALTH, 'May make the survival roll again, and must keep the second.'),
  order('Fire', HEALTH, '+4 Armour against elemental magic.'),
];
