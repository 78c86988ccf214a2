import { distance, type Point } from '../../../../games/frostgrave/geometry/point';
import type { Written } from '../../../../games/frostgrave/tables/file';
import { minBy } from '../../../../kernel/lists';
import { CELL, clamp } from '../../../board/geometry';
import type { Stroke } from '../../../editor/format';

type Shape = Pick<Written, 'box' | 'line' | 'round' | 'outline'>;

export const SHAPES = ['Box', 'Line', 'Round', 'Freehand'] as const;

const MOST_CORNERS = 16;
const FURTHEST = 96;

/** Map pixels to the nearest half inch. */
export const snapped = (pixels: number): number => Math.round((2 * pixels) / CELL) / 2;

export const inInches = ({ x, y }: Point): Point => ({
  x: clamp(snapped(x), 0, FURTHEST),
  y: clamp(snapped(y), 0, FURTHEST),
});

const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** The convex shape round some points, less its flattest corners if it has too many. */
export function hullOf(points: readonly Point[]): Point[] {
  const half = (sorted: readonly Point[]): Point[] =>
    sorted
      .reduce<Point[]>((chain, point) => {
        while (chain.length > 1 && turn(chain.at(-2) ?? point, chain.at(-1) ?? point, point) <= 0) chain.pop();
        return [...chain, point];
      }, [])
      .slice(0, -1);
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const hull = [...half(sorted), ...half(sorted.toReversed())];
  const sharpness = ([index, corner]: [number, Point]): number =>
    turn(hull.at(index - 1) ?? corner, corner, hull[(index + 1) % hull.length] ?? corner);
  while (hull.length > MOST_CORNERS) hull.splice(minBy(hull.entries(), sharpness)?.[0] ?? 0, 1);
  return hull;
}

/** What a stroke draws, in inches. A click gives a piece of a usual size. */
export function shapeOf({ points, mode }: Stroke): Shape {
  const [from, to] = [inInches(points[0]), inInches(points.at(-1) ?? points[0])];
  const length = distance(from, to);
  const hull = mode === 'Freehand' ? hullOf(points.map(inInches)) : [];
  if (hull.length >= 3) return { outline: hull.map(({ x, y }) => [x, y]) };
  if (mode === 'Line')
    return { line: length > 0 ? [from.x, from.y, to.x, to.y] : [from.x, from.y, from.x + 4, from.y] };
  if (mode !== 'Box') return { round: [from.x, from.y, Math.round(length * 4) / 4 || 0.75] };
  const [width, depth] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)].map((side) =>
    length > 0 ? Math.max(0.5, side) : 3,
  ) as [number, number];
  return { box: [Math.min(from.x, to.x), Math.min(from.y, to.y), width, depth] };
}

/** The same piece, some inches away. It stops at the top and left edges, beyond which the file has no numbers. */
export function movedBy(piece: Written, by: Point): Written {
  const { box, line, round, outline } = piece;
  const anchors = outline ?? (line ? [line, line.slice(2)] : [box ?? round ?? []]);
  const [across, down] = [by.x, by.y].map((step, axis) =>
    Math.max(step, ...anchors.map((anchor) => -(anchor[axis] ?? 0))),
  ) as [number, number];
  const moved = (x: number, y: number): [number, number] => [
    Number((x + across).toFixed(2)),
    Number((y + down).toFixed(2)),
  ];
  return {
    ...piece,
    ...(box && { box: [...moved(box[0], box[1]), box[2], box[3]] }),
    ...(line && { line: [...moved(line[0], line[1]), ...moved(line[2], line[3])] }),
    ...(round && { round: [...moved(round[0], round[1]), round[2]] }),
    ...(outline && { outline: outline.map(([x, y]) => moved(x, y)) }),
  };
}
