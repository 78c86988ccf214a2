import { type ReactElement, useState } from 'react';
import { unique } from '../../../kernel/lists';
import type { ScenarioListing } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { ShelfLinks } from '../library/ShelfLinks';
import { Episode } from './Episode';
import { suits, useWishes } from './wishes';

/** A series longer than `most` shows only its `first` until it is asked. */
const FOLD = { most: 9, first: 6 };

/** The scenarios of one book that fit the person's wishes, each a click away. */
export function Series({
  title,
  scenarios,
}: {
  title: string;
  scenarios: readonly ScenarioListing[];
}): ReactElement | null {
  const wishes = useWishes();
  const [unfolded, setUnfolded] = useState(false);
  const fitting = scenarios.filter((scenario) => suits(scenario, wishes));
  const [first] = fitting;
  if (!first) return null;
  const eitherSide = unique(scenarios.map(({ sides }) => sides.join())).length === 1;
  const isLong = fitting.length > FOLD.most;
  const isLone = scenarios.length === 1;
  return (
    <section className={classes('series', isLone && 'lone')} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <p>{first.billing?.about}</p>
        <ShelfLinks game={first.game} />
        {isLong && (
          <Button aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            {unfolded ? 'Show fewer' : `Show all ${fitting.length}`}
          </Button>
        )}
      </header>
      <ol>
        {fitting.slice(0, isLong && !unfolded ? FOLD.first : undefined).map((scenario) => (
          <Episode key={scenario.id} scenario={scenario} eitherSide={eitherSide} titled={!isLone} />
        ))}
      </ol>
    </section>
  );
}
