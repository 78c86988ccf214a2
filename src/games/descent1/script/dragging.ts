import { type Cell, xOf, yOf } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import { minBy } from '../../../kernel/lists';
import type { Hero } from '../model/state';
import { rollDice } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { standingRoom } from '../rules/footing';
import { enter } from '../rules/movement';

const crowFlight = (a: Cell, b: Cell): number => Math.hypot(xOf(a) - xOf(b), yOf(a) - yOf(b));

/** Moves a hero toward the nearest of some spaces, a step at a time, until it is there or something is in the way. */
export function* drag(game: Dungeon, hero: Hero, goals: readonly Cell[], why: string, spaces?: number): Flow {
  const start = hero.at;
  if (start === null || goals.includes(start) || game.isImmune(hero, 'knockback')) return;
  // Of equal ways, the straightest.
  const remoteness = (from: Cell, goal: Cell): number => game.board.wayTo(goal)(from) + crowFlight(from, goal) / 100;
  const goal = minBy(goals, (cell) => remoteness(start, cell));
  if (goal === undefined) return;
  let left = spaces ?? (yield* rollDice(game, ['yellow'], why, hero))[0]?.range ?? 0;
  for (let at = start; left > 0 && hero.at === at && !goals.includes(at); left--) {
    const way = game.board.wayTo(goal);
    const steps = way(at);
    const free = game.board.grid.neighbours(at).filter(standingRoom(game, hero, 'forced'));
    const next = minBy(free, (cell) => remoteness(cell, goal));
    if (next === undefined || way(next) >= steps) return;
    at = next;
    yield* enter(game, hero, next, 'forced');
  }
}
