import type { Flow } from '../../../kernel/flow';
import type { Hero } from '../model/state';
import type { Dungeon } from './dungeon';
import { openWindow } from './windows';

/** Gives the heroes their chance to cancel a trap card that is about to act on some of them. */
export function* isDisarmed(game: Dungeon, caught: readonly Hero[]): Flow<boolean> {
  for (const figure of caught) {
    const facts = { figure, cancelled: false };
    yield* openWindow(game, 'trapped', facts);
    if (facts.cancelled) return true;
  }
  return false;
}
