import type { CSSProperties, ReactElement } from 'react';
import { type Box, degreesFrom, distanceBetween, type Point } from './geometry';

/** Something that shows for a moment and changes nothing. */
export type Flourish =
  | { kind: 'words'; at: Point; text: string; colour: string; large?: boolean }
  | { kind: 'arrow' | 'orb'; at: Point; to: Point }
  | { kind: 'slash'; at: Point }
  | { kind: 'ring'; at: Point; colour: string }
  | { kind: 'flash'; at: Box; colour: string; round?: boolean };

export type ShownFlourish = Flourish & { id: number; ms: number };

function Shape({ flourish }: { flourish: Flourish }): ReactElement {
  switch (flourish.kind) {
    case 'words':
      return (
        <span className="board-words" style={{ color: flourish.colour, fontSize: flourish.large ? 34 : 17 }}>
          {flourish.text}
        </span>
      );
    case 'arrow':
    case 'orb': {
      const style = { '--flight': `${distanceBetween(flourish.at, flourish.to)}px` } as CSSProperties;
      return (
        <div style={{ rotate: `${degreesFrom(flourish.at, flourish.to)}deg` }}>
          <svg className="board-missile" viewBox="-60 -15 80 30" style={style}>
            {flourish.kind === 'arrow' ? (
              <path
                d="M12 0l-13-6l2 4.5H-26l-6-5h-7l5 6.5l-5 6.5h7l6-5H1l-2 4.5z"
                fill="#fff3d6"
                stroke="#000"
                strokeWidth="0.8"
              />
            ) : (
              <>
                <path d="M0-11A11 11 0 0 1 0 11L-58 0z" fill="#a45cff" opacity="0.7" />
                <path d="M0-6A6 6 0 0 1 0 6L-30 0z" fill="#fff" />
              </>
            )}
          </svg>
        </div>
      );
    }
    case 'slash':
      return (
        <svg className="board-slash" viewBox="-40 -40 80 80">
          <path
            d="M34-34Q14 10-34 34Q2 0 34-34M12-36Q-2-6-34 12Q-10-12 12-36M36-10Q20 20-10 36Q14 14 36-10"
            fill="#fff"
            stroke="#ff5a3c"
            strokeWidth="1.5"
          />
        </svg>
      );
    case 'ring':
      return <div className="board-ring" style={{ color: flourish.colour }} />;
    case 'flash':
      return (
        <div
          className="board-flash"
          style={{
            width: flourish.at.width,
            height: flourish.at.height,
            color: flourish.colour,
            borderRadius: flourish.round ? '50%' : 0,
          }}
        />
      );
  }
}

export function Flourishes({ shown }: { shown: readonly ShownFlourish[] }): ReactElement {
  return (
    <div aria-hidden>
      {shown.map((flourish) => {
        const style = { left: flourish.at.x, top: flourish.at.y, '--life': `${flourish.ms}ms` } as CSSProperties;
        return (
          <div key={flourish.id} className="board-flourish" style={style}>
            <Shape flourish={flourish} />
          </div>
        );
      })}
    </div>
  );
}
