import { BadRequest } from '../games/scenario';
import type { Progress } from '../kernel/engine';
import { awaitedRoll } from './awaited-roll';
import { nothing, undoPoint } from './changes';
import { nameOf } from './company';
import type { Change, Ledger } from './ledger';
import type { RealDice } from './protocol';

/** Each follows "asks" in a request to the table. */
export const REAL_DICE_WISHES: Readonly<Record<RealDice, string>> = {
  none: 'that the game roll all the dice.',
  own: 'that each player roll real dice, and tap in the faces.',
  all: 'that each player roll real dice and tap in the faces, and the host those of the bots and monsters.',
};

function withNote(progress: Progress<unknown>, text: string): Progress<unknown> {
  const note = { type: 'table', audience: 'all' as const, text };
  const [first, ...later] = progress.steps;
  return first
    ? { ...progress, steps: [{ ...first, events: [note, ...first.events] }, ...later] }
    : { ...progress, events: [note, ...progress.events] };
}

/** The generator makes the awaited roll, unasked. */
export function rollUnasked({ engine, table }: Ledger): Change {
  const cause = { type: 'roll' as const, player: null, faces: null };
  return { cause, engine, progress: engine.roll(), table: { ...table, paused: false } };
}

/** A player's roll is a point that undo returns to, so that a wrong tap can be taken back. */
export function roll(ledger: Ledger, player: string, { roll: id, faces }: { roll: string; faces?: number[] }): Change {
  const { engine, table } = ledger;
  const { company } = table;
  const awaited = awaitedRoll(ledger);
  if (awaited?.id !== id) throw new BadRequest('The game is not waiting for that roll.');
  if (awaited.player !== player) throw new BadRequest('Those dice are not yours to roll.');
  const progress = engine.roll(faces);
  const isTold = faces !== undefined && company.players.length > 1;
  return {
    cause: { type: 'roll', player, faces: faces ?? null },
    engine,
    progress: isTold ? withNote(progress, `${nameOf(company, player)} taps in a roll.`) : progress,
    table: { ...table, paused: false, undo: undoPoint(ledger, player) },
  };
}

/** A roll that is awaited as real dice are put away is made at once, since the position could not stop there again. */
export function setRealDice(ledger: Ledger, realDice: RealDice): Change {
  const { engine } = ledger;
  const table = { ...ledger.table, realDice };
  engine.stopsForDice = realDice !== 'none';
  return engine.awaitedRoll && !engine.stopsForDice
    ? { ...rollUnasked(ledger), table }
    : { cause: { type: 'company' }, engine, progress: nothing(), table };
}
