import { type Cell, SIDES, xOf, yOf } from '../../grid/cell';
import { CELL, distanceBetween, type Point } from './geometry';

/** A closed line, clockwise round a region and the other way round a hole. */
export type Loop = Point[];

/** The corner at which each of `SIDES` starts, going clockwise. */
const STARTS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
const INWARD = [
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0],
] as const;

/** Splits cells into the groups that share sides. */
export function patchesOf(cells: Iterable<Cell>): Cell[][] {
  const left = new Set(cells);
  const patches: Cell[][] = [];
  for (const start of left) {
    left.delete(start);
    const patch = [start];
    for (const cell of patch) for (const side of SIDES) if (left.delete(cell + side)) patch.push(cell + side);
    patches.push(patch);
  }
  return patches;
}

/** The borders of some cells, drawn in by `inset` pixels, with a point for every side of a cell on them. */
export function loopsAround(cells: Iterable<Cell>, inset = 0): Loop[] {
  const inside = new Set(cells);
  const offset = (side: number): number => SIDES[side % 4] ?? 0;
  const walked = new Set<number>();
  const loops: Loop[] = [];
  for (const first of inside)
    for (let firstSide = 0; firstSide < 4; firstSide++) {
      if (inside.has(first + offset(firstSide))) continue;
      const loop: Loop = [];
      for (let cell = first, side = firstSide; !walked.has(cell * 4 + side); ) {
        walked.add(cell * 4 + side);
        const before = side;
        const ahead = cell + offset(side + 1);
        if (!inside.has(ahead)) side = (side + 1) % 4;
        else if (!inside.has(ahead + offset(side))) cell = ahead;
        else [cell, side] = [ahead + offset(side), (side + 3) % 4];
        loop.push(startOf(cell, side, before, inset));
      }
      if (loop.length > 0) loops.push(loop);
    }
  return loops;
}

function startOf(cell: Cell, side: number, sideBefore: number, inset: number): Point {
  const [x, y] = STARTS[side] ?? STARTS[0];
  const [inX, inY] = INWARD[side] ?? INWARD[0];
  const [beforeX, beforeY] = INWARD[sideBefore] ?? INWARD[0];
  return { x: (xOf(cell) + x) * CELL + (inX || beforeX) * inset, y: (yOf(cell) + y) * CELL + (inY || beforeY) * inset };
}

export function toward(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Path data for loops, with each corner rounded by up to `radius`. */
export function roundedPath(loops: readonly Loop[], radius: number): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const near = (corner: Point, other = corner): string =>
    at(toward(corner, other, Math.min(0.5, radius / (distanceBetween(corner, other) || 1))));
  const bend = (corner: Point, index: number, loop: Loop): string =>
    `${index === 0 ? 'M' : 'L'}${near(corner, loop.at(index - 1))}Q${at(corner)} ${near(corner, loop[(index + 1) % loop.length])}`;
  return loops.map((loop) => `${loop.map(bend).join('')}Z`).join('');
}

export const outlineOf = (cells: Iterable<Cell>, inset: number, radius: number): string =>
  roundedPath(loopsAround(cells, inset), radius);
