import { keptPacks } from '../games/packs/kept';
import { BadRequest } from '../games/scenario';
import type { Decision, Seat } from '../kernel/decision';
import { decisionsOf } from './automatic';
import * as changes from './changes';
import { findPlayer, hasSay, type Motion, mayOrder, nameOf, playerAt } from './company';
import { move, vote } from './consent';
import type { Change, Ledger } from './ledger';
import { type Command, isBotHolder, type PlayCommand, type TableCommand } from './protocol';
import { roll } from './real-dice';
import { safeguarded } from './safeguards';
import type { Setup } from './save';
import * as seating from './seating';
import type { Enclosures, Sender, Services } from './services';
import { completeConfig } from './setup';
import { decisionId, landmarkId, PERSON } from './table';

const HOST_LOST_DAYS = 7;
const DAY_MS = 24 * 60 * 60 * 1000;

/** A change, and whatever must be stored with it. */
export type Deed = Change & { enclosures?: Enclosures };

export interface Circumstances extends Pick<Services, 'chunkAt'> {
  freshRandom: Services['freshRandom'];
  ledger: Ledger;
  setup: Setup;
  sender: Sender;
}

function decisionNamed(ledger: Ledger, player: string, id: string): Decision {
  const decision = decisionsOf(ledger, player).find(({ seat }) => decisionId(ledger.table, seat) === id);
  if (decision) return decision;
  // Another's open question gets the same words as a closed one, or guessing ids would show who is being asked.
  throw new BadRequest(ledger.outcome ? 'The game is over.' : 'That question is no longer open, or is not yours.');
}

/** The host may move any seat. Others may move their own, and one that no person holds. */
function checkMayMove({ table }: Ledger, player: string, seat: Seat): void {
  const sitter = playerAt(table.company, seat);
  if (sitter !== undefined && sitter !== player) seating.checkHost(table, player, 'move another player’s seat');
}

/** While the host is away, any player may leave an absent player's seat to a bot, from which they can take it back. */
function mayCoverFor({ ledger: { table }, sender }: Circumstances, seat: Seat): boolean {
  const { company } = table;
  const sitter = playerAt(company, seat);
  if (sitter === undefined || !hasSay(seating.playerNamed(table, sender.player))) return false;
  return [company.host, sitter].every((player) => sender.isAway?.(player));
}

function checkHostIsLost({ ledger: { table }, sender }: Circumstances): void {
  const isLost = sender.isAway?.(table.company.host) && (sender.stillMs ?? 0) >= HOST_LOST_DAYS * DAY_MS;
  if (!isLost || !hasSay(seating.playerNamed(table, sender.player)))
    throw new BadRequest(
      `Only the host can name another, until they are away and nobody has moved for ${HOST_LOST_DAYS} days.`,
    );
}

/** Throws unless the player may act on the game itself. */
export function checkPlaying({ table: { company } }: Ledger, id: string): void {
  const player = findPlayer(company, id);
  if (company.gathering) throw new BadRequest('The game has not begun.');
  if (!player || !(hasSay(player) || company.host === id)) throw new BadRequest('Take a seat first.');
}

function play(circumstances: Circumstances, command: PlayCommand): Deed | Promise<Deed> {
  const { ledger, sender } = circumstances;
  const { player } = sender;
  const { table } = ledger;
  const moved = (motion: Motion): Promise<Deed> => move(ledger, player, motion, circumstances);
  checkPlaying(ledger, player);
  switch (command.type) {
    case 'answer': {
      const joinsLast = command.sequel && table.undo?.chance === false && table.undo.by === player;
      const decision = decisionNamed(ledger, player, command.decision);
      return changes.answer(ledger, decision, command.answer, 'person', !joinsLast);
    }
    case 'roll':
      return roll(ledger, player, command);
    case 'real-dice':
      if (command.realDice === table.realDice) throw new BadRequest('The dice are rolled that way already.');
      return moved({ type: 'real-dice', realDice: command.realDice });
    case 'standing':
      if (!command.seats.every((seat) => mayOrder(table.company, player, seating.seatNamed(ledger, seat))))
        throw new BadRequest('Standing orders are for your own seats.');
      return changes.setStanding(ledger, command.seats, command.order, command.mode);
    case 'resume':
      return changes.resume(ledger);
    case 'undo':
      if (!table.undo) throw new BadRequest('There is nothing to take back.');
      return moved({ type: 'undo', point: table.undo });
    case 'go-back': {
      const landmark = table.landmarks.find((_, index) => landmarkId(table.landmarks, index) === command.landmark);
      if (!landmark) throw new BadRequest('The game can no longer go back to that point.');
      return moved({ type: 'go-back', landmark });
    }
    case 'correct':
      return moved({ type: 'correct', correction: command.correction });
    case 'amend':
      if (!sender.readKept) throw new BadRequest('There is no library to take a pack from.');
      return sender.readKept(keptPacks.id, command.kept).then((pack) => moved({ type: 'amend', pack }));
    case 'ask-export':
      return moved({ type: 'export' });
    case 'resign':
      if (ledger.outcome) throw new BadRequest('The game is over.');
      return seating.resign(ledger, player);
  }
}

