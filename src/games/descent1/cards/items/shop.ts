import type { ItemCard } from '../../model/cards';
import { deck, surge } from './item';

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
  item('armor', 'Leather Armor', { cost: 50, copies: 3, gives: { armor: 1 } }),
  item('armor', 'Chain Mail', { cost: 100, copies: 2, gives: { armor: 2 }, speedCap: 4, barsRunes: true }),
  item('shield', 'Iron Shield', { cost: 25, copies: 2, hands: 1, shield: { cancels: 1 } }),
];
