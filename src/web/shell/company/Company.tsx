import './company.css';
import { type ReactElement, type ReactNode, useState } from 'react';
import { PingContext, type Pinging } from '../../board/Pings';
import { Dialog } from '../../ui/Dialog';
import { useKey } from '../../ui/use-key';
import { useSession, useSessionState } from '../session/context';
import { Chat } from './Chat';
import { Gathering } from './Gathering';
import { JoinForm } from './JoinForm';
import { Players } from './Players';
import { Strip } from './Strip';
import { nameIn, useCompany } from './use-company';
import { useTurnAlert } from './use-turn-alert';

/** Pings go to those whom chat goes to. */
function usePinging(isArmed: boolean, disarm: () => void, toSide: boolean): Pinging {
  const session = useSession();
  const company = useCompany();
  const pings = useSessionState((state) => state.pings);
  useKey('escape', isArmed ? disarm : undefined);
  return {
    shown: pings.map((ping) => ({ ...ping, name: nameIn(company, ping.player) })),
    isArmed,
    send:
      company.you === null
        ? undefined
        : ({ x, y }) => {
            disarm();
            void session.say({ type: 'ping', x: Math.round(x), y: Math.round(y), toSide });
          },
  };
}

/** All that is about the people at a game, around the game's own screen. */
export function Company({ children }: { children: ReactNode }): ReactElement {
  const session = useSession();
  const { gathering, players, you } = useCompany();
  const isGuest = useSessionState(({ admitted }) => admitted?.as === 'guest');
  const isWatched = useSessionState(({ presence }) => presence.spectators > 0);
  const [dialog, setDialog] = useState<'people' | 'none'>(isGuest && !gathering ? 'people' : 'none');
  const [isChatting, setChatting] = useState(false);
  const [toSide, setToSide] = useState(false);
  const [isArmed, setArmed] = useState(false);
  const pinging = usePinging(isArmed, () => setArmed(false), toSide);
  useTurnAlert(session.id);

  const hasStrip = players.length > 1 || you === null || isWatched;
  const close = (): void => setDialog('none');
  if (gathering) return <Gathering />;
  return (
    <div className={hasStrip ? 'in-company' : undefined}>
      {hasStrip && (
        <Strip
          isChatting={isChatting}
          isArmed={isArmed}
          onPeople={() => setDialog('people')}
          onChat={() => setChatting(!isChatting)}
          onPing={() => setArmed(!isArmed)}
        />
      )}
      <PingContext value={hasStrip ? pinging : null}>{children}</PingContext>
      {hasStrip && isChatting && <Chat className="drawer" toSide={toSide} onToSide={setToSide} />}
      {dialog === 'people' && (
        <Dialog title={isGuest ? 'Join this game' : 'The table'} width={700} onClose={close}>
          {isGuest ? <JoinForm onDone={close} /> : <Players />}
        </Dialog>
      )}
    </div>
  );
}
