import type { CSSProperties, ReactElement } from 'react';
import type { DiceLooks } from '../../../shell/game-module';
import type { Throw } from '../board/director';
import { lookOf } from '../board/looks';

function D20({ shows, colour }: { shows: number; colour: string }): ReactElement {
  return (
    <svg className="battle-d20" viewBox="-26 -26 52 52" role="img" aria-label={`${shows} rolled`}>
      <path d="M0-24L21-12V12L0 24L-21 12V-12Z" fill={colour} />
      <path d="M0-15L14 9H-14Z" fill="#fff2" />
      <path d="M0-24V-15L21-12L14 9L21 12M14 9L0 24L-14 9L-21 12M-14 9L-21-12L0-15" fill="none" />
      <text y="6">{shows}</text>
    </svg>
  );
}

export const diceLooks: DiceLooks = {
  nameOf: (die) => die,
  wordsFor: (_, face) => `${face + 1}`,
  Face: ({ face }) => <D20 shows={face + 1} colour="#27496b" />,
};

/** The last dice thrown, each with who rolled it and what it came to. */
export function DiceTray({ dice: { rolls, ms } }: { dice: Throw }): ReactElement {
  return (
    <ul className="panel battle-dice" aria-label="The dice" style={{ '--roll': `${ms}ms` } as CSSProperties}>
      {rolls.map(({ label, roller, die, total }, index) => (
        <li key={index}>
          <D20 shows={die} colour={lookOf(roller?.side ?? null).face} />
          <span>
            <small>{roller ? `${roller.name} · ${label}` : label}</small>
            <b>{total === die ? die : `${die} ${total < die ? '−' : '+'} ${Math.abs(total - die)} = ${total}`}</b>
          </span>
        </li>
      ))}
    </ul>
  );
}
