import type { Chunk } from '../match/history';
import type { Commit } from '../match/ledger';
import type { Summary } from '../match/outlook';
import type { GameSummary } from '../match/protocol';
import type { Save, Setup } from '../match/save';

/** Where games are kept. A write that resolves survives a power cut; one that rejects changed nothing. */
export interface Store {
  create(id: string, save: Save, summary: Summary): Promise<GameSummary>;
  /** The latest first. */
  list(): Promise<GameSummary[]>;
  /** All that is needed to play on, however long the game: its setup and its newest chunk. Throws `BadSave`. */
  open(id: string): Promise<{ setup: Setup; chunk: Chunk } | undefined>;
  /** Throws `Conflict` unless the entry is the next in the game's sequence. */
  append(id: string, commit: Commit, summary: Summary): Promise<void>;
  chunkAt(id: string, sequence: number): Promise<Chunk>;
  /** Hides a game, and says whether there was one. Its data stays. */
  remove(id: string): Promise<boolean>;
  close(): Promise<void>;
}

/** Another writer moved the game on, or removed it. */
export class Conflict extends Error {}

/** The store cannot be opened. The message names the cause and the fix. */
export class StoreUnavailable extends Error {}
