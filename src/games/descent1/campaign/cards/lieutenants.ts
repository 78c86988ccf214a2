import type { MonsterCard } from '../../model/cards';
import type { Box } from '../levels/level';
import type { Lieutenant } from '../realm';
import { villain } from './villain';

export const FIRST_LIEUTENANT = 'sir-alric-farrow';

type Entry = readonly [figure: MonsterCard, card: Omit<Lieutenant, 'id' | 'name' | 'origin'>];

// biome-ignore format: a table, with a line for Copper, Silver and Gold
const entries: readonly Entry[] = [
  [villain('Sir Alric Farrow', 'inferred', '1x1', 'melee',
    [4, 30, 5, 'RGGKK', { regeneration: 5 }],
    [4, 45, 6, 'RGGVK', { regeneration: 5, pierce: 1 }],
    [5, 60, 7, 'RGGOVV', { regeneration: 5, pierce: 2, unstoppable: 1 }]),
  { story: 'He swore to guard the realm, and has since had a better offer.', power: 'doom',
    minions: { beastman: 2, razorwing: 2, 'hell-hound': 2, sorcerer: 1 } }],
  [villain('Lord Merick Farrow', 'house', '1x1', 'magic',
    [4, 22, 3, 'WYYKK', { sorcery: 3, burn: 1 }],
    [4, 36, 4, 'WGYVK', { sorcery: 4, burn: 1 }],
    [4, 50, 5, 'WGYOVV', { sorcery: 5, burn: 1, blast: 1 }]),
  { story: "Alric's brother read all the books that their father kept locked up.", threat: 15,
    minions: { skeleton: 3, sorcerer: 1 } }],
  [villain('Lady Eliza Farrow', 'house', '1x1', 'melee',
    [5, 24, 3, 'RGYKK', { leech: 1 }],
    [6, 38, 4, 'RGYVK', { leech: 1, bleed: 1 }],
    [6, 52, 5, 'RGGOVV', { leech: 1, bleed: 1, stealth: 1 }]),
  { story: 'She has been a widow for two hundred years, and never takes wine.', power: 'unholy-swiftness',
    minions: { razorwing: 2, skeleton: 2 } }],
  [villain('Thaadd the Destroyer', 'inferred', '2x2', 'melee',
    [3, 30, 6, 'RGGKK', { knockback: 1, reach: 1 }],
    [3, 46, 7, 'RGGVK', { knockback: 1, reach: 1, frost: 1 }],
    [4, 62, 8, 'RGGOVV', { knockback: 1, reach: 1, frost: 2 }]),
  { story: 'He has never been known to use a gate twice.', power: 'hordes-of-the-things',
    minions: { ogre: 2, 'master-ogre': 1 }, sieges: { siegeDice: 1 }, text: 'A city that he besieges rolls one more die.' }],
  [villain('Gata the White Death', 'house', '1x1', 'melee',
    [6, 24, 3, 'RGYKK', { bleed: 1, nimble: 1 }],
    [6, 38, 4, 'RGYVK', { bleed: 1, nimble: 1, command: 1 }],
    [7, 52, 5, 'RGGOVV', { bleed: 2, nimble: 1, command: 2 }]),
  { story: 'The packs follow her because it is safer than being in front.', power: 'brilliant-commander',
    minions: { beastman: 3, 'hell-hound': 1 } }],
  [villain('Slaggorroth', 'house', '2x2', 'magic',
    [5, 26, 4, 'WGYKK', { poison: 1, web: 1 }],
    [5, 40, 5, 'WGGVK', { poison: 1, web: 1, pierce: 2 }],
    [6, 54, 6, 'WGGOVV', { poison: 1, web: 2, pierce: 3 }]),
  { story: 'The eldest of the brood, and the only one left of her own clutch.', power: 'trapmaster',
    minions: { 'bane-spider': 2, 'master-bane-spider': 1 } }],
  [villain('Kratz', 'house', '1x1', 'ranged',
    [4, 18, 3, 'UGYKK', { undying: 1, pierce: 2, range: 2 }],
    [5, 30, 4, 'UGYVK', { undying: 1, pierce: 3, range: 3, regeneration: 2 }],
    [5, 42, 5, 'UGGOVV', { undying: 1, pierce: 4, range: 4, regeneration: 4 }]),
  { story: 'He has been buried with full honours on four occasions.', power: 'all-concealing-shadows',
    minions: { skeleton: 2, sorcerer: 2 } }],
  [villain('Kar-Amag-Atoth', 'house', '2x2', 'magic',
    [3, 26, 4, 'WGYKK', { aura: 1, fear: 1, sorcery: 2 }],
    [4, 40, 5, 'WGGVK', { aura: 2, fear: 2, sorcery: 3 }],
    [4, 54, 6, 'WGGOVV', { aura: 3, fear: 3, sorcery: 4 }]),
  { story: 'It was summoned by a man who could not pronounce it, and stayed.', power: 'dark-armor',
    minions: { 'hell-hound': 2, sorcerer: 1 } }],
  [villain('Sweetheart', 'house', '2x3', 'ranged',
    [4, 26, 4, 'UGYKK', { breath: 1, burn: 1, pierce: 2 }],
    [4, 40, 5, 'UGGVK', { breath: 1, burn: 1, pierce: 3 }],
    [5, 54, 6, 'UGGOVV', { breath: 1, burn: 2, pierce: 4 }]),
  { story: "The Wyrm's daughter is young, spoilt and the length of a barn.", power: 'guiding-force',
    minions: { razorwing: 2, 'hell-hound': 1 } }],
];

export const lieutenantFigures: readonly MonsterCard[] = entries.map(([figure]) => figure);

export const lieutenants: readonly Lieutenant[] = entries.map(([{ id, name, origin }, card]) => ({
  id,
  name,
  origin,
  ...card,
}));

const each = <Value>(value: Value, ids: string): [string, Value][] => ids.split(' ').map((id) => [id, value]);

/** Those of Tomb of Ice's five monsters are house numbers. */
export const reinforcements: Readonly<Record<string, number>> = Object.fromEntries([
  ...each(2, 'kobold'),
  ...each(3, 'bane-spider hell-hound skeleton'),
  ...each(4, 'beastman dark-priest deep-elf ferrox naga razorwing sorcerer lava-beetle shade medusa'),
  ...each(5, 'blood-ape manticore wendigo'),
  ...each(6, 'golem ogre troll'),
  ...each(7, 'chaos-beast demon dragon giant ice-wyrm'),
]);

export const monsterBoxes: Readonly<Record<string, Box>> = Object.fromEntries([
  ...each<Box>('well-of-darkness', 'kobold ferrox golem'),
  ...each<Box>('altar-of-despair', 'blood-ape chaos-beast dark-priest deep-elf troll'),
  ...each<Box>('tomb-of-ice', 'lava-beetle shade medusa wendigo ice-wyrm'),
]);
