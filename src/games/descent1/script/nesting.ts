import type { Flow } from '../../../kernel/flow';
import { countOf, maxBy } from '../../../kernel/lists';
import type { Dungeon } from '../rules/dungeon';

/** Triggers and cards may set each other off, but not for ever. */
const DEEPEST = 20;
const underWay = new WeakMap<Dungeon, readonly string[]>();

/** Runs the effects of a trigger or a card, which `source` names. */
export function* nested(game: Dungeon, source: string, effects: Flow): Flow {
  const outer = underWay.get(game) ?? [];
  if (outer.length >= DEEPEST) {
    const culprit = maxBy(outer, (name) => countOf(outer, name));
    throw new Error(`${culprit} keeps setting itself off`);
  }
  underWay.set(game, [...outer, source]);
  yield* effects;
  underWay.set(game, outer);
}
