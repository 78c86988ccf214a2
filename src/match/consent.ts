import { BadRequest } from '../games/scenario';
import { amend } from './amend';
import * as changes from './changes';
import type { Deed } from './commands';
import { findPlayer, type Motion, nameOf, othersThan, type Proposal } from './company';
import type { ChunkSource } from './history';
import { eventsIn, type Ledger } from './ledger';
import { REAL_DICE_WISHES, setRealDice } from './real-dice';
import type { Setup } from './save';
import { announced, hand, seatNamed, withCompany, wouldCrossSides } from './seating';
import type { Table, UndoPoint } from './table';

/** What is stored of a game besides its present. */
interface Records {
  chunkAt: ChunkSource;
  setup: Setup;
}

export function undoNeedsConsent({ company }: Table, { by, chance, shown }: UndoPoint, player: string): boolean {
  return othersThan(company, player).length > 0 && (by !== player || chance || shown);
}

/** While several people play, a save would show each of them the others' secrets and the dice to come. */
export function exportNeedsConsent({ table, outcome }: Pick<Ledger, 'table' | 'outcome'>, player: string): boolean {
  const { company } = table;
  const others = company.gathering ? company.players.length - 1 : othersThan(company, player).length;
  return others > 0 && !outcome;
}

/** The entry up to which a player may export or copy the game, if they may at all. */
export function exportableBy(ledger: Ledger, player: string): number | undefined {
  if (!exportNeedsConsent(ledger, player)) return ledger.sequence;
  const { exportable } = ledger.table.company;
  return exportable?.player === player ? exportable.sequence : undefined;
}

function needsConsent(ledger: Ledger, by: string, motion: Motion): boolean {
  const { table } = ledger;
  if (othersThan(table.company, by).length === 0) return false;
  if (motion.type === 'undo') return undoNeedsConsent(table, motion.point, by);
  if (motion.type === 'hand') return wouldCrossSides(ledger, motion.player, seatNamed(ledger, motion.seat));
  return motion.type !== 'export' || exportNeedsConsent(ledger, by);
}

async function carry(ledger: Ledger, by: string, motion: Motion, { chunkAt, setup }: Records): Promise<Deed> {
  switch (motion.type) {
    case 'undo':
      return changes.undo(ledger, motion.point, chunkAt);
    case 'go-back':
      return changes.goBack(ledger, by, motion.landmark, chunkAt);
    case 'correct':
      return changes.correct(ledger, by, motion.correction);
    case 'amend':
      return amend(ledger, setup, by, motion.pack);
    case 'hand':
      return hand(ledger, seatNamed(ledger, motion.seat), motion.player);
    case 'real-dice':
      return setRealDice(ledger, motion.realDice);
    case 'export':
      return announced(ledger, withCompany(ledger.table, { exportable: { player: by, sequence: ledger.sequence } }));
  }
}

/** It follows the proposer's name and "asks". A correction is tried first, so a faulty one troubles nobody. */
async function describe(ledger: Ledger, by: string, motion: Motion, { setup }: Records): Promise<string> {
  const { company } = ledger.table;
  switch (motion.type) {
    case 'undo': {
      const mover = motion.point.by;
      const isAnother = mover !== by && findPlayer(company, mover) !== undefined;
      const move = isAnother ? `the last move by ${nameOf(company, mover)}` : 'their last move';
      return `to take back ${move}, and all that followed.`;
    }
    case 'go-back':
      return `to go back to: ${motion.landmark.label}`;
    case 'correct':
      return `for a correction: ${eventsIn(changes.correct(ledger, by, motion.correction).progress)[0]?.text ?? ''}`;
    case 'amend':
      return `to bring in ${(await amend(ledger, setup, by, motion.pack)).what}`;
    case 'hand': {
      const { name } = seatNamed(ledger, motion.seat);
      return `that ${nameOf(company, motion.player)} play ${name}, and so see the secrets of another side.`;
    }
    case 'real-dice':
      return REAL_DICE_WISHES[motion.realDice];
    case 'export':
      return 'for a copy of the game, which shows every secret and the dice to come.';
  }
}

/** Carries a motion out if the player may do so alone, and otherwise puts it to the others. */
export async function move(ledger: Ledger, by: string, motion: Motion, records: Records): Promise<Deed> {
  if (!needsConsent(ledger, by, motion)) return carry(ledger, by, motion, records);
  const { company } = ledger.table;
  if (company.proposal && company.proposal.by !== by)
    throw new BadRequest(`${nameOf(company, company.proposal.by)} has asked the table something. That comes first.`);
  const text = `${nameOf(company, by)} asks ${await describe(ledger, by, motion, records)}`;
  const proposal = { by, text, motion, agreed: [] };
  return announced(ledger, withCompany(ledger.table, { proposals: company.proposals + 1, proposal }), text);
}

export function yetToAgree({ company }: Table, { by, agreed }: Proposal): string[] {
  return othersThan(company, by).flatMap(({ id }) => (agreed.includes(id) ? [] : id));
}

/** Play has gone on since a correction was proposed, and it must still do just what the table was told. */
async function whyLapsed(
  ledger: Ledger,
  { by, motion, text }: Proposal,
  records: Records,
): Promise<string | undefined> {
  if (motion.type !== 'correct' && motion.type !== 'amend') return undefined;
  try {
    return text.endsWith(await describe(ledger, by, motion, records)) ? undefined : 'it would now do something else.';
  } catch (error) {
    if (error instanceof BadRequest) return ledger.engine.betweenSteps ? error.message : 'an action is under way.';
    throw error;
  }
}

/** One refusal ends a proposal, even from somebody who had agreed. The proposer's own withdraws it. */
export async function vote(
  ledger: Ledger,
  player: string,
  { proposal: number, agree }: { proposal: number; agree: boolean },
  records: Records,
): Promise<Deed> {
  const { table } = ledger;
  const { proposal, proposals } = table.company;
  if (!proposal || number !== proposals) throw new BadRequest('That request is no longer open.');
  const waiting = yetToAgree(table, proposal);
  const isWithdrawn = player === proposal.by;
  const mayRefuse = isWithdrawn || player === table.company.host || proposal.agreed.includes(player);
  if (!waiting.includes(player) && (agree || !mayRefuse)) throw new BadRequest('That request is not waiting for you.');
  if (!agree) {
    const text = `${nameOf(table.company, player)} ${isWithdrawn ? 'withdraws the request' : 'says no'}.`;
    return announced(ledger, withCompany(table, { proposal: null }), text);
  }
  if (waiting.length > 1)
    return announced(ledger, withCompany(table, { proposal: { ...proposal, agreed: [...proposal.agreed, player] } }));
  const fault = await whyLapsed(ledger, proposal, records);
  if (fault !== undefined)
    return announced(ledger, withCompany(table, { proposal: null }), `The request has lapsed: ${fault}`);
  const change = await carry(ledger, proposal.by, proposal.motion, records);
  const events = [...change.progress.events, { type: 'table', audience: 'all' as const, text: 'The table agrees.' }];
  return { ...change, progress: { ...change.progress, events }, table: withCompany(change.table, { proposal: null }) };
}
