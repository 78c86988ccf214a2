import { type Cell, DIRECTIONS, firstWay, ROW, SIDES, xOf, yOf } from './cell';

/** A wall-like edge, such as a closed door, between a cell and the one beside it. */
export type Edge = readonly [Cell, Cell];

export const UNREACHABLE = 255;

/** Steps from some cells to every other, or `UNREACHABLE`. */
export type Distances = (cell: Cell) => number;

/** The fewest steps to any of some cells. */
export function leastOver(cells: readonly Cell[], steps: Distances): number {
  let least = UNREACHABLE;
  for (const cell of cells) least = Math.min(least, steps(cell));
  return least;
}

/** Bits of the step mask, indexed by `(dy + 1) * 3 + dx + 1`. */
const STEP_BITS = [128, 1, 16, 8, 0, 2, 64, 4, 32];
const stepBit = (dx: number, dy: number): number => STEP_BITS[(dy + 1) * 3 + dx + 1] ?? 0;

/** Marks a cell that a flood has not come to yet. */
const DRY = -1;

/** A breadth-first search that goes on whenever it is asked about a cell that it has not come to. */
class Flood {
  private readonly steps: Int16Array;
  /** The cells that it came to last. Floods are kept by the hundred, so it holds no others. */
  private shore: Cell[] = [];
  private reach = 0;

  constructor(
    private readonly grid: Grid,
    starts: readonly Cell[],
    private readonly passes: ((cell: Cell) => boolean) | undefined,
    private readonly linked: ((cell: Cell) => readonly Cell[] | undefined) | undefined,
  ) {
    this.steps = grid.dry.slice();
    for (const cell of starts) {
      if (!grid.has(cell)) continue;
      this.steps[grid.slotOf(cell)] = 0;
      this.shore.push(cell);
    }
  }

  stepsTo(cell: Cell): number {
    const slot = this.grid.slotOf(cell);
    const steps = this.steps[slot] ?? UNREACHABLE;
    return steps === DRY ? this.spreadTo(slot) : steps;
  }

  private spreadTo(goal: number): number {
    while (this.steps[goal] === DRY) {
      if (this.shore.length === 0) return UNREACHABLE;
      this.spread();
    }
    return this.steps[goal] ?? UNREACHABLE;
  }

  private spread(): void {
    const { grid, steps, shore } = this;
    this.shore = [];
    this.reach = Math.min(this.reach + 1, UNREACHABLE - 1);
    for (const cell of shore) {
      for (let ways = grid.stepsFrom(cell); ways !== 0; ways &= ways - 1) {
        const next = cell + (DIRECTIONS[firstWay(ways)] ?? 0);
        if (steps[grid.slotOf(next)] === DRY) this.wet(next);
      }
      const ends = this.linked?.(cell);
      if (ends) for (const end of ends) this.wet(end);
    }
  }

  private wet(cell: Cell): void {
    const slot = this.grid.slotOf(cell);
    if (this.steps[slot] !== DRY) return;
    const passes = this.passes?.(cell) ?? true;
    this.steps[slot] = passes ? this.reach : UNREACHABLE;
    if (passes) this.shore.push(cell);
  }
}

/** The fixed shape of a map: its floor and the edges that divide it. Everything off the floor is wall. */
export class Grid {
  /** What every flood starts from. */
  readonly dry: Int16Array;
  /** For each cell from `first` to the last on the floor. */
  private readonly slots: Uint16Array;
  private readonly first: Cell;
  /** For each slot, a bit for each of `DIRECTIONS` that no wall or edge stops. Slot 0 stands for all walls. */
  private readonly steps: Uint8Array;
  private readonly fields: (Distances | undefined)[];

  constructor(
    readonly cells: readonly Cell[],
    edges: readonly Edge[] = [],
  ) {
    let [first, last] = [cells[0] ?? 0, 0];
    for (const cell of cells) {
      first = Math.min(first, cell);
      last = Math.max(last, cell);
    }
    this.first = first;
    this.dry = new Int16Array(cells.length + 1).fill(DRY, 1).fill(UNREACHABLE, 0, 1);
    this.fields = new Array<undefined>(cells.length + 1);
    this.slots = new Uint16Array(last - first + 1);
    cells.forEach((cell, index) => (this.slots[cell - first] = index + 1));
    const sides = this.openSides(edges);
    const joins = (cell: Cell, side: number): boolean => ((sides[this.slotOf(cell)] ?? 0) & (1 << side)) !== 0;
    this.steps = sides.slice();
    for (const cell of cells) {
      let mask = this.stepsFrom(cell);
      for (let side = 0; side < 4; side++) {
        const right = (side + 1) % 4;
        // A diagonal may brush a wall's corner, but one of the two ways round must be open.
        if (
          (joins(cell, side) && joins(cell + (DIRECTIONS[side] ?? 0), right)) ||
          (joins(cell, right) && joins(cell + (DIRECTIONS[right] ?? 0), side))
        )
          mask |= 16 << side;
      }
      this.steps[this.slotOf(cell)] = mask;
    }
  }

