import type { KeptKind, ScenarioInfo, Setting, StandingOrder } from '../games/scenario';
import type { Answer, Decision, Seat } from '../kernel/decision';
import type { Die } from '../kernel/flow';
import type { Config, GameEvent, Outcome, SeatInfo } from '../kernel/rule-set';
import type { Patch } from './patch';

/**
 * What the page and the server say to each other.
 *
 *   GET    /api/scenarios            ScenarioListing[]
 *   GET    /api/packs                string[]: the text of each pack that the server offers
 *   GET    /api/games                GameSummary[]: this browser's, the latest first
 *   POST   /api/games                NewGame -> 201 MadeGame
 *   POST   /api/games/import         a save file, as application/octet-stream -> 201 MadeGame
 *   DELETE /api/games/:id            204. The host deletes the game; anyone else takes it off their list
 *   POST   /api/games/:id/restore    204
 *   GET    /api/games/:id/links      Links
 *   GET    /api/games/:id/export     a save file
 *   GET    /api/games/:id/log        LogPage; `?before=CURSOR` for the page before another
 *   GET    /api/games/:id/hint       Plan, for `?decision=ID`, one of the reader's open decisions
 *   GET    /api/games/:id/replay     Replay; `?seats=A,B` to see it as those seats did
 *   GET    /api/games/:id/replay/:cursor  ReplayFrame[]: the `REPLAY_PAGE` frames that end at one; `?seats=` as above
 *   POST   /api/games/:id/copy       { cursor } -> 201 MadeGame: a new game that carries on from a replay's frame
 *   GET    /api/games/:id/deeds      Deeds; 409 until the game is over
 *   GET    /api/games/:id/socket     a WebSocket: Hello and then ClientMessage up, ServerMessage down
 *   POST   /api/browser              { key }, with which another browser can share this one's games and library
 *   PUT    /api/browser              { key } -> 204. This browser's things join that key's, and it takes the key
 *   GET    /api/library              Shelf[]
 *   GET    /api/library/:kind        Kept[], the latest first
 *   POST   /api/library/:kind        { text } -> 201 Kept
 *   GET    /api/library/:kind/:id    Kept
 *   PUT    /api/library/:kind/:id    { text, revision } -> Kept; 409 if it is no longer at that revision
 *   DELETE /api/library/:kind/:id    204
 *
 * A game is opened with a key, given as `Authorization: Bearer KEY` or in a socket's hello, and never in an address. A
 * cookie names the browser, whose library it is and whose keys the server remembers.
 *
 * A refused request gets a 4xx or 5xx status and `{ "error": "why" }`.
 * A socket to a game that is gone or cannot be opened gets `refused`, and is closed with `GAME_UNAVAILABLE`.
 */
export interface ScenarioListing extends ScenarioInfo {
  settings: readonly Setting[];
}

/** `'person'`, or a bot's level. */
export type Holder = string;

/** In a seat's status, `'person'` is whoever reads it. These two stand for another person, and for nobody. */
export const FRIEND = 'friend';
export const EMPTY = 'empty';

export const isBotHolder = (holder: Holder): boolean => !['person', FRIEND, EMPTY].includes(holder);

/** Which dice are real, and tapped in: `none`, each person's `own`, or `all`, the bots' and the monsters' too. */
export const REAL_DICE = ['none', 'own', 'all'] as const;
export type RealDice = (typeof REAL_DICE)[number];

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
  /** Seats that no bot holds start empty, and play waits for the host to begin it. */
  gather?: boolean;
  /** Left out, `none`. */
  realDice?: RealDice;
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
  /** The names of the other people at the table. */
  others: string[];
  isHost: boolean;
  yourTurn: boolean;
  /** Only its host sees it, and can restore it. */
  deleted: boolean;
  /** ISO 8601. */
  updatedAt: string;
}

/** `key` is the host's. */
export type MadeGame = GameSummary & { key: string };

/** The keys that their reader may pass on. */
export interface Links {
  /** Where other devices reach this server, if the page's own address will not do. */
  address: string | null;
  /** Nothing but this machine can reach the server. */
  localOnly: boolean;
  own: string;
  watch: string;
  invite?: string;
}

