import { type Board, GIVE } from './board';
import { along, type Body, distance, INCH, overlapping, type Point, ring, type Spot } from './point';

const STEP = 5;

export function fits(board: Board, point: Point, radius: number, others: readonly Body[]): boolean {
  return (
    !others.some(({ at, radius: theirs }) => distance(at, point) < radius + theirs) &&
    board.standingFault(point, radius) === undefined
  );
}

/** Points in widening rings, the nearest first, out to `furthest`. */
export function* spiral(centre: Point, furthest: number, step = INCH / 4): Generator<Point> {
  yield { x: centre.x, y: centre.y };
  for (let radius = step; radius <= furthest; radius += step)
    yield* ring(centre, radius, Math.min(48, Math.ceil((2 * Math.PI * radius) / step)));
}

/** The nearest place where a base fits, and which `suits`. */
export function nearestFit(
  board: Board,
  centre: Point,
  radius: number,
  others: readonly Body[],
  suits: (spot: Spot) => boolean = () => true,
): Spot | undefined {
  for (const point of spiral(centre, board.terrain.width + board.terrain.depth))
    if (fits(board, point, radius, others) && suits(board.spotAt(point))) return board.spotAt(point);
  return undefined;
}

export interface Slide {
  /** It passes through other bases, though it cannot end on one. */
  throughFigures?: boolean;
  /** Terrain no more than this much higher than its feet does not stop it. */
  clears?: number;
  /** Discs that stop it, even if bases do not. */
  bounds?: readonly Body[];
}

/**
 * Where a base comes to rest when it is driven in a straight line. It stops at higher terrain and at the table's
 * edge. If it goes over a drop, the spot is lower than it was.
 */
export function slide(
  board: Board,
  body: Body,
  angle: number,
  length: number,
  others: readonly Body[],
  { throughFigures = false, clears = 0, bounds = [] }: Slide = {},
): Spot {
  const { at, radius } = body;
  const solid = throughFigures ? bounds : [...others, ...bounds];
  const isStopped = (point: Point): boolean =>
    !board.isOnTable(point, radius) ||
    (board.topAt(point, radius - GIVE)?.height ?? 0) > at.z + clears ||
    solid.some((other) => overlapping({ at: { ...point, z: at.z }, radius }, other));
  const teeters = (point: Point): boolean =>
    at.z > 0 && board.spotAt(point).z < at.z && !fits(board, point, radius, []);

  let gone = 0;
  // A base whose centre is over the edge goes on until it has cleared it.
  while (gone < length || teeters(along(at, angle, gone))) {
    const next = gone < length ? Math.min(length, gone + STEP) : gone + STEP;
    if (isStopped(along(at, angle, next))) break;
    gone = next;
  }
  for (; gone > 0; gone -= STEP)
    if (fits(board, along(at, angle, gone), radius, others)) return board.spotAt(along(at, angle, gone));
  return at;
}
