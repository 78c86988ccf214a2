import type { Path } from '../../../script/read';
import type { Board } from '../geometry/board';
import { fits, nearestFit } from '../geometry/placing';
import { distance, INCH, inches, type Point } from '../geometry/point';
import { findWay } from '../geometry/search';

const BASE = INCH / 2;
const WALKER = { radius: BASE, climb: 'normal', strides: true, ghosts: false } as const;
const ZONE = 6 * INCH;
/** A full warband with its summoned help. */
const LARGEST_BAND = 16;

/** A table with `doors` is a crypt, which also needs these places. */
export const CRYPT_PLACES = ['doors', 'treasures', 'guards', 'entries'] as const;

export interface TableFault {
  path: Path;
  message: string;
}

function standingRoom(board: Board, step: number): Point[] {
  const points: Point[] = [];
  for (let x = BASE; x < board.terrain.width; x += step)
    for (let y = BASE; y < board.terrain.depth; y += step) if (fits(board, { x, y }, BASE, [])) points.push({ x, y });
  return points;
}

/** What would keep a game on this table from being played to its end. */
export function tableFaults(board: Board, places: Readonly<Record<string, readonly Point[]>>): TableFault[] {
  const { width, depth } = board.terrain;
  const room = standingRoom(board, 1.5 * INCH);
  const zones = {
    north: ({ y }: Point) => y < ZONE,
    south: ({ y }: Point) => y > depth - ZONE,
    ...(!places.doors && { west: ({ x }: Point) => x < ZONE, east: ({ x }: Point) => x > width - ZONE }),
  };
  const faults: TableFault[] = Object.entries(zones)
    .filter(([, holds]) => room.filter(holds).length < LARGEST_BAND)
    .map(([edge]) => ({
      path: ['pieces'],
      message: `No warband has room within 6″ of the ${edge} edge. Clear some ground there.`,
    }));
  for (const name of places.doors ? CRYPT_PLACES : [])
    if (!places[name])
      faults.push({ path: ['places'], message: `A table with "doors" is a crypt, and needs "${name}" too.` });
  if (places.doors && places.doors.length !== 6)
    faults.push({ path: ['places', 'doors'], message: 'A crypt has exactly 6 doors.' });
  for (const [name, points] of Object.entries(places))
    for (const [index, point] of points.entries()) {
      const near = board.isOnTable(point, 0) ? nearestFit(board, point, BASE, []) : undefined;
      if (!near || distance(near, point) > 1.4 * INCH)
        faults.push({
          path: ['places', name, index],
          message: 'No figure can stand at this place. Move it onto open ground.',
        });
    }
  // Only walls that reach the ceiling can cut a place off.
  const start = room.find(zones.south);
  if (faults.length > 0 || !start || !board.solids.some(({ rules }) => rules.climb === 'never')) return faults;
  const cutOff = standingRoom(board, 3 * INCH).find((point) => !findWay(board, WALKER, board.spotAt(start), point, []));
  if (!cutOff) return [];
  const where = `${inches(cutOff.x)} across and ${inches(cutOff.y)} down`;
  return [
    { path: ['pieces'], message: `The ground at ${where} is walled off. Leave a gap of over 1″ to it, or fill it in.` },
  ];
}
