import type { ReactElement } from 'react';
import { Icon } from '../../art/Icon';
import type { Picture, Piece, Place } from './guide';

const SPACE = 24;
const [COLUMNS, ROWS] = [4, 3];
const SPACES = Array.from({ length: COLUMNS * ROWS }, (_, at): Place => [at % COLUMNS, Math.floor(at / COLUMNS)]);

const middleOf = ([column, row]: Place): string => `${(column + 0.5) * SPACE} ${(row + 0.5) * SPACE}`;

function Square({ at: [column, row], className }: { at: Place; className: string }): ReactElement {
  return (
    <rect
      className={className}
      x={column * SPACE + 1}
      y={row * SPACE + 1}
      width={SPACE - 2}
      height={SPACE - 2}
      rx="2"
    />
  );
}

function Counter({ piece: [at, icon, look] }: { piece: Piece }): ReactElement {
  const size = look === 'card' || look === 'thing' ? 21 : 16;
  return (
    <g className={`vignette-${look}`} transform={`translate(${middleOf(at)})`}>
      {look === 'card' ? <rect x="-13" y="-19" width="26" height="38" rx="3" /> : look !== 'thing' && <circle r="11" />}
      <Icon name={icon} size={size} x={-size / 2} y={-size / 2} />
    </g>
  );
}

export function Vignette({ picture: { ground, pieces, lit = [], way, target } }: { picture: Picture }): ReactElement {
  return (
    <svg className="vignette" data-ground={ground} viewBox={`0 0 ${COLUMNS * SPACE} ${ROWS * SPACE}`} aria-hidden>
      {ground === 'stone' && SPACES.map((at) => <Square key={at.join()} at={at} className="vignette-flag" />)}
      {lit.map((at) => (
        <Square key={at.join()} at={at} className="vignette-lit" />
      ))}
      {way && <path className="vignette-way" d={`M${way.map(middleOf).join('L')}`} />}
      {pieces.map((piece) => (
        <Counter key={piece[0].join()} piece={piece} />
      ))}
      {target && (
        <path
          className="vignette-target"
          transform={`translate(${middleOf(target)})`}
          d="M-13-6v-7h7M6-13h7v7M13 6v7h-7M-6 13h-7v-7"
        />
      )}
    </svg>
  );
}