/** The part of a game's link that follows the server's address. A browser sends none of it to any server or proxy. */
export const gameLink = (id: string, key: string): string => `/#/game/${id}/${key}`;

export const browserLink = (key: string): string => `/#/browser/${key}`;

export interface LogPage {
  /** Events with a log line, oldest first. */
  events: GameEvent[];
  /** Pass as `before` for the older page; null on the oldest. */
  before: string | null;
  /** How many of the last events came after the reader's own last move. */
  sinceOwnMove: number;
}

/** What a page needs before it can draw a game. */
export interface Introduction {
  scenario: ScenarioInfo;
  config: Config;
  /** The scenario's files, if it shares them. */
  files?: Readonly<Record<string, string>>;
  /** The cards of the game's packs, if it has any. Their maps are not among them. */
  packs?: readonly string[];
}

export const REPLAY_PAGE = 50;

/** A game's story as some seats saw it. Its frames are counted from 0. */
export interface Replay extends Introduction {
  seats: SeatInfo[];
  /** The seats whose secrets the reader may see, and those whose secrets it shows. */
  allowed: Seat[];
  shown: Seat[];
  outcome: Outcome | null;
  /** The reader may export the game, and so carry on from it. */
  mayCopy: boolean;
  length: number;
  /** The cursor of every `REPLAY_PAGE`th frame, and of the last. */
  pages: string[];
  /** The first frame of each round, and those in which a figure's turn begins. */
  rounds: { frame: number; label: string }[];
  turns: number[];
}

export interface ReplayFrame {
  cursor: string;
  events: GameEvent[];
  /** From the view of the frame before it to its own. The first of a page sets the whole view. */
  patch: Patch | null;
}

export interface DoerDeeds {
  /** Null for the figures that no seat commands. */
  seat: Seat | null;
  name: string;
  /** Those that came to nothing are left out. */
  counts: { label: string; count: number }[];
  bestBlow: { amount: number; target: string } | null;
  /** The total of so many rolls, beside its exact mean and standard deviation. */
  luck: { rolls: number; rolled: number; expected: number; deviation: number };
}

export interface Deeds {
  /** What `luck` adds up, in words. */
  luckCounts: string;
  doers: DoerDeeds[];
}

export interface SeatStatus extends SeatInfo {
  holder: Holder;
  player: string | null;
  /** The mode of each standing order, unless the seat is another person's. */
  standing: Record<string, string>;
  /** It is its turn. Others never learn what it is asked, nor that it is asked to react. */
  deciding: boolean;
}

export interface CompanyStatus {
  players: { id: string; name: string; resigned: boolean }[];
  /** Null for a spectator. */
  you: string | null;
  host: string;
  gathering: boolean;
  /** Whoever made the game chose its seed, and so can foresee the dice. */
  seedKnown: boolean;
  realDice: RealDice;
  /** How long an absent player's reaction is waited for; null, for ever. */
  waitSeconds: number | null;
  proposal: { id: number; by: string; text: string; waitsFor: string[] } | null;
  /** `agreed`: the others have let the reader export the game as it was then. */
  export: 'free' | 'consent' | 'agreed';
}

export const LONGEST_CHAT = 1000;

export interface ChatLine {
  /** Unique in the game. */
  id: string;
  player: string;
  name: string;
  text: string;
  /** The sides that may read it, if not everyone. */
  sides: string[] | null;
  /** ISO 8601. */
  at: string;
}

export interface Presence {
  /** Players with the game in sight. */
  here: string[];
  spectators: number;
}

export type OpenDecision<Action = unknown> = Decision<Action> & { id: string };

