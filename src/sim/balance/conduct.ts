import { inLanes } from '../lanes';
import type { GamePlan } from '../play';
import type { Played } from './observe';
import { planOf, type Span } from './run';
import { type Row, rowOf, type Tally } from './tally';

export interface Conducting {
  span: Span;
  threads: number;
  /** Plays one game, on some thread. It may reject once the run is stopped. */
  play(plan: GamePlan): Promise<Played>;
  /** Hears of each game, in order, once it is in the tally. */
  onRow?(row: Row): void;
  signal?: { readonly aborted: boolean };
}

/**
 * Plays some of a run's games into its tally. They are added in order, whichever finishes first, so threads cannot
 * change the result, and a run that is stopped equals a shorter one.
 */
export async function conduct(tally: Tally, conducting: Conducting): Promise<void> {
  const { span, threads, signal } = conducting;
  const early = new Map<number, Played>();
  let due = span.first;
  try {
    await inLanes(span.end - span.first, threads, async (index) => {
      const game = span.first + index;
      early.set(game, await conducting.play(planOf(tally.run, game)));
      if (signal?.aborted) throw new Error('The run was stopped');
      for (let played = early.get(due); played; played = early.get(due)) {
        const row = rowOf(tally.run, due, played);
        early.delete(due++);
        tally.add(row, played.observed?.counts);
        conducting.onRow?.(row);
      }
    });
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}
