import type { ReactElement } from 'react';
import { useLog } from '../../../shell/session/context';

const LINES = 3;

/** In the place of a folded log: its last few lines, but for moves, which can be seen. */
export function Latest(): ReactElement {
  const lines = useLog().filter(({ event }) => event.type !== 'moved');
  return (
    <ol className="battle-latest" aria-label="The latest">
      {lines.slice(-LINES).map(({ key, event }) => (
        <li key={key}>{event.text}</li>
      ))}
    </ol>
  );
}
