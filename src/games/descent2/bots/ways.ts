import { cellsUnder } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import { type Distances, Grid, leastOver, UNREACHABLE } from '../../../grid/grid';
import { edgesOf, type Layout } from '../map/layout';
import type { Scene } from '../model/powers';
import type { Figure } from '../model/state';

interface Ways {
  grid: Grid;
  floods: Map<string, Distances>;
}

const MOST_FLOODS = 400;
const known = new WeakMap<Layout, Map<string, Ways>>();

/** The map as a figure can walk it, given time to open the doors that are not locked. */
function waysOf({ board: { layout }, field }: Scene): Ways {
  const barred = field.doors.map(({ open, locked }) => locked && !open);
  const byLocks = known.get(layout) ?? new Map<string, Ways>();
  const key = barred.join();
  const ways = byLocks.get(key) ?? {
    grid: new Grid(layout.cells, [
      ...layout.ledges,
      ...layout.doors.filter((_, index) => barred[index]).flatMap(edgesOf),
    ]),
    floods: new Map(),
  };
  known.set(layout, byLocks.set(key, ways));
  return ways;
}

/** Steps on foot to the nearest of some spaces, round pits and whoever stands in the way or not. */
export function stepsTo(game: Scene, cells: readonly Cell[]): (figure: Figure, pose?: number) => number {
  const { grid, floods } = waysOf(game);
  const { terrain } = game.board.layout;
  if (floods.size > MOST_FLOODS) floods.clear();
  const key = cells.join();
  const steps =
    floods.get(key) ?? grid.flood(cells, (cell) => terrain.get(cell) !== 'obstacle' && terrain.get(cell) !== 'pit');
  floods.set(key, steps);
  return ({ size, pose: own }, pose = own) => {
    const under = cellsUnder(size, pose);
    const least = leastOver(under, steps);
    return least < UNREACHABLE
      ? least
      : Math.min(
          UNREACHABLE,
          1 +
            leastOver(
              under.flatMap((cell) => grid.neighbours(cell)),
              steps,
            ),
        );
  };
}
