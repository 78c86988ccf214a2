import './ending.css';
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import type { Doer } from '../../../games/chronicler';
import type { Outcome } from '../../../kernel/rule-set';
import { Icon } from '../../art/Icon';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { ReplayLink } from '../replay/ReplayLink';
import { linkTo } from '../route';
import { useSessionState } from '../session/context';
import { verdictOn } from './verdict';

const Deeds = lazy(async () => ({ default: (await import('./Deeds')).Deeds }));

interface EndingProps {
  outcome: Outcome;
  /** A few numbers about the whole game. */
  tally: Readonly<Record<string, number | string>>;
  portraitOf: (doer: Doer, size: number) => ReactNode;
  /** The words of the way back to the front page, and of the button that puts the ending away. */
  again: string;
  look?: string;
  /** What to play next, where there is more to say than `again`. */
  next?: ReactNode;
  /** Further buttons. */
  buttons?: ReactNode;
  /** What comes under the deeds. */
  children?: ReactNode;
}

/** How a game ended, and what everyone did in it. Every rule set's ending is this. */
export function Ending(props: EndingProps): ReactElement | null {
  const { outcome, tally, portraitOf, again, look = 'Look at the board', next, buttons, children } = props;
  const seats = useSessionState((state) => state.seats);
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const { won, title } = verdictOn(outcome, seats);
  return (
    <section className={classes('ending', won && 'won')} aria-label="The ending">
      <div className="ending-verdict">
        <Icon name={won ? 'laurel-crown' : outcome.winner === null ? 'crossed-swords' : 'broken-skull'} size="1.2em" />
        <h2>{title}</h2>
      </div>
      <p>{outcome.text}</p>
      <dl className="ending-tally">
        {Object.entries(tally).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <Suspense>
        <Deeds portraitOf={portraitOf} />
      </Suspense>
      {children}
      {next}
      <div className="row ending-ways">
        <a className={classes('button large', !next && 'primary')} href={linkTo({ page: 'front' })}>
          {again}
        </a>
        <ReplayLink className="button large">Watch the replay</ReplayLink>
        {buttons}
        <Button size="large" onClick={() => setDismissed(true)}>
          {look}
        </Button>
      </div>
    </section>
  );
}
