import { type ReactElement, type SyntheticEvent, useLayoutEffect, useRef, useState } from 'react';
import { LONGEST_CHAT } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { useSession, useSessionState } from '../session/context';
import { useCompany } from './use-company';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface ChatProps {
  className?: string;
  toSide?: boolean;
  /** Left out, everything is said to the whole table. */
  onToSide?: (toSide: boolean) => void;
}

function Composer({ toSide = false, onToSide }: ChatProps): ReactElement {
  const session = useSession();
  const hasSide = useSessionState(({ seats }) => seats.some(({ holder }) => holder === 'person'));
  const [text, setText] = useState('');
  const submit = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    if (text.trim() === '') return;
    setText('');
    // What could not be sent is handed back, not lost.
    if (!(await session.say({ type: 'chat', text, toSide }))) setText((typed) => typed || text);
  };
  return (
    <form onSubmit={(event) => void submit(event)}>
      <input
        aria-label="Message"
        placeholder={toSide ? 'To your side only' : 'To the table'}
        dir="auto"
        maxLength={LONGEST_CHAT}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit">Send</Button>
      {onToSide && (hasSide || toSide) && (
        <label>
          <input type="checkbox" checked={toSide} onChange={({ target }) => onToSide(target.checked)} />
          Chat and pings for my side only
        </label>
      )}
    </form>
  );
}

export function Chat({ className, ...audience }: ChatProps): ReactElement {
  const { you } = useCompany();
  const lines = useSessionState(({ chat }) => chat);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [lines]);
  return (
    <section className={classes('panel chat', className)} aria-label="Chat">
      <div ref={scroller} role="log" aria-label="Messages" tabIndex={0}>
        {lines.length === 0 && <p className="faint">Nobody has said anything yet.</p>}
        {lines.map(({ id, name, text, sides, at }) => (
          <p key={id} className={classes(sides !== null && 'aside')} title={WHEN.format(new Date(at))}>
            <b>
              <bdi>{name}</bdi>
              {sides && ` to the ${sides.join(' and ')}`}:
            </b>{' '}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      {you !== null && <Composer {...audience} />}
    </section>
  );
}
