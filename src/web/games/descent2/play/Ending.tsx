import type { ReactElement } from 'react';
import { countWhere } from '../../../../kernel/lists';
import type { Outcome } from '../../../../kernel/rule-set';
import { Ending as Frame } from '../../../shell/ending/Ending';
import { Chronicle } from '../campaign/Chronicle';
import { Portrait } from '../cards/Card';
import { usePlay } from './context';

export function Ending({ outcome }: { outcome: Outcome }): ReactElement {
  const { view } = usePlay();
  const { rounds, campaign, log, figures, overlord } = view;
  const won = countWhere(log, ({ winner }) => winner === 'heroes');
  return (
    <Frame
      outcome={outcome}
      tally={{
        Rounds: rounds,
        ...(campaign && { 'Quests won by the heroes': won, 'By the overlord': log.length - won }),
      }}
      portraitOf={(doer, size) => <Portrait of={figures.find(({ id }) => id === doer) ?? overlord.self} size={size} />}
      again={campaign ? 'Another game' : 'Another quest'}
    >
      {campaign && <Chronicle />}
    </Frame>
  );
}
