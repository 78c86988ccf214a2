import './referee.css';
import { type ReactElement, type ReactNode, type SyntheticEvent, useState } from 'react';
import { Button } from '../../ui/Button';
import { Field, type Pickable } from '../../ui/Field';
import { useSession } from '../session/context';

export function useCorrect(): (correction: unknown) => void {
  const session = useSession();
  return (correction) => void session.send({ type: 'correct', correction });
}

function Line(props: { label: string; onSubmit: () => void; children: (id: string) => ReactNode }): ReactElement {
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form aria-label={props.label} onSubmit={submit}>
      <Field label={props.label}>{(id) => <span className="amend">{props.children(id)}</span>}</Field>
    </form>
  );
}

interface AmendNumberProps {
  label: string;
  value: number;
  correction: (value: number) => unknown;
  /** A control that says which number is meant. */
  children?: ReactNode;
}

export function AmendNumber({ label, value, correction, children }: AmendNumberProps): ReactElement {
  const correct = useCorrect();
  const [typed, setTyped] = useState<string>();
  const submit = (): void => {
    correct(correction(Number(typed ?? value)));
    setTyped(undefined);
  };
  return (
    <Line label={label} onSubmit={submit}>
      {(id) => (
        <>
          {children}
          <input
            id={id}
            type="number"
            required
            min={0}
            value={typed ?? value}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit">Set</Button>
        </>
      )}
    </Line>
  );
}

interface AmendPickProps {
  label: string;
  verb: string;
  choices: readonly Pickable[];
  onPick: (value: string) => void;
}

export function AmendPick({ label, verb, choices, onPick }: AmendPickProps): ReactElement | null {
  const [picked, setPicked] = useState<string>();
  const chosen = choices.find(({ value }) => value === picked) ?? choices[0];
  if (!chosen) return null;
  return (
    <Line label={label} onSubmit={() => onPick(chosen.value)}>
      {(id) => (
        <>
          <select id={id} value={chosen.value} onChange={({ target }) => setPicked(target.value)}>
            {choices.map((choice) => (
              <option key={choice.value} value={choice.value}>
                {choice.label}
              </option>
            ))}
          </select>
          <Button type="submit">{verb}</Button>
        </>
      )}
    </Line>
  );
}
