import { type ReactElement, useState } from 'react';
import { plural } from '../../../kernel/words';
import { EMPTY } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { useSession, useSessionState } from '../session/context';
import { useCompany } from './use-company';

interface StripProps {
  isChatting: boolean;
  isArmed: boolean;
  onPeople: () => void;
  onChat: () => void;
  onPing: () => void;
}

function People(): ReactElement {
  const { players, you, realDice } = useCompany();
  const seats = useSessionState((state) => state.seats);
  const { here, spectators } = useSessionState(({ presence }) => presence);
  const awaited = seats.find(({ holder, deciding }) => holder === EMPTY && deciding);
  return (
    <ul aria-label="At the table">
      {players.map(({ id, name, resigned }) => {
        const own = seats.filter(({ player }) => player === id);
        const isAsked = own.some(({ deciding }) => deciding);
        const isHere = here.includes(id);
        const notes = [isAsked && (id === you ? 'your turn' : 'their turn'), !isHere && 'away', resigned && 'resigned'];
        return (
          <li
            key={id}
            className={classes(isAsked && 'asked', isHere && 'here', id === you && 'own', resigned && 'resigned')}
            title={own.map((seat) => seat.name).join(', ')}
          >
            <bdi>{name}</bdi>
            <small>{notes.filter(Boolean).join(', ') || (id === you && 'you')}</small>
          </li>
        );
      })}
      {awaited && <li className="asked">{awaited.name} waits for a player</li>}
      {realDice !== 'none' && <li className="watching">Real dice</li>}
      {spectators > 0 && <li className="watching">{plural(spectators, 'spectator')}</li>}
    </ul>
  );
}

/** Lines from others since the chat was last open, or since the reader last spoke. */
function useUnread(isChatting: boolean): { count: number; latest?: string } {
  const { you } = useCompany();
  const chat = useSessionState((state) => state.chat);
  const [readTo, setReadTo] = useState('');
  const newest = chat.at(-1);
  if (isChatting && newest && newest.at !== readTo) setReadTo(newest.at);
  const unread = chat.slice(chat.findLastIndex(({ at, player }) => at <= readTo || player === you) + 1);
  return { count: unread.length, latest: unread.at(-1)?.text };
}

/** Along the very top, once a game has more than one person: who is here, and whose turn it is. */
export function Strip({ isChatting, isArmed, onPeople, onChat, onPing }: StripProps): ReactElement {
  const { you } = useCompany();
  const isGuest = useSessionState(({ admitted }) => admitted?.as === 'guest');
  const isScreen = useSession().entrance.publicOnly === true;
  const { count, latest } = useUnread(isChatting);
  return (
    <header className="strip">
      <People />
      {latest !== undefined && <bdi className="last-word">“{latest}”</bdi>}
      {you !== null && (
        <Button
          size="small"
          aria-pressed={isArmed}
          tip="Point at the map: click a spot (or Alt+click at any time)."
          onClick={onPing}
        >
          Ping
        </Button>
      )}
      <Button size="small" tone={count > 0 ? 'primary' : 'plain'} aria-expanded={isChatting} onClick={onChat}>
        Chat{count > 0 && ` (${count})`}
      </Button>
      <Button size="small" tone={isGuest ? 'primary' : 'plain'} onClick={onPeople}>
        {isGuest ? 'Join' : isScreen ? 'Join by phone' : 'Table'}
      </Button>
    </header>
  );
}
