import type { ReactElement } from 'react';
import { Tip } from './Tip';

export const ORIGINS: Readonly<Record<string, string>> = {
  printed: 'Its numbers and rules come from a rulebook or another sourced fact.',
  inferred: 'It was derived or recalled, and may differ from the card in your box.',
  house: 'It was designed for this game, where the original is lost or never existed.',
};

export function Origin({ origin }: { origin: string }): ReactElement {
  return (
    <Tip tip={ORIGINS[origin]} onTap>
      <span className="origin">{origin}</span>
    </Tip>
  );
}
