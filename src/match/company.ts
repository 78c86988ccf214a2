import type { Seat } from '../kernel/decision';
import { must, unique } from '../kernel/lists';
import type { RealDice } from './protocol';
import type { Landmark, UndoPoint } from './table';

/** The id of the player who made the game. */
export const FOUNDER = 'founder';
export const MOST_PLAYERS = 24;
export const LONGEST_NAME = 40;
const USUAL_WAIT_SECONDS = 30;

export interface Player {
  id: string;
  name: string;
  /** Every side whose secrets they have been shown. */
  sides: readonly string[];
  /** They left their seats to others, and have no say until they sit again. */
  resigned: boolean;
}

/** What one player may not do without the others. */
export type Motion =
  | { type: 'undo'; point: UndoPoint }
  | { type: 'go-back'; landmark: Landmark }
  | { type: 'correct'; correction: unknown }
  | { type: 'amend'; pack: string }
  | { type: 'hand'; seat: Seat; player: string }
  | { type: 'export' }
  | { type: 'real-dice'; realDice: RealDice };

export interface Proposal {
  by: string;
  /** What the others are told. The motion itself may hold a secret. */
  text: string;
  motion: Motion;
  agreed: readonly string[];
}

/** The people at a game. Their keys are in the store, so no save or history holds one. */
export interface Company {
  readonly players: readonly Player[];
  readonly host: string;
  /** The player in each seat. A seat that has neither a player nor a bot waits for a newcomer. */
  readonly seated: Readonly<Record<Seat, string>>;
  /** The player who brought a document from their library for each seat, while it is to go back to them. */
  readonly lenders: Readonly<Record<Seat, string>>;
  /** Seats are being chosen: nobody is asked anything, or shown a secret. */
  readonly gathering: boolean;
  /** The founder chose the seed, and so can foresee the dice. */
  readonly seedKnown: boolean;
  /** How long an absent player's reaction is waited for; null, for ever. */
  readonly waitSeconds: number | null;
  /** How many proposals there have been, which numbers the latest. */
  readonly proposals: number;
  readonly proposal: Proposal | null;
  /** Who may export the game, and as it was at which entry. */
  readonly exportable: { player: string; sequence: number } | null;
}

/** One person, in these seats. */
export function founded(seats: readonly { id: Seat; side: string }[]): Company {
  return {
    players: [{ id: FOUNDER, name: 'Host', sides: unique(seats.map(({ side }) => side)), resigned: false }],
    host: FOUNDER,
    seated: Object.fromEntries(seats.map(({ id }) => [id, FOUNDER])),
    lenders: {},
    gathering: false,
    seedKnown: false,
    waitSeconds: USUAL_WAIT_SECONDS,
    proposals: 0,
    proposal: null,
    exportable: null,
  };
}

export function findPlayer({ players }: Company, id: string | null): Player | undefined {
  return players.find((player) => player.id === id);
}

export function playerAt({ seated }: Company, seat: Seat): string | undefined {
  return Object.hasOwn(seated, seat) ? seated[seat] : undefined;
}

export function seatsOf({ seated }: Company, player: string | null): Seat[] {
  return Object.keys(seated).filter((seat) => seated[seat] === player);
}

/** The seats whose secrets a player is shown. A spectator is the player `null`. */
export function seatsSeenBy(company: Company, player: string | null): Seat[] {
  return company.gathering ? [] : seatsOf(company, player);
}

/** A player whose seat has gone to a bot still has a stake in the game, and a say. */
export const hasSay = ({ sides, resigned }: Player): boolean => sides.length > 0 && !resigned;

/** Those whose consent a player needs. */
export function othersThan({ players }: Company, id: string): Player[] {
  return players.filter((player) => player.id !== id && hasSay(player));
}

/** Whether a player may see and set a seat's standing orders: their own, and those of an ally that no person holds. */
export function mayOrder(company: Company, id: string | null, seat: { id: Seat; side: string }): boolean {
  const sitter = playerAt(company, seat.id);
  if (sitter !== undefined || id === null) return sitter === id;
  return othersThan(company, id).length === 0 || findPlayer(company, id)?.sides.includes(seat.side) === true;
}

/** A name for use in a sentence, fenced so that its writing direction cannot turn the words around it. */
export const fenced = (name: string): string => `\u2068${name}\u2069`;

export function nameOf(company: Company, id: string): string {
  return fenced(must(findPlayer(company, id), `the player "${id}"`).name);
}
