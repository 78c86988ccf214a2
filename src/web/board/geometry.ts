import { type BaseSize, cornerOf, extentOf, type Pose } from '../../grid/base';
import { type Cell, cellAt, ROW, xOf, yOf } from '../../grid/cell';

/** Pixels to a space's side, before the camera zooms. */
export const CELL = 64;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const boxOfCell = (cell: Cell): Box => ({ x: xOf(cell) * CELL, y: yOf(cell) * CELL, width: CELL, height: CELL });
export const middleOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
export const centreOf = (cell: Cell): Point => middleOf(boxOfCell(cell));
export const distanceBetween = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
export const degreesFrom = (a: Point, b: Point): number => (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function boxOfBase(size: BaseSize, pose: Pose): Box {
  const { width, height } = extentOf(size, pose);
  return { ...boxOfCell(cornerOf(pose)), width: width * CELL, height: height * CELL };
}

export function cellUnder({ x, y }: Point): Cell | undefined {
  const inside = Math.min(x, y) >= 0 && Math.max(x, y) < ROW * CELL;
  return inside ? cellAt(Math.floor(x / CELL), Math.floor(y / CELL)) : undefined;
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export const spaceAround = ({ x, y }: Point): Box => grown({ x, y, width: 0, height: 0 }, CELL / 2);

/** The least box round some others. Round none, it is empty. */
export function boxAround(boxes: readonly Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

export const boxOfCells = (cells: readonly Cell[]): Box => boxAround(cells.map(boxOfCell));

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The line between two spaces and their partners across a door. */
export interface Doorway {
  cells: readonly [Cell, Cell];
  facing: number;
}

export function middleOfDoorway({ cells, facing }: Doorway): Point {
  return middleOf(boxOfCells([...cells, ...cells.map((cell) => cell + facing)]));
}

export function boxOfDoorway(doorway: Doorway, thickness = 30): Box {
  const { x, y } = middleOfDoorway(doorway);
  const [width, height] = Math.abs(doorway.facing) === ROW ? [2 * CELL, thickness] : [thickness, 2 * CELL];
  return { x: x - width / 2, y: y - height / 2, width, height };
}
