import { type Decision, faultIn, type Option, type Point, pointIn, type Seat } from './decision';
import type { Flow } from './flow';
import { clone } from './json';
import type { Random } from './random';

/** What happened. The log, the animations and the statistics are all made from these. */
export interface GameEvent {
  type: string;
  audience: 'all' | readonly Seat[];
  /** The log line. An event without one only drives an animation. */
  text?: string;
  /** What the log line opens to: its arithmetic, or the reason for a move. */
  detail?: string;
  /** A rule shows its audience a secret on purpose. */
  discloses?: true;
  /** Something hidden is laid open without a roll or a draw, so undoing it is no longer free. */
  reveals?: true;
}

export interface Game<State> {
  readonly state: State;
  /** Nobody is watching, so events and explanations can be left out. It must never change a result. */
  readonly quiet: boolean;
  emit(event: GameEvent): void;
}

export type Config = Readonly<Record<string, string | number | boolean>>;

export interface Outcome {
  /** The winning side; none for a draw. */
  winner: string | null;
  text: string;
}

export interface SeatInfo {
  id: Seat;
  side: string;
  name: string;
}

export interface RuleSet<State = unknown, View = unknown> {
  setup(config: Config): State;
  seats(state: State): SeatInfo[];
  /** One action with all its interruptions, or one automatic phase. */
  step(game: Game<State>): Flow;
  /** Why a choice among a decision's `points` cannot be made at this point. It reads only what the seat may see. */
  faultAt?(state: State, option: Option, point: Point): string | undefined;
  /** Lists what the holder of these seats may see; all else is secret. It may share objects with the state. */
  view(state: State, seats: readonly Seat[]): View;
  /** What `clone` would make, but quicker for knowing the state's shape. */
  copy?(state: State): State;
  /** A new state in which everything the seat cannot know is dealt again. */
  imagine(state: State, seat: Seat, random: Random): State;
  outcome(state: State): Outcome | undefined;
  /** Throws if an invariant is broken. It holds between steps. */
  check(state: State): void;
}

export const copyUnder = <State>(rules: RuleSet<State>, state: State): State => rules.copy?.(state) ?? clone(state);

/** Why an answer is illegal in this state, or nothing if it is legal. */
export function faultUnder<State>(
  rules: RuleSet<State>,
  state: State,
  decision: Decision,
  answer: unknown,
): string | undefined {
  const aimed = pointIn(decision, answer);
  return aimed ? rules.faultAt?.(state, aimed.option, aimed.point) : faultIn(decision, answer);
}

export function isFor(event: GameEvent, seats: readonly Seat[]): boolean {
  return event.audience === 'all' || event.audience.some((seat) => seats.includes(seat));
}
