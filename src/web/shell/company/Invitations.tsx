import { type ReactElement, useCallback } from 'react';
import { gameLink } from '../../../match/protocol';
import { readLinks } from '../api';
import { linkTo } from '../route';
import { useSession, useSessionState } from '../session/context';
import { useLoaded } from '../use-loaded';
import { ShareLink } from './ShareLink';
import { useCompany } from './use-company';

/** The links that the reader may pass on. */
export function Invitations({ withCode }: { withCode?: boolean }): ReactElement | null {
  const { id, entrance } = useSession();
  const { you, players } = useCompany();
  const held = useSessionState(({ admitted }) => admitted?.key);
  const key = entrance.publicOnly ? entrance.key : held;
  // Sending a player away replaces the invitation.
  const count = players.length;
  const { value: links, error } = useLoaded(
    useCallback(() => readLinks(id, key).then((read) => ({ ...read, count })), [id, key, count]),
  );
  if (!links) return error ? <p className="problem">{error}</p> : null;
  const linkWith = (part: string): string => (links.address ?? location.origin) + gameLink(id, part);
  return (
    <section className="stack" aria-label="Links">
      {links.localOnly && (
        <p className="local-only">
          These links open only on this machine. To let other devices in, start Torchfall with{' '}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
      {links.invite !== undefined && (
        <ShareLink
          label="Invitation"
          help="Whoever opens or scans it can take a seat that no person holds."
          link={linkWith(links.invite)}
          withCode={withCode === true || entrance.publicOnly}
        />
      )}
      <ShareLink label="Link to watch" help="It shows only what is public." link={linkWith(links.watch)} />
      {you !== null && (
        <>
          <ShareLink
            secret
            label="Your own seat link"
            help="It carries your seats to another device, secrets and all. Give it to nobody else."
            link={linkWith(links.own)}
          />
          <p className="row">
            <a
              className="button"
              target="_blank"
              rel="noreferrer"
              href={linkTo({ page: 'screen', id, key: links.invite })}
            >
              Open the big screen
            </a>
            <small className="faint">The board with no secrets, for a room where everyone plays on a phone.</small>
          </p>
        </>
      )}
    </section>
  );
}
