import { memo, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { GameEvent } from '../../../kernel/rule-set';
import { Button } from '../../ui/Button';
import { Fold } from '../../ui/Fold';
import { useLog, useSession, useSessionState } from '../session/context';
import type { LogLine } from '../session/session';

const NEAR_THE_END_PX = 40;
/** A long game has thousands of lines, and laying them all out would slow every move. */
const LINES_AT_A_TIME = 150;

/** A rule set's own way to show a line, if it has one for this event. It must be a stable function. */
type LineView = (event: GameEvent) => ReactNode;

const Line = memo(function Line({ event, special }: { event: GameEvent; special: LineView }): ReactElement {
  return (
    <li data-event={event.type}>
      {special(event) ??
        (event.detail ? (
          <details>
            <summary>{event.text}</summary>
            <p>{event.detail}</p>
          </details>
        ) : (
          event.text
        ))}
    </li>
  );
});

function Lines({ special }: { special: LineView }): ReactElement {
  const session = useSession();
  const log = useLog();
  const hasOlder = useSessionState((state) => state.olderLog !== null);
  const [room, setRoom] = useState(LINES_AT_A_TIME);
  const showEarlier = (): void => {
    setRoom(room + LINES_AT_A_TIME);
    if (log.length < room + LINES_AT_A_TIME) void session.loadOlderLog();
  };
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastSeen = useRef<LogLine>(undefined);
  useLayoutEffect(() => {
    // An undo replaces the whole log, and the reader's place in it means nothing then.
    const replaced = lastSeen.current !== undefined && !log.includes(lastSeen.current);
    const grown = lastSeen.current !== log.at(-1);
    lastSeen.current = log.at(-1);
    if (replaced || (grown && following.current)) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [log]);
  return (
    <div
      ref={scroller}
      className="log-lines"
      role="log"
      aria-label="What has happened"
      // Read line by line, a turn of the monsters would be a flood. The narration sums it up.
      aria-live="off"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
      }}
    >
      {(hasOlder || log.length > room) && (
        <Button size="small" onClick={showEarlier}>
          Show earlier
        </Button>
      )}
      {log.length === 0 && <p className="faint">Nothing has happened yet.</p>}
      <ol>
        {log.slice(-room).map(({ key, event }) => (
          <Line key={key} event={event} special={special} />
        ))}
      </ol>
    </div>
  );
}

export function Log({ special, ...fold }: { special: LineView; folded: boolean; onToggle: () => void }): ReactElement {
  return (
    <Fold title="Log" className="log" {...fold}>
      {!fold.folded && <Lines special={special} />}
    </Fold>
  );
}
