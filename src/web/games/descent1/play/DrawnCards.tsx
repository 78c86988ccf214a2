import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { OVERLORD } from '../../../../games/descent1/model/overlord';
import type { View } from '../../../../games/descent1/model/state';
import { isFor } from '../../../../kernel/rule-set';
import type { Screen } from '../../../shell/session/screen';
import { type CardEvent, DungeonCard } from '../cards/DungeonCard';
import type { Drawn } from './use-stage';

const SHOWN_FOR_MS = 9000;
/** A long story stays for as long as it takes to read. */
const MS_A_LETTER = 60;

function FaceUp({ drawn, onDone }: { drawn: Drawn; onDone: () => void }): ReactElement {
  const [reading, setReading] = useState(false);
  const done = useEffectEvent(onDone);
  const { story = '', rules } = drawn.card;
  const ms = Math.max(SHOWN_FOR_MS, (story.length + rules.length) * MS_A_LETTER);
  useEffect(() => {
    if (reading) return undefined;
    const timer = setTimeout(done, ms);
    return () => clearTimeout(timer);
  }, [reading, ms]);
  return (
    <li onPointerEnter={() => setReading(true)} onPointerLeave={() => setReading(false)} onClick={onDone}>
      <DungeonCard drawn={drawn.card} />
    </li>
  );
}

/** The cards that are news to whoever has the screen. The overlord has no need to be shown a card just played. */
export function newsAmong(drawn: readonly Drawn[], { plot }: View, { seats, waitsFor }: Screen): Drawn[] {
  if (waitsFor !== undefined) return [];
  const isBlank = ({ deck, story, rules }: CardEvent): boolean => deck === 'area' && !story && !rules;
  return drawn.filter(
    ({ card }) => !isBlank(card) && (!seats || isFor(card, seats)) && !(plot && card.deck === OVERLORD),
  );
}

/** The cards just drawn, the latest on top. They leave by themselves, or at a click. */
export function DrawnCards(props: { drawn: readonly Drawn[]; putAway: (serial: number) => void }): ReactElement {
  return (
    <ul className="drawn-cards" aria-label="Cards just drawn">
      {props.drawn.toReversed().map((drawn) => (
        <FaceUp key={drawn.serial} drawn={drawn} onDone={() => props.putAway(drawn.serial)} />
      ))}
    </ul>
  );
}
