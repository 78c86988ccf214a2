import { type ReactElement, useState } from 'react';
import { LONGEST_NAME } from '../../../match/company';
import { Button } from '../../ui/Button';
import { Field, SelectField } from '../../ui/Field';
import { usePreferences } from '../preferences';
import { useSession, useSessionState } from '../session/context';
import { Invitations } from './Invitations';
import { Seats } from './Seats';
import { nameIn, useCompany } from './use-company';
import { canNotify } from './use-turn-alert';

const FOR_EVER = 'for ever';
const WAITS = new Map([
  [0, 'Not at all'],
  [30, '30 seconds'],
  [120, '2 minutes'],
  [600, '10 minutes'],
  [3600, 'An hour'],
  [86_400, 'A day'],
]);

export function OwnName(): ReactElement | null {
  const session = useSession();
  const company = useCompany();
  if (company.you === null) return null;
  const current = nameIn(company, company.you);
  const rename = async (name: string): Promise<void> => {
    if (name.trim() !== current && (await session.send({ type: 'join', name }))) usePreferences.setState({ name });
  };
  return (
    <Field label="Your name">
      {(id) => (
        <input
          key={current}
          id={id}
          dir="auto"
          maxLength={LONGEST_NAME}
          defaultValue={current}
          onBlur={({ target }) => void rename(target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        />
      )}
    </Field>
  );
}

export function Wait(): ReactElement {
  const session = useSession();
  const { waitSeconds, you, host } = useCompany();
  const words = (seconds: number | null): string =>
    seconds === null ? 'For ever' : (WAITS.get(seconds) ?? `${seconds} seconds`);
  const field = {
    label: 'Wait for an absent player to react',
    help: 'A guard, a shield, a trap: standing orders answer at once, and after this wait a bot does. Turns always wait.',
  };
  if (you !== host) return <Field {...field}>{(id) => <output id={id}>{words(waitSeconds)}</output>}</Field>;
  return (
    <SelectField
      {...field}
      value={`${waitSeconds ?? FOR_EVER}`}
      choices={[...new Set([...WAITS.keys(), waitSeconds, null])].map((seconds) => ({
        value: `${seconds ?? FOR_EVER}`,
        label: words(seconds),
      }))}
      onChange={(picked) => void session.send({ type: 'wait', seconds: picked === FOR_EVER ? null : Number(picked) })}
    />
  );
}

export function Notify(): ReactElement {
  const [permission, setPermission] = useState(canNotify() ? Notification.permission : undefined);
  const help = {
    granted: 'It comes while this page is open but not in use.',
    denied: 'Your browser blocks notifications from this page.',
    default: 'It comes while this page is open but not in use.',
    none: 'Browsers allow these only at an https address. The tab’s title still tells you.',
  }[permission ?? 'none'];
  return (
    <Field label="A notification when it is your turn" help={help}>
      {(id) =>
        permission === 'default' ? (
          <Button id={id} onClick={() => void Notification.requestPermission().then(setPermission)}>
            Turn on
          </Button>
        ) : (
          <output id={id}>{permission === 'granted' ? 'On' : 'Off'}</output>
        )
      }
    </Field>
  );
}

function Guest({ id, name }: { id: string; name: string }): ReactElement {
  const session = useSession();
  const { you, host } = useCompany();
  const isHere = useSessionState(({ presence }) => presence.here.includes(id));
  // Neither can be undone by whoever does it, so both ask.
  const [doubting, setDoubting] = useState<'appoint' | 'dismiss'>();
  const confirm = (type: 'appoint' | 'dismiss'): void => {
    setDoubting(undefined);
    void session.send({ type, player: id });
  };
  return (
    <li className="row">
      <bdi>{name}</bdi>
      <small className="faint spacer">
        {[id === host && 'host', isHere ? 'here' : 'away'].filter(Boolean).join(', ')}
      </small>
      {doubting && (
        <>
          <Button size="small" tone="primary" onClick={() => confirm(doubting)}>
            {doubting === 'appoint' ? 'Yes, make them the host' : 'Yes, and cancel their link'}
          </Button>
          <Button size="small" onClick={() => setDoubting(undefined)}>
            No
          </Button>
        </>
      )}
      {id === host && !isHere && you !== null && (
        <Button size="small" tone="quiet" onClick={() => void session.send({ type: 'appoint', player: you })}>
          Take over as host
        </Button>
      )}
      {you === host && !doubting && (
        <>
          <Button size="small" tone="quiet" onClick={() => setDoubting('appoint')}>
            Make host
          </Button>
          <Button size="small" tone="quiet" onClick={() => setDoubting('dismiss')}>
            Send away
          </Button>
        </>
      )}
    </li>
  );
}

export function Others(): ReactElement | null {
  const { players, you } = useCompany();
  const others = players.filter(({ id }) => id !== you);
  if (others.length === 0) return null;
  return (
    <ul className="others" aria-label="The other players">
      {others.map(({ id, name }) => (
        <Guest key={id} id={id} name={name} />
      ))}
    </ul>
  );
}

/** The seats, the people and the links of a game under way. */
export function Players(): ReactElement {
  const { players, you } = useCompany();
  const isScreen = useSession().entrance.publicOnly === true;
  if (isScreen) return <Invitations />;
  return (
    <div className="stack">
      {you !== null && <p className="faint">Hand a seat to a bot or a friend, and take it back when it is free.</p>}
      <Seats />
      <h3>{you === null ? 'Players' : 'Friends'}</h3>
      <OwnName />
      <Others />
      {players.length > 1 && <Wait />}
      {players.length > 1 && you !== null && <Notify />}
      <Invitations />
    </div>
  );
}
