import type { ReactElement } from 'react';
import { Dialog } from '../../../../ui/Dialog';
import { Tabs } from '../../../../ui/Tabs';
import { usePlay } from '../../play/context';
import { ConquestChart, weeksOf } from './ConquestChart';
import { NextPurchases } from './NextPurchases';
import { Standing } from './Standing';

function Chronicle(): ReactElement {
  const weeks = weeksOf(usePlay().scene.state);
  return (
    <div className="stack">
      <ConquestChart weeks={weeks} />
      <dl className="facts">
        {weeks.toReversed().map(({ week, heroes, overlord, news }) => (
          <div key={week}>
            <dt className="row">
              {week === 0 ? 'The start' : `Week ${week}`}
              <span className="spacer" />
              <span className="faint">{`${heroes} to ${overlord}`}</span>
            </dt>
            <dd>{news.join(' ') || <span className="faint">Nothing to tell.</span>}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function CampaignSheet({ onClose }: { onClose: () => void }): ReactElement {
  const tabs = [
    { name: 'Where things stand', content: <Standing /> },
    { name: 'What comes next', content: <NextPurchases /> },
    { name: 'Chronicle', content: <Chronicle /> },
  ];
  return (
    <Dialog title="The campaign" width={1040} tall onClose={onClose}>
      <Tabs label="The campaign sheet" tabs={tabs} />
    </Dialog>
  );
}
