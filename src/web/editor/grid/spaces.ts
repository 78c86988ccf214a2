import { type Cell, cellAt } from '../../../grid/cell';
import { minBy } from '../../../kernel/lists';
import { type Box, boxOfCells, CELL, distanceBetween, type Point } from '../../board/geometry';
import type { Stroke } from '../format';
import type { Chart } from './chart';

/** Where a map's first character lies on the board. There is room to draw on every side of it. */
const HOME = 100;
const [FIRST, LAST] = [4, 250];

/** Turns a map's own columns and rows into the board's cells and pixels, and back. */
export class Frame {
  private readonly origin: Point;

  constructor(shift: Point) {
    this.origin = { x: HOME - shift.x, y: HOME - shift.y };
  }

  readonly cellOf = ({ x, y }: Point): Cell => cellAt(x + this.origin.x, y + this.origin.y);

  readonly holds = ({ x, y }: Point): boolean =>
    [x + this.origin.x, y + this.origin.y].every((place) => place >= FIRST && place <= LAST);

  boxOf(spaces: readonly Point[]): Box {
    return boxOfCells(spaces.map(this.cellOf));
  }

  /** In spaces, with their fractions. */
  readonly placeOf = ({ x, y }: Point): Point => ({ x: x / CELL - this.origin.x, y: y / CELL - this.origin.y });

  readonly spaceAt = (point: Point): Point => {
    const { x, y } = this.placeOf(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  };
}

export const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

const distinct = (spaces: readonly Point[]): Point[] => [
  ...new Map(spaces.map((space) => [`${space.x} ${space.y}`, space])).values(),
];

export function rectangle(a: Point, b: Point): Point[] {
  const span = (from: number, to: number): number[] =>
    Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
  return span(a.y, b.y).flatMap((y) => span(a.x, b.x).map((x) => ({ x, y })));
}

export const endsOf = ({ points }: Stroke): [Point, Point] => [points[0], points.at(-1) ?? points[0]];

/** The spaces that a stroke marks out. */
export type Footprint = (stroke: Stroke, frame: Frame) => Point[];

export const lastSpace: Footprint = (stroke, frame) => [frame.spaceAt(endsOf(stroke)[1])];

export const boxed: Footprint = (stroke, frame) => {
  const [from, to] = endsOf(stroke);
  return rectangle(frame.spaceAt(from), frame.spaceAt(to));
};

/** Every space passed over, however fast the pointer went. */
export const traced: Footprint = ({ points }, frame) =>
  distinct(
    points.flatMap((to, index) => {
      const from = points[index - 1] ?? to;
      const steps = Math.ceil(distanceBetween(from, to) / (CELL / 2)) || 1;
      return Array.from({ length: steps }, (_, step) => {
        const share = (step + 1) / steps;
        return frame.spaceAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      });
    }),
  );

/** Two spaces wide, along the longer way first and then round one corner. */
export const corridor: Footprint = (stroke, frame) => {
  const [from, to] = endsOf(stroke).map(frame.spaceAt) as [Point, Point];
  const isLevel = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  const turned = ({ x, y }: Point): Point => (isLevel ? { x, y } : { x: y, y: x });
  const [a, b] = [turned(from), turned(to)];
  const back = b.x < a.x ? 1 : -1;
  const bend = Math.abs(b.y - a.y) > 1 ? rectangle({ x: b.x + back, y: a.y }, b) : [];
  return distinct([...rectangle(a, { x: b.x, y: a.y + 1 }), ...bend]).map(turned);
};

/** A base or a boulder. An oblong one lies along the drag. */
export const block =
  (short: number, long: number): Footprint =>
  (stroke, frame) => {
    const [from, to] = endsOf(stroke);
    const isUpright = Math.abs(to.y - from.y) > Math.max(CELL / 3, Math.abs(to.x - from.x));
    const { x, y } = frame.spaceAt(short === long ? to : from);
    return rectangle({ x, y }, { x: x + (isUpright ? short : long) - 1, y: y + (isUpright ? long : short) - 1 });
  };

/** The two spaces, nearest to the pointer, that a door would lie south or east of. A gap between walls is preferred. */
export const doorway =
  (chart: Chart): Footprint =>
  (stroke, frame) => {
    const place = frame.placeOf(endsOf(stroke)[1]);
    const near = rectangle(
      { x: Math.floor(place.x) - 1, y: Math.floor(place.y) - 1 },
      { x: Math.floor(place.x), y: Math.floor(place.y) },
    );
    const options = near.flatMap((first) =>
      [0, 1].flatMap((across) => {
        const at = (along: number, out: number): Point => ({
          x: first.x + (across ? along : out),
          y: first.y + (across ? out : along),
        });
        const isFloor = (along: number, out: number): boolean => chart.isFloor(at(along, out));
        // It may be cut through a wall that is one space thick.
        if (![0, 1].every((along) => isFloor(along, 1) && (isFloor(along, 0) || isFloor(along, -1)))) return [];
        const gaps = [-1, 2].filter((along) => isFloor(along, 0) && isFloor(along, 1)).length;
        const middle = { x: first.x + 1, y: first.y + 1 };
        return { spaces: [at(0, 0), at(1, 0)], cost: distanceBetween(place, middle) + 2 * gaps };
      }),
    );
    return minBy(options, ({ cost }) => cost)?.spaces ?? [];
  };
