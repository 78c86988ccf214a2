import type { Content } from '../model/cards';
import type { Ranks, Rune, Tier } from '../model/keywords';

export const SETTINGS = ['dungeon', 'crypt', 'cave', 'ice', 'hive', 'castle', 'forest', 'forge', 'temple'] as const;
export const HEADINGS = ['north', 'east', 'south', 'west'] as const;

/** A monster, and how it differs from its card. */
export interface MonsterEntry {
  monster?: string;
  master?: boolean;
  /** It is a named monster. */
  name?: string;
  /** What it is called, though it is not a named monster. */
  title?: string;
  /** What triggers know it by. */
  tag?: string;
  leader?: boolean;
  confined?: boolean;
  /** Only with at least this many heroes. */
  heroes?: number;
  /** In the place of its card's numbers. */
  stats?: { wounds?: number; armor?: number; speed?: number };
  gives?: Ranks;
  perHero?: Ranks;
  immune?: string[];
}

/** What a character of the map stands for. A monster's is drawn on every space of its base. */
export interface LegendEntry extends MonsterEntry {
  terrain?: string;
  /** A name by which triggers point at these spaces. */
  mark?: string;
  marker?: 'chest' | 'coins' | 'glyph' | 'encounter';
  item?: string;
  /** The rest are for quests alone. */
  area?: string;
  chest?: Tier;
  runekey?: Rune;
  door?: 'plain' | 'none' | Rune;
  /** The item without which a hero cannot open the door. */
  key?: string;
  boulder?: (typeof HEADINGS)[number];
  crushingWall?: (typeof HEADINGS)[number];
}

export const MONSTER_FIELDS = [
  'master',
  'name',
  'title',
  'tag',
  'leader',
  'confined',
  'heroes',
  'stats',
  'gives',
  'perHero',
  'immune',
] as const;

export const BUILT_IN_PLACES = ['hero', 'random', 'start', 'fallen'];

export function layableTerrain(content: Content): Content['terrain'][string][] {
  return Object.values(content.terrain).filter(({ unlisted }) => !unlisted);
}

/** The characters that every kind of map has. */
export function commonLegend(content: Content): Record<string, LegendEntry> {
  return {
    '.': {},
    '@': { marker: 'glyph' },
    $: { marker: 'coins' },
    '+': { item: 'healing-potion' },
    ...Object.fromEntries(layableTerrain(content).map(({ id, letter }) => [letter, { terrain: id }])),
  };
}
