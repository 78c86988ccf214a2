import { type ReactElement, useState } from 'react';
import { bandName } from '../../../../games/frostgrave/rules/turn';
import { plural, sumBy } from '../../../../kernel/lists';
import type { Outcome } from '../../../../kernel/rule-set';
import type { SeatStatus } from '../../../../match/protocol';
import { Icon } from '../../../art/Icon';
import { linkTo } from '../../../shell/route';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { usePlay } from './context';
import { Portrait } from './Portrait';

/** It is a victory or a defeat only to a person who has played one side. */
function verdictOn({ winner }: Outcome, seats: readonly SeatStatus[]): { won: boolean; title: string } {
  const [own, another] = seats.filter(({ holder }) => holder === 'person');
  if (winner === null) return { won: false, title: 'A draw' };
  if (own && !another) return { won: own.side === winner, title: own.side === winner ? 'Victory' : 'Defeat' };
  const victor = seats.find(({ side }) => side === winner);
  return { won: victor !== undefined, title: victor ? 'Victory' : 'Defeat' };
}

export function Ending({ outcome }: { outcome: Outcome }): ReactElement | null {
  const { scene, seats } = usePlay();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  const { round, results, bands, field } = scene.state;
  const { won, title } = verdictOn(outcome, seats);
  const earned = Object.entries(field.order.length === 1 ? (Object.values(field.tallies)[0]?.experience ?? {}) : {});
  return (
    <section className={classes('ending', won && 'won')} aria-label="The ending">
      <Icon name={won ? 'laurel-crown' : outcome.winner === null ? 'crossed-swords' : 'broken-skull'} size={110} />
      <h2>{title}</h2>
      <p>{outcome.text}</p>
      <ul className="battle-finishers">
        {Object.keys(bands).map((seat) => {
          const figures = [...field.figures, ...field.gone].filter(({ band }) => band === seat);
          const leader = figures.find(({ role }) => role === 'wizard') ?? figures[0];
          return (
            <li key={seat}>
              <Portrait figure={{ profile: leader?.profile ?? 'wizard', side: seat }} size={64} />
              {bandName(scene, seat)}
              {field.order.length > 1 && (
                <span className="faint">
                  {plural(
                    sumBy(results, ({ secured }) => secured[seat] ?? 0),
                    'treasure',
                  )}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <dl>
        {[['Turns', round] as const, ...earned].map(([name, count], index) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{index > 0 ? `+${count}` : count}</dd>
          </div>
        ))}
      </dl>
      <div className="row">
        <a className="button primary large" href={linkTo({ page: 'front' })}>
          Another game
        </a>
        <Button size="large" onClick={() => setDismissed(true)}>
          Look at the table
        </Button>
      </div>
    </section>
  );
}
