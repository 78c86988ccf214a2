import { BadRequest } from '../games/scenario';
import type { Seat } from '../kernel/decision';

import { must, unique } from '../kernel/lists';

import type { SeatInfo } from '../kernel/rule-set';
import { STAND_IN } from './automatic';
import { nothing, undoPoint } from './changes';
import {
  type Company,
  findPlayer,
  founded,
  LONGEST_NAME,
  MOST_PLAYERS,
  nameOf,
  othersThan,
  type Player,
  playerAt,
  seatsOf,
} from './company';
import type { Change, Ledger } from './ledger';
import { EMPTY, type Holder } from './protocol';
import { checkHolder, checkSeat } from './setup';
import { holderOf, PERSON, type Table } from './table';

const seatsIn = ({ scenario, engine }: Ledger): SeatInfo[] => scenario.rules.seats(engine.state);

export function seatNamed(ledger: Ledger, id: Seat): SeatInfo {
  checkSeat(ledger.scenario, ledger.engine.state, id);
  return must(
    seatsIn(ledger).find((seat) => seat.id === id),
    'the seat',
  );
}

export function playerNamed({ company }: Table, id: string): Player {
  const player = findPlayer(company, id);
  if (!player) throw new BadRequest('That player is not at this table.');
  return player;
}

export function checkHost({ company }: Table, player: string, deed: string): void {
  if (company.host !== player) throw new BadRequest(`Only the host can ${deed}.`);
}

export const withCompany = (table: Table, changed: Partial<Company>): Table => ({
  ...table,
  company: { ...table.company, ...changed },
});

function withPlayer(table: Table, id: string, change: (player: Player) => Partial<Player>): Table {
  const players = table.company.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player));
  return withCompany(table, { players });
}

/** A change among the people alone. `text` goes in the log, if there is anyone else to read it. */
export function announced(ledger: Ledger, table: Table, text?: string): Change {
  const isAlone = Math.max(ledger.table.company.players.length, table.company.players.length) === 1;
  const events = text === undefined || isAlone ? [] : [{ type: 'table', audience: 'all' as const, text }];
  return { cause: { type: 'company' }, engine: ledger.engine, progress: { ...nothing(), events }, table };
}

function vacated(table: Table, seat: Seat, holder: Holder): Table {
  const seated = Object.fromEntries(Object.entries(table.company.seated).filter(([other]) => other !== seat));
  return withCompany({ ...table, holders: { ...table.holders, [seat]: holder } }, { seated });
}

function occupied(table: Table, { id: seat, side }: SeatInfo, player: string): Table {
  const { seated, gathering } = table.company;
  const held = withCompany(
    { ...table, holders: { ...table.holders, [seat]: PERSON } },
    { seated: { ...seated, [seat]: player } },
  );
  return withPlayer(held, player, ({ sides }) => ({
    sides: gathering ? sides : unique([...sides, side]),
    resigned: false,
  }));
}

/** Whether a seat would show a player the secrets of a side that they play against. */
export function wouldCrossSides(ledger: Ledger, id: string, { side }: SeatInfo): boolean {
  const { company } = ledger.table;
  const holdsOne = seatsIn(ledger).some((seat) => seat.side === side && playerAt(company, seat.id) === id);
  return !holdsOne && playerNamed(ledger.table, id).sides.some((seen) => seen !== side);
}

export function hand(ledger: Ledger, seat: SeatInfo, player: string): Change {
  const { table } = ledger;
  const text = `${nameOf(table.company, playerNamed(table, player).id)} plays ${seat.name}.`;
  return announced(ledger, occupied({ ...table, paused: false }, seat, player), text);
}

/** Leaves a seat to a bot, or empty for a newcomer. */
export function release(ledger: Ledger, seat: SeatInfo, holder: Holder): Change {
  if (holder !== EMPTY) checkHolder(ledger.scenario, holder);
  const table = vacated({ ...ledger.table, paused: false }, seat.id, holder === EMPTY ? PERSON : holder);
  return announced(ledger, table, holder === EMPTY ? `${seat.name} waits for a player.` : `A bot plays ${seat.name}.`);
}

