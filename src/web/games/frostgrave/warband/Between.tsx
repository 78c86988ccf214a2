import type { ReactElement } from 'react';
import type { View } from '../../../../games/frostgrave/model/state';
import { useSession, useSessionState } from '../../../shell/session/context';
import { Button } from '../../../ui/Button';

export { isBetweenGames } from './moment';

/** A whole screen, which reads the session itself. Mount it while `isBetweenGames(view, decisions)`. */
export function Between(): ReactElement {
  const session = useSession();
  const view = useSessionState((state) => state.view as View | null);
  const decision = useSessionState(({ settled }) => settled?.decisions[0]);
  return (
    <section className="interlude" aria-label="Between games">
      <p>{decision?.prompt ?? view?.results.at(-1)?.text}</p>
      {decision && (
        <Button tone="primary" data-suggested onClick={() => void session.answer(decision, decision.suggested)}>
          Follow the advice
        </Button>
      )}
    </section>
  );
}
