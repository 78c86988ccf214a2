import type { ReactElement, ReactNode } from 'react';
import type { DungeonEvent } from '../../../../games/descent1/model/events';
import type { GameEvent } from '../../../../kernel/rule-set';
import { Icon } from '../../../art/Icon';
import { type CardEvent, deckIcon } from '../cards/DungeonCard';
import { DieFace } from '../dice/Die';
import { usePlay } from './context';

function CardLine({ drawn }: { drawn: CardEvent }): ReactElement {
  const { show } = usePlay();
  return (
    <button type="button" className="log-card" onClick={() => show({ type: 'card', drawn })}>
      <Icon name={deckIcon(drawn.deck)} size={18} />
      {drawn.text}
    </button>
  );
}

/** The log lines that are more than words: a card opens again, and a roll opens to its dice. */
export function dungeonLogLine(logged: GameEvent): ReactNode {
  const event = logged as DungeonEvent;
  if (event.type === 'card') return <CardLine drawn={event} />;
  if (event.type !== 'dice') return undefined;
  return (
    <details>
      <summary>{event.text}</summary>
      <div className="log-dice">
        {event.dice.map((rolled, index) => (
          <DieFace key={index} {...rolled} />
        ))}
      </div>
      {event.detail && <p>{event.detail}</p>}
    </details>
  );
}