/** Real dice that the game is waiting for. */
export interface OpenRoll {
  id: string;
  /** Who is to roll them. */
  player: string;
  /** Whose dice they are, if they are a seat's. */
  seat: Seat | null;
  prompt: string;
  dice: Die[];
}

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
  /** The open decisions of the seats that the reader holds. */
  decisions: OpenDecision<Action>[];
  /** Everyone is told of it. No decision is open meanwhile. */
  roll: OpenRoll | null;
  seats: SeatStatus[];
  company: CompanyStatus;
  outcome: Outcome | null;
  /** `past-chance`: it would take back a roll or a draw. `consent`: the others would be asked. */
  undo: 'none' | 'free' | 'past-chance' | 'consent';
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
  /** First on every connection, and again on joining: the key that it now holds, and what that lets it do. */
  | { type: 'admitted'; key: string; as: 'player' | 'guest' | 'spectator' }
  /** Follows `admitted`, and is followed by an update. */
  | (Introduction & {
      type: 'welcome';
      standingOrders: readonly StandingOrder[];
      log: LogPage;
      /** The seats that may bring a document from a shelf of the library. */
      brings?: { shelf: string; seats: Seat[] };
    })
  | Update<View, Action>
  | ({ type: 'presence' } & Presence)
  /** The latest lines, on connecting; then each new one. */
  | { type: 'chat'; lines: ChatLine[] }
  | { type: 'ping'; player: string; x: number; y: number }
  /** The request is stored. It comes after the update that shows it. */
  | { type: 'accepted'; request: number }
  /** Nothing changed. `request` is null if the message could not be read. */
  | { type: 'refused'; request: number | null; reason: string };

export type PlayCommand =
  /** With `sequel`, one undo takes back this answer and the last, unless there was a roll or a draw between them. */
  | { type: 'answer'; decision: string; answer: Answer; sequel?: boolean }
  /** For each die, the number of its face, counted from 0. Left out, the server rolls. */
  | { type: 'roll'; roll: string; faces?: number[] }
  | { type: 'real-dice'; realDice: RealDice }
  /** Takes back the last answer or errand, with all that followed by itself. */
  | { type: 'undo' }
  | { type: 'standing'; seats: Seat[]; order: string; mode: string }
  | { type: 'correct'; correction: unknown }
  /** Lays a pack from the sender's library over the game. */
  | { type: 'amend'; kept: string }
  | { type: 'go-back'; landmark: string }
  | { type: 'resume' }
  | { type: 'ask-export' }
  | { type: 'resign' };

export type TableCommand =
  /** A guest comes to the table, and is welcomed again as a player. From a player, it changes their name. */
  | { type: 'join'; name: string; seats?: Seat[] }
  /** `holder` is `'person'` to take the seat, `EMPTY` to keep it for a newcomer, or a bot's level. */
  | { type: 'hold'; seat: Seat; holder: Holder }
  | { type: 'hand'; seat: Seat; player: string }
  /** Before the game begins: a document from the sender's library, for their seat. */
  | { type: 'bring'; seat: Seat; kept: string }
  | { type: 'consent'; proposal: number; agree: boolean }
  | { type: 'begin' }
  | { type: 'wait'; seconds: number | null }
  | { type: 'dismiss'; player: string }
  | { type: 'appoint'; player: string };

/** One that needs the others' consent is accepted as a proposal. */
export type Command = PlayCommand | TableCommand | { type: 'errand'; orders: unknown };

/** These leave the game as it is. `toSide` keeps one among the players of the sender's side. */
export type Aside =
  | { type: 'chat'; text: string; toSide?: boolean }
  | { type: 'ping'; x: number; y: number; toSide?: boolean }
  /** The page is out of sight, or in sight again. */
  | { type: 'away'; away: boolean };

/** `request` is the sender's own counter, which only goes up, and is echoed in the reply. */
export type ClientMessage = (Command | Aside) & { request: number };

/** The first message on a socket. */
export interface Hello {
  type: 'hello';
  /** Left out, the key that the server remembers for this browser. */
  key?: string;
  /** Any name that the sender keeps over its reconnections. A request that it sends again is then carried out once. */
  sender?: string;
  /** Shows only what is public, whatever the key allows, as for a screen that everyone can see. */
  publicOnly?: boolean;
}

/** A socket's close code when trying again is of no use. */
export const GAME_UNAVAILABLE = 4404;
