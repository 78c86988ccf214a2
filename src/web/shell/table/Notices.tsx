import type { ReactElement } from 'react';
import { Icon } from '../../art/Icon';
import { Button } from '../../ui/Button';
import { useSession, useSessionState } from '../session/context';

/** Whatever holds the game up: a lost server, a failed rule, bots that wait after an undo. */
export function Notices(): ReactElement {
  const session = useSession();
  const offline = useSessionState(({ link }) => link === 'offline');
  const failure = useSessionState(({ settled }) => settled?.failure);
  const paused = useSessionState(({ settled }) => settled?.paused);
  const resume = (
    <Button tone="primary" onClick={() => void session.send({ type: 'resume' })}>
      Resume
    </Button>
  );
  return (
    <div className="notices" role="status">
      {offline && (
        <p className="panel notice">
          <Icon name="unplugged" size={22} />
          Offline. Your game is saved; reconnecting…
        </p>
      )}
      {failure && (
        <p className="panel notice grave">
          <Icon name="hazard-sign" size={22} />
          <span>
            {failure}
            <small>The game is at its last good position. Resume, undo, or choose something else.</small>
          </span>
          {resume}
        </p>
      )}
      {paused && !failure && (
        <p className="panel notice">
          Bots and standing orders are waiting for you.
          {resume}
        </p>
      )}
    </div>
  );
}
