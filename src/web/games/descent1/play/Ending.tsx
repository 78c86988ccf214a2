import { type ReactElement, useState } from 'react';
import { sumBy } from '../../../../kernel/lists';
import type { Outcome } from '../../../../kernel/rule-set';
import { Icon } from '../../../art/Icon';
import { linkTo } from '../../../shell/route';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Portrait } from '../cards/Portrait';
import { usePlay } from './context';
import { verdictOn } from './verdict';

export function Ending({ outcome }: { outcome: Outcome }): ReactElement | null {
  const { scene, seats } = usePlay();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const { round, conquest, heroes, map } = scene.state;
  const { won, title } = verdictOn(outcome, seats);
  const tally = {
    Rounds: round,
    'Areas explored': map.areas.filter(({ hidden }) => !hidden).length - 1,
    'Conquest left': Math.max(0, conquest),
    Coins: sumBy(heroes, (hero) => hero.coins),
  };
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
        {Object.entries(tally).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <div className="row">
        <a className="button primary large" href={linkTo({ page: 'front' })}>
          Another dungeon
        </a>
        <Button size="large" onClick={() => setDismissed(true)}>
          Look at the board
        </Button>
      </div>
    </section>
  );
}
