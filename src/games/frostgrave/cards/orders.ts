import type { EffectCard, Tag } from '../model/cards';
import type { Asked, Attack, Offer } from '../model/hooks';
import type { Mark } from '../model/state';
import type { Stats } from '../model/warband';
import { heal } from '../rules/harm';
import { busy } from '../rules/shooting';
import { named } from './card';
import { isElemental, POISONOUS } from './effect';
import { healingWorth, unhurt } from './using';

function order(name: string, replaces: Partial<Stats>, text: string, more: Partial<EffectCard> = {}): EffectCard {
  return { ...named(`Order of ${name}`), kind: 'order', needs: 'orders', boon: true, replaces, text, ...more };
}

const against =
  (amount: number, ...tags: Tag[]) =>
  ({ scene, attack }: Asked<Mark> & { attack: Attack }): number =>
    attack.kind === 'fight' && scene.is(attack.target, ...tags) ? amount : 0;

/** A rider is a Large target, but no Large creature. */
const againstGiants = (asked: Asked<Mark> & { attack: Attack }): number =>
  asked.scene.profileOf(asked.attack.target).kind === 'creature' ? against(1, 'large')(asked) : 0;

function secondWind({ scene, figure, source }: Asked<Mark>): Offer[] {
  if (source.count) return [];
  return [
    {
      key: 'second-wind',
      label: 'Regain 3 Health',
      action: { type: 'use', figure: figure.id, card: source.id },
      cost: 'action',
      barred: busy(scene, figure, 'use') ?? unhurt(scene, figure),
      worth: () => healingWorth(scene, figure, 3),
      run(battle) {
        source.count = 1;
        heal(battle, figure, 3);
      },
    },
  ];
}

const FIGHT = { fight: 3 };
const HEALTH = { health: 11 };

export const orders: readonly EffectCard[] = [
  order('the Sun', FIGHT, '+2 Fight against undead and demons.', {
    add: { attackRoll: against(2, 'undead', 'demon') },
  }),
  order('the Snake', FIGHT, 'Every attack is poisonous.', POISONOUS),
  order('the Hammer', FIGHT, '+2 Fight and +2 damage against constructs.', {
    add: { attackRoll: against(2, 'construct'), damage: against(2, 'construct') },
  }),
  order('the Lance', FIGHT, 'Has two item slots, of which only one may raise Armour.', { slots: 2 }),
  order('the Mirror', FIGHT, 'Sees through Beauty, Monstrous Form and Invisibility.', { tags: ['true-sight'] }),
  order('the Diamond', HEALTH, 'Never counts as wounded.', { tags: ['never-wounded'] }),
  order('the River', HEALTH, 'Once a game, as an action: regain 3 Health.', { offers: secondWind }),
  order('the Gauntlet', HEALTH, 'In the soldier phase, may activate as a group with one soldier within 3".', {
    add: { escorts: () => 1 },
  }),
  order('the Tower', HEALTH, '+1 Fight and +1 damage against Large creatures.', {
    add: { attackRoll: againstGiants, damage: againstGiants },
  }),
  order('the Gallows', HEALTH, 'May make the survival roll again, and must keep the second.'),
  order('Fire', HEALTH, '+4 Armour against elemental magic.', {
    add: { armour: ({ scene, attack }) => (isElemental(scene, attack) ? 4 : 0) },
  }),
];
