import type { Chunk } from '../match/history';
import type { Commit } from '../match/ledger';
import type { Summary } from '../match/outlook';
import type { GameSummary, Kept } from '../match/protocol';
import type { Save, Setup } from '../match/save';

/** Documents that are kept from game to game, by kind and id. */
export interface Library {
  /** The latest first. */
  list(kind: string): Promise<Kept[]>;
  find(kind: string, id: string): Promise<Kept | undefined>;
  add(kind: string, text: string): Promise<Kept>;
  /** Nothing, and no change, unless the document is still at that revision. */
  replace(kind: string, id: string, revision: number, text: string): Promise<Kept | undefined>;
  /** Hides a document, and says whether there was one. Its data stays. */
  remove(kind: string, id: string): Promise<boolean>;
}

/** A kept document that a game took in through one of its settings. */
export interface Loan {
  setting: string;
  kept: string;
  text: string;
}

/** Where games are kept. A write that resolves survives a power cut; one that rejects changed nothing. */
export interface Store {
  readonly library: Library;
  create(id: string, save: Save, summary: Summary, loans?: readonly Loan[]): Promise<GameSummary>;
  /** The latest first. */
  list(): Promise<GameSummary[]>;
  /** All that is needed to play on, however long the game: its setup and its newest chunk. Throws `BadSave`. */
  open(id: string): Promise<{ setup: Setup; chunk: Chunk } | undefined>;
  /**
   * Throws `Conflict` unless the entry is the next in the game's sequence. `returns` is what the game's loans have
   * become, by setting. They are written back with the entry, all or nothing.
   */
  append(id: string, commit: Commit, summary: Summary, returns?: Readonly<Record<string, string>>): Promise<void>;
  chunkAt(id: string, sequence: number): Promise<Chunk>;
  /** Hides a game, and says whether there was one. Its data stays. */
  remove(id: string): Promise<boolean>;
  close(): Promise<void>;
}

/** Another writer moved the game on, or removed it. */
export class Conflict extends Error {}

/** The store cannot be opened. The message names the cause and the fix. */
export class StoreUnavailable extends Error {}
