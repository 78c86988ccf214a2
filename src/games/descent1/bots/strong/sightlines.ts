import { type Cell, spacesBetween } from '../../../../grid/cell';
import type { Board } from '../../rules/board';

const CLEAR = 1;
const BLOCKED = 2;

/** Whether one space can be seen from another, as far as walls, doors and terrain go. Figures move, so they are left out. */
export type Sightlines = (from: Cell, to: Cell) => boolean;

const known = new WeakMap<Board, Sightlines>();

function tableFor(board: Board): Sightlines {
  const { grid } = board;
  const rows: (Uint8Array | undefined)[] = new Array<undefined>(grid.cells.length + 1);
  const blocks = (cell: Cell): boolean => board.terrainAt(cell)?.blocksSight ?? false;
  const trace = (from: Cell, to: Cell): boolean =>
    (spacesBetween(from, to) <= 1 || !(board.terrainAt(from)?.shrouds || board.terrainAt(to)?.shrouds)) &&
    grid.lineIsClear(from, to, blocks);
  return (from, to) => {
    const row = (rows[grid.slotOf(from)] ??= new Uint8Array(rows.length));
    return (row[grid.slotOf(to)] ||= trace(from, to) ? CLEAR : BLOCKED) === CLEAR;
  };
}

export function sightlinesOn(board: Board): Sightlines {
  let lines = known.get(board);
  if (!lines) known.set(board, (lines = tableFor(board)));
  return lines;
}
