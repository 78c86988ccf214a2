import type { BaseSize, Pose } from '../../../grid/base';
import { type Cell, cellAt, DIRECTIONS } from '../../../grid/cell';
import { type Distances, type Edge, Grid } from '../../../grid/grid';
import { Views } from '../../../grid/views';
import { areSame, flatMap } from '../../../kernel/lists';
import { Memo, memoized } from '../../../kernel/memo';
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

const terrainByLetter = memoized(
  (terrain: Content['terrain']) => new Map(Object.values(terrain).map((card) => [card.letter, card])),
);

/** What a search needs to know to step from a space. */
interface Space {
  ground: TerrainCard | undefined;
  /** A bit for each of `DIRECTIONS` that no wall or door stops. */
  open: number;
  /** A bit for each in which the next cell has terrain. */
  rough: number;
}

/** A large base where it fits. */
export interface Stance {
  pose: Pose;
  cells: readonly Cell[];
  ground: TerrainCard | undefined;
  /** Where one step leads, as far as walls and doors go. */
  steps(): readonly Stance[];
}

/** The stances of one size of base, by pose; null where it does not fit. */
type Stances = Map<Pose, Stance | null>;

/** The spaces on or next to some centres. */
export interface Surroundings {
  cells: readonly Cell[];
  /** For each of them, the last centre that it is on or next to. */
  centres: ReadonlyMap<Cell, Cell>;
}

/** Everything that follows from a map: cells, terrain, links and distances. */
export class Board {
  readonly grid: Grid;
  /** Some of its terrain has hooks. */
  readonly hasHooks: boolean;
  /** The far ends of stairs and gateways, by cell. */
  readonly links = new Map<Cell, { kind: 'stairs' | 'gateway'; ends: readonly Cell[] }>();
  private readonly terrain: (TerrainCard | undefined)[] = [undefined];
  /** The pits that a boulder or a crushing wall lies over. */
  readonly roofs = new Map<Cell, Mover['kind']>();
  /** What `stanceOf` has worked out. */
  readonly stances = new Map<BaseSize, Stances>();
  private readonly underMovers = new Map<Cell, TerrainCard | undefined>();
  private readonly areas: number[] = [-1];
  private readonly spaces: (Space | undefined)[];
  private readonly hollows = new Map<Cell, Distances>();
  /** Two for each slot: on foot, and flying. */
  private readonly ways: (Distances | undefined)[];
  private latestAround: { of: readonly Cell[]; found: Surroundings } | undefined;
  private opened: Board | undefined;
  private floorViews: Views | undefined;
  private shown: readonly Cell[] | undefined;
  private readonly hiddenAreas: boolean[] = [];

  constructor(
    readonly map: DungeonMap,
    private readonly cards: Content['terrain'],
  ) {
    const byLetter = terrainByLetter(cards);
    const cells: Cell[] = [];
    map.areas.forEach((area, index) => {
      this.hiddenAreas.push(area.hidden === true);
      for (const { cell, letter } of spacesOf(area)) {
        cells.push(cell);
        this.terrain.push(letter === FLOOR ? undefined : byLetter.get(letter));
        this.areas.push(index);
      }
    });
    this.grid = new Grid(
      cells,
      flatMap(map.doors, (door) => (door.open ? [] : edgesOf(door))),
    );
    this.ways = new Array<undefined>(2 * (cells.length + 1));
    this.spaces = new Array<undefined>(cells.length + 1);
    for (const { kind, cells: under } of map.movers ?? [])
      for (const cell of under) {
        const ground = this.terrainAt(cell);
        this.underMovers.set(cell, ground);
        if (ground?.sunken) this.roofs.set(cell, kind);
        else this.terrain[this.grid.slotOf(cell)] = cards[kind];
      }
    this.hasHooks = this.terrain.some((card) => card?.hooks);
    for (const { kind, ends } of map.links) {
      for (const cell of ends[0]) this.links.set(cell, { kind, ends: ends[1] });
      for (const cell of ends[1]) this.links.set(cell, { kind, ends: ends[0] });
    }
  }

  terrainAt(cell: Cell): TerrainCard | undefined {
    return this.terrain[this.grid.slotOf(cell)];
  }

  spaceAt(cell: Cell): Space {
    return (this.spaces[this.grid.slotOf(cell)] ??= this.survey(cell));
  }

