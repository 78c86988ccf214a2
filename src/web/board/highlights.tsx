import type { ReactElement } from 'react';
import type { Cell } from '../../grid/cell';
import { type Box, boxOfCell, CELL, degreesFrom, distanceBetween, grown, middleOf, type Point } from './geometry';
import { outlineOf, toward } from './outline';

/** Each has its own line as well as its own colour. */
export type Tint = 'free' | 'costly' | 'pick' | 'dark' | 'aim' | 'harm' | 'barred';

interface RegionProps {
  cells: readonly Cell[];
  tint: Tint;
  /** Spaces that get no tile, so that what is drawn on them keeps its colour. */
  isBare?: (cell: Cell) => boolean;
}

/** Spaces lit as one shape, with a tile on each. */
export function Region({ cells, tint, isBare }: RegionProps): ReactElement {
  const tiles = cells
    .filter((cell) => !isBare?.(cell))
    .map(boxOfCell)
    .map(({ x, y }) => `M${x + 5} ${y + 5}h${CELL - 10}v${CELL - 10}h${10 - CELL}z`);
  return (
    <g className={`board-region board-${tint}`}>
      <path className="tiles" d={tiles.join('')} />
      <path className="border" d={outlineOf(cells, 2.5, 9)} />
    </g>
  );
}

/** Brackets at the corners of a box. */
export function Reticle({ box, tint, strong }: { box: Box; tint: Tint; strong?: boolean }): ReactElement {
  const { x, y, width, height } = grown(box, strong ? 2 : -1);
  const arm = 13;
  const d = `M${x} ${y + arm}v${-arm}h${arm}M${x + width - arm} ${y}h${arm}v${arm}M${x + width} ${y + height - arm}v${arm}h${-arm}M${x + arm} ${y + height}h${-arm}v${-arm}`;
  return (
    <g className={`board-reticle board-${tint}`} strokeWidth={strong ? 4.5 : 3}>
      <path d={d} stroke="#000a" strokeWidth={strong ? 7.5 : 6} />
      <path d={d} />
    </g>
  );
}

export function Warning({ x, y }: Point): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0-9L9 7H-9Z" fill="#ffcf3f" stroke="#2a1200" strokeWidth="1.5" strokeLinejoin="round" />
      <path d="M0-3.5V1.5M0 3v2" stroke="#2a1200" strokeWidth="2" />
    </g>
  );
}

/** A walk, as beads from the rim of the walker to a ring. */
export function Trail({ points, end, tint }: { points: readonly Point[]; end: Box; tint: Tint }): ReactElement {
  const [start, next] = points;
  const clear =
    start && next ? [toward(start, next, 34 / (distanceBetween(start, next) || 34)), ...points.slice(1)] : points;
  const d = `M${clear.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const ring = grown(end, -9);
  return (
    <g className={`board-trail board-${tint}`}>
      <path d={d} stroke="#000a" strokeWidth="10" />
      <path d={d} stroke="#fff8e0" strokeWidth="6.5" />
      <rect {...ring} rx={Math.min(ring.width, ring.height) / 2} />
    </g>
  );
}

/** An arrow between the rims of two bases. */
export function SightLine({ from, to }: { from: Box; to: Box }): ReactElement | null {
  const length = distanceBetween(middleOf(from), middleOf(to));
  if (length === 0) return null;
  const start = toward(middleOf(from), middleOf(to), 22 / length);
  const reach = length - 44;
  return (
    <g transform={`translate(${start.x} ${start.y}) rotate(${degreesFrom(middleOf(from), middleOf(to))})`}>
      <path d={`M0 0H${reach - 10}`} stroke="#000a" strokeWidth="7" />
      <path d={`M0 0H${reach - 10}`} stroke="#ffd9c4" strokeWidth="3" strokeDasharray="10 5" />
      <path d={`M${reach} 0l-16 -9l4 9l-4 9z`} fill="#ff6a4d" stroke="#000" strokeWidth="1.2" />
    </g>
  );
}

/** A word or a number on a dark pill. */
export function Tag({ x, y, tint, children }: Point & { tint: Tint; children: string }): ReactElement {
  const width = 12 + children.length * 7.4;
  return (
    <g className={`board-tag board-${tint}`} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y="-10" width={width} height="20" rx="10" />
      <text y="5">{children}</text>
    </g>
  );
}
