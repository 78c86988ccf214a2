import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { isFor } from '../../../../kernel/rule-set';
import { useScreen } from '../../../shell/session/context';
import { DungeonCard } from '../cards/DungeonCard';
import type { Drawn } from './use-stage';

const SHOWN_FOR_MS = 9000;

function FaceUp({ drawn, onDone }: { drawn: Drawn; onDone: () => void }): ReactElement {
  const [reading, setReading] = useState(false);
  const done = useEffectEvent(onDone);
  useEffect(() => {
    if (reading) return undefined;
    const timer = setTimeout(done, SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [reading]);
  return (
    <li onPointerEnter={() => setReading(true)} onPointerLeave={() => setReading(false)} onClick={onDone}>
      <DungeonCard drawn={drawn.card} />
    </li>
  );
}

/** The cards just drawn, the latest on top. They leave by themselves, or at a click. */
export function DrawnCards(props: { drawn: readonly Drawn[]; putAway: (serial: number) => void }): ReactElement {
  const { seats } = useScreen();
  const shown = props.drawn.filter(({ card }) => !seats || isFor(card, seats));
  return (
    <ul className="drawn-cards" aria-label="Cards just drawn">
      {shown.toReversed().map((drawn) => (
        <FaceUp key={drawn.serial} drawn={drawn} onDone={() => props.putAway(drawn.serial)} />
      ))}
    </ul>
  );
}