function tidyName({ players }: Company, id: string, typed: string): string {
  // The marks that end a run of one direction are taken out, or a name could break out of its fence.
  const name = typed
    .replace(/[\u2066-\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
  if (!/[^\p{Cf}\s]/u.test(name)) throw new BadRequest('Give a name, so that the others know who you are.');
  if (name.length > LONGEST_NAME) throw new BadRequest(`A name may have up to ${LONGEST_NAME} characters.`);
  if (/[\p{Cc}\p{Cs}]/u.test(name)) throw new BadRequest('A name cannot hold control characters.');
  if (players.some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase()))
    throw new BadRequest('Somebody at this table has that name. If it is you, open your own seat link.');
  return name;
}

export function rename(ledger: Ledger, id: string, typed: string): Change {
  const { company } = ledger.table;
  const table = withPlayer(ledger.table, id, () => ({ name: tidyName(company, id, typed) }));
  const [was, is] = [nameOf(company, id), nameOf(table.company, id)];
  return announced(ledger, table, was === is ? undefined : `${was} is now called ${is}.`);
}

export interface Newcomer {
  id: string;
  name: string;
  seats: readonly Seat[];
}

export function join(ledger: Ledger, { id, name, seats: wanted }: Newcomer): Change {
  const { company } = ledger.table;
  if (company.players.length >= MOST_PLAYERS) throw new BadRequest(`A table has room for ${MOST_PLAYERS} people.`);
  const seats = unique(wanted).map((seat) => seatNamed(ledger, seat));
  const taken = seats.find((seat) => playerAt(company, seat.id) !== undefined);
  if (taken) throw new BadRequest(`Somebody else plays ${taken.name}.`);
  if (unique(seats.map(({ side }) => side)).length > 1) throw new BadRequest('Choose seats on one side.');

  const players = [...company.players, { id, name: tidyName(company, id, name), sides: [], resigned: false }];
  const arrived = withCompany(ledger.table, { players });
  const table = seats.reduce((sofar, seat) => occupied(sofar, seat, id), arrived);
  const playing = seats.length > 0 ? `, and plays ${seats.map((seat) => seat.name).join(', ')}` : '';
  return announced(ledger, table, `${nameOf(table.company, id)} joins${playing}.`);
}

/** Ends the gathering. A bot takes each seat that is still empty. */
export function beginPlay(ledger: Ledger): Change {
  if (!ledger.table.company.gathering) throw new BadRequest('The game has already begun.');
  let table = withCompany(ledger.table, { gathering: false });
  for (const seat of seatsIn(ledger)) {
    const player = playerAt(table.company, seat.id);
    if (player !== undefined) table = occupied(table, seat, player);
    else if (holderOf(table, seat.id) === PERSON) table = vacated(table, seat.id, STAND_IN);
  }
  return announced(ledger, table, 'The game begins.');
}

function withoutSeats(table: Table, player: string): Table {
  const left = seatsOf(table.company, player).reduce((sofar, seat) => vacated(sofar, seat, STAND_IN), table);
  return withCompany(left, { proposal: null });
}

/** The last person on a side gives up the game for it, unless several rivals are left to fight it out. */
export function resign(ledger: Ledger, id: string): Change {
  const { scenario, table } = ledger;
  const { company } = table;
  const seats = seatsIn(ledger);
  const [side, otherSide] = unique(seats.filter((seat) => playerAt(company, seat.id) === id).map((seat) => seat.side));
  if (side === undefined) throw new BadRequest('You hold no seat, so there is nothing to resign.');
  if (otherSide !== undefined) throw new BadRequest('You play more than one side. Hand the others to a bot first.');
  const hasAlly = seats.some((seat) => seat.side === side && (playerAt(company, seat.id) ?? id) !== id);
  const seatedRivals = unique(seats.map((seat) => seat.side)).filter((other) => other !== side);
  const rivals = seatedRivals.length > 0 ? seatedRivals : scenario.info.sides.filter((other) => other !== side);
  if (hasAlly || rivals.length > 1) {
    const left = withPlayer(withoutSeats(table, id), id, () => ({ resigned: true }));
    const host = (company.host === id ? othersThan(company, id)[0]?.id : undefined) ?? company.host;
    return announced(ledger, withCompany(left, { host }), `${nameOf(company, id)} resigns, and a bot plays on.`);
  }
  const text = company.players.length > 1 ? `${nameOf(company, id)} resigned.` : 'You resigned.';
  const conceded = { winner: rivals[0] ?? null, text };
  return announced(ledger, { ...table, undo: undoPoint(ledger, id), conceded }, text);
}

export function dismiss(ledger: Ledger, id: string): Change {
  const { company } = ledger.table;
  if (playerNamed(ledger.table, id).id === company.host) throw new BadRequest('Make somebody else the host first.');
  const players = company.players.filter((player) => player.id !== id);
  const table = withCompany(withoutSeats(ledger.table, id), { players });
  return announced(ledger, table, `The host sends ${nameOf(company, id)} from the table.`);
}

export function appoint(ledger: Ledger, id: string): Change {
  const table = withCompany(ledger.table, { host: playerNamed(ledger.table, id).id });
  return announced(ledger, table, `${nameOf(table.company, id)} is now the host.`);
}

/** For a game that is imported: whoever brings it in holds every seat that a person held. */
export function refound(ledger: Ledger): Change {
  const { table } = ledger;
  const persons = seatsIn(ledger).filter(({ id }) => holderOf(table, id) === PERSON);
  const company = { ...founded(persons), seedKnown: table.company.seedKnown };
  return announced(ledger, { ...table, company, receipts: {} });
}
