import type { Scenario } from '../games/scenario';
import type { Seat } from '../kernel/decision';
import { clone } from '../kernel/json';
import { isFor } from '../kernel/rule-set';
import { nextAutomatic, personsDecisions } from './automatic';
import type { Change, Ledger } from './ledger';
import type { Frame, GameSummary, SeatStatus, Update } from './protocol';
import { decisionId, holderOf, landmarkId, PERSON, standingAnswer, standingModes, type Table } from './table';

/** What a list of saved games shows. All of it is public. */
export type Summary = Pick<GameSummary, 'scenario' | 'title' | 'headline' | 'seats' | 'outcome'>;

export function summaryOf(scenario: Scenario, state: unknown): Summary {
  const { info, rules } = scenario;
  const outcome = rules.outcome(state) ?? null;
  return {
    scenario: info.id,
    title: info.title,
    headline: scenario.headline(state),
    seats: rules.seats(state),
    outcome,
  };
}

export function personsSeats({ rules }: Scenario, table: Table, state: unknown): Seat[] {
  return rules.seats(state).flatMap(({ id }) => (holderOf(table, id) === PERSON ? [id] : []));
}

/** A change as the person sees it: a frame for each step that shows them anything, and the view at its end. */
export function showChange(
  scenario: Scenario,
  { engine, table, progress }: Change,
): { frames: Frame[]; view: unknown } {
  const seats = personsSeats(scenario, table, engine.state);
  // A view may share objects with the live state, which will move on before the view is sent.
  const view = clone(scenario.rules.view(engine.state, seats));
  const frames = progress.steps.flatMap((step) => {
    const events = step.events.filter((event) => isFor(event, seats));
    return events.length > 0 ? [{ events, view: scenario.rules.view(step.state, seats) }] : [];
  });
  const events = progress.events.filter((event) => isFor(event, seats));
  return { frames: events.length > 0 ? [...frames, { events, view }] : frames, view };
}

function seatStatuses({ scenario, engine, table }: Ledger): SeatStatus[] {
  return scenario.rules.seats(engine.state).map((seat) => ({
    ...seat,
    holder: holderOf(table, seat.id),
    standing: standingModes(scenario, table, seat.id),
    // That a seat is asked to react would tell the others that it has a card to react with.
    deciding: engine.open.some(
      (decision) =>
        decision.seat === seat.id && (!decision.standing || table.paused || holderOf(table, seat.id) === PERSON),
    ),
  }));
}

/** The present as the person sees it. A question that a standing order is about to answer is left out. */
export function updateOf(ledger: Ledger, view: unknown, failure: string | null): Update {
  const { scenario, engine, table } = ledger;
  const ordersWait = failure !== null || table.paused;
  return {
    type: 'update',
    frames: [],
    view,
    decisions: personsDecisions(ledger)
      .filter((decision) => ordersWait || standingAnswer(scenario, table, decision) === undefined)
      .map((decision) => ({ ...decision, id: decisionId(table, decision.seat) })),
    seats: seatStatuses(ledger),
    outcome: engine.outcome ?? null,
    undo: !table.undo ? 'none' : table.undo.chance ? 'past-chance' : 'free',
    landmarks: table.landmarks.map((landmark) => ({ id: landmarkId(landmark), label: landmark.label })).reverse(),
    failure,
    paused: table.paused && nextAutomatic(ledger) !== undefined,
  };
}
