import { type ReactElement, type ReactNode, useState } from 'react';
import type { View } from '../../../../games/descent1/model/state';
import { sumBy } from '../../../../kernel/lists';
import type { Outcome } from '../../../../kernel/rule-set';
import { Icon } from '../../../art/Icon';
import { linkTo } from '../../../shell/route';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Portrait } from '../cards/Portrait';
import { usePlay } from './context';
import { verdictOn } from './verdict';

function dungeonTally({ round, conquest, heroes, map }: View): Record<string, number> {
  return {
    Rounds: round,
    'Areas explored': map.areas.filter(({ hidden }) => !hidden).length - 1,
    'Conquest left': Math.max(0, conquest),
    Coins: sumBy(heroes, (hero) => hero.coins),
  };
}

interface EndingProps {
  outcome: Outcome;
  tally?: Record<string, number>;
  /** The words of the way back to the front page. */
  again?: string;
  /** What to play next, where there is more to say than `again`. */
  next?: ReactNode;
  /** Further buttons. */
  children?: ReactNode;
}

export function Ending({
  outcome,
  tally,
  next,
  again = next ? 'All the games' : 'Another dungeon',
  children,
}: EndingProps): ReactElement | null {
  const { scene, seats } = usePlay();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const { heroes } = scene.state;
  const { won, title } = verdictOn(outcome, seats);
  return (
    <section className={classes('ending', won && 'won')} aria-label="The ending">
      <Icon name={won ? 'laurel-crown' : 'broken-skull'} size={110} />
      <h2>{title}</h2>
      <p>{outcome.text}</p>
      <ul>
        {heroes.map((hero) => (
          <li key={hero.id}>
            <Portrait card={hero.card} size={64} />
            {scene.nameOf(hero)}
          </li>
        ))}
      </ul>
      <dl>
        {Object.entries(tally ?? dungeonTally(scene.state)).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {next}
      <div className="row">
        <a className={classes('button large', !next && 'primary')} href={linkTo({ page: 'front' })}>
          {again}
        </a>
        {children}
        <Button size="large" onClick={() => setDismissed(true)}>
          Look at the board
        </Button>
      </div>
    </section>
  );
}
