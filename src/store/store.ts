import type { Chunk, Entry } from '../match/history';
import type { Commit } from '../match/ledger';
import type { Summary } from '../match/outlook';
import type { ChatLine, Kept } from '../match/protocol';
import type { PackedSave, Setup } from '../match/save';
import type { Enclosures, Loan } from '../match/services';

/** One kind of document, in one browser's library. */
export interface Shelving {
  owner: string;
  kind: string;
}

/** Documents that are kept from game to game. */
export interface Library {
  /** The latest first. */
  list(shelf: Shelving): Promise<Kept[]>;
  find(shelf: Shelving, id: string): Promise<Kept | undefined>;
  add(shelf: Shelving, text: string): Promise<Kept>;
  /** Nothing, and no change, unless the document is still at that revision. */
  replace(shelf: Shelving, id: string, revision: number, text: string): Promise<Kept | undefined>;
  /** Hides a document, and says whether there was one. Its data stays. */
  remove(shelf: Shelving, id: string): Promise<boolean>;
  owners(): Promise<{ owner: string; documents: number }[]>;
}

/** A key to one game: a player's own, an invitation, or leave to watch. */
export interface Pass {
  key: string;
  as: 'player' | 'guest' | 'spectator';
  player: string | null;
}

/** Who may open which game, and which of those keys each browser has used. */
export interface Keys {
  find(game: string, key: string): Promise<Pass | undefined>;
  of(game: string): Promise<Pass[]>;
  heldBy(browser: string, game: string): Promise<Pass | undefined>;
  hold(browser: string, game: string, key: string): Promise<void>;
  forget(browser: string, game: string): Promise<void>;
  /** Gives one browser's games and library to another. */
  merge(browser: string, into: string): Promise<void>;
}

export interface Chat {
  add(game: string, line: ChatLine): Promise<void>;
  /** The oldest first. */
  latest(game: string, count: number): Promise<ChatLine[]>;
}

/** Word between the servers that share a database. Any of it may be lost, so nothing is known from it alone. */
export interface News {
  publish(item: object): void;
  /** Hears only what other servers publish. */
  subscribe(listener: (item: unknown) => void): Promise<void>;
}

export interface StoredGame {
  id: string;
  /** Nothing, if it is damaged. */
  summary: Summary | undefined;
  deleted: boolean;
  /** ISO 8601. */
  updatedAt: string;
}

export interface Opened {
  setup: Setup;
  chunk: Chunk;
  updatedAt: string;
  /** The game's own, for the server's use alone. */
  secret: string;
}

export interface Founding {
  save: PackedSave;
  summary: Summary;
  loans?: readonly Loan[];
  /** The browser that is to remember the host's key. */
  browser?: string;
  /** Stands for the client's address, to count its games by. */
  maker?: string;
}

/** Where games are kept. A write that resolves survives a power cut. */
export interface Store {
  readonly library: Library;
  readonly keys: Keys;
  readonly chat: Chat;
  readonly news: News;
  /** A game always gets a new id, so none is ever overwritten. */
  create(founding: Founding): Promise<{ game: StoredGame; host: Pass }>;
  /** The latest first, deleted ones too. */
  list(): Promise<StoredGame[]>;
  listFor(browser: string): Promise<{ game: StoredGame; pass: Pass }[]>;
  find(id: string): Promise<StoredGame | undefined>;
  /** Deleted ones count too. */
  countMadeBy(maker: string, since: Date): Promise<number>;
  /** All that is needed to play on, however long the game: its setup and its newest chunk. Throws `BadSave`. */
  open(id: string): Promise<Opened | undefined>;
  /** Throws `Overtaken` unless the entry is the next in the game's sequence. */
  append(id: string, commit: Commit, summary: Summary, enclosures?: Enclosures): Promise<void>;
  chunkAt(id: string, sequence: number): Promise<Chunk>;
  entriesAfter(id: string, sequence: number): Promise<Entry[]>;
  /** The last entry of each of these games, but for those that are deleted. */
  sequences(ids: readonly string[]): Promise<Map<string, number>>;
  /** The whole game as it was at an entry. */
  read(id: string, sequence: number): Promise<PackedSave>;
  /** Hides a game or brings it back, and says whether that changed anything. Its data stays. */
  setDeleted(id: string, deleted: boolean): Promise<boolean>;
  close(): Promise<void>;
}

/** The store cannot be opened. The message names the cause and the fix. */
export class StoreUnavailable extends Error {}
