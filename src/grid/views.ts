import { Memo } from '../kernel/memo';
import type { Cell } from './cell';
import { Grid } from './grid';

/** What the walls of a floor leave in view, with every door open. It narrows a search of many cells before sight is traced. */
export class Views {
  private static readonly latest = new Memo<string, Views>(2);
  private readonly known: ({ cells: Cell[]; bySlot: Uint8Array } | undefined)[];

  /** Every game on one floor shares them. */
  static of(floor: readonly Cell[]): Views {
    return Views.latest.get(floor.join(), () => new Views(new Grid(floor)));
  }

  private constructor(private readonly grid: Grid) {
    this.known = new Array<undefined>(grid.cells.length + 1);
  }

  /** In the floor's order. */
  from(cell: Cell): readonly Cell[] {
    return this.viewFrom(cell).cells;
  }

  joins(from: Cell, to: Cell): boolean {
    return this.viewFrom(from).bySlot[this.grid.slotOf(to)] === 1;
  }

  private viewFrom(from: Cell): { cells: Cell[]; bySlot: Uint8Array } {
    return (this.known[this.grid.slotOf(from)] ??= this.trace(from));
  }

  private trace(from: Cell): { cells: Cell[]; bySlot: Uint8Array } {
    const { grid } = this;
    const cells = grid.has(from) ? grid.cells.filter((cell) => grid.lineIsClear(from, cell)) : [];
    const bySlot = new Uint8Array(grid.cells.length + 1);
    for (const cell of cells) bySlot[grid.slotOf(cell)] = 1;
    return { cells, bySlot };
  }
}
