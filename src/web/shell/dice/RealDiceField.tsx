import type { ReactElement } from 'react';
import { REAL_DICE, type RealDice } from '../../../match/protocol';
import { SelectField } from '../../ui/Field';

const LABELS: Readonly<Record<RealDice, string>> = {
  none: 'The game rolls',
  own: 'I roll my own',
  all: 'I roll them all',
};

const HELP: Readonly<Record<RealDice, string>> = {
  none: 'Have dice on the table? Roll them yourself, and tap in the faces.',
  own: 'Each player taps in their own real dice. The game rolls for bots and monsters.',
  all: 'Each player taps in their own real dice, and the host those of bots and monsters.',
};

export function RealDiceField({
  value,
  onChange,
}: {
  value: RealDice;
  onChange: (value: RealDice) => void;
}): ReactElement {
  return (
    <SelectField
      label="Real dice"
      help={HELP[value]}
      value={value}
      choices={REAL_DICE.map((choice) => ({ value: choice, label: LABELS[choice] }))}
      onChange={(choice) => onChange(choice as RealDice)}
    />
  );
}

/** For those who are about to sit down at the table. */
export function RealDiceNote({ value }: { value: RealDice }): ReactElement | null {
  return value === 'none' ? null : <p className="local-only">{HELP[value]} Nothing checks what they tap.</p>;
}
