import { type Cell, cellAt, ROW, xOf, yOf } from '../../../grid/cell';
import type { Grid } from '../../../grid/grid';

export type Blocks = (cell: Cell) => boolean;

/**
 * Whether the slanted line between two corners joins two spaces. `across` and `down` are its lengths, `first` the
 * space that it starts through and `last` the one that it ends through.
 */
function isClear(grid: Grid, first: Cell, last: Cell, across: number, down: number, blocks: Blocks): boolean {
  const stepX = Math.sign(across);
  const stepY = Math.sign(down) * ROW;
  const wide = Math.abs(across);
  const tall = Math.abs(down);
  // Positive while the line meets a column's edge before a row's; zero at a corner.
  let lean = wide - tall;
  for (let cell = first; !blocks(cell); ) {
    if (cell === last) return true;
    const next = cell + (lean >= 0 ? stepX : 0) + (lean <= 0 ? stepY : 0);
    if (!grid.touches(cell, next)) return false;
    lean += (lean <= 0 ? wide : 0) - (lean >= 0 ? tall : 0);
    cell = next;
  }
  return false;
}

/**
 * Whether any corner of one space sees any corner of another that is not adjacent. A line along the grid is never
 * tried: it needs the spaces on both sides of it clear, and then a slanted one is clear too.
 */
export function cornersSee(grid: Grid, from: Cell, to: Cell, blocks: Blocks): boolean {
  for (let pair = 0; pair < 16; pair++) {
    const x = xOf(from) + (pair & 1);
    const y = yOf(from) + ((pair >> 1) & 1);
    const across = xOf(to) + ((pair >> 2) & 1) - x;
    const down = yOf(to) + (pair >> 3) - y;
    if (across === 0 || down === 0) continue;
    const first = cellAt(across < 0 ? x - 1 : x, down < 0 ? y - 1 : y);
    const last = cellAt(x + across - (across > 0 ? 1 : 0), y + down - (down > 0 ? 1 : 0));
    if (first === from || last === to || first === to || last === from) continue;
    if (grid.touches(from, first) && grid.touches(last, to) && isClear(grid, first, last, across, down, blocks))
      return true;
  }
  return false;
}
