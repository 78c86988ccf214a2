import type { KeptKind, ScenarioInfo, Setting, StandingOrder } from '../games/scenario';
import type { Answer, Decision, Seat } from '../kernel/decision';
import type { Config, GameEvent, Outcome, SeatInfo } from '../kernel/rule-set';

/**
 * What the page and the server say to each other.
 *
 *   GET    /api/scenarios            ScenarioListing[]
 *   GET    /api/games                GameSummary[], the latest first
 *   POST   /api/games                NewGame -> 201 GameSummary
 *   DELETE /api/games/:id            204
 *   GET    /api/games/:id/log        LogPage; `?before=N` for the page before another
 *   GET    /api/games/:id/socket     a WebSocket: ClientMessage up, ServerMessage down
 *   GET    /api/library              Shelf[]
 *   GET    /api/library/:kind        Kept[], the latest first
 *   POST   /api/library/:kind        { text } -> 201 Kept
 *   GET    /api/library/:kind/:id    Kept
 *   PUT    /api/library/:kind/:id    { text, revision } -> Kept; 409 if it is no longer at that revision
 *   DELETE /api/library/:kind/:id    204
 *
 * A refused request gets a 4xx or 5xx status and `{ "error": "why" }`.
 * A socket to a game that is gone or cannot be opened gets `refused`, and is closed with `GAME_UNAVAILABLE`.
 */
export interface ScenarioListing extends ScenarioInfo {
  settings: readonly Setting[];
}

/** `'person'`, or a bot's level. */
export type Holder = string;

export interface NewGame {
  scenario: string;
  /** The scenario's files by name, in place of the built-in ones. The game keeps a copy. */
  files?: Record<string, string>;
  /** Settings left out take their defaults. */
  config?: Config;
  /** Seats left out are held by the person. */
  holders?: Record<Seat, Holder>;
  /** Left out, it comes from the system's own randomness. */
  seed?: number;
  /** Text settings to fill from the library, each with a document's id. The game's result is written back to it. */
  kept?: Record<string, string>;
}

export type Shelf = Omit<KeptKind, 'tidy'>;

/** A document in the library. */
export interface Kept {
  id: string;
  text: string;
  /** It goes up with every change. */
  revision: number;
  /** It came back from a game, and was kept apart because the one that went had been changed or deleted meanwhile. */
  forked: boolean;
  /** ISO 8601. */
  updatedAt: string;
}

export interface GameSummary {
  id: string;
  scenario: string;
  title: string;
  headline: string;
  seats: SeatInfo[];
  outcome: Outcome | null;
  /** ISO 8601. */
  updatedAt: string;
}

export interface LogPage {
  /** Events with a log line, oldest first. */
  events: GameEvent[];
  /** Pass as `before` for the older page; null on the oldest. */
  before: number | null;
}

export interface SeatStatus extends SeatInfo {
  holder: Holder;
  /** The mode of each standing order. */
  standing: Record<string, string>;
  /** It is being asked something. Others never learn what. */
  deciding: boolean;
}

export type OpenDecision<Action = unknown> = Decision<Action> & { id: string };

/** One step's events, and the view that they lead to. */
export interface Frame<View = unknown> {
  events: GameEvent[];
  view: View;
}

export interface Update<View = unknown, Action = unknown> {
  type: 'update';
  /** Play these in order, then show `view`. Empty on connecting. */
  frames: Frame<View>[];
  view: View;
  /** The open decisions of the seats that the person holds. */
  decisions: OpenDecision<Action>[];
  seats: SeatStatus[];
  outcome: Outcome | null;
  /** `past-chance`: it would take back a roll or a draw. */
  undo: 'none' | 'free' | 'past-chance';
  /** Starts of turns and rounds that the referee can go back to, the latest first. */
  landmarks: { id: string; label: string }[];
  /** A rule failed. Bots and standing orders wait until the person answers, undoes or resumes. */
  failure: string | null;
  /** After an undo or going back, a bot or a standing order is waiting for the person to answer or `resume`. */
  paused: boolean;
  /** After an undo or going back: the log without what was taken back. It replaces the page's, before `frames`. */
  log?: LogPage;
}

export type ServerMessage<View = unknown, Action = unknown> =
  /** First on every connection, and followed by an update. */
  | {
      type: 'welcome';
      scenario: ScenarioInfo;
      config: Config;
      standingOrders: readonly StandingOrder[];
      log: LogPage;
      /** The scenario's files, if it shares them. */
      files?: Readonly<Record<string, string>>;
    }
  | Update<View, Action>
  /** The request is stored. It comes after the update that shows it. */
  | { type: 'accepted'; request: number }
  /** Nothing changed. `request` is null if the message could not be read. */
  | { type: 'refused'; request: number | null; reason: string };

export type Command =
  /** With `sequel`, one undo takes back this answer and the last, unless there was a roll or a draw between them. */
  | { type: 'answer'; decision: string; answer: Answer; sequel?: boolean }
  /** Takes back the person's last answer or errand, with all that followed by itself. */
  | { type: 'undo' }
  | { type: 'errand'; orders: unknown }
  | { type: 'hold'; seat: Seat; holder: Holder }
  | { type: 'standing'; seats: Seat[]; order: string; mode: string }
  | { type: 'correct'; correction: unknown }
  | { type: 'go-back'; landmark: string }
  | { type: 'resume' };

/** `request` is the sender's own counter, echoed in the reply. */
export type ClientMessage = Command & { request: number };

/** A socket's close code when trying again is of no use. */
export const GAME_UNAVAILABLE = 4404;
