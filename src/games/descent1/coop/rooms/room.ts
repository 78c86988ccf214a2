import type { Spot } from '../../../../grid/notation';
import type { Origin } from '../../model/cards';
import type { Drawing } from '../../script/drawing';
import type { LegendEntry, SETTINGS } from '../../script/legend';
import type { Trigger } from '../../script/trigger';

export const ROOM_KINDS = ['entrance', 'dungeon-card', 'objective'] as const;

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
export interface Room extends RoomFile, Drawing {
  entrance: Doorway | undefined;
  exits: readonly Doorway[];
}

/** Where a rolled glyph goes. */
export const GLYPH_MARK = 'glyph';
