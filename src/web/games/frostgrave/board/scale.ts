import type { Terrain } from '../../../../games/frostgrave/geometry/piece';
import { type Body, INCH, type Point, rounded } from '../../../../games/frostgrave/geometry/point';
import { type Box, CELL, grown } from '../../../board/geometry';

/** A length on the table, in map pixels. An inch is as long as a dungeon's space. */
export const px = (length: number): number => (length * CELL) / INCH;

export const toMap = ({ x, y }: Point): Point => ({ x: px(x), y: px(y) });
export const toTable = ({ x, y }: Point): Point => rounded({ x: x / px(1), y: y / px(1) });

export function boxOf({ at, radius }: { at: Point; radius: Body['radius'] }): Box {
  return grown({ ...toMap(at), width: 0, height: 0 }, px(radius));
}

export const boxOfTable = ({ width, depth }: Terrain): Box => ({ x: 0, y: 0, width: px(width), height: px(depth) });

/** An SVG path through points of the table. */
export const lineThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${px(x).toFixed(1)} ${px(y).toFixed(1)}`).join('L')}`;

export function translation(point: Point): string {
  return `translate(${px(point.x)} ${px(point.y)})`;
}
