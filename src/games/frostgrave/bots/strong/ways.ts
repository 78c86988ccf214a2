import { minBy } from '../../../../kernel/lists';
import { type Board, GIVE } from '../../geometry/board';
import { distance, INCH, type Point, type Spot } from '../../geometry/point';
import type { Edge } from '../../model/state';

const BASE = INCH / 2;
const DEAR = 2;
/** What a place that cannot be walked to is taken to cost. */
const OUT_OF_REACH = 60 * INCH;

interface Cell extends Spot {
  index: number;
  rough: boolean;
  stairs: boolean;
  links: { to: Cell; cost: number }[];
}

/** How far it is to somewhere, from anywhere. */
export interface Way {
  from: (at: Spot) => number;
  /** Where so much movement along the way ends. */
  along: (at: Spot, length: number) => Spot;
}

function stepCost(a: Cell, b: Cell): number {
  const level = distance(a, b) * (1 + ((DEAR - 1) * (Number(a.rough) + Number(b.rough))) / 2);
  return level + Math.abs(a.z - b.z) * (a.stairs || b.stairs ? 1 : DEAR);
}

/** The length of a way over open ground that keeps to the grid. */
function overGrid(a: Point, b: Point): number {
  const across = Math.abs(a.x - b.x);
  const down = Math.abs(a.y - b.y);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}

/**
 * Estimates of movement, far quicker than a route: the straight distance, plus the detour that the terrain forces on a
 * grid of inches. Figures are left out.
 */
export class Ways {
  private readonly columns: number;
  private readonly rows: number;
  /** None where the rock reaches the ceiling. */
  private readonly cells: (Cell | undefined)[] = [];
  private readonly floods = new Map<Cell | string, Float64Array>();

  constructor(private readonly board: Board) {
    this.columns = Math.floor(board.terrain.width / INCH);
    this.rows = Math.floor(board.terrain.depth / INCH);
    for (let row = 0; row < this.rows; row++)
      for (let column = 0; column < this.columns; column++) this.lay(column, row);
  }

  to(goal: Spot): Way {
    const anchor = minBy(this.around(goal), (cell) => distance(cell, goal) + DEAR * Math.abs(cell.z - goal.z));
    if (!anchor) return { from: (at) => distance(at, goal), along: () => goal };
    const costs = this.flood(anchor, () => [anchor]);
    return this.wayOver(
      costs,
      (cell) => overGrid(cell, anchor),
      (at) => distance(at, goal),
      () => goal,
    );
  }

  /** Off the table by the nearest of some edges. */
  out(edges: readonly Edge[]): Way {
    const { width, depth } = this.board.terrain;
    const toEdge = ({ x, y }: Point, edge: Edge): number =>
      (edge === 'north' ? y : edge === 'south' ? depth - y : edge === 'west' ? x : width - x) - BASE;
    const straight = (at: Point): number => edges.reduce((least, edge) => Math.min(least, toEdge(at, edge)), Infinity);
    const costs = this.flood(edges.join(), () =>
      this.cells.filter((cell): cell is Cell => !!cell && straight(cell) < INCH),
    );
    return this.wayOver(costs, straight, straight, ({ x, y, z }) => ({ x, y, z }));
  }

  private lay(column: number, row: number): void {
    const { board, cells, columns } = this;
    const point = { x: column * INCH + BASE, y: row * INCH + BASE };
    const top = board.topAt(point, BASE - GIVE);
    if (top?.rules.climb === 'never') {
      cells.push(undefined);
      return;
    }
    const cell: Cell = {
      x: point.x,
      y: point.y,
      z: top?.height ?? 0,
      index: cells.length,
      rough: !top && board.roughs.some(({ shape }) => shape.holds(point, 0)),
      stairs: top?.rules.climb === 'free',
      links: [],
    };
    for (const back of [1, columns - 1, columns, columns + 1]) {
      const other = cells[cell.index - back];
      if (!other || Math.abs(other.x - cell.x) > INCH) continue;
      const cost = stepCost(cell, other);
      cell.links.push({ to: other, cost });
      other.links.push({ to: cell, cost });
    }
    cells.push(cell);
  }

  private around({ x, y }: Point): Cell[] {
    const column = Math.max(0, Math.min(this.columns - 2, Math.floor((x - BASE) / INCH)));
    const row = Math.max(0, Math.min(this.rows - 2, Math.floor((y - BASE) / INCH)));
    const found: Cell[] = [];
    for (let corner = 0; corner < 4; corner++) {
      const cell = this.cells[(row + (corner >> 1)) * this.columns + column + (corner & 1)];
      if (cell) found.push(cell);
    }
    return found;
  }

  private flood(key: Cell | string, sources: () => Cell[]): Float64Array {
    const known = this.floods.get(key);
    if (known) return known;
    const costs = new Float64Array(this.cells.length).fill(OUT_OF_REACH * DEAR);
    const queued = new Uint8Array(this.cells.length);
    const queue = sources();
    for (const { index } of queue) costs[index] = 0;
    for (const { index, links } of queue) {
      queued[index] = 0;
      for (const { to, cost } of links) {
        const total = (costs[index] as number) + cost;
        if (total >= (costs[to.index] as number) - 1) continue;
        costs[to.index] = total;
        if (!queued[to.index]) queue.push(to);
        queued[to.index] = 1;
      }
    }
    this.floods.set(key, costs);
    return costs;
  }

  private wayOver(
    costs: Float64Array,
    unhindered: (cell: Cell) => number,
    straight: (at: Spot) => number,
    end: (last: Cell) => Spot,
  ): Way {
    const costOf = ({ index }: Cell): number => costs[index] as number;
    return {
      from: (at) => {
        let detour = OUT_OF_REACH;
        for (const cell of this.around(at))
          detour = Math.min(detour, costOf(cell) - unhindered(cell) + DEAR * Math.abs(cell.z - at.z));
        return Math.max(0, straight(at) + Math.max(0, detour));
      },
      along: (at, length) => {
        let cell = minBy(this.around(at), (near) => costOf(near) + distance(near, at) + DEAR * Math.abs(near.z - at.z));
        if (!cell) return at;
        for (const left = costOf(cell) - length; costOf(cell) > Math.max(0, left); ) {
          // Of equal steps, the one that leaves the least in a straight line keeps the way from hugging the grid.
          const next: Cell | undefined = minBy(cell.links, ({ to, cost }) => costOf(to) + cost + straight(to) / 50)?.to;
          if (!next || costOf(next) >= costOf(cell)) break;
          cell = next;
        }
        return costOf(cell) === 0 ? end(cell) : { x: cell.x, y: cell.y, z: cell.z };
      },
    };
  }
}

const known = new WeakMap<Board, Ways>();

export function waysOn(board: Board): Ways {
  const ways = known.get(board) ?? new Ways(board);
  known.set(board, ways);
  return ways;
}