  private survey(cell: Cell): Space {
    let rough = 0;
    for (let way = 0; way < 8; way++) if (this.terrainAt(cell + (DIRECTIONS[way] ?? 0))) rough |= 1 << way;
    return { ground: this.terrainAt(cell), open: this.grid.stepsFrom(cell), rough };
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
    const slot = this.grid.slotOf(cell);
    return slot !== 0 && !this.terrain[slot]?.blocksMovement;
  }

  /** A quick test for many spaces: false means that no figure or card could give a line of sight between these two. */
  mightSee(from: Cell, to: Cell): boolean {
    const { links } = this;
    return this.views.joins(from, to) || (links.size > 0 && (links.has(from) || links.has(to)));
  }

  /** The spaces that `mightSee` allows from any of some. */
  inViewOf(eyes: readonly Cell[]): readonly Cell[] {
    if (eyes.length === 1 && this.links.size === 0) return this.views.from(eyes[0] ?? 0);
    return this.grid.cells.filter((cell) => eyes.some((eye) => this.mightSee(eye, cell)));
  }

  private get views(): Views {
    return (this.floorViews ??= Views.of(this.grid.cells));
  }

  /** The spaces of the areas that are not hidden. */
  get revealed(): readonly Cell[] {
    return (this.shown ??= this.grid.cells.filter((cell) => !this.isHidden(cell)));
  }

  isHidden(cell: Cell): boolean {
    return this.hiddenAreas[this.areaOf(cell)] === true;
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
    const { ways } = (this.opened ??= this.withDoorsOpen());
    return (ways[2 * this.grid.slotOf(cell) + Number(flying)] ??= this.opened.findWay(cell, flying));
  }

  private findWay(cell: Cell, flying: boolean): Distances {
    const passes = (next: Cell): boolean =>
      !(flying ? this.terrainAt(next)?.impassable : this.terrainAt(next)?.blocksMovement);
    const linked = this.links.size > 0 ? (from: Cell) => this.links.get(from)?.ends : undefined;
    return this.grid.flood([cell], passes, linked);
  }

  /** The board with every door open that anyone may open. Boards that differ only in those share its ways. */
  private withDoorsOpen(): Board {
    const isUnlocked = (door: Door): boolean => !(door.open || door.unexplored || door.locked || door.key);
    const { doors } = this.map;
    if (!doors.some(isUnlocked)) return this;
    const opened = doors.map((door) => (isUnlocked(door) ? { ...door, open: true } : door));
    return sharedBoard({ ...this.map, doors: opened }, this.cards);
  }

  around(of: readonly Cell[]): Surroundings {
    const latest = this.latestAround;
    return latest && areSame(latest.of, of) ? latest.found : this.findAround(of);
  }

  private findAround(of: readonly Cell[]): Surroundings {
    const centres = new Map<Cell, Cell>();
    for (const centre of of) for (const cell of [centre, ...this.grid.neighbours(centre)]) centres.set(cell, centre);
    this.latestAround = { of, found: { cells: [...centres.keys()], centres } };
    return this.latestAround.found;
  }

  /** The spaces from which a door can be worked. */
  beside(door: Door): Cell[] {
    const along = door.cells[1] - door.cells[0];
    const cells: Cell[] = [];
    for (let across = 0; across <= 1; across++)
      for (let place = -1; place <= 2; place++) {
        // A product may be -0, which would make the cell a float.
        const cell = (door.cells[0] + place * along + across * door.facing) | 0;
        if (this.grid.has(cell)) cells.push(cell);
      }
    return cells;
  }
}

const boards = new WeakMap<DungeonMap, Board>();
/** A door that is shut again, or another game of the same quest, comes back to a map that has been worked out. */
const latestBoards = memoized<Content['terrain'], Memo<string, Board>>(() => new Memo(24));

function sharedBoard(map: DungeonMap, terrain: Content['terrain']): Board {
  // It gets a copy, since an entry that points at its own key lasts until a full garbage collection.
  return latestBoards(terrain).get(JSON.stringify(map), () => new Board(Object.freeze({ ...map }), terrain));
}

export function boardOf(map: DungeonMap, content: Content): Board {
  let board = boards.get(map);
  if (!board) boards.set(Object.freeze(map), (board = sharedBoard(map, content.terrain)));
  return board;
}
