import { type ReactElement, useEffect, useRef } from 'react';
import { FOUNDER } from '../../../match/company';
import { EMPTY } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { usePreferences } from '../preferences';
import { linkTo } from '../route';
import { useSession, useSessionState } from '../session/context';
import { OfflineNotice } from '../table/Notices';
import { Chat } from './Chat';
import { Invitations } from './Invitations';
import { JoinForm } from './JoinForm';
import { Notify, Others, OwnName, Wait } from './Players';
import { Seats } from './Seats';
import { nameIn, useCompany } from './use-company';

/** A founder who is still alone goes by the name that they used last time. */
function useUsualName(): void {
  const session = useSession();
  const company = useCompany();
  const isDone = useRef(company.you !== FOUNDER || company.players.length > 1);
  const current = nameIn(company, company.you);
  useEffect(() => {
    const { name } = usePreferences.getState();
    if (!isDone.current && name !== '' && name !== current) void session.send({ type: 'join', name });
    isDone.current = true;
  }, [session, current]);
}

/** Before play: people follow the invitation and choose their seats. */
export function Gathering(): ReactElement {
  const session = useSession();
  const company = useCompany();
  const { you, host } = company;
  const title = useSessionState(({ welcome }) => welcome?.scenario.title);
  const isGuest = useSessionState(({ admitted }) => admitted?.as === 'guest');
  const hasFree = useSessionState(({ seats }) => seats.some(({ holder }) => holder === EMPTY));
  const isSeated = useSessionState(({ seats }) => seats.some(({ holder }) => holder === 'person'));
  useUsualName();
  return (
    <div className="gathering">
      <header>
        <a className="button quiet" href={linkTo({ page: 'front' })}>
          ‹ Back
        </a>
        <h1>{title}</h1>
        {you === host ? (
          <Button tone="primary" size="large" onClick={() => void session.send({ type: 'begin' })}>
            {isSeated ? 'Begin' : 'Begin, and only watch'}
          </Button>
        ) : (
          <p className="faint" role="status">
            <bdi>{nameIn(company, host)}</bdi> will begin the game.
          </p>
        )}
      </header>
      <main className="panel stack">
        <h3>{isGuest ? 'Join the table' : 'Seats'}</h3>
        {isGuest ? (
          <JoinForm />
        ) : (
          <>
            <OwnName />
            <Seats />
            {hasFree && <p className="faint">A bot takes each seat that is still free when the game begins.</p>}
            <h3>The table</h3>
            <Others />
            <Wait />
            {you !== null && <Notify />}
          </>
        )}
      </main>
      <aside className="stack">
        {!isGuest && (
          <div className="panel">
            <Invitations withCode />
          </div>
        )}
        <Chat />
      </aside>
      <div className="notices" role="status">
        <OfflineNotice />
      </div>
    </div>
  );
}
