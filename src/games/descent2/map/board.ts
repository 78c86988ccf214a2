import type { Cell } from '../../../grid/cell';
import { type Distances, type Edge, Grid } from '../../../grid/grid';
import type { Door } from '../model/state';
import type { Terrain } from '../quest/schema';
import { type DoorPlan, edgesOf, type Layout } from './layout';
import { type Blocks, cornersSee } from './sight';

const UNTRIED = 0;
const HIDDEN = 1;
const IN_THE_OPEN = 2;

/** A map with its doors as they stand. It knows nothing of figures. */
export class Board {
  /** For adjacency, counting and sight. */
  readonly near: Grid;
  /** As `near`, with the elevation lines. */
  readonly level: Grid;
  readonly walk: Grid;
  readonly air: Grid;
  private readonly terrains: (Terrain | undefined)[];
  private readonly counts: (Distances | undefined)[];
  private readonly sights: Uint8Array;

  constructor(
    readonly layout: Layout,
    closed: readonly DoorPlan[],
  ) {
    const shut = closed.flatMap(edgesOf);
    const opaque = closed.filter(({ kind }) => kind === 'door').flatMap(edgesOf);
    const grid = (...edges: (readonly Edge[])[]): Grid => new Grid(layout.cells, edges.flat());
    this.near = grid(opaque);
    this.level = grid(opaque, layout.ledges);
    this.walk = grid(shut, layout.ledges);
    this.air = grid(shut);
    this.terrains = [undefined, ...layout.cells.map((cell) => layout.terrain.get(cell))];
    this.counts = this.terrains.map(() => undefined);
    this.sights = new Uint8Array(this.terrains.length ** 2);
  }

  terrainAt(cell: Cell): Terrain | undefined {
    return this.terrains[this.near.slotOf(cell)];
  }

  readonly isObstacle = (cell: Cell): boolean => this.terrainAt(cell) === 'obstacle';
  readonly isFloor = (cell: Cell): boolean => this.near.has(cell) && !this.isObstacle(cell);

  areAdjacent(a: Cell, b: Cell): boolean {
    return this.near.touches(a, b) && !this.isObstacle(a) && !this.isObstacle(b);
  }

  neighbours(cell: Cell): Cell[] {
    return this.near.neighbours(cell).filter(this.isFloor);
  }

  distance(from: Cell, to: Cell): number {
    return (this.counts[this.near.slotOf(from)] ??= this.near.flood([from], this.isFloor))(to);
  }

  /** `blocks` must hold for obstacles too. */
  sees(from: Cell, to: Cell, blocks: Blocks): boolean {
    if (from === to || this.near.touches(from, to)) return true;
    const pair = this.near.slotOf(from) * this.terrains.length + this.near.slotOf(to);
    if (this.sights[pair] === UNTRIED)
      this.sights[pair] = cornersSee(this.near, from, to, this.isObstacle) ? IN_THE_OPEN : HIDDEN;
    return this.sights[pair] === IN_THE_OPEN && cornersSee(this.near, from, to, blocks);
  }
}

export const MOST_DOORS = 12;
const MOST_KEPT = 32;
const boards = new WeakMap<Layout, Map<number, Board>>();

export function boardOf(layout: Layout, doors: readonly Door[]): Board {
  let key = 0;
  for (const { open } of doors) key = key * 2 + (open ? 1 : 0);
  let known = boards.get(layout);
  const kept = known?.get(key);
  if (kept) return kept;
  if (!known || known.size >= MOST_KEPT) boards.set(layout, (known = new Map<number, Board>()));
  const board = new Board(
    layout,
    layout.doors.filter((_, index) => !doors[index]?.open),
  );
  known.set(key, board);
  return board;
}
