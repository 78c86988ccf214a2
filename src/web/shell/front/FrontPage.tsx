import './front.css';
import './catalog.css';
import type { ReactElement } from 'react';
import { unique } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { ScenarioListing } from '../../../match/protocol';
import { Icon } from '../../art/Icon';
import { Button } from '../../ui/Button';
import { listScenarios } from '../api';
import { useLearning } from '../guides/learning';
import { linkTo } from '../route';
import { useLoaded } from '../use-loaded';
import { BotLevelField } from './BotLevelField';
import { Chooser } from './Chooser';
import { Credits } from './Credits';
import { Feature } from './Feature';
import { Gateway } from './Gateway';
import { SavedGames } from './SavedGames';
import { Series } from './Series';
import { suits, useWishes } from './wishes';

function Tally({ fitting }: { fitting: number }): ReactElement {
  const { company, length } = useWishes();
  const isNarrowed = (company ?? length) !== undefined;
  const words =
    fitting === 0
      ? 'No game fits both. Try more time, or fewer players.'
      : `${plural(fitting, 'game')} to choose from.`;
  return (
    <div className="row tally">
      <p role="status">{isNarrowed && words}</p>
      {isNarrowed && (
        <Button size="small" onClick={() => useWishes.setState({ company: undefined, length: undefined })}>
          Show every game
        </Button>
      )}
    </div>
  );
}

function Catalog({ scenarios }: { scenarios: readonly ScenarioListing[] }): ReactElement {
  const wishes = useWishes();
  const isNewcomer = useLearning(({ taught, seen }) => !taught && seen.length === 0);
  const fitting = scenarios.filter((scenario) => suits(scenario, wishes));
  const rank = ({ teaches }: ScenarioListing): number => Number(Boolean(teaches) !== isNewcomer);
  const featured = fitting.filter(({ series }) => !series).toSorted((a, b) => rank(a) - rank(b));
  const titles = unique(scenarios.flatMap(({ series }) => series ?? []));
  return (
    <>
      <div className="choosing">
        <Chooser most={Math.max(...scenarios.map(({ billing }) => billing?.players ?? 1))} />
        <Tally fitting={fitting.length} />
      </div>
      <div className="features">
        {featured.map((scenario, index) => (
          <Feature key={scenario.id} scenario={scenario} leads={index === 0} />
        ))}
      </div>
      <SavedGames />
      <div className="shelves">
        {titles.map((title) => (
          <Series key={title} title={title} scenarios={scenarios.filter(({ series }) => series === title)} />
        ))}
      </div>
      <div className="panel bot-level">
        <BotLevelField />
      </div>
    </>
  );
}

export function FrontPage(): ReactElement {
  const { value: scenarios, error, reload } = useLoaded(listScenarios);
  return (
    <div className="front">
      <Gateway />
      <main>
        <a className="button workshop-door" href={linkTo({ page: 'workshop' })}>
          <Icon name="anvil" /> Workshop<span>: make your own</span>
        </a>
        <header className="masthead">
          <Icon name="torch" className="flicker" />
          <h1>Torchfall</h1>
          <p>Journeys in the dark, with every rule kept for you</p>
        </header>
        {error && (
          <p className="row problem" role="alert">
            {error} <Button onClick={reload}>Try again</Button>
          </p>
        )}
        {!scenarios && !error && (
          <p className="faint waiting" role="status">
            Lighting the torches…
          </p>
        )}
        {scenarios && <Catalog scenarios={scenarios} />}
      </main>
      <Credits />
    </div>
  );
}
