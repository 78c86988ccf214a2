import type { Seat } from '../../../kernel/decision';
import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import type { Roll } from '../model/hooks';
import type { Phase } from '../model/state';
import type { Battle } from './battle';
import { arithmetic, makeRolls, totalOf } from './dice';
import type { Scene } from './scene';
import type { Squad } from './squads';

export function bandName({ state }: Scene, seat: Seat): string {
  return state.bands[seat]?.name ?? seat;
}

/** Puts seats in order of a die each, the highest first. Those who tie roll again. */
export function* rollOff(
  battle: Battle,
  seats: readonly Seat[],
  initiative = false,
): Flow<{ order: Seat[]; detail: string }> {
  if (seats.length < 2) return { order: [...seats], detail: '' };
  const rolls = new Map<Seat, Roll>();
  for (const seat of seats) {
    const roll: Roll = { purpose: 'table', label: bandName(battle, seat), seat, die: 0, parts: [] };
    if (initiative) yield* battle.announce('initiative', { seat, parts: roll.parts });
    rolls.set(seat, roll);
  }
  const scoreOf = (seat: Seat): number => totalOf(must(rolls.get(seat), 'a roll'));
  function* rank(rivals: readonly Seat[]): Flow<Seat[]> {
    if (rivals.length < 2) return [...rivals];
    yield* makeRolls(
      battle,
      rivals.map((seat) => must(rolls.get(seat), 'a roll')),
    );
    const scores = [...new Set(rivals.map(scoreOf))].sort((a, b) => b - a);
    const tiers = scores.map((score) => rivals.filter((seat) => scoreOf(seat) === score));
    const order: Seat[] = [];
    for (const tier of tiers) order.push(...(yield* rank(tier)));
    return order;
  }
  const order = yield* rank(seats);
  return { order, detail: [...rolls.values()].map(arithmetic).join('. ') };
}

/** Begins a turn. This phase stays on the stack until the game ends. */
export function* runTurn(battle: Battle): Flow {
  const { field, state } = battle;
  if (field.turn === 0) yield* battle.announce('battleBegins', {});
  field.turn++;
  field.stage = 'hasty';
  state.round++;
  for (const figure of field.figures) figure.activated = false;
  const seats = Object.keys(state.bands).filter((seat) => field.order.includes(seat));
  const { order, detail } = yield* rollOff(battle, seats, true);
  field.order = order;
  const first = order.length > 1 ? ` Initiative: ${bandName(battle, must(order[0], 'a seat'))}.` : '';
  battle.emit({ type: 'turn' }, `Turn ${field.turn}.${first}`, detail);
  const squads = (['wizard', 'apprentice', 'soldier'] as const).flatMap((stage) =>
    order.map((seat): Squad => ({ kind: 'squad', seat, stage })),
  );
  battle.push(...squads, { kind: 'creatures' }, { kind: 'turn-end' });
  yield* battle.announce('turnBegins', {});
}

export function* runTurnEnd(battle: Battle, phase: Phase): Flow {
  battle.finish(phase);
  yield* battle.announce('turnEnds', {});
}
