import type { ReactElement } from 'react';
import type { ScenarioListing } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { capitalised } from '../../ui/words';
import { useGameLoader } from '../game-module';
import { linkTo } from '../route';
import { useStart } from './use-start';

function Episode({ scenario }: { scenario: ScenarioListing }): ReactElement {
  const [start, starting] = useStart();
  const load = useGameLoader(scenario.game);
  const startAs = (side: string): void =>
    start(load().then(({ seating }) => ({ scenario: scenario.id, holders: seating(scenario, side) })));
  return (
    <li className="panel" aria-label={scenario.title} aria-busy={starting}>
      <h3>{scenario.title}</h3>
      <p>{scenario.blurb}</p>
      <div className="row">
        {scenario.sides.map((side, index) => (
          <Button
            key={side}
            tone={index === 0 ? 'primary' : 'plain'}
            aria-label={`Play the ${side}`}
            tip={`Start now as the ${side}, against a bot.`}
            onClick={() => startAs(side)}
          >
            {capitalised(side)}
          </Button>
        ))}
        <a className="button quiet small" href={linkTo({ page: 'setup', scenario: scenario.id })}>
          Set up…
        </a>
      </div>
    </li>
  );
}

/** The scenarios of one book, each a click away for either side. */
export function Series({ title, scenarios }: { title: string; scenarios: readonly ScenarioListing[] }): ReactElement {
  return (
    <section className="series" aria-label={title}>
      <h2>{title}</h2>
      <ol>
        {scenarios.map((scenario) => (
          <Episode key={scenario.id} scenario={scenario} />
        ))}
      </ol>
    </section>
  );
}
