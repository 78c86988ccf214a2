import type { ItemCard } from '../../model/cards';
import { deck, RUNE, surge } from './item';

const { item, weapon } = deck('relic');

export const relics: readonly ItemCard[] = [
  weapon('Blade of Light', 'melee', 1, 'RGGYY', { surges: [surge(1, { damage: 1 }), surge(1, { pierce: 10 })] }),
  weapon('Soulbiter', 'ranged', 1, 'UGGYY', { surges: [surge(2, { double: 1 })] }),
  weapon('Touch of Death', 'magic', 2, 'WGGYY', { surges: [surge(3, { slay: 1 })] }, RUNE),
  item('other', 'Ring of Rogues', {
    origin: 'house',
    gives: { stealth: 1, nimble: 1 },
    text: 'Roll 1 more power die to escape a trap card.',
    hooks: { modify: { trapDice: (dice) => dice + 1 } },
  }),
  item('armor', 'Rune Plate', {
    gives: { armor: 4 },
    immune: ['aura', 'burn', 'fear', 'grapple', 'knockback', 'poison', 'stun', 'web'],
  }),
];
