import type { Plan } from '../games/planning';
import type { Answer } from '../kernel/decision';
import type { RandomState } from '../kernel/random';
import type { Puzzle } from './bots';
import type { ChunkSource, Entry } from './history';
import type { Commit } from './ledger';
import type { Cursors } from './log';
import type { Summary } from './outlook';
import type { Setup } from './save';
import type { Receipt } from './table';

/** A kept document that a game took in through one of its settings. */
export interface Loan {
  setting: string;
  kept: string;
  text: string;
}

/** A new player's key, and the browser that is to remember it. */
export interface Admission {
  player: string;
  key: string;
  browser?: string;
}

/** What is stored with an entry, all or nothing. */
export interface Enclosures {
  /** What the game's loans have become, by setting. */
  returns?: Readonly<Record<string, string>>;
  setup?: Setup;
  lent?: Loan;
  admitted?: Admission;
  /** Settings whose loans end, with nothing written back. */
  unlent?: readonly string[];
  /** A player whose key no longer opens the game. */
  dismissed?: string;
}

/** Whoever gives a command. */
export interface Sender {
  player: string;
  receipt?: Receipt;
  /** They are not at the table yet, but have been invited. */
  admission?: Admission;
  /** Whether another player is away just now. */
  isAway?(player: string): boolean;
  /** How long it is since anyone moved. */
  stillMs?: number;
  /** Reads a document in their library. Rejects with `BadRequest`. */
  readKept?(kind: string, id: string): Promise<string>;
}

/** What a match needs from the world outside. */
export interface Services {
  /** Resolves once the commit would survive a power cut. Rejects with `Overtaken` if it is not the next. */
  append(commit: Commit, summary: Summary, enclosures: Enclosures): Promise<void>;
  chunkAt: ChunkSource;
  cursors: Cursors;
  /** What other servers have stored since this entry. */
  entriesAfter(sequence: number): Promise<Entry[]>;
  think(puzzle: Puzzle): Promise<Answer>;
  explain(puzzle: Puzzle): Promise<Plan>;
  /** Lets other games run. With `forSpectators`, it also leaves them time to watch the last move. */
  rest(forSpectators: boolean): Promise<void>;
  /** A state for the dice that nobody can guess. */
  freshRandom(): RandomState;
  /** Hears of each entry, made here or elsewhere, once it is part of the match. */
  moved(entry: Entry): void;
  /** Hears of each failure that the player is told of, with its stack. */
  report(error: unknown): void;
}
