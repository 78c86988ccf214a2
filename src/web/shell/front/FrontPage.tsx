import './front.css';
import { type ReactElement, useState } from 'react';
import { unique } from '../../../kernel/lists';
import type { ScenarioListing } from '../../../match/protocol';
import { Icon } from '../../art/Icon';
import { Button } from '../../ui/Button';
import { listScenarios } from '../api';
import { Reference } from '../Reference';
import { linkTo } from '../route';
import { useLoaded } from '../use-loaded';
import { BotLevelField } from './BotLevelField';
import { Credits } from './Credits';
import { Gateway } from './Gateway';
import { SavedGames } from './SavedGames';
import { Series } from './Series';
import { useStart } from './use-start';

function ScenarioOffer({ scenario }: { scenario: ScenarioListing }): ReactElement {
  const [start, starting] = useStart();
  const [reading, setReading] = useState(false);
  return (
    <section className="offer" aria-label={scenario.title}>
      <h2>{scenario.title}</h2>
      <p>{scenario.blurb}</p>
      <div className="row">
        <Button tone="primary" size="large" aria-busy={starting} onClick={() => start({ scenario: scenario.id })}>
          Quick start
        </Button>
        <Button size="large" onClick={() => start({ scenario: scenario.id, gather: true })}>
          With friends
        </Button>
        <a className="button large" href={linkTo({ page: 'setup', scenario: scenario.id })}>
          Choose heroes and rules
        </a>
      </div>
      <Button tone="quiet" icon="open-book" onClick={() => setReading(true)}>
        Rules reference
      </Button>
      {reading && <Reference game={scenario.game} onClose={() => setReading(false)} />}
    </section>
  );
}

export function FrontPage(): ReactElement {
  const { value: scenarios, error, reload } = useLoaded(listScenarios);
  const titles = unique(scenarios?.flatMap(({ series }) => series ?? []) ?? []);
  return (
    <div className="front">
      <Gateway />
      <nav className="signposts" aria-label="Further down">
        {titles.map((title) => (
          <Button key={title} onClick={() => document.getElementById(title)?.scrollIntoView({ block: 'center' })}>
            {title} <span aria-hidden>↓</span>
          </Button>
        ))}
      </nav>
      <a className="button workshop-door" href={linkTo({ page: 'workshop' })}>
        <Icon name="anvil" /> Workshop: make your own
      </a>
      <main>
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
        {scenarios?.map((scenario) => !scenario.series && <ScenarioOffer key={scenario.id} scenario={scenario} />)}
        {scenarios && <SavedGames />}
        {scenarios && (
          <div className="panel bot-level">
            <BotLevelField />
          </div>
        )}
        {titles.map((title) => (
          <Series key={title} title={title} scenarios={scenarios?.filter(({ series }) => series === title) ?? []} />
        ))}
      </main>
      <Credits />
    </div>
  );
}
