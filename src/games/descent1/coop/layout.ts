import { type Cell, cellAt, NORTH, ROW, rightOf, xOf, yOf } from '../../../grid/cell';
import { type Box, boxAround, boxesMeet, type Spot } from '../../../grid/notation';
import { pointOf } from '../../../grid/sketch';
import { minBy, must, repeat } from '../../../kernel/lists';
import type { Content } from '../model/cards';
import type { Area, Door, DungeonMap, Link } from '../model/state';
import { FLOOR, WALL } from '../rules/board';
import type { Doorway, Room } from './rooms/room';

type Point = { x: number; y: number };
export type Opening = Pick<Door, 'cells' | 'facing'>;

/** A room as it would lie on the table. */
export interface Layout {
  /** The room itself and, where it had to be laid far away, first a landing with stairs to it. */
  areas: Area[];
  links: Link[];
  exits: Opening[];
  cellOf(spot: Spot): Cell;
}

const LONGEST_PASSAGE = 10;
/** The room to keep free beyond an unexplored door. */
const LANE = { length: 11, reach: 4 };
const MARGIN = 3;
const START = cellAt(128, 128);

const stepOf = (side: number): Point => (Math.abs(side) === 1 ? { x: side, y: 0 } : { x: 0, y: Math.sign(side) });
const offset = (from: Point, side: number, forward: number, across: number): Point => {
  const [ahead, right] = [stepOf(side), stepOf(rightOf(side))];
  return { x: from.x + ahead.x * forward + right.x * across, y: from.y + ahead.y * forward + right.y * across };
};

function boxOf({ corner, rows }: Area): Box {
  const { x, y } = pointOf(corner);
  return { left: x, top: y, right: x + Math.max(...rows.map((row) => row.length)) - 1, bottom: y + rows.length - 1 };
}

/** The left-hand space of a doorway, for someone walking through it. */
function leftOf({ cells, facing }: Opening): Cell {
  return cells[0] + rightOf(facing) === cells[1] ? cells[0] : cells[1];
}

function laneOf(opening: Opening): Box {
  const from = pointOf(leftOf(opening));
  return boxAround([
    offset(from, opening.facing, 3, -LANE.reach),
    offset(from, opening.facing, LANE.length, LANE.reach + 1),
  ]);
}

interface Fit {
  pointOf(spot: Point): Point;
  box: Box;
  passage: Point[];
  exits: Opening[];
}

/** The room with its way in `gap` spaces beyond a doorway. */
function fitTo(room: Room, way: Doorway, inward: Point, opening: Opening, gap: number, mirrored: boolean): Fit {
  const from = pointOf(leftOf(opening));
  const right = { x: -inward.y, y: inward.x };
  const along = (spot: Point, axis: Point): number => spot.x * axis.x + spot.y * axis.y;
  const left = must(
    minBy(way.spots, (spot) => along(spot, right)),
    'a doorway',
  );
  const place = (spot: Point): Point => {
    const across = along(spot, right) - along(left, right);
    return offset(
      from,
      opening.facing,
      gap + 1 + along(spot, inward) - along(left, inward),
      mirrored ? 1 - across : across,
    );
  };
  const exitOf = ({ spots: [a, b], out }: Doorway): Opening => {
    const [first, second, beyond] = [place(a), place(b), place({ x: a.x + out.x, y: a.y + out.y })];
    const facing = cellAt(beyond.x, beyond.y) - cellAt(first.x, first.y);
    return { cells: [cellAt(first.x, first.y), cellAt(second.x, second.y)], facing };
  };
  const drawn = boxAround(room.spots);
  const box = boxAround([place({ x: drawn.left, y: drawn.top }), place({ x: drawn.right, y: drawn.bottom })]);
  const passage = Array.from({ length: gap * 2 }, (_, index) =>
    offset(from, opening.facing, 1 + (index >> 1), index & 1),
  );
  return { pointOf: place, box, passage, exits: room.exits.map(exitOf) };
}

const lettered = ({ x, y }: Point, letter: string): Point & { letter: string } => ({ x, y, letter });

function areaOf(room: Room, letters: readonly (Point & { letter: string })[]): Area {
  const { left, top, right, bottom } = boxAround(letters);
  const rows = repeat(WALL, bottom - top + 1).map((wall) => repeat(wall, right - left + 1));
  for (const { x, y, letter } of letters) must(rows[y - top], 'a row')[x - left] = letter;
  const { id, title, origin = 'house', setting = 'dungeon' } = room;
  return {
    room: id,
    name: title,
    origin,
    setting,
    corner: cellAt(left, top),
    rows: rows.map((row) => row.join('').trimEnd()),
  };
}

