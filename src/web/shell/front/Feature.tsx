import { type ReactElement, useState } from 'react';
import type { ScenarioListing } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { Reference } from '../Reference';
import { linkTo } from '../route';
import { Emblem, Facts } from './Billed';
import { useStart } from './use-start';
import { gameFor, useWishes } from './wishes';

interface FeatureProps {
  scenario: ScenarioListing;
  /** It is the page's first suggestion. */
  leads: boolean;
}

function Ways({ scenario, leads }: FeatureProps): ReactElement {
  const [start, starting] = useStart();
  const [reading, setReading] = useState(false);
  const wishes = useWishes();
  const game = gameFor(scenario, wishes);
  const tone = leads ? 'primary' : 'plain';
  const isOnline = wishes.company === 'online';
  if (scenario.teaches)
    return (
      <div className="row">
        <Button tone={tone} size="large" aria-busy={starting} onClick={() => start(game)}>
          Learn to play
        </Button>
      </div>
    );
  return (
    <div className="row">
      {!isOnline && (
        <Button tone={tone} size="large" aria-busy={starting} onClick={() => start(game)}>
          Quick start
        </Button>
      )}
      {(isOnline || !wishes.company) && (
        <Button tone={isOnline ? tone : 'plain'} size="large" onClick={() => start({ ...game, gather: true })}>
          With friends
        </Button>
      )}
      <div className="row feature-links">
        <a className="button quiet small" href={linkTo({ page: 'setup', scenario: scenario.id })}>
          Choose heroes and rules
        </a>
        <Button tone="quiet" size="small" icon="open-book" onClick={() => setReading(true)}>
          Rules reference
        </Button>
      </div>
      {reading && <Reference game={scenario.game} onClose={() => setReading(false)} />}
    </div>
  );
}

/** A scenario that belongs to no series gets a large card at the head of the page. */
export function Feature({ scenario, leads }: FeatureProps): ReactElement {
  const { title, blurb, billing, teaches } = scenario;
  return (
    <section className={classes('panel feature', leads && 'leads')} aria-label={title}>
      <Emblem billing={billing} />
      <div className="feature-text">
        <small>{teaches && leads ? 'New here? Start with this' : billing?.about}</small>
        <h2>{title}</h2>
        <p>{blurb}</p>
        <Facts billing={billing} />
        <Ways scenario={scenario} leads={leads} />
      </div>
    </section>
  );
}
