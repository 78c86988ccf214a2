import type { ItemCard } from '../../model/cards';
import { regainFatigue } from '../../rules/paying';
import { heal } from '../../rules/wounds';
import { isInDanger } from '../advice';
import { feedsOnKills, healingRune, oneUse, shrugsOff } from './gear';
import { deck, RUNE, STAFF, surge } from './item';

const { item, weapon, cache } = deck('copper');

export const copperTreasures: readonly ItemCard[] = [
  weapon('Bone Blade', 'melee', 1, 'RG', { surges: [surge(1, { damage: 1 })], offHand: { damage: 1 } }),
  weapon('Dragontooth Hammer', 'melee', 2, 'RG', { gives: { pierce: 2 }, surges: [surge(1, { damage: 1 })] }),
  weapon('Knuckle Dagger', 'melee', 1, 'RY', {
    gives: { bleed: 1 },
    surges: [surge(1, { damage: 1 })],
    offHand: { surges: 1 },
  }),
  weapon('Leviathan', 'melee', 2, 'RGGS', { surges: [surge(1, { damage: 1 })] }),
  weapon('Mace of Aver', 'melee', 2, 'RG', { gives: { knockback: 1 }, surges: [surge(1, { damage: 1 })] }),
  weapon(
    'Shadowblade',
    'melee',
    1,
    'RG',
    { surges: [surge(2, { damage: 3 }), surge(3, { drainThreat: 1 })], offHand: { damage: 2 } },
    { traits: ['cursed'] },
  ),
  weapon('Shillelagh', 'melee', 2, 'RY', {
    gives: { reach: 1 },
    surges: [surge(1, { damage: 1 }), surge(2, { damage: 3 })],
  }),
  weapon('Dwarven Fire Bombs', 'ranged', 1, 'UG', { surges: [surge(1, { damage: 1 }), surge(2, { range: 1 })] }),
  weapon('Great Bow', 'ranged', 2, 'UY', {
    gives: { pierce: 2 },
    surges: [surge(1, { range: 1 }), surge(2, { damage: 1 })],
  }),
  weapon('Axe of Returning', 'ranged', 1, 'UY', {
    gives: { daze: 1 },
    surges: [surge(1, { damage: 1 }), surge(2, { range: 1 })],
  }),
  weapon(
    'Backbiter',
    'ranged',
    2,
    'UG',
    { surges: [surge(1, { damage: 1 }), surge(1, { range: 1 })] },
    { traits: ['cursed'], ...feedsOnKills('backbiter') },
  ),
  weapon("Falcon's Claw", 'ranged', 1, 'UY', {
    gives: { web: 1 },
    surges: [surge(1, { damage: 1 }), surge(2, { range: 1 })],
  }),
  weapon('Magic Bow', 'ranged', 2, 'UG', {
    gives: { sorcery: 1 },
    surges: [surge(1, { range: 1 }), surge(2, { damage: 1 })],
  }),
  weapon('Ripper', 'ranged', 1, 'UGY', { gives: { pierce: 2, rerollDie: 1 } }),
  weapon('Bane', 'magic', 2, 'WG', { surges: [surge(2, { blast: 1 })] }, RUNE),
  weapon('Crystalize', 'magic', 2, 'WG', { surges: [surge(1, { pierce: 2 })] }, RUNE),
  weapon('Pacify', 'magic', 2, 'WY', { gives: { stunOnWound: 1 }, surges: [surge(2, { damage: 1 })] }, RUNE),
  weapon(
    'Cone of Fire',
    'magic',
    2,
    'WY',
    { gives: { breath: 1 }, surges: [surge(1, { damage: 1 }), surge(2, { burn: 1 })] },
    RUNE,
  ),
  weapon('Staff of Punishment', 'magic', 2, 'WG', { surges: [surge(1, { damage: 1 }), surge(1, { range: 1 })] }, STAFF),
  weapon('Screaming Eagle Staff', 'magic', 2, 'WY', { gives: { breath: 1 }, surges: [surge(2, { damage: 1 })] }, STAFF),
  weapon(
    'Staff of the Grave',
    'magic',
    2,
    'WG',
    { surges: [surge(2, { damage: 3 }), surge(2, { range: 3 })] },
    {
      traits: ['staff', 'cursed'],
      text: 'Its attacks ignore Undying.',
      hooks: { modifyAny: { undying: (rank, { attack }) => (attack?.weapon === 'staff-of-the-grave' ? 0 : rank) } },
    },
  ),
  item('armor', 'Cloak of Deception', { gives: { armor: 1 }, ...shrugsOff('cloak-of-deception', 'blank') }),
  item('armor', 'Plate Mail', { gives: { armor: 3 }, speedCap: 3, barsRunes: true }),
  item('armor', 'Elven Robe', { gives: { otherSlots: 1 }, armorAgainst: { ranged: 3, magic: 3 } }),
  item('armor', 'Heavy Leather Armor', { gives: { armor: 2 } }),
  item('shield', 'Crystal Shield', { copies: 2, hands: 1, shield: { cancels: 2 } }),
  item('shield', 'Skull Shield', {
    hands: 1,
    traits: ['cursed'],
    shield: { cancels: 2, evenDirect: true },
    text: '+5 armor against Blast, Bolt and Breath.',
    hooks: {
      modify: {
        armor: (armor, { attack, ranks }) =>
          ranks?.blast || attack?.shape === 'bolt' || attack?.shape === 'breath' ? armor + 5 : armor,
      },
    },
  }),
  item('other', 'Belt of Strength', { attacks: { melee: { damage: 1 } } }),
  item('other', 'Crystal of Tival', {
    copies: 2,
    ...oneUse(
      'crystal-of-tival',
      'heal 6 wounds and regain all fatigue',
      (scene, me) => me.wounds >= 6 || isInDanger(scene, me),
      function* (game, me) {
        heal(game, me, 6);
        regainFatigue(game, me);
      },
    ),
  }),
  item('other', 'Mana Weave', { ...RUNE, attacks: { magic: { surges: 1 } } }),
  item('other', 'Minor Healing', { ...RUNE, ...healingRune('minor-healing', 1, 1) }),
  item('other', 'Ring of Quickness', { gives: { movement: 1 } }),
  item('other', "Archer's Charm", { attacks: { ranged: { range: 1, pierce: 1 } } }),
  item('other', 'Gauntlets of Power', { surges: [surge(2, { refresh: 1 })] }),
  item('other', 'Pack of Holding', {
    gives: { packSlots: 99 },
    text: 'You lose no coins when you die.',
    hooks: { modify: { coinsLostOnDeath: () => 0 } },
  }),
  cache({ coins: 50 }, 2),
  cache({ potion: 'healing-potion' }),
  cache({ potion: 'vitality-potion' }),
  cache({ potion: 'power-potion' }),
  cache({ potion: 'invulnerability-potion' }),
  cache({ potion: 'invisibility-potion' }),
];
