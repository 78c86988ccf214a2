import { type ReactElement, useState } from 'react';
import { coopOf } from '../../../../games/descent1/coop/table';
import { sumBy } from '../../../../kernel/lists';
import type { Outcome } from '../../../../kernel/rule-set';
import { Icon } from '../../../art/Icon';
import { linkTo } from '../../../shell/route';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Portrait } from '../cards/Portrait';
import { usePlay } from './context';

export function Ending({ outcome }: { outcome: Outcome }): ReactElement | null {
  const { scene } = usePlay();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const { round, conquest, heroes } = scene.state;
  const won = outcome.winner === 'heroes';
  const tally = {
    Rounds: round,
    'Areas explored': coopOf(scene.state).turned,
    'Conquest left': Math.max(0, conquest),
    Coins: sumBy(heroes, (hero) => hero.coins),
  };
  return (
    <section className={classes('ending', won && 'won')} aria-label="The ending">
      <Icon name={won ? 'laurel-crown' : 'broken-skull'} size={110} />
      <h2>{won ? 'Victory' : 'Defeat'}</h2>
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
