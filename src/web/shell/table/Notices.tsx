import type { ReactElement } from 'react';
import { Icon } from '../../art/Icon';
import { Button } from '../../ui/Button';
import { MissedNotice, ProposalNotice } from '../company/TableNotices';
import { useSession, useSessionState } from '../session/context';

export function OfflineNotice(): ReactElement | null {
  const offline = useSessionState(({ link }) => link === 'offline');
  const reason = useSessionState(({ outage }) => outage);
  if (!offline) return null;
  return (
    <p className="panel notice offline">
      <Icon name="unplugged" size={22} />
      <span>
        Offline. Your game is saved; reconnecting…
        {reason && <small>{reason}</small>}
      </span>
    </p>
  );
}

/** Whatever holds the game up: a lost server, a request to the table, a failed rule, bots that wait after an undo. */
export function Notices(): ReactElement {
  const session = useSession();
  const isPlaying = useSessionState(({ company }) => company?.you !== null);
  const failure = useSessionState(({ settled }) => settled?.failure);
  const paused = useSessionState(({ settled }) => settled?.paused);
  const resume = isPlaying && (
    <Button tone="primary" onClick={() => void session.send({ type: 'resume' })}>
      Resume
    </Button>
  );
  // An open dialog hides from screen readers all that lacks `aria-live`.
  return (
    <div className="notices" role="status" aria-live="polite">
      <OfflineNotice />
      <ProposalNotice />
      <MissedNotice />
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
          Bots and standing orders are waiting for {isPlaying ? 'you' : 'a player'}.{resume}
        </p>
      )}
    </div>
  );
}
