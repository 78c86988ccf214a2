import type { ReactElement } from 'react';
import { CAMPAIGN_LENGTH } from '../../../../games/descent2/campaign/story';
import { Icon } from '../../../art/Icon';
import { useFold } from '../../../shell/table/use-fold';
import { Fold } from '../../../ui/Fold';
import { usePlay } from '../play/context';

export function Chronicle(): ReactElement {
  const { game, view } = usePlay();
  const [folded, toggle] = useFold('chronicle');
  return (
    <Fold title="Campaign log" className="d2-chronicle" folded={folded} onToggle={toggle}>
      <div hidden={folded}>
        {view.log.map(({ quest, winner, gold }) => (
          <p key={quest}>
            <Icon name={winner === 'heroes' ? 'laurel-crown' : 'overlord-helm'} size={20} />
            <span>
              {game.content.quests[quest]?.title}
              <small>
                Won by the {winner} · {gold} gold
              </small>
            </span>
          </p>
        ))}
        <small>
          {view.log.length} of {CAMPAIGN_LENGTH} quests played
        </small>
      </div>
    </Fold>
  );
}
