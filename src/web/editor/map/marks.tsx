import type { ReactElement } from 'react';
import type { Cell } from '../../../grid/cell';
import { boxOfCells, centreOf, type Point } from '../../board/geometry';
import { Region } from '../../board/highlights';
import { outlineOf, patchesOf } from '../../board/outline';

/** Some spaces that have a name. */
export function Named({ cells, name, faint }: { cells: readonly Cell[]; name: string; faint?: boolean }): ReactElement {
  return (
    <g className="editor-named" opacity={faint ? 0.5 : 1}>
      <path d={outlineOf(cells, 5, 10)} />
      {!faint &&
        patchesOf(cells).map((patch) => {
          const { x, y, width } = boxOfCells(patch);
          return <Caption key={patch[0]} x={x + width / 2} y={y + 6} text={name} />;
        })}
    </g>
  );
}

export function Caption({ x, y, text }: Point & { text: string }): ReactElement {
  return (
    <text className="board-name editor-steady" style={{ translate: `${x}px ${y}px` }}>
      {text}
    </text>
  );
}

export function Eye(): ReactElement {
  return (
    <g stroke="#04121c" strokeWidth="2.5">
      <path d="M-28 0Q0-32 28 0Q0 32-28 0Z" fill="#e6f6ff" />
      <circle r="12" fill="#2f8fd0" />
      <circle r="4" fill="#04121c" />
    </g>
  );
}

export function SightField({ from, seen }: { from: Cell; seen: readonly Cell[] }): ReactElement {
  return (
    <>
      <Region cells={seen} tint="free" />
      <g transform={`translate(${centreOf(from).x} ${centreOf(from).y})`}>
        <Eye />
      </g>
    </>
  );
}
