import { BadRequest, type Scenario } from '../../games/scenario';
import { Engine } from '../../kernel/engine';
import { stoppingForDice } from '../../kernel/position';
import type { RandomState } from '../../kernel/random';
import { founded } from '../company';
import { messageOf } from '../errors';
import type { Chunk } from '../history';
import { type Change, Ledger } from '../ledger';
import { holderOf, PERSON, type Place, type Table, withClosed } from '../table';

function engineAt({ rules }: Scenario, state: unknown, random: RandomState, { realDice }: Table): Engine {
  try {
    rules.check(state);
    const position = { checkpoint: state, answers: [], random, seenDice: [] };
    return new Engine(rules, stoppingForDice(position, realDice !== 'none'));
  } catch (cause) {
    throw new BadRequest(`The game cannot go on from there under its present rules: ${messageOf(cause)}`, { cause });
  }
}

/**
 * Begins a new game at the end of a step of an old one. `chunk` is the newest as of that step's entry, and `present` is the old
 * game's table now. Whoever carries on holds every seat that a person holds, borrows nothing, and rolls afresh.
 */
export function carryOn(
  scenario: Scenario,
  chunk: Chunk,
  { from, state }: { from: Required<Place>; state: unknown },
  present: Table,
  random: RandomState,
): [Ledger, Change] {
  if (from.sequence < (present.remappedAt ?? 0))
    throw new BadRequest('A pack has changed the maps since then. Carry on from a point after it was brought in.');
  const engine = engineAt(scenario, state, random, present);
  if (engine.outcome) throw new BadRequest('The game ends there. Carry on from an earlier point.');
  const ledger = new Ledger(scenario, chunk, engine);
  const { asked, landmarks } = ledger.table;
  const text = 'The game is carried on from here, with fresh dice.';
  const note = { events: [{ type: 'referee', audience: 'all' as const, text }], state };
  const table: Table = {
    ...present,
    asked: withClosed(asked, () => true),
    paused: false,
    undo: null,
    landmarks: landmarks.filter(({ sequence, steps }) => sequence < from.sequence || steps <= from.steps),
    company: founded(scenario.rules.seats(state).filter(({ id }) => holderOf(present, id) === PERSON)),
    conceded: null,
    receipts: {},
  };
  const progress = { ...engine.opening, steps: [note, ...engine.opening.steps] };
  return [ledger, { cause: { type: 'go-back' }, from, engine, progress, table }];
}
