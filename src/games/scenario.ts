import type { Answer, Decision, Seat } from '../kernel/decision';
import type { Random } from '../kernel/random';
import type { Config, Game, GameEvent, RuleSet } from '../kernel/rule-set';
import type { Chronicler } from './chronicler';
import type { Observer } from './observer';
import type { Bot, Planner } from './planning';

/** One choice at setup, and a key for `--option KEY=VALUE`. */
export type Setting = { key: string; label: string; help: string; group: string } & (
  | { kind: 'switch'; default: boolean }
  | { kind: 'number'; default: number; min: number; max: number }
  | { kind: 'choice'; default: string; choices: readonly { value: string; label: string }[] }
  /** Text that the rules read, such as a user's own warband. The page sets it only through the game's own picker. */
  | { kind: 'text'; default: string; longest: number }
  /** Several different choices, joined by commas. */
  | { kind: 'list'; default: string; choices: readonly { value: string; label: string }[] }
);

export type Length = 'minutes' | 'hour' | 'evening' | 'campaign';

/** What the front page says of a scenario, to help people choose. */
export interface Billing {
  /** The kind of game, in a few words. */
  about: string;
  /** The most people who can play. One always can, since bots take the other seats. */
  players: number;
  /** The number setting that makes more seats, if its default has too few for them all. */
  sizedBy?: string;
  /** An estimate, in words. */
  time: string;
  lengths: readonly Length[];
  /** An icon's name, and the colour behind it. */
  emblem: string;
  hue: number;
}

export interface ScenarioInfo {
  id: string;
  game: string;
  title: string;
  blurb: string;
  sides: readonly string[];
  /** Sides that only some settings bring in. */
  moreSides?: readonly string[];
  /** The book or campaign that it is one of, for a list to group by. */
  series?: string;
  /** It is a lesson, with a coach and no settings. */
  teaches?: true;
  /** A user's own scenario has none. */
  billing?: Billing;
}

export function everySide({ sides, moreSides = [] }: ScenarioInfo): string[] {
  return [...sides, ...moreSides];
}

/** A kind of question that a seat can leave to a rule. `Decision.standing` names it. */
export interface StandingOrder {
  id: string;
  /** The side that it is for, if not every side. */
  side?: string;
  /** Its questions come unbidden, in anyone's turn. Others are not told of them, and a bot answers for an absent player. */
  reaction?: true;
  label: string;
  default: string;
  modes: readonly { id: string; label: string }[];
}

export type { Bot };

/** A request from outside the rules (a setup, an errand, a correction) that makes no sense. */
export class BadRequest extends Error {}

/** Answers a person's decisions for a while, on their orders. */
export interface Errand<View> {
  /** Nothing, if the errand has no use for this decision. It ends when it answers none of those open. */
  answer(view: View, decision: Decision): Answer | undefined;
  /** The most answers that it may run to, if the usual limit is too few. */
  longest?: number;
  /** Real dice are left to the generator. Any other errand waits at a roll, and then goes on. */
  skipsRealDice?: true;
  /** Whether the person should have control back after this event. */
  stopsAt(event: GameEvent): boolean;
}

/** A kind of document that a person keeps from game to game, such as a warband. */
export interface KeptKind {
  id: string;
  game: string;
  /** What a library of them is called. */
  title: string;
  /** The text as it is stored. It rejects with `BadRequest` if the text is no such document. */
  tidy(text: string): Promise<string>;
}

/** Everything that the match, the server and the simulator need to know of a game. */
export interface Scenario<State = unknown, View = unknown> {
  info: ScenarioInfo;
  /** The scenario's files by name. A save keeps them, and hands them back to `load`. */
  files: Readonly<Record<string, string>>;
  /** The files hold no secret, and the page needs them, so every watcher is sent them. */
  sharesFiles?: true;
  rules: RuleSet<State, View>;
  /** `rules.setup` wants a value for each. It throws `BadRequest` for a mix that cannot be played. */
  settings: readonly Setting[];
  standingOrders: readonly StandingOrder[];
  /** By level. `random` is the same for every game and `strong` is the planner, so neither is listed. */
  bots: Readonly<Record<string, Bot<View>>>;
  /** Plays as the `strong` bot, and gives hints. */
  planner?: Planner<State, View>;
  /** The most answers that a game may take before it counts as unfinished, if the usual limit is too few. */
  longest?: number;
  round(state: State): number;
  /** One public line on where the game stands, for a list of saved games. */
  headline(state: State): string;
  /** Names the turn or round that begins at this state, if one does. The referee can go back to these. */
  landmark(state: State): string | undefined;
  chronicler: Chronicler<State>;
  /** Throws `BadRequest` for orders it cannot read. */
  errand(orders: unknown, view: View): Errand<View>;
  /**
   * Changes a state between steps, and returns the line for the log. Throws `BadRequest`. The person holds `seats`,
   * and neither a change nor a refusal may reach another side's secrets.
   */
  correct(state: State, correction: unknown, seats: readonly Seat[]): string;
  /** The files whose maps are on the table, and so cannot be redrawn by a pack. */
  mapsInPlay?(state: State): string[];
  /** Kept documents that a game takes in through text settings, and hands back changed. */
  borrows?: {
    kind: string;
    /** The setting through which each seat brings one. */
    settings: Readonly<Record<Seat, string>>;
    /** By setting, what each document has become. One that is left out is still as it was lent. */
    returns(state: State, isResigned: boolean): Record<string, string>;
  };
  /** Without one, a balance report has only who won and how soon. */
  observer?: Observer<State>;
  coverage: {
    /** Every card, ability and trigger that can come into play. */
    all(): string[];
    seen(state: State, events: readonly GameEvent[]): string[];
    /** Setups that between them reach all of it. A soak's seeds run on from one game to the next. */
    configs(random: Random, seed: number): Config;
    /** Deals what chance and the bots would seldom bring into play. It is called after each step. */
    rig?(game: Game<State>, seed: number): void;
    /** The most games that a soak plays unless it is given a number, where each is as long as a campaign. */
    soakGames?: number;
  };
}
