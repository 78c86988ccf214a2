import { BadRequest } from '../games/scenario';
import { type Answer, type Decision, PASS_KEY, type Seat } from '../kernel/decision';
import { Engine, type Progress } from '../kernel/engine';
import { clone } from '../kernel/json';
import { stoppingForDice } from '../kernel/position';
import { didYouMean } from '../script/spelling';
import { isAnswered } from './automatic';
import { othersThan, playerAt, seatsSeenBy } from './company';
import { messageOf } from './errors';
import { type Answerer, type Cause, type ChunkSource, snapshotAt, stateAt } from './history';
import type { Change, Ledger } from './ledger';
import { reopen, stillFits } from './reopen';
import { checkSeat } from './setup';
import { isReaction, type Landmark, type Table, type UndoPoint, withClosed } from './table';

/** How many answers, errands and corrections in a row can be taken back. */
export const UNDO_DEPTH = 200;

export const nothing = (): Progress<unknown> => ({ steps: [], events: [], chance: false });
const allClosed = (table: Table): Table['asked'] => withClosed(table.asked, () => true);

/** Makes the present the point that the next undo returns to. */
export function undoPoint({ sequence, table }: Ledger, by: string): UndoPoint {
  return { to: sequence, chance: false, depth: Math.min((table.undo?.depth ?? 0) + 1, UNDO_DEPTH), by, shown: false };
}

function atTable(ledger: Ledger, cause: Cause, changed: Partial<Table>): Change {
  return { cause, engine: ledger.engine, progress: nothing(), table: { ...ledger.table, paused: false, ...changed } };
}

/** A pass on another player's move leaves no trace, or their undo button would tell them that it was asked for. */
function undoAfter(ledger: Ledger, decision: Decision, given: Answer, undoable: boolean): Table['undo'] {
  const { undo, company } = ledger.table;
  const player = playerAt(company, decision.seat);
  const isOwn = undo !== null && undo.by === player;
  const isSilent = decision.standing !== undefined && given === PASS_KEY;
  if (undoable && player !== undefined && (isOwn || !isSilent || othersThan(company, player).length === 0))
    return undoPoint(ledger, player);
  return !undo || isOwn || isSilent ? undo : { ...undo, shown: true };
}

/** Only a person's own answer, and an errand's first, is a point that undo returns to. */
export function answer(
  ledger: Ledger,
  decision: Decision,
  given: Answer,
  by: Answerer,
  undoable = by === 'person',
): Change {
  const { engine, table } = ledger;
  const { seat, topic } = decision;
  const acting = isAnswered(ledger) ? table.acting : isReaction(ledger.scenario, decision) ? null : seat;
  return {
    cause: { type: 'answer', by, seat, topic, answer: given },
    engine,
    progress: engine.answer(seat, given),
    table: {
      ...table,
      paused: false,
      asked: withClosed(table.asked, (other) => other === seat),
      undo: undoAfter(ledger, decision, given, undoable),
      acting,
    },
  };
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

/** Restores the position, dice to come included. Who holds each seat, standing orders and real dice stay as they are. */
export async function undo(ledger: Ledger, { to, depth }: UndoPoint, chunkAt: ChunkSource): Promise<Change> {
  const { table } = ledger;
  const stored = snapshotAt(await chunkAt(to), to);
  const earlier = { ...stored, position: stoppingForDice(stored.position, table.realDice !== 'none') };
  const { landmarks, stepBegan, undo: further, acting, conceded } = earlier.table;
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
      acting,
      company: { ...table.company, proposal: null },
      conceded,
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
export function refereed(
  ledger: Ledger,
  by: string,
  state: unknown,
  text: string,
): Pick<Change, 'engine' | 'progress' | 'table'> {
  const position = { ...ledger.snapshot.position, checkpoint: state, answers: [], seenDice: [] };
  const engine = new Engine(ledger.scenario.rules, position);
  const ruling = { events: [{ type: 'referee', audience: 'all' as const, text }], state };
  return {
    engine,
    progress: { ...engine.opening, steps: [ruling, ...engine.opening.steps] },
    table: { ...ledger.table, asked: allClosed(ledger.table), undo: undoPoint(ledger, by) },
  };
}

export function correct(ledger: Ledger, by: string, correction: unknown): Change {
  const { scenario, engine, snapshot, table } = ledger;
  if (!engine.betweenSteps) throw new BadRequest('Finish or undo the action under way before you correct the game.');
  const state = clone(snapshot.position.checkpoint);
  try {
    const text = scenario.correct(state, correction, seatsSeenBy(table.company, by));
    scenario.rules.check(state);
    return { cause: { type: 'correct' }, from: table.stepBegan, ...refereed(ledger, by, state, text) };
  } catch (cause) {
    if (cause instanceof BadRequest) throw cause;
    throw new BadRequest(`That correction would break the game: ${messageOf(cause)}`, { cause });
  }
}

/** Unlike undo, this does not wind the dice back: what is played again is rolled afresh. */
export async function goBack(ledger: Ledger, by: string, landmark: Landmark, chunkAt: ChunkSource): Promise<Change> {
  const { landmarks, company } = ledger.table;
  const { sequence, steps, label } = landmark;
  const index = landmarks.findIndex((kept) => kept.sequence === sequence && kept.steps === steps);
  const change = refereed(ledger, by, stateAt(await chunkAt(sequence), landmark), `The referee goes back to: ${label}`);
  return {
    ...change,
    cause: { type: 'go-back' },
    from: { sequence, steps },
    table: {
      ...change.table,
      paused: true,
      landmarks: landmarks.slice(0, index + 1),
      company: { ...company, proposal: null },
      conceded: null,
    },
  };
}
