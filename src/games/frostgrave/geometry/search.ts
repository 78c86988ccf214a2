import { must, sumBy } from '../../../kernel/lists';
import { type Board, GIVE } from './board';
import { type Body, distance, distanceToSegment, type Point, ring, type Spot } from './point';
import { costOver, type Gait, type Stretch, stretchesOf } from './route';
import type { Corner } from './shape';

interface Node {
  corner: Corner;
  /** The straight distance still to go, which no way can beat. */
  left: number;
  cost: number;
  z: number;
  closed: boolean;
  /** It is a corner of the terrain. */
  fixed: boolean;
  before: Node | undefined;
  leg: Stretch[] | undefined;
}

const EIGHTH = Math.PI / 8;
/** Corners are rounded to whole units, so a line along a side may seem to cut it. */
const LEEWAY = 0.08;

const anywhere = ({ x, y }: Point): Corner => ({ x, y, nx: 0, ny: 0, slack: 1 });

function cornersRound({ at, radius }: Body, gait: Gait): Corner[] {
  const reach = (radius + gait.radius + GIVE) / Math.cos(EIGHTH);
  return ring(at, reach, 8).map(({ x, y }) => ({
    x,
    y,
    nx: (x - at.x) / reach,
    ny: (y - at.y) / reach,
    slack: Math.sin(EIGHTH),
  }));
}

/** A shortest way only ever grazes a corner, which rules out most pairs before any terrain is looked at. */
function grazes({ nx, ny, slack }: Corner, dx: number, dy: number, length: number): boolean {
  return Math.abs(dx * nx + dy * ny) <= (slack + LEEWAY) * length;
}

/** Shunned ground is dear rather than forbidden, so that a figure which stands on it can get off. */
function burdenOf(gait: Gait, z: number, leg: readonly Stretch[]): number {
  const shunned = gait.shunsRough ? sumBy(leg, ({ rough, length }) => (rough ? length : 0)) : 0;
  return costOver(gait, z, leg) + 100 * shunned;
}

/** The ground between two corners of the terrain, which every search on a table asks about again. */
const crossings = new WeakMap<Corner, Map<Corner, Stretch[] | undefined>>();

function groundBetween(board: Board, gait: Gait, from: Node, to: Node): Stretch[] | undefined {
  if (!from.fixed || !to.fixed || gait.strides) return stretchesOf(board, gait, from.corner, to.corner);
  let known = crossings.get(from.corner);
  if (!known) crossings.set(from.corner, (known = new Map<Corner, Stretch[] | undefined>()));
  if (!known.has(to.corner)) known.set(to.corner, stretchesOf(board, gait, from.corner, to.corner));
  return known.get(to.corner);
}

function legBetween(board: Board, gait: Gait, discs: readonly Body[], first: Node, last: Node): Stretch[] | undefined {
  const from = first.corner;
  const to = last.corner;
  for (const { at, radius } of discs)
    if (distanceToSegment(at, from, to) < radius + gait.radius - GIVE) return undefined;
  if (!gait.ghosts) return groundBetween(board, gait, first, last);
  const [start, end] = [board.spotAt(from).z, board.spotAt(to).z];
  const drift = { from, to, length: distance(from, to), height: Math.min(start, end), rough: false, stairs: true };
  return end > start ? [drift, { ...drift, from: to, length: 0, height: end }] : [drift];
}

/** A long move is planned by its bot, checked and then made, so the last long search on each board is kept. */
const lastSearches = new WeakMap<Board, { question: string; way: readonly Stretch[] | undefined }>();

/** The cheapest way from one point to another, over or round the terrain and round the discs, that costs no more than about `limit`. */
export function findWay(
  board: Board,
  gait: Gait,
  start: Spot,
  goal: Point,
  obstacles: readonly Body[],
  limit = Number.POSITIVE_INFINITY,
): readonly Stretch[] | undefined {
  if (limit < Number.POSITIVE_INFINITY) return search(board, gait, start, goal, obstacles, limit);
  const question = JSON.stringify([
    gait,
    start,
    goal.x,
    goal.y,
    obstacles.map(({ at, radius }) => [at.x, at.y, radius]),
  ]);
  const last = lastSearches.get(board);
  if (last?.question === question) return last.way;
  const way = search(board, gait, start, goal, obstacles, limit);
  lastSearches.set(board, { question, way });
  return way;
}

/** An A* search over the corners of everything, grown by the mover's radius. */
function search(
  board: Board,
  gait: Gait,
  start: Spot,
  goal: Point,
  obstacles: readonly Body[],
  limit: number,
): Stretch[] | undefined {
  const direct = distance(start, goal);
  if (direct > limit) return undefined;
  // A disc that the mover is already in cannot hold it.
  const discs = obstacles.filter(({ at, radius }) => {
    const away = distance(start, at);
    return away >= radius + gait.radius - GIVE && away + distance(at, goal) <= limit + 2 * (radius + gait.radius);
  });
  const nodeAt = (corner: Corner, fixed = false): Node => ({
    corner,
    left: distance(corner, goal),
    cost: Number.POSITIVE_INFINITY,
    z: 0,
    closed: false,
    fixed,
    before: undefined,
    leg: undefined,
  });
  const reach = (from: Node, next: Node): void => {
    const leg = legBetween(board, gait, discs, from, next);
    const cost = leg ? from.cost + burdenOf(gait, from.z, leg) : Number.POSITIVE_INFINITY;
    if (!leg || cost >= next.cost) return;
    next.cost = cost;
    next.before = from;
    next.leg = leg;
    next.z = leg.at(-1)?.height ?? 0;
  };
  const first = nodeAt(anywhere(start));
  first.cost = 0;
  first.z = start.z;
  const last = nodeAt(anywhere(goal));
  reach(first, last);
  if (last.cost <= direct + 1) return last.leg;

  const bound = Math.min(limit, last.cost);
  const isUseful = (corner: Corner): boolean => distance(start, corner) + distance(corner, goal) < bound;
  const nodes = [last];
  for (const corner of gait.ghosts ? [] : board.cornersFor(gait.radius))
    if (isUseful(corner)) nodes.push(nodeAt(corner, true));
  for (const disc of discs)
    for (const corner of cornersRound(disc, gait))
      if (isUseful(corner) && board.isOnTable(corner, gait.radius)) nodes.push(nodeAt(corner));

  for (let node: Node | undefined = first; node && node !== last; ) {
    node.closed = true;
    const from: Node = node;
    node = undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const next of nodes) {
      if (next.closed) continue;
      const dx = next.corner.x - from.corner.x;
      const dy = next.corner.y - from.corner.y;
      const length = Math.sqrt(dx * dx + dy * dy);
      const hope = from.cost + length;
      const promising = hope < next.cost && hope + next.left <= Math.min(limit, last.cost);
      if (promising && grazes(from.corner, dx, dy, length) && grazes(next.corner, dx, dy, length)) reach(from, next);
      if (next.cost + next.left >= least) continue;
      least = next.cost + next.left;
      node = next;
    }
    // Nothing further can end within the limit.
    if (least > limit) break;
  }
  if (last.cost === Number.POSITIVE_INFINITY) return undefined;
  const way: Stretch[] = [];
  for (let node = last; node.before; node = node.before) way.unshift(...must(node.leg, 'a leg'));
  return way;
}
