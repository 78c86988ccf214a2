/** A space, packed as `y * 256 + x`, with x and y from 0 to 255. */
export type Cell = number;

export const ROW = 256;

/** Always a small integer to the JavaScript engine: one cell held as a float slows every list of cells. */
export const cellAt = (x: number, y: number): Cell => (y * ROW + x) | 0;
export const xOf = (cell: Cell): number => cell & 255;
export const yOf = (cell: Cell): number => (cell >> 8) & 255;

export const NORTH = -ROW;
export const EAST = 1;
export const SOUTH = ROW;
export const WEST = -1;

/** Offsets to the neighbours: the four sides clockwise from north, then the corner after each. */
export const DIRECTIONS: readonly number[] = [
  NORTH,
  EAST,
  SOUTH,
  WEST,
  NORTH + EAST,
  SOUTH + EAST,
  SOUTH + WEST,
  NORTH + WEST,
];
export const SIDES: readonly number[] = DIRECTIONS.slice(0, 4);

/** The index in `DIRECTIONS` of the lowest bit of a mask. `mask &= mask - 1` goes on to the next. */
export const firstWay = (mask: number): number => 31 - Math.clz32(mask & -mask);

/** A side's offset after a quarter turn clockwise. */
export function rightOf(side: number): number {
  return SIDES[(SIDES.indexOf(side) + 1) % 4] ?? side;
}

/** Spaces from one cell to another, diagonals counting 1 and walls ignored. */
export function spacesBetween(a: Cell, b: Cell): number {
  return Math.max(Math.abs(xOf(a) - xOf(b)), Math.abs(yOf(a) - yOf(b)));
}

/** How far one cell lies beyond another toward a side. It is negative for one that lies behind. */
export function spacesAlong(from: Cell, to: Cell, side: number): number {
  const spaces = Math.abs(side) === ROW ? yOf(to) - yOf(from) : xOf(to) - xOf(from);
  return side > 0 ? spaces : 0 - spaces;
}

const bitsOf = (cell: Cell): number => (1 << (cell & 15)) | (0x10000 << ((cell >> 8) & 15));

/** The columns and rows of some cells, as bits, for `mightHold`. */
export function sieveOf(cells: readonly Cell[]): number {
  let sieve = 0;
  for (const cell of cells) sieve |= bitsOf(cell);
  return sieve;
}

/** A quick test: false means that a cell is not among those of a sieve. */
export const mightHold = (sieve: number, cell: Cell): boolean => (sieve & bitsOf(cell)) === bitsOf(cell);
