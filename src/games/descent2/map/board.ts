import { type BaseSize, cellsUnder, cornerOf, type Pose, spacesIn, UPRIGHT } from '../../../grid/base';
import { type Cell, DIRECTIONS, EAST, SOUTH } from '../../../grid/cell';
import { type Edge, Grid, UNREACHABLE } from '../../../grid/grid';
import type { Door } from '../model/state';
import type { Terrain } from '../quest/schema';
import { type DoorPlan, edgesOf, type Layout } from './layout';
import { type Blocks, cornersSee } from './sight';

const UNCOUNTED = -1;
const UNTRIED = 0;
const BLOCKED = 1;
const CLEAR = 2;
/** Room for each size of base, level and upright. */
const LIES = 8;

/** A map with its doors as they stand. It knows nothing of figures. */
export class Board {
  /** For adjacency, counting and sight. */
  readonly near: Grid;
  /** As `near`, with the elevation lines. */
  readonly level: Grid;
  readonly walk: Grid;
  readonly air: Grid;
  private readonly terrains: (Terrain | undefined)[];
  /** Both have a row and a column for each slot. */
  private readonly counts: Int16Array;
  private readonly sights: Uint8Array;
  private readonly lies: Uint8Array;
  private readonly roughs: Uint8Array;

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
    this.counts = new Int16Array(this.terrains.length ** 2).fill(UNCOUNTED);
    this.roughs = Uint8Array.from([0, ...layout.cells], (cell) =>
      DIRECTIONS.reduce((mask, step, way) => mask | (layout.terrain.has(cell + step) ? 1 << way : 0), 0),
    );
    this.lies = new Uint8Array(this.terrains.length * LIES);
    this.sights = new Uint8Array(this.terrains.length ** 2);
  }

  terrainAt(cell: Cell): Terrain | undefined {
    return this.terrains[this.near.slotOf(cell)];
  }

  /** A bit for each of `DIRECTIONS` in which the next space has some terrain. */
  roughAround(cell: Cell): number {
    return this.roughs[this.near.slotOf(cell)] ?? 0;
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
    const pair = this.near.slotOf(from) * this.terrains.length + this.near.slotOf(to);
    if (this.counts[pair] === UNCOUNTED) this.countFrom(from);
    return this.counts[pair] ?? UNREACHABLE;
  }

  private countFrom(from: Cell): void {
    const steps = this.near.flood([from], this.isFloor);
    const row = this.near.slotOf(from) * this.terrains.length;
    this.counts[row] = UNREACHABLE;
    for (const cell of this.layout.cells) this.counts[row + this.near.slotOf(cell)] = steps(cell);
  }

  /** Whether a large base lies wholly on floor, with no wall or closed door through it. */
  holds(size: BaseSize, pose: Pose): boolean {
    const place = this.near.slotOf(cornerOf(pose)) * LIES + spacesIn(size) + (pose >= UPRIGHT ? 1 : 0);
    if (this.lies[place] === UNTRIED) {
      const cells = cellsUnder(size, pose);
      const isJoined = (cell: Cell, next: Cell): boolean => !cells.includes(next) || this.air.touches(cell, next);
      const isClear = (cell: Cell): boolean =>
        this.isFloor(cell) && isJoined(cell, cell + EAST) && isJoined(cell, cell + SOUTH);
      this.lies[place] = cells.every(isClear) ? CLEAR : BLOCKED;
    }
    return this.lies[place] === CLEAR;
  }

  /** `blocks` must hold for obstacles too. */
  sees(from: Cell, to: Cell, blocks: Blocks): boolean {
    if (from === to || this.near.touches(from, to)) return true;
    const pair = this.near.slotOf(from) * this.terrains.length + this.near.slotOf(to);
    if (this.sights[pair] === UNTRIED)
      this.sights[pair] = cornersSee(this.near, from, to, this.isObstacle) ? CLEAR : BLOCKED;
    return this.sights[pair] === CLEAR && cornersSee(this.near, from, to, blocks);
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
