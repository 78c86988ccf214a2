import { type Cell, cellAt, DIRECTIONS, EAST, NORTH, ROW, SOUTH, WEST } from './cell';

/** The spaces a figure stands on: its width by its length. */
export type BaseSize = '1x1' | '1x2' | '2x2' | '2x3';

/** Where a base stands: its top left cell, plus `UPRIGHT` if an oblong base runs north to south. */
export type Pose = number;

export const UPRIGHT = 1 << 16;

const shortSide = (size: BaseSize): number => (size === '1x1' || size === '1x2' ? 1 : 2);
const longSide = (size: BaseSize): number => (size === '1x1' ? 1 : size === '2x3' ? 3 : 2);

export const cornerOf = (pose: Pose): Cell => pose & (UPRIGHT - 1);
export const isOblong = (size: BaseSize): boolean => size === '1x2' || size === '2x3';
export const spacesIn = (size: BaseSize): number => shortSide(size) * longSide(size);

export function extentOf(size: BaseSize, pose: Pose): { width: number; height: number } {
  const short = shortSide(size);
  const long = longSide(size);
  return pose & UPRIGHT ? { width: short, height: long } : { width: long, height: short };
}

const singles = new Array<readonly Cell[] | undefined>(ROW * ROW);
const footprints: Partial<Record<BaseSize, (readonly Cell[] | undefined)[]>> = {
  '1x2': undefined,
  '2x2': undefined,
  '2x3': undefined,
};

export function cellsUnder(size: BaseSize, pose: Pose): readonly Cell[] {
  if (size === '1x1') return (singles[pose] ??= [pose]);
  const known = size === '1x2' ? footprints['1x2'] : size === '2x2' ? footprints['2x2'] : footprints['2x3'];
  return known?.[pose] ?? traceFootprint(size, pose);
}

function traceFootprint(size: BaseSize, pose: Pose): readonly Cell[] {
  const { width, height } = extentOf(size, pose);
  const cells: Cell[] = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) cells.push(cornerOf(pose) + cellAt(x, y));
  // A list that was pushed to has room for 17, and thousands are kept.
  return ((footprints[size] ??= new Array<undefined>(2 * UPRIGHT))[pose] = cells.slice());
}

/** The poses with their top left corner on a cell. */
export function posesAt(size: BaseSize, cell: Cell): Pose[] {
  return isOblong(size) ? [cell, cell + UPRIGHT] : [cell];
}

/**
 * What one step adds to a pose. A square base slides any way. An oblong one slides diagonally or along
 * its length, or turns: one end steps sideways and the other follows into the place it left.
 */
export function stepsOf(size: BaseSize, pose: Pose): readonly number[] {
  if (!isOblong(size)) return DIRECTIONS;
  return pose & UPRIGHT ? UPRIGHT_STEPS : LEVEL_STEPS;
}

const DIAGONALS = DIRECTIONS.slice(4);
const LEVEL_STEPS = [EAST, WEST, ...DIAGONALS, ...[0, NORTH, EAST, NORTH + EAST].map((shift) => shift + UPRIGHT)];
const UPRIGHT_STEPS = [NORTH, SOUTH, ...DIAGONALS, ...[0, WEST, ROW, WEST + ROW].map((shift) => shift - UPRIGHT)];
