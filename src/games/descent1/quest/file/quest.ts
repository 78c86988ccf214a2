import type { Cell } from '../../../../grid/cell';
import type { Origin } from '../../model/cards';
import type { Tier } from '../../model/keywords';
import type { Budget } from '../../model/overlord';
import type { Area, Door, Link, Mover } from '../../model/state';
import type { LegendEntry, MonsterEntry, SETTINGS } from '../../script/legend';
import type { Resident } from '../../script/residents';
import type { Trigger } from '../../script/trigger';

/** What one numbered chest holds. Coins, treasure cards and feats are for each hero. */
export interface ChestContents {
  curses?: number;
  conquest?: number;
  coins?: number;
  treasure?: number;
  feats?: number;
}

export interface AreaText {
  name: string;
  /** Read out as it is revealed. */
  story?: string;
  /** Its special rules, for everyone to read. */
  rules?: string;
  setting?: (typeof SETTINGS)[number];
  triggers?: Trigger[];
}

/** What every file has whose map is laid out in advance. */
export interface Layout {
  format: 1;
  game: 'descent1';
  id: string;
  title: string;
  origin?: Origin;
  setting?: (typeof SETTINGS)[number];
  story?: string;
  rules?: string;
  /** All rubble, a trap's too, is as solid as wall. */
  rubbleIsWall?: boolean;
  map: string;
  legend?: Record<string, LegendEntry>;
  /** Monsters that only a trigger brings in. */
  reserves?: MonsterEntry[];
  areas: Record<string, AreaText>;
}

/** A quest's file, as written. */
export interface QuestFile extends Layout {
  kind: 'quest';
  goal: string;
  conquest: number;
  treachery?: Partial<Budget>;
  chests?: Partial<Record<Tier, ChestContents[]>>;
}

/** One area, ready to be laid. */
export interface QuestArea extends AreaText {
  id: string;
  /** As it lies once revealed. */
  laid: Area;
  /** Its spaces that have anything on them, each with its character's meaning. */
  features: { cell: Cell; letter: string; entry: LegendEntry }[];
  residents: Resident[];
  movers: Omit<Mover, 'id'>[];
}

/** A file that has been checked, with its map cut into areas. The start comes first. */
export interface Site extends Omit<Layout, 'areas'> {
  areas: readonly QuestArea[];
  /** Each with the indexes of the areas on its two sides. */
  doors: readonly (Door & { between: readonly [number, number] })[];
  links: readonly (Link & { between: readonly [number, number] })[];
}

export type Quest = Site & Omit<QuestFile, 'areas'>;

/** The lit glyph at which the heroes start. */
export const START = '@';
