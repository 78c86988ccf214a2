import './coach.css';
import { type ReactElement, useEffect } from 'react';
import { useStart } from '../../../shell/front/use-start';
import { useLearning } from '../../../shell/guides/learning';
import { Button } from '../../../ui/Button';

/** The end of the guided dungeon points on to a whole one. */
export function WhatNext(): ReactElement {
  const [start, starting] = useStart();
  useEffect(() => void useLearning.setState({ taught: true }), []);
  return (
    <section className="panel what-next" aria-label="What to play next">
      <p>
        <strong>That is the heart of Descent.</strong> Descent Quest adds a new dungeon every time, treasure and a
        clock, in about an hour. After that, the Tomb of Ice sets an overlord against you.
      </p>
      <Button
        tone="primary"
        size="large"
        aria-busy={starting}
        onClick={() => start({ scenario: 'descent-quest', config: { heroes: 3 } })}
      >
        Play Descent Quest
      </Button>
    </section>
  );
}
