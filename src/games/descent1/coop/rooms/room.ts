import type { Spot } from '../../../../grid/notation';
import type { Origin } from '../../model/cards';
import type { Ranks } from '../../model/keywords';
import type { Effect } from '../../script/effect';

export const ROOM_KINDS = ['entrance', 'dungeon-card', 'objective'] as const;
export const SETTINGS = ['dungeon', 'crypt', 'cave', 'ice', 'hive', 'castle', 'forest', 'forge', 'temple'] as const;
export const MOMENTS = [
  'revealed',
  'round-start',
  'hero-enters',
  'hero-leaves',
  'monster-killed',
  'item-taken',
  'task-done',
  'altar-woken',
] as const;

/** What a character of the map stands for. */
export interface LegendEntry {
  terrain?: string;
  /** A name by which triggers point at these spaces. */
  mark?: string;
  marker?: 'chest' | 'coins' | 'glyph';
  item?: string;
  /** Draw the character on every space of its base. */
  monster?: string;
  master?: boolean;
  name?: string;
  leader?: boolean;
  confined?: boolean;
  /** Only with at least this many heroes. */
  heroes?: number;
  gives?: Ranks;
  perHero?: Ranks;
  immune?: string[];
}

export interface Trigger {
  id?: string;
  when: (typeof MOMENTS)[number];
  /** Where the hero enters or leaves: a mark, or `start` for the entrance. Left out, anywhere in this area. */
  at?: string;
  /** Which monster is killed, item taken or task done. */
  which?: string;
  carrying?: string;
  /** No hostile monster, or no master, is left of those that the area began with. */
  cleared?: 'all' | 'masters';
  /** A monster of this kind, of those that the area began with, is left. */
  living?: string;
  /** No other hero is in the dungeon. */
  lastOut?: boolean;
  /** Only once that trigger has fired. */
  after?: string;
  /** Every so many rounds, counted from the revealing or from `after`. */
  every?: number;
  once?: boolean;
  do: Effect[];
}

/** A scenario file, as written. */
export interface RoomFile {
  format: 1;
  game: 'descent1';
  kind: (typeof ROOM_KINDS)[number];
  id: string;
  title: string;
  origin?: Origin;
  setting?: (typeof SETTINGS)[number];
  story?: string;
  /** Its special rules, for the players to read. */
  rules?: string;
  goal?: string;
  /** For a dungeon card: false skips that step of exploring. */
  monsterCard?: boolean;
  glyphRoll?: boolean;
  map: string;
  legend?: Record<string, LegendEntry>;
  triggers?: Trigger[];
}

/** Two spaces on the edge of a map, and the way out through them. */
export interface Doorway {
  spots: readonly [Spot, Spot];
  out: { x: number; y: number };
}

/** A scenario file that has been checked, with its map read. */
export interface Room extends RoomFile {
  spots: readonly Spot[];
  /** Every character in use, the standard ones included. */
  meanings: Readonly<Record<string, LegendEntry>>;
  entrance: Doorway | undefined;
  exits: readonly Doorway[];
  monsters: readonly { entry: LegendEntry; base: readonly Spot[] }[];
  links: readonly { kind: 'stairs' | 'gateway'; ends: readonly [readonly Spot[], readonly Spot[]] }[];
}

/** Where a rolled glyph goes. */
export const GLYPH_MARK = 'glyph';
export const BUILT_IN_PLACES = ['hero', 'random', 'start'];
