import { sumBy } from '../../../../kernel/lists';
import type { ItemCard } from '../../model/cards';
import { consume } from '../../rules/inventory';
import { woundsLeft } from '../../rules/stats';
import { the } from '../../text/names';
import { use } from '../offers';
import { shedSome } from '../shedding';
import { oneUse, shrugsOff } from './gear';
import { deck, RUNE, surge } from './item';

const { item, weapon } = deck('shop');

export const shopItems: readonly ItemCard[] = [
  weapon('Axe', 'melee', 2, 'RG', { surges: [surge(1, { damage: 1 })] }, { cost: 100, copies: 2 }),
  weapon(
    'Dagger',
    'melee',
    1,
    'RY',
    { surges: [surge(2, { damage: 1 })], offHand: { surges: 1 } },
    { cost: 25, copies: 2 },
  ),
  weapon(
    'Sword',
    'melee',
    1,
    'RG',
    { surges: [surge(2, { damage: 1 })], offHand: { damage: 1 } },
    { cost: 75, copies: 3 },
  ),
  weapon(
    'Bow',
    'ranged',
    2,
    'UY',
    { gives: { pierce: 1 }, surges: [surge(2, { range: 1 }), surge(3, { damage: 1 })] },
    { cost: 75, copies: 2 },
  ),
  weapon(
    'Crossbow',
    'ranged',
    1,
    'UG',
    { surges: [surge(2, { damage: 1 }), surge(3, { range: 1 })] },
    { cost: 150, copies: 2 },
  ),
  weapon(
    'Immolation',
    'magic',
    2,
    'WG',
    { surges: [surge(2, { damage: 1 }), surge(2, { range: 1 })] },
    { cost: 200, copies: 2, traits: ['rune'] },
  ),
  weapon(
    'Mage Staff',
    'magic',
    2,
    'WY',
    { surges: [surge(2, { damage: 1 }), surge(2, { range: 1 })] },
    { cost: 150, copies: 3, traits: ['staff'] },
  ),
  weapon('Hammer', 'melee', 2, 'RG', { gives: { knockback: 1 }, surges: [surge(2, { damage: 1 })] }, { cost: 100 }),
  weapon(
    'Morning Star',
    'melee',
    1,
    'RYY',
    { surges: [surge(3, { damage: 1 })], offHand: { damage: 1, surges: 1 } },
    { cost: 75 },
  ),
  weapon(
    'Walking Stick',
    'melee',
    2,
    'RY',
    { gives: { reach: 1 }, surges: [surge(1, { damage: 1 })] },
    { cost: 75, copies: 2 },
  ),
  weapon(
    'Sling',
    'ranged',
    2,
    'UG',
    { surges: [surge(2, { range: 1 }), surge(3, { damage: 1 })] },
    { cost: 100, copies: 2 },
  ),
  weapon(
    'Throwing Knife',
    'ranged',
    1,
    'UY',
    { surges: [surge(2, { damage: 1 }), surge(3, { range: 1 })] },
    { cost: 50, copies: 2 },
  ),
  weapon(
    'Blinding Light',
    'magic',
    2,
    'WY',
    { surges: [surge(2, { damage: 1 }), surge(2, { stun: 1 })] },
    { cost: 150, copies: 2, ...RUNE },
  ),
  weapon(
    'Sunburst',
    'magic',
    2,
    'WG',
    { surges: [surge(3, { damage: 1 }), surge(3, { blast: 1 })] },
    { cost: 175, copies: 2, ...RUNE },
  ),
  item('armor', 'Leather Armor', { cost: 50, copies: 3, gives: { armor: 1 } }),
  item('armor', 'Chain Mail', { cost: 100, copies: 2, gives: { armor: 2 }, speedCap: 4, barsRunes: true }),
  item('shield', 'Iron Shield', { cost: 25, copies: 2, hands: 1, shield: { cancels: 1 } }),
  item('armor', 'Tunic', { cost: 50, copies: 2, ...shrugsOff('tunic', 'blank') }),
  item('armor', "Wizard's Robe", {
    cost: 75,
    copies: 2,
    gives: { otherSlots: 1 },
    armorAgainst: { ranged: 2, magic: 2 },
  }),
  item('other', 'Ghost Armor', {
    cost: 150,
    ...RUNE,
    text: 'As often as you like, spend 1 fatigue to cancel 1 wound that you are about to take.',
    hooks: {
      may: {
        wounding(game, facts, me) {
          if (facts.amount <= 0) return undefined;
          const left = woundsLeft(game, me) - facts.amount;
          return use(game, me, 'ghost-armor', {
            label: 'cancel 1 wound',
            fatigue: 1,
            repeatable: true,
            // Dying refills fatigue, so there is no point in paying for part of a rescue.
            advised: left + me.fatigue > 0 && (left <= 4 || me.fatigue > 2),
            *run() {
              facts.amount--;
            },
          });
        },
      },
    },
  }),
  item('other', 'Curse Doll', {
    cost: 200,
    copies: 2,
    ...oneUse(
      'curse-doll',
      'shed up to 3 effect tokens',
      (_, me) => !!me.tokens.curse || sumBy(Object.values(me.tokens), (count) => count) >= 3,
      (game, me) => shedSome(game, me, 3),
    ),
  }),
  item('other', 'Remove Curse', {
    cost: 500,
    ...RUNE,
    needs: 'overlord',
    overRelics: true,
    text: 'Before you declare an action, discard it from your equipment to discard one of your dark relics. It needs no slot while they fill them all. Only an overlord deals those.',
    hooks: {
      may: {
        turn: (game, { turn }, me) =>
          me.equipped
            .filter((id) => turn.stage === 'prepare' && game.item(id).threat)
            .map((id) =>
              use(game, me, 'remove-curse', {
                variant: id,
                label: `discard ${the(game.item(id))}`,
                advised: true,
                *run() {
                  yield* consume(game, me, id);
                  yield* consume(game, me, 'remove-curse');
                },
              }),
            ),
      },
    },
  }),
  item('other', 'Ring of Protection', { cost: 250, gives: { armor: 1 } }),
];
