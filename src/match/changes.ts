import { BadRequest } from '../games/scenario';
import type { Answer, Decision, Seat } from '../kernel/decision';
import { Engine, type Progress } from '../kernel/engine';
import { clone } from '../kernel/json';
import type { Position } from '../kernel/position';
import { didYouMean } from '../script/spelling';
import { messageOf } from './errors';
import { type Answerer, type Cause, type ChunkSource, snapshotAt, stateAt } from './history';
import type { Change, Ledger } from './ledger';
import type { Holder } from './protocol';
import { reopen, stillFits } from './reopen';
import { checkHolder, checkSeat } from './setup';
import { landmarkId, type Table, withClosed } from './table';

/** How many answers, errands and corrections in a row can be taken back. */
export const UNDO_DEPTH = 200;

const nothing = (): Progress<unknown> => ({ steps: [], events: [], chance: false });
const allClosed = (table: Table): Table['asked'] => withClosed(table.asked, () => true);

/** Makes the present the point that the next undo returns to. */
function undoPoint({ sequence, table }: Ledger): Table['undo'] {
  return { to: sequence, chance: false, depth: Math.min((table.undo?.depth ?? 0) + 1, UNDO_DEPTH) };
}

function atTable(ledger: Ledger, cause: Cause, changed: Partial<Table>): Change {
  return { cause, engine: ledger.engine, progress: nothing(), table: { ...ledger.table, paused: false, ...changed } };
}

/** Only the person's own answer, and an errand's first, is a point that undo returns to. */
export function answer(
  ledger: Ledger,
  { seat, topic }: Decision,
  given: Answer,
  by: Answerer,
  undoable = by === 'person',
): Change {
  const { engine, table } = ledger;
  return {
    cause: { type: 'answer', by, seat, topic, answer: given },
    engine,
    progress: engine.answer(seat, given),
    table: {
      ...table,
      paused: false,
      asked: withClosed(table.asked, (other) => other === seat),
      undo: undoable ? undoPoint(ledger) : table.undo,
    },
  };
}

export function hold(ledger: Ledger, seat: Seat, holder: Holder): Change {
  checkSeat(ledger.scenario, ledger.engine.state, seat);
  checkHolder(ledger.scenario, holder);
  return atTable(ledger, { type: 'hold' }, { holders: { ...ledger.table.holders, [seat]: holder } });
}

export function setStanding(ledger: Ledger, seats: readonly Seat[], orderId: string, mode: string): Change {
  const { scenario, engine, table } = ledger;
  const order = scenario.standingOrders.find(({ id }) => id === orderId);
  if (!order) {
    const orders = scenario.standingOrders.map(({ id }) => id);
    throw new BadRequest(`There is no standing order "${orderId}". ${didYouMean(orderId, orders)}`);
  }
  const modes = order.modes.map(({ id }) => id);
  if (!modes.includes(mode)) throw new BadRequest(`"${order.label}" has no mode "${mode}". ${didYouMean(mode, modes)}`);
  const standing = { ...table.standing };
  for (const seat of seats) {
    checkSeat(scenario, engine.state, seat);
    standing[seat] = { ...standing[seat], [orderId]: mode };
  }
  return atTable(ledger, { type: 'standing' }, { standing });
}

export function resume(ledger: Ledger): Change {
  return atTable(ledger, { type: 'resume' }, {});
}

/** Restores the position, dice to come included. Who holds each seat, and their standing orders, stay as they are. */
export async function undo(ledger: Ledger, chunkAt: ChunkSource): Promise<Change> {
  const { table } = ledger;
  if (!table.undo) throw new BadRequest('There is nothing to take back.');
  const { to, depth } = table.undo;
  const earlier = snapshotAt(await chunkAt(to), to);
  const { landmarks, stepBegan, undo: further } = earlier.table;
  const engine = reopen(ledger.scenario.rules, earlier.position);
  const fits = stillFits(engine, earlier);
  return {
    cause: { type: 'undo' },
    from: fits ? { sequence: to } : stepBegan,
    engine,
    progress: fits ? nothing() : engine.opening,
    table: {
      ...table,
      asked: allClosed(table),
      paused: true,
      undo: further && depth > 1 ? { ...further, depth: depth - 1 } : null,
      landmarks,
      stepBegan,
    },
  };
}

/** When a later release asks otherwise than the stored step did, that step's history is replaced. */
export function reload(ledger: Ledger): Change {
  const { engine, table } = ledger;
  return {
    cause: { type: 'reload' },
    from: table.stepBegan,
    engine,
    progress: engine.opening,
    table: { ...table, asked: allClosed(table) },
  };
}

/** Play goes on from a state that the referee chose, which the history shows as a step of its own. */
function refereed(ledger: Ledger, state: unknown, text: string): Pick<Change, 'engine' | 'progress' | 'table'> {
  const { random } = ledger.snapshot.position;
  const position: Position = { checkpoint: state, answers: [], random, seenDice: [] };
  const engine = new Engine(ledger.scenario.rules, position);
  const ruling = { events: [{ type: 'referee', audience: 'all' as const, text }], state };
  return {
    engine,
    progress: { ...engine.opening, steps: [ruling, ...engine.opening.steps] },
    table: { ...ledger.table, asked: allClosed(ledger.table), undo: undoPoint(ledger) },
  };
}

export function correct(ledger: Ledger, correction: unknown, seats: readonly Seat[]): Change {
  const { scenario, engine, snapshot, table } = ledger;
  if (!engine.betweenSteps) throw new BadRequest('Finish or undo the action under way before you correct the game.');
  const state = clone(snapshot.position.checkpoint);
  try {
    const text = scenario.correct(state, correction, seats);
    scenario.rules.check(state);
    return { cause: { type: 'correct' }, from: table.stepBegan, ...refereed(ledger, state, text) };
  } catch (cause) {
    if (cause instanceof BadRequest) throw cause;
    throw new BadRequest(`That correction would break the game: ${messageOf(cause)}`, { cause });
  }
}

/** Unlike undo, this does not wind the dice back: what is played again is rolled afresh. */
export async function goBack(ledger: Ledger, id: string, chunkAt: ChunkSource): Promise<Change> {
  const { landmarks } = ledger.table;
  const index = landmarks.findIndex((landmark) => landmarkId(landmark) === id);
  const landmark = landmarks[index];
  if (!landmark) throw new BadRequest('The game can no longer go back to that point.');
  const { sequence, steps, label } = landmark;
  const change = refereed(ledger, stateAt(await chunkAt(sequence), landmark), `The referee goes back to: ${label}`);
  return {
    ...change,
    cause: { type: 'go-back' },
    from: { sequence, steps },
    table: { ...change.table, paused: true, landmarks: landmarks.slice(0, index + 1) },
  };
}
