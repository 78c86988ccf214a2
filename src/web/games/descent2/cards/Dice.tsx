import type { ReactElement } from 'react';
import type { DieId, Rolled } from '../../../../games/descent2/model/state';
import { capitalised, plural } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import type { DiceLooks } from '../../../shell/game-module';
import { cards } from '../in-use';

/** Dice that are yet to be rolled. Each bears its initial, as well as its colour. */
export function Pool({ dice }: { dice: readonly DieId[] }): ReactElement {
  return (
    <span className="d2-pool" role="img" aria-label={`Dice: ${dice.join(', ') || 'none'}`}>
      {dice.map((die, place) => (
        <i key={place} data-die={die} title={`A ${die} die`}>
          {die === 'black' ? 'K' : die.charAt(0).toUpperCase()}
        </i>
      ))}
    </span>
  );
}

function faceInWords({ die, face }: Rolled): string {
  const { miss, range = 0, hearts = 0, surges = 0, shields = 0 } = cards.faces[die][face] ?? {};
  const words = [
    range && `range ${range}`,
    hearts && plural(hearts, 'heart'),
    surges && plural(surges, 'surge'),
    shields && plural(shields, 'shield'),
  ];
  return miss ? 'a miss' : words.filter(Boolean).join(', ') || 'blank';
}

function Die({ die, face }: Rolled): ReactElement {
  const { miss, range = 0, hearts = 0, surges = 0, shields = 0 } = cards.faces[die][face] ?? {};
  const label = `${die}: ${faceInWords({ die, face })}`;
  return (
    <span className="d2-die" data-die={die} role="img" aria-label={label} title={label}>
      {miss && <b>✕</b>}
      {range > 0 && <b>{range}</b>}
      {hearts > 0 && <span>{'♥'.repeat(hearts)}</span>}
      {surges > 0 && <span>{'ϟ'.repeat(surges)}</span>}
      {Array.from({ length: shields }, (_, place) => (
        <Icon key={place} name="shield" />
      ))}
    </span>
  );
}

export const diceLooks: DiceLooks = {
  nameOf: capitalised,
  wordsFor: (die, face) => faceInWords({ die: die as DieId, face }),
  Face: ({ die, face }) => (
    <span className="d2-roll d2-real-die">
      <Die die={die as DieId} face={face} />
    </span>
  ),
};

export function Roll({ dice }: { dice: readonly Rolled[] }): ReactElement {
  return (
    <span className="d2-roll">
      {dice.map((rolled, place) => (
        <Die key={place} {...rolled} />
      ))}
    </span>
  );
}
