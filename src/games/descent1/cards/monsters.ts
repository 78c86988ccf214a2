import type { BaseSize } from '../../../grid/base';
import type { MonsterCard, MonsterRank, Origin } from '../model/cards';
import type { AttackType, Ranks } from '../model/keywords';
import { pool } from './dice';

/** Speed, armor, wounds against five players, dice, abilities. */
type Line = [speed: number, armor: number, wounds: number, dice: string, gives: Ranks];

function rank([speed, armor, wounds, dice, gives]: Line): MonsterRank {
  return { speed, armor, wounds: [wounds - 2, wounds - 2, wounds - 1, wounds], dice: pool(dice), gives };
}

const card =
  (origin: Origin) =>
  (
    name: string,
    size: BaseSize,
    type: AttackType,
    figures: [number, number],
    normal: Line,
    master: Line,
  ): MonsterCard => ({
    id: name.toLowerCase().replace(' ', '-'),
    name,
    origin,
    size,
    type,
    figures,
    normal: rank(normal),
    master: rank(master),
  });

const printed = card('printed');
/** The expansions' own cards are lost: these have the campaign's copper numbers, and dice chosen to fit. */
const inferred = card('inferred');

// biome-ignore format: a table, with one monster to three lines
export const monsters: readonly MonsterCard[] = [
  printed('Bane Spider', '2x2', 'magic', [6, 3],
    [5, 1, 4, 'WG', { poison: 1 }],
    [5, 2, 5, 'WGK', { poison: 1, web: 1 }]),
  printed('Beastman', '1x1', 'melee', [6, 3],
    [4, 2, 4, 'RG', { damage: 1 }],
    [4, 3, 5, 'RGK', { damage: 2, command: 1 }]),
  printed('Demon', '2x2', 'magic', [1, 1],
    [3, 4, 11, 'WGYY', { aura: 1, sorcery: 2, fear: 1 }],
    [3, 5, 12, 'WGGYK', { aura: 1, sorcery: 3, fear: 2 }]),
  printed('Dragon', '2x3', 'ranged', [1, 1],
    [4, 3, 11, 'UGYY', { breath: 1, burn: 1, pierce: 5 }],
    [4, 4, 12, 'UGGYK', { breath: 1, burn: 1, pierce: 5, fear: 1 }]),
  printed('Giant', '2x2', 'melee', [1, 1],
    [3, 5, 11, 'RGGY', { reach: 1, stun: 1 }],
    [3, 6, 12, 'RGGYK', { reach: 1, stun: 1, sweep: 1 }]),
  printed('Hell Hound', '1x2', 'ranged', [4, 2],
    [4, 1, 5, 'UY', { breath: 1, pierce: 3 }],
    [4, 2, 6, 'UYK', { breath: 1, pierce: 4, aura: 1 }]),
  printed('Manticore', '2x2', 'ranged', [2, 1],
    [4, 2, 7, 'UGY', { quickShot: 1, pierce: 2 }],
    [4, 3, 8, 'UGYK', { quickShot: 1, pierce: 3, poison: 1 }]),
  printed('Naga', '2x2', 'magic', [2, 1],
    [3, 3, 7, 'WGY', { grapple: 1, sorcery: 1 }],
    [3, 4, 8, 'WGYK', { grapple: 1, sorcery: 2, command: 1 }]),
  printed('Ogre', '2x2', 'melee', [2, 1],
    [3, 4, 7, 'RGG', { knockback: 1 }],
    [3, 5, 8, 'RGGK', { knockback: 1, undying: 1 }]),
  printed('Razorwing', '1x1', 'melee', [4, 2],
    [6, 3, 5, 'RY', { fly: 1 }],
    [8, 4, 6, 'RYK', { fly: 1, stun: 1 }]),
  printed('Skeleton', '1x1', 'ranged', [6, 3],
    [5, 0, 4, 'UG', { pierce: 1, range: 1 }],
    [5, 1, 5, 'UGK', { pierce: 2, range: 2, undying: 1 }]),
  printed('Sorcerer', '1x1', 'magic', [4, 2],
    [4, 2, 5, 'WY', { sorcery: 3 }],
    [4, 3, 6, 'WYK', { sorcery: 4, undying: 1 }]),

  inferred('Kobold', '1x1', 'melee', [8, 4],
    [3, 0, 4, 'R', { swarm: 1 }],
    [3, 1, 5, 'RK', { swarm: 1, trickster: 1 }]),
  inferred('Ferrox', '1x1', 'melee', [4, 2],
    [4, 3, 5, 'RG', { bleed: 1 }],
    [4, 4, 6, 'RGK', { bleed: 1, leech: 1 }]),
  inferred('Golem', '2x2', 'melee', [2, 1],
    [3, 5, 8, 'RGG', { ironskin: 1 }],
    [3, 6, 9, 'RGGK', { ironskin: 1, unstoppable: 1 }]),
  inferred('Blood Ape', '1x2', 'melee', [4, 2],
    [4, 3, 9, 'RG', { leap: 1 }],
    [4, 5, 10, 'RGK', { leap: 1, berserk: 1 }]),
  inferred('Chaos Beast', '2x2', 'magic', [2, 1],
    [3, 5, 11, '', { morph: 4, sorcery: 1 }],
    [3, 6, 12, 'K', { morph: 4, sorcery: 2, blackCurse: 1 }]),
  inferred('Dark Priest', '1x1', 'magic', [4, 2],
    [4, 2, 5, 'WKKK', { darkPrayer: 1 }],
    [4, 3, 6, 'WKKKKK', { darkPrayer: 1, blackCurse: 1 }]),
  inferred('Deep Elf', '1x1', 'melee', [2, 1],
    [5, 3, 7, 'RGY', { shadowcloak: 1, pierce: 2 }],
    [5, 4, 8, 'RGYK', { shadowcloak: 1, pierce: 4, frost: 1 }]),
  inferred('Troll', '2x2', 'melee', [2, 1],
    [3, 4, 9, 'RG', { bash: 1, reach: 1 }],
    [3, 6, 10, 'RGG', { bash: 1, reach: 1, sweep: 1 }]),
  inferred('Lava Beetle', '1x1', 'ranged', [4, 2],
    [3, 2, 5, 'UG', { blast: 1 }],
    [3, 3, 6, 'UGK', { blast: 1, burn: 1 }]),
  inferred('Shade', '1x1', 'magic', [4, 2],
    [4, 1, 5, 'WY', { fly: 1, ghost: 1, stealth: 1, pierce: 2 }],
    [5, 2, 6, 'WYK', { fly: 1, ghost: 1, stealth: 1, pierce: 4 }]),
  inferred('Medusa', '1x1', 'magic', [2, 1],
    [4, 2, 6, 'WGY', { stun: 1 }],
    [4, 3, 7, 'WGYK', { stun: 1, quickShot: 1 }]),
  inferred('Wendigo', '2x2', 'melee', [2, 1],
    [5, 2, 6, 'RGY', { stealth: 1, reach: 1, treadIce: 1 }],
    [5, 3, 7, 'RGYK', { stealth: 1, reach: 1, treadIce: 1 }]),
  inferred('Ice Wyrm', '2x3', 'ranged', [2, 1],
    [4, 3, 11, 'UGGY', { ghost: 1, treadIce: 1 }],
    [4, 4, 12, 'UGGYK', { ghost: 1, treadIce: 1, swallow: 1 }]),
];

const SHELL: MonsterRank = { speed: 0, armor: 2, wounds: [2, 2, 2, 2], dice: [], gives: {} };

export const monsterEgg: MonsterCard = {
  id: 'monster-egg',
  name: 'Monster Egg',
  origin: 'printed',
  text: 'Blocks movement but not sight, and is attacked like a monster. Its room says what it does.',
  size: '1x1',
  type: 'melee',
  figures: [0, 0],
  normal: SHELL,
  master: SHELL,
  inert: true,
};

const ICE: MonsterRank = { speed: 0, armor: 4, wounds: [4, 4, 4, 4], dice: [], gives: {} };

export const icePillar: MonsterCard = {
  ...monsterEgg,
  id: 'ice-pillar',
  name: 'Ice Pillar',
  text: 'It is attacked like a monster, with 4 armor and 4 wounds. Its quest says what breaking it does.',
  normal: ICE,
  master: ICE,
};
