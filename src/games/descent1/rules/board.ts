import { type Cell, cellAt, ROW } from '../../../grid/cell';
import { type Distances, type Edge, Grid } from '../../../grid/grid';
import type { Content, TerrainCard } from '../model/cards';
import type { Area, Door, DungeonMap, Mover } from '../model/state';

export const WALL = ' ';
export const FLOOR = '.';
/** Every space of a hidden area. */
export const UNKNOWN = '?';

export function spacesOf(area: Pick<Area, 'corner' | 'rows'>): { cell: Cell; letter: string }[] {
  const spaces: { cell: Cell; letter: string }[] = [];
  area.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      if (row.charAt(x) !== WALL) spaces.push({ cell: area.corner + cellAt(x, y), letter: row.charAt(x) });
  });
  return spaces;
}

export const edgesOf = (door: Door): Edge[] => door.cells.map((cell) => [cell, cell + door.facing]);

/** Everything that follows from a map: cells, terrain, links and distances. */
export class Board {
  readonly grid: Grid;
  /** The far ends of stairs and gateways, by cell. */
  readonly links = new Map<Cell, { kind: 'stairs' | 'gateway'; ends: readonly Cell[] }>();
  private readonly terrain: (TerrainCard | undefined)[] = [undefined];
  /** The pits that a boulder or a crushing wall lies over. */
  readonly roofs = new Map<Cell, Mover['kind']>();
  private readonly underMovers = new Map<Cell, TerrainCard | undefined>();
  private readonly areas: number[] = [-1];
  private readonly hollows = new Map<Cell, Distances>();
  private readonly ways = new Map<number, Distances>();
  private doorless: Grid | undefined;

  constructor(
    readonly map: DungeonMap,
    terrain: Content['terrain'],
  ) {
    const byLetter = new Map(Object.values(terrain).map((card) => [card.letter, card]));
    const cells: Cell[] = [];
    map.areas.forEach((area, index) => {
      for (const { cell, letter } of spacesOf(area)) {
        cells.push(cell);
        this.terrain.push(letter === FLOOR ? undefined : byLetter.get(letter));
        this.areas.push(index);
      }
    });
    this.grid = new Grid(cells, map.doors.filter((door) => !door.open).flatMap(edgesOf));
    for (const { kind, cells: under } of map.movers ?? [])
      for (const cell of under) {
        const ground = this.terrainAt(cell);
        this.underMovers.set(cell, ground);
        if (ground?.sunken) this.roofs.set(cell, kind);
        else this.terrain[this.grid.slotOf(cell)] = terrain[kind];
      }
    for (const { kind, ends } of map.links) {
      for (const cell of ends[0]) this.links.set(cell, { kind, ends: ends[1] });
      for (const cell of ends[1]) this.links.set(cell, { kind, ends: ends[0] });
    }
  }

  terrainAt(cell: Cell): TerrainCard | undefined {
    return this.terrain[this.grid.slotOf(cell)];
  }

  /** The terrain of the floor itself, whatever has rolled onto it. */
  groundAt(cell: Cell): TerrainCard | undefined {
    return this.underMovers.has(cell) ? this.underMovers.get(cell) : this.terrainAt(cell);
  }

  /** The index of a cell's area, or -1. */
  areaOf(cell: Cell): number {
    return this.areas[this.grid.slotOf(cell)] ?? -1;
  }

  cellsIn(area: number): Cell[] {
    return this.grid.cells.filter((cell) => this.areaOf(cell) === area);
  }

  /** Whether a figure could stand here, other figures aside. */
  isOpen(cell: Cell): boolean {
    return this.grid.has(cell) && !this.terrainAt(cell)?.blocksMovement;
  }

  /** Steps from a pit's space through the same pit. */
  hollowOf(cell: Cell): Distances {
    let hollow = this.hollows.get(cell);
    if (!hollow) {
      hollow = this.grid.flood([cell], (next) => this.terrainAt(next) === this.terrainAt(cell));
      this.hollows.set(cell, hollow);
    }
    return hollow;
  }

  /** Steps to a cell for a small figure that opens unlocked doors and takes stairs, ignoring other figures. */
  wayTo(cell: Cell, flying = false): Distances {
    const key = cell + (flying ? ROW * ROW : 0);
    let way = this.ways.get(key);
    if (!way) {
      const shut = this.map.doors.filter((door) => !door.open);
      const fast = shut.filter((door) => door.unexplored || door.locked || door.key);
      this.doorless ??= shut.length > fast.length ? new Grid(this.grid.cells, fast.flatMap(edgesOf)) : this.grid;
      const passes = (next: Cell): boolean => !this.terrainAt(next)?.[flying ? 'impassable' : 'blocksMovement'];
      const linked = this.links.size > 0 ? (from: Cell) => this.links.get(from)?.ends : undefined;
      this.ways.set(key, (way = this.doorless.flood([cell], passes, linked)));
    }
    return way;
  }

  /** The spaces from which a door can be worked. */
  beside(door: Door): Cell[] {
    const along = door.cells[1] - door.cells[0];
    const near = [door.cells[0] - along, ...door.cells, door.cells[1] + along];
    return [...near, ...near.map((cell) => cell + door.facing)].filter((cell) => this.grid.has(cell));
  }
}

const boards = new WeakMap<DungeonMap, Board>();

export function boardOf(map: DungeonMap, content: Content): Board {
  let board = boards.get(map);
  if (!board) boards.set(Object.freeze(map), (board = new Board(map, content.terrain)));
  return board;
}
