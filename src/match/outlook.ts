import { packsIn } from '../games/packs/files';
import type { Scenario } from '../games/scenario';
import type { Seat } from '../kernel/decision';
import { clone } from '../kernel/json';
import { unique } from '../kernel/lists';
import { type Config, isFor } from '../kernel/rule-set';
import { decisionsOf, nextAutomatic, openDecisions } from './automatic';
import { awaitedRoll } from './awaited-roll';
import { findPlayer, hasSay, mayOrder, playerAt } from './company';
import { exportNeedsConsent, undoNeedsConsent, yetToAgree } from './consent';
import type { Change, Ledger } from './ledger';
import {
  type CompanyStatus,
  EMPTY,
  FRIEND,
  type Frame,
  type GameSummary,
  type Introduction,
  type OpenRoll,
  type SeatStatus,
  type Update,
} from './protocol';
import { decisionId, holderOf, isReaction, landmarkId, PERSON, standingAnswer, standingModes } from './table';

/** What a list of saved games is made from. */
export interface Summary extends Pick<GameSummary, 'scenario' | 'title' | 'headline' | 'seats' | 'outcome'> {
  players: { id: string; name: string; seats: Seat[] }[];
  host: string;
  /** The players who are being asked. Each is told only of themselves. */
  asking: string[];
}

export function summaryOf(scenario: Scenario, now: Pick<Ledger, 'engine' | 'table'>): Summary {
  const { info, rules } = scenario;
  const { engine, table } = now;
  const { company } = table;
  const seats = rules.seats(engine.state);
  const asked = [...openDecisions(now).map(({ seat }) => playerAt(company, seat)), awaitedRoll(now)?.player].filter(
    (player) => player !== undefined,
  );
  return {
    scenario: info.id,
    title: info.title,
    headline: company.gathering ? 'Gathering players' : scenario.headline(engine.state),
    seats,
    outcome: table.conceded ?? engine.outcome ?? null,
    players: company.players.map(({ id, name }) => ({
      id,
      name,
      seats: seats.flatMap((seat) => (playerAt(company, seat.id) === id ? seat.id : [])),
    })),
    host: company.host,
    asking: unique([...asked, ...(company.proposal ? yetToAgree(table, company.proposal) : [])]),
  };
}

export function introductionTo({ info, files, sharesFiles }: Scenario, config: Config): Introduction {
  const packs = packsIn(files);
  return { scenario: info, config, ...(sharesFiles && { files }), ...(packs.length > 0 && { packs }) };
}

/** A change as these seats see it: a frame for each step that shows them anything, and the view at its end. */
export function showChange(
  { rules }: Scenario,
  { engine, progress }: Change,
  seats: readonly Seat[],
): { frames: Frame[]; view: unknown } {
  // A view may share objects with the live state, which will move on before the view is sent.
  const view = clone(rules.view(engine.state, seats));
  const frames = progress.steps.flatMap((step) => {
    const events = step.events.filter((event) => isFor(event, seats));
    return events.length > 0 ? [{ events, view: rules.view(step.state, seats) }] : [];
  });
  const events = progress.events.filter((event) => isFor(event, seats));
  return { frames: events.length > 0 ? [...frames, { events, view }] : frames, view };
}

function seatStatuses(ledger: Ledger, viewer: string | null): SeatStatus[] {
  const { scenario, engine, table } = ledger;
  const open = openDecisions(ledger);
  // That a seat is asked to react would tell the others that it has a card to react with, so the mover is named instead.
  const overt = open.filter((decision) => !isReaction(scenario, decision));
  const acting = open.length > 0 && overt.length === 0 ? table.acting : awaitedRoll(ledger)?.seat;
  return scenario.rules.seats(engine.state).map((seat) => {
    const player = playerAt(table.company, seat.id);
    const holder = holderOf(table, seat.id);
    const isOwn = player === viewer;
    return {
      ...seat,
      holder: holder !== PERSON || isOwn ? holder : player === undefined ? EMPTY : FRIEND,
      player: player ?? null,
      standing: mayOrder(table.company, viewer, seat) ? standingModes(scenario, table, seat.id) : {},
      deciding: seat.id === acting || (isOwn ? open : overt).some((decision) => decision.seat === seat.id),
    };
  });
}

function companyStatus(ledger: Ledger, viewer: string | null): CompanyStatus {
  const { table } = ledger;
  const { players, host, gathering, seedKnown, waitSeconds, proposals, proposal, exportable } = table.company;
  const isFree = viewer !== null && !exportNeedsConsent(ledger, viewer);
  return {
    players: players.map(({ id, name, resigned }) => ({ id, name, resigned })),
    you: viewer,
    host,
    gathering,
    seedKnown,
    realDice: table.realDice,
    waitSeconds,
    proposal: proposal && {
      id: proposals,
      by: proposal.by,
      text: proposal.text,
      waitsFor: yetToAgree(table, proposal),
    },
    export: isFree ? 'free' : exportable?.player === viewer ? 'agreed' : 'consent',
  };
}

function undoStatus({ table }: Ledger, viewer: string | null): Update['undo'] {
  const player = findPlayer(table.company, viewer);
  if (!table.undo || !player || !(hasSay(player) || table.company.host === viewer)) return 'none';
  if (undoNeedsConsent(table, table.undo, player.id)) return 'consent';
  return table.undo.chance ? 'past-chance' : 'free';
}

function openRoll(ledger: Ledger): OpenRoll | null {
  const roll = awaitedRoll(ledger);
  if (roll?.player === undefined) return null;
  const dice = roll.dice.map(({ id, sides }) => ({ id, sides }));
  return { id: roll.id, player: roll.player, seat: roll.seat, prompt: roll.call?.prompt ?? '', dice };
}

/** The present as one player sees it. A question that a standing order is about to answer is left out. */
export function updateOf(ledger: Ledger, viewer: string | null, view: unknown, failure: string | null): Update {
  const { scenario, table } = ledger;
  const ordersWait = failure !== null || table.paused;
  return {
    type: 'update',
    frames: [],
    view,
    decisions: decisionsOf(ledger, viewer)
      .filter((decision) => ordersWait || standingAnswer(scenario, table, decision) === undefined)
      .map((decision) => ({ ...decision, id: decisionId(table, decision.seat) })),
    roll: openRoll(ledger),
    seats: seatStatuses(ledger, viewer),
    company: companyStatus(ledger, viewer),
    outcome: ledger.outcome ?? null,
    undo: undoStatus(ledger, viewer),
    landmarks: table.landmarks.map(({ label }, index) => ({ id: landmarkId(table.landmarks, index), label })).reverse(),
    failure,
    paused: table.paused && nextAutomatic(ledger) !== undefined,
  };
}