function layoutOf(content: Content, room: Room, fit: Fit, passageLetter = FLOOR): Layout {
  const cellOf = (spot: Spot): Cell => {
    const { x, y } = fit.pointOf(spot);
    return cellAt(x, y);
  };
  const letterOf = ({ letter }: Spot): string => content.terrain[room.meanings[letter]?.terrain ?? '']?.letter ?? FLOOR;
  const letters = [
    ...fit.passage.map((point) => lettered(point, passageLetter)),
    ...room.spots.map((spot) => lettered(fit.pointOf(spot), letterOf(spot))),
  ];
  const links = room.links.map(({ kind, ends }): Link => ({ kind, ends: [ends[0].map(cellOf), ends[1].map(cellOf)] }));
  return { areas: [areaOf(room, letters)], links, exits: fit.exits, cellOf };
}

/** The entrance, in the middle of the table, as it was drawn. */
export function layEntrance(content: Content, room: Room): Layout {
  const way = must(room.exits[0], "the entrance's exit");
  return layoutOf(
    content,
    room,
    fitTo(room, way, stepOf(NORTH), { cells: [START, START + 1], facing: NORTH }, 0, false),
  );
}

const isOnTable = (box: Box): boolean =>
  Math.min(box.left, box.top) >= MARGIN && Math.max(box.right, box.bottom) < ROW - MARGIN;

/**
 * Lays a room beyond a door with no overlap: turned to fit, mirrored if that helps, and at the end of as long a
 * passage as it takes. Of the ways that fit, it takes the one that leaves most room for the unexplored doors.
 */
export function layBeyond(content: Content, map: DungeonMap, door: Opening & { id: string }, room: Room): Layout {
  const way = must(room.entrance, `the way into ${room.id}`);
  const inward = { x: -way.out.x, y: -way.out.y };
  const boxes = map.areas.map(boxOf);
  const isBehind = (box: Box): boolean => boxesMeet(box, boxAround(door.cells.map(pointOf)));
  const doors = map.doors.filter((other) => other.unexplored && other.id !== door.id);
  // Each unexplored door keeps one space beyond it, enough for stairs.
  const thresholds = doors.map(({ cells, facing }) => boxAround(cells.map((cell) => pointOf(cell + facing))));
  const lanes = doors.map(laneOf);

  const isFree = ({ box, passage, exits }: Fit): boolean => {
    const corridor = boxAround(passage);
    const steps = exits.map(({ cells, facing }) => boxAround(cells.map((cell) => pointOf(cell + facing))));
    const others = [...boxes, ...thresholds];
    return (
      isOnTable(box) &&
      !others.some((other) => boxesMeet(other, box) || steps.some((step) => boxesMeet(other, step))) &&
      !others.some((other) => boxesMeet(other, corridor) && !isBehind(other))
    );
  };
  const crowding = ({ box, passage, exits }: Fit): number =>
    passage.length +
    12 * lanes.filter((lane) => boxesMeet(lane, box)).length +
    12 * exits.map(laneOf).filter((lane) => !isOnTable(lane) || boxes.some((other) => boxesMeet(other, lane))).length;

  let best: Fit | undefined;
  // A fit is at least as crowded as its passage is long, so longer ones need not be tried.
  for (let gap = 1; gap <= LONGEST_PASSAGE && !(best && crowding(best) <= gap * 2); gap++)
    for (const mirrored of map.areas.length % 2 ? [false, true] : [true, false]) {
      const fit = fitTo(room, way, inward, door, gap, mirrored);
      if (isFree(fit) && (!best || crowding(fit) < crowding(best))) best = fit;
    }
  if (best) return layoutOf(content, room, best);

  const here = pointOf(door.cells[0]);
  const sites: Cell[] = [];
  for (let y = 8; y < ROW - 8; y += 8) for (let x = 8; x < ROW - 8; x += 8) sites.push(cellAt(x, y));
  const away = (site: Cell): number => Math.hypot(xOf(site) - here.x, yOf(site) - here.y);
  const fitAt = (site: Cell): Fit =>
    fitTo(room, way, inward, { cells: [site, site + rightOf(door.facing)], facing: door.facing }, 1, false);
  const isClear = (fit: Fit): boolean =>
    isFree(fit) && crowding(fit) === fit.passage.length && !boxes.some((box) => boxesMeet(box, boxAround(fit.passage)));
  const far = fitAt(
    must(
      sites.sort((a, b) => away(a) - away(b)).find((site) => away(site) > 12 && isClear(fitAt(site))),
      'room on the table',
    ),
  );
  const stairs = must(content.terrain.stairs, 'stairs').letter;
  const landing = door.cells.map((cell) => cell + door.facing);
  const layout = layoutOf(content, room, far, stairs);
  layout.areas.unshift({
    ...areaOf(
      room,
      landing.map((cell) => lettered(pointOf(cell), stairs)),
    ),
    room: '',
    name: 'Stairs',
  });
  layout.links.push({ kind: 'stairs', ends: [landing, far.passage.map(({ x, y }) => cellAt(x, y))] });
  return layout;
}
