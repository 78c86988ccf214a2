import type { Cell } from '../../../grid/cell';
import type { Deck } from '../../../kernel/deck';
import type { Ranks, Tier } from '../model/keywords';
import type { FigureId, Table } from '../model/state';

export interface CoopOptions {
  /** An objective's id, or `random`. */
  objective: string;
  /** Draw, swap and shop as written, instead of starting equipped. */
  fullSetup: boolean;
  threatPool: number;
  skeletonRange: boolean;
  soloGlyph: boolean;
}

/** An unexplored door, and what is known to lie behind it. */
export interface Exit {
  /** The face-down cards by their place in the first stack, top first. Which cards they are is drawn as each is turned. */
  slots: number[];
  /** Its door card has been resolved. */
  tried?: boolean;
  /** It cannot be opened before this round. */
  shutUntil?: number;
}

/** Descent Quest's own facts. All are public. */
export interface CoopTable {
  options: CoopOptions;
  /** Tokens left before the next dark power. */
  threat: number;
  /** The first door has been opened, so threat and events have begun. */
  awake: boolean;
  /** This round's event roll is still to come. */
  eventDue: boolean;
  /** No event is rolled up to and including this round. */
  calmUntil: number;
  /** Dungeon cards turned so far, the objective included. */
  turned: number;
  /** By door id. */
  exits: Record<string, Exit>;
  /** Cards are picked as they are drawn, so a deck's list tells nothing that its discards do not. */
  decks: Record<'dungeon' | 'monster' | 'event' | 'door', Deck>;
  /** The living bands: the area that each came to, and the deck and card that brought it, if any. */
  bands: Record<number, { area: number; deck?: 'monster' | 'event' | 'door'; card?: string }>;
  /** Once revealed. */
  objective: { room: string; area: number; goal: string } | null;
  /** The marked spaces of each area's file, where they came to lie. */
  marks: Record<string, Cell[]>[];
  /** For each area, the round of its revealing and the offset that leads in through its door. */
  entries: { round: number; inward: number }[];
  /** The round in which each trigger first fired, by area and id. */
  fired: Record<string, number>;
  /** Ranks for every monster that stands in an area. */
  areaGifts: Record<number, Ranks>;
  /** A wind through an area, and the offset that it blows along. */
  wind: { area: number; toward: number; pinned: FigureId[] } | null;
  /** How many monsters have picked each hero in this monsters' turn. */
  targeted: Record<FigureId, number>;
  swarmTarget: FigureId | null;
  /** The first hero's player may overrule each monster. */
  steering: boolean;
}

export function coopOf(table: Table): CoopTable {
  return table.mode as CoopTable;
}

export function treasureStage({ turned }: CoopTable): Tier {
  if (turned >= 8) return 'gold';
  return turned >= 5 ? 'silver' : 'copper';
}
