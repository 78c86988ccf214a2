import type { Seat } from '../kernel/decision';
import type { GameEvent } from '../kernel/rule-set';

/** A seat, or null for the figures that no seat commands. */
export type Doer = Seat | null;

/** What each face of a die is worth to its roller, and which came up. A face that is null spoils the whole roll. */
export interface Cast {
  worth: readonly (number | null)[];
  face: number;
}

/** Where a game's deeds are added up. */
export interface Deedbook<Deed extends string = string> {
  count(doer: Doer, deed: Deed, amount?: number): void;
  blow(doer: Doer, amount: number, target: string): void;
  rolled(doer: Doer, dice: readonly Cast[]): void;
}

/** A finished step, as the history has it. */
export interface RecordedStep<State> {
  before: State;
  events: readonly GameEvent[];
  after: State;
}

/** What a rule set reads in a recorded game, for its replay and its ending. It runs no rule. */
export interface Chronicler<State, Deed extends string = string> {
  /** Names the round that a state lies in. It must give away no secret. */
  roundName(state: State): string;
  beginsTurn(event: GameEvent): boolean;
  /** The label of each, in the order in which they are shown. */
  deeds: Readonly<Record<Deed, string>>;
  /** What the figures that no seat commands are called. */
  unseated: string;
  /** What `Cast.worth` counts, to follow "Luck counts". */
  luckCounts: string;
  /** Steps come in no set order. */
  note(step: RecordedStep<State>, book: Deedbook<Deed>): void;
}
