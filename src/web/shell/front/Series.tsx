import type { ReactElement } from 'react';
import { unique } from '../../../kernel/lists';
import type { ScenarioListing } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { capitalised } from '../../ui/words';
import { useGameLoader } from '../game-module';
import { ShelfLinks } from '../library/ShelfLinks';
import { linkTo } from '../route';
import { useStart } from './use-start';

function Episode({ scenario, eitherSide }: { scenario: ScenarioListing; eitherSide: boolean }): ReactElement {
  const [start, starting] = useStart();
  const load = useGameLoader(scenario.game);
  const startAs = (side: string): void =>
    start(load().then(({ seating }) => ({ scenario: scenario.id, holders: seating(scenario, side) })));
  return (
    <li className="panel" aria-label={scenario.title} aria-busy={starting}>
      {scenario.title !== scenario.series && <h3>{scenario.title}</h3>}
      <p>{scenario.blurb}</p>
      <div className="row">
        {eitherSide ? (
          scenario.sides.map((side, index) => (
            <Button
              key={side}
              tone={index === 0 ? 'primary' : 'plain'}
              aria-label={`Play the ${side}`}
              tip={`Start now as the ${side}, against a bot.`}
              onClick={() => startAs(side)}
            >
              {capitalised(side)}
            </Button>
          ))
        ) : (
          <Button
            tone="primary"
            tip="Start now, with bots for any rivals."
            onClick={() => startAs(scenario.sides[0] ?? '')}
          >
            Play
          </Button>
        )}
        <Button tone="quiet" size="small" onClick={() => start({ scenario: scenario.id, gather: true })}>
          With friends
        </Button>
        <a className="button quiet small" href={linkTo({ page: 'setup', scenario: scenario.id })}>
          Set up…
        </a>
      </div>
    </li>
  );
}

/** The scenarios of one book, each a click away. Where the same sides meet in all of them, the click picks one. */
export function Series({ title, scenarios }: { title: string; scenarios: readonly ScenarioListing[] }): ReactElement {
  const eitherSide = unique(scenarios.map(({ sides }) => sides.join())).length === 1;
  return (
    <section id={title} className="series" aria-label={title}>
      <h2>{title}</h2>
      <ol className={scenarios.length === 1 ? 'lone' : undefined}>
        {scenarios.map((scenario) => (
          <Episode key={scenario.id} scenario={scenario} eitherSide={eitherSide} />
        ))}
      </ol>
      <div>{scenarios[0] && <ShelfLinks game={scenarios[0].game} />}</div>
    </section>
  );
}
