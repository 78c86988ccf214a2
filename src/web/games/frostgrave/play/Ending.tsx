import type { ReactElement } from 'react';
import type { Outcome } from '../../../../kernel/rule-set';
import { Icon } from '../../../art/Icon';
import { Ending as Frame } from '../../../shell/ending/Ending';
import { usePlay } from './context';
import { Portrait } from './Portrait';

/** A league's ending lies over its standings. */
export function Ending({ outcome, isLeague }: { outcome: Outcome; isLeague: boolean }): ReactElement {
  const { round, results, field } = usePlay().scene.state;
  const earned = Object.entries(field.order.length === 1 ? (Object.values(field.tallies)[0]?.experience ?? {}) : {});
  return (
    <Frame
      outcome={outcome}
      tally={{
        ...(results.length > 1 && { Games: results.length }),
        Turns: round,
        ...Object.fromEntries(earned.map(([name, count]) => [name, `+${count}`])),
      }}
      portraitOf={(doer, size) => {
        if (doer === null) return <Icon name="daemon-skull" size={size} />;
        const figures = [...field.figures, ...field.gone].filter(({ band }) => band === doer);
        const leader = figures.find(({ role }) => role === 'wizard') ?? figures[0];
        return <Portrait figure={{ profile: leader?.profile ?? 'wizard', side: doer }} size={size} />;
      }}
      again="Another game"
      look={isLeague ? 'See the standings' : 'Look at the table'}
    />
  );
}
