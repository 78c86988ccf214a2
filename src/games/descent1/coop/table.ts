import type { Cell } from '../../../grid/cell';
import type { Deck } from '../../../kernel/deck';
import type { Ranks, Tier } from '../model/keywords';
import type { FigureId, Table } from '../model/state';

export interface QuestOptions {
  /** An objective's id, or `random`. */
  objective: string;
  /** Draw, swap and shop as written, instead of starting equipped. */
  fullSetup: boolean;
  feats: boolean;
  threatPool: number;
  skeletonRange: boolean;
  surgeDamage: boolean;
  soloGlyph: boolean;
  scaledConquest: boolean;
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
export interface QuestTable {
  options: QuestOptions;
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
  /** What each band of monsters pays when the last one dies: `loot`, or the id of the card that brought it. */
  bands: Record<number, string>;
  /** Once revealed. */
  objective: { room: string; area: number; goal: string } | null;
  /** The marked spaces of each area's file, where they came to lie. */
  marks: Record<string, Cell[]>[];
  /** Counters that triggers keep, by area and name. */
  counters: Record<string, number>;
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

export function questOf(table: Table): QuestTable {
  return table.mode as QuestTable;
}

export function treasureStage({ turned }: QuestTable): Tier {
  if (turned >= 8) return 'gold';
  return turned >= 5 ? 'silver' : 'copper';
}
