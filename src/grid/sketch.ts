import type { Point } from '../kernel/decision';
import { type Cell, EAST, ROW, SOUTH, xOf, yOf } from './cell';

export const pointOf = (cell: Cell): Point => ({ x: xOf(cell), y: yOf(cell) });

/** The two ends of the line between a space and its neighbour at an offset. */
export function sideOf({ x, y }: Point, side: number): [Point, Point] {
  const from = { x: side === EAST ? x + 1 : x, y: side === SOUTH ? y + 1 : y };
  return [from, Math.abs(side) === ROW ? { x: from.x + 1, y: from.y } : { x: from.x, y: from.y + 1 }];
}
