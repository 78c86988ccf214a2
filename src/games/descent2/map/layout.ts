import { type Cell, cellAt, EAST, SOUTH } from '../../../grid/cell';
import type { Edge } from '../../../grid/grid';
import { clustersOf, type Spot, spotsOf } from '../../../grid/notation';
import type { Space, Terrain } from '../quest/schema';

export const ENTRANCE = 'entrance';

/** What a letter means unless a map's legend says otherwise. */
export const PLAIN_LEGEND: Readonly<Record<string, Space>> = {
  '.': {},
  o: { terrain: 'obstacle' },
  '~': { terrain: 'water' },
  _: { terrain: 'pit' },
  '^': { terrain: 'hazard' },
  '+': { high: true },
  '=': { stairs: true },
  D: { door: 'door' },
  P: { door: 'portcullis' },
  E: { place: ENTRANCE },
  '2': { search: 2 },
  '3': { search: 3 },
  '4': { search: 4 },
};

export interface DoorPlan {
  kind: 'door' | 'portcullis';
  /** It stands along the `facing` side of these spaces, which is east or south. */
  cells: readonly Cell[];
  facing: number;
  locked: boolean;
  open: boolean;
}

/** All that a map's drawing says. */
export interface Layout {
  cells: readonly Cell[];
  terrain: ReadonlyMap<Cell, Terrain>;
  high: readonly Cell[];
  stairs: readonly Cell[];
  /** Elevation lines, each from the high space to the low. */
  ledges: readonly Edge[];
  doors: readonly DoorPlan[];
  searches: readonly { cell: Cell; heroes: number }[];
  places: ReadonlyMap<string, readonly Cell[]>;
}

/** Leaves room for the walls above and to the left. */
export const MARGIN = 4;
export const cellOfSpot = ({ x, y }: Spot): Cell => cellAt(x + MARGIN, y + MARGIN);

export function layoutOf(drawing: string, legend: Readonly<Record<string, Space>>): Layout {
  const spots = spotsOf(drawing);
  const meaning = ({ letter }: Spot): Space => legend[letter] ?? PLAIN_LEGEND[letter] ?? {};
  const spaces = new Map(spots.map((spot) => [cellOfSpot(spot), meaning(spot)]));
  const where = (holds: (space: Space) => unknown): Cell[] =>
    [...spaces].filter(([, space]) => holds(space)).map(([cell]) => cell);
  const isLow = (space: Space | undefined): boolean => space !== undefined && !space.high && !space.stairs;
  const high = where((space) => space.high && !space.stairs);

  const doorOf = (cluster: Spot[]): DoorPlan => {
    const cells = cluster.map(cellOfSpot);
    const { door = 'door', locked = false, open = false } = meaning(cluster[0] as Spot);
    const leadsEast = cells.every((cell) =>
      [EAST, -EAST].every((way) => spaces.has(cell + way) && !cells.includes(cell + way)),
    );
    return { kind: door, cells, facing: leadsEast ? EAST : SOUTH, locked, open };
  };

  const places = new Map<string, Cell[]>();
  for (const [cell, { place = [] }] of spaces)
    for (const name of [place].flat()) places.set(name, [...(places.get(name) ?? []), cell]);

  return {
    cells: [...spaces.keys()],
    terrain: new Map([...spaces].flatMap(([cell, { terrain }]) => (terrain ? [[cell, terrain] as const] : []))),
    high,
    stairs: where((space) => space.stairs),
    ledges: high.flatMap((cell) =>
      [EAST, -EAST, SOUTH, -SOUTH]
        .filter((way) => isLow(spaces.get(cell + way)))
        .map((way): Edge => [cell, cell + way]),
    ),
    doors: clustersOf(spots.filter((spot) => meaning(spot).door)).map(doorOf),
    searches: [...spaces].flatMap(([cell, { search }]) => (search ? { cell, heroes: search } : [])),
    places,
  };
}

export const edgesOf = ({ cells, facing }: DoorPlan): Edge[] => cells.map((cell) => [cell, cell + facing]);
