import type { Deck } from '../../../kernel/deck';
import type { Tier } from '../model/keywords';
import type { FigureId, Table } from '../model/state';

export interface CoopOptions {
  /** An objective's id, or `random`. */
  objective: string;
  threatPool: number;
  skeletonRange: boolean;
  soloGlyph: boolean;
  /** A grade such as `silver`, or `stage` to follow the treasure. Each is left out when it is off. */
  monsterDice?: string;
  monsterGrade?: string;
}

/** An unexplored door, and what is known to lie behind it. */
export interface Exit {
  /** The face-down cards by their place in the first stack, top first. Which cards they are is drawn as each is turned. */
  slots: number[];
  /** Its door card has been resolved. */
  tried?: boolean;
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
  /** Once revealed. */
  objective: { room: string; area: number } | null;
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
