import type { ReactElement } from 'react';
import { campaignOf } from '../../../../games/descent1/campaign/table';
import { useFold } from '../../../shell/table/use-fold';
import { Fold } from '../../../ui/Fold';
import { usePlay } from '../play/context';

/** What the chronicle has of this week so far, the latest first. */
export function News(): ReactElement | null {
  const { news } = campaignOf(usePlay().scene.state);
  const [folded, toggle] = useFold('news');
  if (news.length === 0) return null;
  return (
    <Fold title="This week" className="news" folded={folded} onToggle={toggle}>
      {!folded && <ul>{news.map((line, index) => <li key={index}>{line}</li>).toReversed()}</ul>}
    </Fold>
  );
}
