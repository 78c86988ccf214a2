// What `import … from 'torchfall'` gives. Its declarations are shipped as they stand, so they name nothing outside this file.
import { catalog } from '../../games/catalog';
import { Scenarios } from '../../match/scenarios';
import { startGame } from './game';

/** An option's key, several of them, or an amount, as the decision's `kind` asks. */
export type Answer = string | readonly string[] | number;

export interface Option<Action = unknown> {
  key: string;
  label: string;
  /** What choosing it does. Its fields are the rule set's own. */
  action: Action;
}

/** A question to one seat. `suggested` is always a legal answer. */
export type Decision<Action = unknown> = { seat: string; topic: string; prompt: string } & (
  | {
      kind: 'one';
      options: readonly Option<Action>[];
      /** Choices that also name a point, answered as `KEY@X,Y` in whole hundredths of an inch. */
      points?: readonly Option<Action>[];
      suggested: string;
    }
  | { kind: 'some'; options: readonly Option<Action>[]; min: number; max: number; suggested: readonly string[] }
  | { kind: 'amount'; min: number; max: number; suggested: number }
);

export type BotLevel = 'random' | 'idle' | 'easy' | 'standard' | 'strong';

/** All that it hands out is a copy. `View` and `Action` are for the caller to describe the fields that it reads. */
export interface Game<View = unknown, Action = unknown> {
  readonly seats: readonly { id: string; side: string; name: string }[];
  /** At most one a seat, and any of them may be answered first. There is none once the game is over. */
  readonly decisions: readonly Decision<Action>[];
  readonly round: number;
  /** `winner` is a side, or null for a draw. */
  readonly outcome: { winner: string | null; text: string } | undefined;
  view(seat: string): View;
  /** Plays on to the next decision. An illegal answer throws, and changes nothing. */
  answer(seat: string, answer: Answer): void;
  /** What a built-in bot would answer. By default it is the standard one. */
  botAnswer(seat: string, level?: BotLevel): Answer;
  /** A copy, secrets and all. It will roll the same dice, unless it is given a seed of its own. */
  fork(seed?: number): Game<View, Action>;
  /** A game that looks the same to a seat that is being asked, with all else dealt again. There is none in the middle of an action. */
  imagine(seat: string, seed: number): Game<View, Action> | undefined;
}

export interface Turn<View = unknown, Action = unknown> {
  readonly view: View;
  readonly decision: Decision<Action>;
  /** From 0 up to 1. It follows from the game's seed, so a run can be repeated. */
  random(): number;
  /** As `Game.imagine`, and different each time. */
  imagine(): Game<View, Action> | undefined;
  /** What the standard bot would answer. */
  standard(): Answer;
}

/** The default export of a module for `torchfall simulate --bot SIDE=./my-bot.js`. */
export type Bot<View = unknown, Action = unknown> = (turn: Turn<View, Action>) => Answer;

export interface GameOptions {
  /** A whole number from 0. By default it is 1. */
  seed?: number;
  /** As for `torchfall simulate --option`. */
  options?: Readonly<Record<string, string | number | boolean>>;
}

const scenarios = new Scenarios(catalog);

/** Sets up a scenario that `torchfall list` names, and plays to its first decision. */
export async function createGame<View = unknown, Action = unknown>(
  scenario: string,
  given: GameOptions = {},
): Promise<Game<View, Action>> {
  return startGame(await scenarios.load({ scenario }), given) as Game<View, Action>;
}