  /** For each slot, a bit for each of `SIDES` that leads to floor and crosses no edge. */
  private openSides(edges: readonly Edge[]): Uint8Array {
    const sides = new Uint8Array(this.cells.length + 1);
    for (const cell of this.cells) {
      let mask = 0;
      for (let side = 0; side < 4; side++) if (this.has(cell + (DIRECTIONS[side] ?? 0))) mask |= 1 << side;
      sides[this.slotOf(cell)] = mask;
    }
    const close = (from: Cell, to: Cell): void => {
      const [slot, side] = [this.slotOf(from), SIDES.indexOf(to - from)];
      if (side >= 0) sides[slot] = (sides[slot] ?? 0) & ~(1 << side);
    };
    for (const [a, b] of edges) {
      close(a, b);
      close(b, a);
    }
    return sides;
  }

  /** A dense index from 1, for tables with a row a cell; 0 for a wall. */
  slotOf(cell: Cell): number {
    const index = cell - this.first;
    return index >= 0 && index < this.slots.length ? (this.slots[index] ?? 0) : 0;
  }

  has(cell: Cell): boolean {
    return this.slotOf(cell) !== 0;
  }

  stepsFrom(cell: Cell): number {
    return this.steps[this.slotOf(cell)] ?? 0;
  }

  /** Whether two cells are neighbours with no wall or edge between them. */
  touches(a: Cell, b: Cell): boolean {
    const dx = xOf(b) - xOf(a);
    const dy = yOf(b) - yOf(a);
    return Math.abs(dx) <= 1 && Math.abs(dy) <= 1 && (this.stepsFrom(a) & stepBit(dx, dy)) !== 0;
  }

  neighbours(cell: Cell): Cell[] {
    const mask = this.stepsFrom(cell);
    const cells: Cell[] = [];
    for (let way = 0; way < 8; way++) if (mask & (1 << way)) cells.push(cell + (DIRECTIONS[way] ?? 0));
    return cells;
  }

  /** Steps from a cell, round walls and edges. */
  distancesFrom(cell: Cell): Distances {
    return (this.fields[this.slotOf(cell)] ??= this.flood([cell]));
  }

  /**
   * Steps from the nearest of several cells, through cells that `passes` allows. `linked` cells are a step apart.
   * The flood spreads only as far as it is asked about, so neither may ever change its answer.
   */
  flood(
    starts: readonly Cell[],
    passes?: (cell: Cell) => boolean,
    linked?: (cell: Cell) => readonly Cell[] | undefined,
  ): Distances {
    const flood = new Flood(this, starts, passes, linked);
    return (cell) => flood.stepsTo(cell);
  }

  /**
   * Whether the line between two cells' centres meets no wall or edge, and `blocks` none of the cells
   * it crosses on the way. A cell whose corner it only touches is not crossed.
   */
  lineIsClear(from: Cell, to: Cell, blocks?: (cell: Cell) => boolean): boolean {
    const across = Math.abs(xOf(to) - xOf(from));
    const down = Math.abs(yOf(to) - yOf(from));
    const signX = Math.sign(xOf(to) - xOf(from));
    const signY = Math.sign(yOf(to) - yOf(from));
    // Positive while the line meets a column's edge before a row's; zero at a corner.
    let lean = across - down;
    for (let cell = from; cell !== to; ) {
      const dx = lean >= 0 ? signX : 0;
      const dy = lean <= 0 ? signY : 0;
      if (!(this.stepsFrom(cell) & stepBit(dx, dy))) return false;
      cell += dx + dy * ROW;
      lean += (dy === 0 ? 0 : 2 * across) - (dx === 0 ? 0 : 2 * down);
      if (cell !== to && blocks?.(cell)) return false;
    }
    return true;
  }
}
