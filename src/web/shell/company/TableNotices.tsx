import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { isFor } from '../../../kernel/rule-set';
import { fenced } from '../../../match/company';
import { Button } from '../../ui/Button';
import { useScreen, useSession, useSessionState } from '../session/context';
import { nameIn, useCompany } from './use-company';

/** What one player has asked of the others. Play goes on meanwhile. */
export function ProposalNotice(): ReactElement | null {
  const session = useSession();
  const company = useCompany();
  const { proposal, you } = company;
  if (!proposal) return null;
  const vote = (agree: boolean): void => void session.send({ type: 'consent', proposal: proposal.id, agree });
  const isAsked = proposal.waitsFor.some((player) => player === you);
  return (
    <section className="panel notice proposal" aria-label="A request to the table">
      <span>
        {proposal.text}
        {!isAsked && (
          <small>Waiting for {proposal.waitsFor.map((player) => fenced(nameIn(company, player))).join(', ')}.</small>
        )}
      </span>
      {isAsked && (
        <>
          <Button tone="primary" onClick={() => vote(true)}>
            Agree
          </Button>
          <Button onClick={() => vote(false)}>Refuse</Button>
        </>
      )}
      {proposal.by === you && <Button onClick={() => vote(false)}>Withdraw</Button>}
    </section>
  );
}

export function MissedNotice(): ReactElement | null {
  const session = useSession();
  const { players, you } = useCompany();
  const { seats } = useScreen();
  const missed = useSessionState((state) => state.missed);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [missed]);
  if (players.length < 2 || you === null || missed.every(({ type }) => type === 'table')) return null;
  return (
    <section className="panel missed" aria-label="While you were away">
      <h3>While you were away</h3>
      <ol ref={list} tabIndex={0}>
        {missed.map((event, index) => (!seats || isFor(event, seats)) && <li key={index}>{event.text}</li>)}
      </ol>
      <Button onClick={() => session.forgetMissed()}>Caught up</Button>
    </section>
  );
}
