import type { ReactElement } from 'react';
import { placeOf } from '../../../../../games/descent1/campaign/realm';
import { campaignOf, type Rumor } from '../../../../../games/descent1/campaign/table';
import type { DungeonEvent } from '../../../../../games/descent1/model/events';
import { useLog } from '../../../../shell/session/context';
import { CardFrame } from '../../cards/CardFrame';
import { type CardEvent, DungeonCard, deckIcon } from '../../cards/DungeonCard';
import { Explained } from '../../cards/Explained';
import { usePlay } from '../../play/context';

export function RumorCard({ rumor: { name, origin, heard, reward, at } }: { rumor: Rumor }): ReactElement {
  const { scene } = usePlay();
  return (
    <CardFrame
      name={name}
      origin={origin}
      icon={deckIcon('rumor')}
      suit="story"
      kind={`Rumor of ${placeOf(scene, at).name}`}
    >
      <p className="story">{heard}</p>
      <p>
        <b>Reward:</b> <Explained text={reward} />
      </p>
    </CardFrame>
  );
}

/** The rumor that the party follows, beside the one that it has just heard. */
export function RumorsAtOdds(): ReactElement {
  const { rumor } = campaignOf(usePlay().scene.state);
  const heard = useLog()
    .map(({ event }) => event as DungeonEvent)
    .findLast((event): event is CardEvent => event.type === 'card' && event.deck === 'rumor');
  return (
    <div className="cards rumors">
      {rumor && <RumorCard rumor={rumor} />}
      {heard && <DungeonCard drawn={heard} />}
    </div>
  );
}
