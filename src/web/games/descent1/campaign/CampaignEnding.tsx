import type { ReactElement } from 'react';
import { campaignOf, scoreOf } from '../../../../games/descent1/campaign/table';
import type { Outcome } from '../../../../kernel/rule-set';
import { Button } from '../../../ui/Button';
import { usePlay } from '../play/context';
import { Ending } from '../play/Ending';

export function CampaignEnding({ outcome }: { outcome: Outcome }): ReactElement {
  const { scene, show } = usePlay();
  const { week, explored, cities, graveyard } = campaignOf(scene.state);
  const tally = {
    Weeks: week,
    'Dungeons explored': explored.length,
    'Lieutenants slain': graveyard.length,
    'Cities razed': Object.values(cities).filter(({ razed }) => razed).length,
  };
  if (scene.state.phases.some(({ type }) => type === 'sortie')) {
    const { heroes, overlord } = scoreOf(scene.state);
    return (
      <Ending
        outcome={outcome}
        tally={{ 'Heroes’ conquest': heroes, 'Overlord’s conquest': overlord }}
        again="Another game"
      />
    );
  }
  return (
    <Ending outcome={outcome} tally={tally} again="Another game">
      <Button size="large" icon="scroll-quill" onClick={() => show({ type: 'campaign' })}>
        The campaign sheet
      </Button>
    </Ending>
  );
}
