import './dice.css';
import type { ReactElement } from 'react';
import type { DieCard, Face } from '../../../../games/descent1/model/cards';
import { must, repeat } from '../../../../kernel/lists';
import type { DiceLooks } from '../../../shell/game-module';
import { Tip } from '../../../ui/Tip';
import { content } from '../in-use';
import { faceInWords } from './face-words';

const HEART = 'M0 4.6C-7-.4-4.2-6.4 0-2.6 4.2-6.4 7-.4 0 4.6z';
const BOLT = 'M2-7-4.5 1.2h3.7L-2 7l6.5-8.4H.8z';

const dieCard = (id: string): DieCard => must(content.dice[id], `die ${id}`);

function Marks({
  shape,
  count,
  y,
  scale = 1,
}: {
  shape: string;
  count: number;
  y: number;
  scale?: number;
}): ReactElement {
  return (
    <>
      {repeat(shape, count).map((path, index) => (
        <path
          key={index}
          d={path}
          transform={`translate(${24 + (index - (count - 1) / 2) * 10 * scale} ${y}) scale(${scale})`}
        />
      ))}
    </>
  );
}

function FaceMarks({ face }: { face: Face }): ReactElement {
  const { miss, range = 0, damage = 0, surges = 0, enhancement = 0 } = face;
  if (miss) return <path d="M13 13l22 22M35 13L13 35" stroke="currentColor" strokeWidth="6" strokeLinecap="round" />;
  if (enhancement > 0)
    return (
      <>
        <text x="8" y="23">
          {enhancement}
        </text>
        <path d="M35 11L13 35" stroke="currentColor" strokeWidth="1.5" />
        <g transform="translate(7 0)">
          <Marks shape={HEART} count={enhancement} y={36} scale={enhancement > 1 ? 0.85 : 1.4} />
        </g>
      </>
    );
  if (range === 0 && damage === 0) return <Marks shape={BOLT} count={surges} y={24} scale={surges > 1 ? 1.35 : 2} />;
  return (
    <>
      {range > 0 && (
        <text x="8" y="23">
          {range}
        </text>
      )}
      <g transform="translate(11 0)">
        <Marks shape={BOLT} count={surges} y={15} scale={1.15} />
      </g>
      <Marks shape={HEART} count={damage} y={35} scale={damage > 3 ? 0.98 : 1.2} />
    </>
  );
}

/** One face of a die: range as a number, damage as hearts, surges as bolts. */
export function DieFace({ die, face }: { die: string; face: number }): ReactElement {
  const card = dieCard(die);
  const shown = must(card.faces[face], `face ${face} of ${die}`);
  return (
    <svg
      className="die"
      data-die={die}
      viewBox="0 0 48 48"
      role="img"
      aria-label={`${card.name}: ${faceInWords(shown)}`}
    >
      <FaceMarks face={shown} />
    </svg>
  );
}

export const diceLooks: DiceLooks = {
  nameOf: (die) => dieCard(die).name,
  wordsFor: (die, face) => faceInWords(dieCard(die).faces[face] ?? {}),
  Face: DieFace,
};

function AllFaces({ die }: { die: string }): ReactElement {
  const { name, faces } = dieCard(die);
  return (
    <>
      <strong>{name}</strong>
      <div className="die-faces">
        {faces.map((_, face) => (
          <DieFace key={face} die={die} face={face} />
        ))}
      </div>
    </>
  );
}

/** Dice not yet rolled, each with its initial. They show their faces on hover. */
export function DicePool({ dice }: { dice: readonly string[] }): ReactElement {
  return (
    <span className="dice-pool">
      {dice.map((die, index) => (
        <Tip key={index} tip={<AllFaces die={die} />} onTap>
          <span className="die" data-die={die} role="img" aria-label={dieCard(die).name}>
            {dieCard(die).power ? '' : die.charAt(0).toUpperCase()}
          </span>
        </Tip>
      ))}
    </span>
  );
}
