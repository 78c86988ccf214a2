import { type ReactElement, useId } from 'react';
import type { Length } from '../../../games/scenario';
import { Button } from '../../ui/Button';
import { type Company, useWishes } from './wishes';

const COMPANIES: readonly [Company, string][] = [
  ['alone', 'Just me'],
  ['together', 'Around one screen'],
  ['online', 'Online'],
];

const LENGTHS: readonly [Length, string][] = [
  ['minutes', 'Ten minutes'],
  ['hour', 'An hour'],
  ['evening', 'An evening'],
  ['campaign', 'A campaign'],
];

interface QuestionProps<Value> {
  question: string;
  answers: readonly (readonly [Value, string])[];
  value: Value | undefined;
  /** Pressing the answer that is already given takes it back. */
  onChange: (value: Value | undefined) => void;
}

function Question<Value>({ question, answers, value, onChange }: QuestionProps<Value>): ReactElement {
  const id = useId();
  return (
    <div className="chooser-question" role="group" aria-labelledby={id}>
      <span id={id}>{question}</span>
      <div>
        {answers.map(([answer, words]) => (
          <Button
            key={words}
            aria-pressed={answer === value}
            onClick={() => onChange(answer === value ? undefined : answer)}
          >
            {words}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** Narrows the page to the games that fit. `most` is the most players that any takes. */
export function Chooser({ most }: { most: number }): ReactElement {
  const { company, players, length } = useWishes();
  const inCompany = company === 'together' || company === 'online';
  const counts = Array.from({ length: most - 1 }, (_, above) => [above + 2, `${above + 2}`] as const);
  return (
    <section className="panel chooser" aria-label="Find a game">
      <Question
        question="Who is playing?"
        answers={COMPANIES}
        value={company}
        onChange={(chosen) => useWishes.setState({ company: chosen })}
      />
      <Question
        question="How many?"
        answers={counts}
        value={inCompany ? players : undefined}
        onChange={(chosen) =>
          useWishes.setState({ players: chosen ?? players, company: inCompany ? company : 'together' })
        }
      />
      <Question
        question="How long have you got?"
        answers={LENGTHS}
        value={length}
        onChange={(chosen) => useWishes.setState({ length: chosen })}
      />
    </section>
  );
}
