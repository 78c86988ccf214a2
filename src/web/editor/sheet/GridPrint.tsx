import type { ReactElement } from 'react';
import { cellAt, EAST } from '../../../grid/cell';
import { boxAround, type Spot } from '../../../grid/notation';
import { unique } from '../../../kernel/lists';
import { Icon } from '../../art/Icon';
import type { IconName } from '../../art/icon-names';
import { type Box, boxOfCells, CELL, grown, middleOf, type Point } from '../../board/geometry';
import { outlineOf } from '../../board/outline';

/** How one character of a map is printed. It must be clear in black and white. */
export interface Sign {
  text: string;
  look: 'ground' | 'solid' | 'plain' | 'area' | 'figure' | 'master';
  icon?: IconName | undefined;
  /** What is printed, if not the character. */
  mark?: string;
}

interface GridPrintProps {
  spots: readonly Spot[];
  signOf: (letter: string) => Sign | undefined;
  /** Spaces that one sign covers together. */
  bases?: readonly (readonly Spot[])[];
  /** Each lies along the `facing` side of its spaces. A dashed one can be seen through. */
  doors: readonly { spaces: readonly Point[]; facing: number; dashed?: boolean }[];
  /** Spaces with a line round them. */
  raised?: readonly Point[];
}

const cellOf = ({ x, y }: Point): number => cellAt(x + 2, y + 2);
const boxOf = (spaces: readonly Point[]): Box => boxOfCells(spaces.map(cellOf));

function SignPicture({
  box,
  letter,
  sign: { look, icon, mark = letter },
}: {
  box: Box;
  letter: string;
  sign: Sign;
}): ReactElement {
  const { x, y } = middleOf(box);
  const size = Math.min(box.width, box.height) * 0.62;
  const isFigure = look === 'figure' || look === 'master';
  return (
    <g className={`print-${look}`}>
      {look !== 'plain' && (
        <rect
          {...grown(box, isFigure ? -4 : look === 'area' ? -8 : 0)}
          rx={isFigure ? CELL / 2 : look === 'area' ? 6 : 0}
        />
      )}
      {icon && <Icon name={icon} size={size} x={x - size / 2} y={y - size / 2} />}
      <text
        x={icon ? box.x + box.width - 12 : x}
        y={icon ? box.y + box.height - 3 : y + 12}
        className={icon && 'print-corner'}
      >
        {mark}
      </text>
    </g>
  );
}

/** A map in line, with its key. */
export function GridPrint({ spots, signOf, bases = [], doors, raised = [] }: GridPrintProps): ReactElement {
  const { left, top, right, bottom } = boxAround(spots.length > 0 ? spots : [{ x: 0, y: 0 }]);
  const view = grown(
    boxOf([
      { x: left, y: top },
      { x: right, y: bottom },
    ]),
    12,
  );
  const covered = new Set(bases.flat().map(cellOf));
  const shapes = [...spots.filter((spot) => !covered.has(cellOf(spot))).map((spot) => [spot]), ...bases];
  const key = unique(spots.map(({ letter }) => letter))
    .flatMap((letter) => {
      const sign = signOf(letter);
      return sign ? { letter, sign } : [];
    })
    .sort((a, b) => a.sign.look.localeCompare(b.sign.look) || a.letter.localeCompare(b.letter));
  return (
    <>
      <svg
        className="print-map"
        role="img"
        aria-label="The map"
        viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
        style={{ maxWidth: view.width * 0.6 }}
      >
        <path
          className="print-squares"
          d={spots
            .map((spot) => boxOf([spot]))
            .map(({ x, y }) => `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`)
            .join('')}
        />
        {shapes.map((spaces, index) => {
          const letter = spaces[0]?.letter ?? '';
          const sign = signOf(letter);
          return sign && <SignPicture key={index} box={boxOf(spaces)} letter={letter} sign={sign} />;
        })}
        <path className="print-raised" d={outlineOf(raised.map(cellOf), 3, 0)} />
        <path className="print-walls" d={outlineOf(spots.map(cellOf), -3, 0)} />
        {doors.map(({ spaces, facing, dashed }, index) => {
          const { x, y, width, height } = boxOf(spaces);
          const bar =
            Math.abs(facing) === EAST
              ? { x: x + (facing > 0 ? width : 0) - 7, y, width: 14, height }
              : { x, y: y + (facing > 0 ? height : 0) - 7, width, height: 14 };
          return <rect key={index} className="print-door" {...bar} strokeDasharray={dashed ? '8 6' : undefined} />;
        })}
      </svg>
      <h2>Key</h2>
      <ul className="print-key" aria-label="Key">
        {key.map(({ letter, sign }) => (
          <li key={letter}>
            <svg viewBox={`0 0 ${CELL} ${CELL}`} role="img" aria-label={sign.mark ?? letter}>
              <SignPicture box={{ x: 0, y: 0, width: CELL, height: CELL }} letter={letter} sign={sign} />
            </svg>
            {sign.text}
          </li>
        ))}
      </ul>
    </>
  );
}