/** Sets the game up again, with a document from the player's library in their seat. */
async function bring({ ledger, setup, sender }: Circumstances, seat: Seat, kept: string): Promise<Deed> {
  const { scenario, table } = ledger;
  const { borrows } = scenario;
  const setting = borrows?.settings[seating.seatNamed(ledger, seat).id];
  if (!borrows || setting === undefined || !sender.readKept) throw new BadRequest('That seat brings nothing along.');
  if (!table.company.gathering)
    throw new BadRequest(`The game has begun, so it is too late to bring a ${borrows.kind}.`);
  if (playerAt(table.company, seat) !== sender.player) throw new BadRequest('Take that seat first.');
  const text = await sender.readKept(borrows.kind, kept);
  const config = completeConfig(scenario.settings, { ...setup.config, [setting]: text });
  const line = `${nameOf(table.company, sender.player)} brings their own ${borrows.kind}.`;
  const change = changes.refereed(ledger, sender.player, scenario.rules.setup(config), line);
  return {
    ...change,
    cause: { type: 'setup' },
    from: { sequence: 0, steps: 0 },
    table: seating.withCompany(
      { ...change.table, undo: null, landmarks: [] },
      { lenders: { ...table.company.lenders, [seat]: sender.player } },
    ),
    enclosures: { setup: { ...setup, config }, lent: { setting, kept, text } },
  };
}

function arrange(circumstances: Circumstances, command: TableCommand): Deed | Promise<Deed> {
  const { ledger, sender } = circumstances;
  const { table } = ledger;
  const { player } = sender;
  switch (command.type) {
    case 'join':
      return seating.rename(ledger, player, command.name);
    case 'hold': {
      const seat = seating.seatNamed(ledger, command.seat);
      if (isBotHolder(command.holder) && mayCoverFor(circumstances, seat.id))
        return seating.release(ledger, seat, command.holder);
      checkMayMove(ledger, player, seat.id);
      if (command.holder === PERSON)
        return move(ledger, player, { type: 'hand', seat: seat.id, player }, circumstances);
      if (playerAt(table.company, seat.id) !== player) seating.checkHost(table, player, 'choose who plays that seat');
      return seating.release(ledger, seat, command.holder);
    }
    case 'hand':
      if (playerAt(table.company, command.seat) !== player) seating.checkHost(table, player, 'hand that seat on');
      return move(ledger, player, { type: 'hand', seat: command.seat, player: command.player }, circumstances);
    case 'bring':
      return bring(circumstances, command.seat, command.kept);
    case 'consent':
      return vote(ledger, player, command, circumstances);
    case 'begin':
      seating.checkHost(table, player, 'begin the game');
      return seating.beginPlay(ledger);
    case 'wait':
      seating.checkHost(table, player, 'set the wait');
      return seating.announced(ledger, seating.withCompany(table, { waitSeconds: command.seconds }));
    case 'dismiss':
      seating.checkHost(table, player, 'send a player away');
      return { ...seating.dismiss(ledger, command.player), enclosures: { dismissed: command.player } };
    case 'appoint':
      if (table.company.host !== player) checkHostIsLost(circumstances);
      return seating.appoint(ledger, command.player);
  }
}

const TABLE_COMMANDS: Readonly<Record<TableCommand['type'], true>> = {
  join: true,
  hold: true,
  hand: true,
  bring: true,
  consent: true,
  begin: true,
  wait: true,
  dismiss: true,
  appoint: true,
};

const isTableCommand = (command: Command): command is TableCommand => command.type in TABLE_COMMANDS;

function carryOut(circumstances: Circumstances, command: PlayCommand | TableCommand): Deed | Promise<Deed> {
  const { ledger, sender } = circumstances;
  if (findPlayer(ledger.table.company, sender.player))
    return isTableCommand(command) ? arrange(circumstances, command) : play(circumstances, command);
  if (command.type !== 'join' || !sender.admission) throw new BadRequest('You are not at this table.');
  const newcomer = { id: sender.player, name: command.name, seats: command.seats ?? [] };
  return { ...seating.join(ledger, newcomer), enclosures: { admitted: sender.admission } };
}

/** What a command comes to, if its sender may give it. Throws `BadRequest`. */
export async function deedFor(circumstances: Circumstances, command: PlayCommand | TableCommand): Promise<Deed> {
  return safeguarded(circumstances, await carryOut(circumstances, command));
}
