import './coach.css';
import { type ReactElement, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { type Advice, adviceFor } from '../../../../games/descent1/lesson/coach';
import { CHAPTERS, type Chapter } from '../../../../games/descent1/lesson/stage';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { sentences, speak } from '../../../ui/speech';
import { usePlay } from '../play/context';
import { instructionFor, markOf } from './mark';
import { Pointer } from './Pointer';
import { useDevice } from './use-device';

const EMBLEMS: Record<Chapter, IconName> = {
  Moving: 'footprint',
  Doors: 'wooden-door',
  Attacking: 'crossed-swords',
  Chests: 'locked-chest',
  Glyphs: 'magic-portal',
  Orders: 'shield',
  Surges: 'lightning-trio',
};

/** A screen reader hears the game's own news and question first. */
const SPEAKS_AFTER_MS = 400;

function Progress({ chapter }: { chapter: Chapter }): ReactElement {
  const reached = CHAPTERS.indexOf(chapter);
  return (
    <div className="coach-progress">
      <Icon name={EMBLEMS[chapter]} />
      <b>{chapter}</b>
      <span role="img" aria-label={`Part ${reached + 1} of ${CHAPTERS.length}`}>
        {CHAPTERS.map((each, index) => (
          <i key={each} data-reached={index <= reached} />
        ))}
      </span>
    </div>
  );
}

/** While the board is playing there is no question to go by, so the last step stays up. */
function useAdvice(): Advice | undefined {
  const { scene, decision, busy } = usePlay();
  const fresh = useMemo(() => (decision && !busy ? adviceFor(scene, decision) : undefined), [scene, decision, busy]);
  const [last, setLast] = useState(fresh);
  if (fresh && fresh !== last) setLast(fresh);
  return fresh ?? last;
}

function useSpoken(words: string | undefined): void {
  useEffect(() => {
    const timer = words ? setTimeout(() => speak('coach', words), SPEAKS_AFTER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [words]);
}

/** The guided dungeon's teacher: a rule, what to press to try it, and a ring round that. */
export function Coach({ onPoint }: { onPoint: (key: string | undefined) => void }): ReactElement | null {
  const play = usePlay();
  const advice = useAdvice();
  const device = useDevice();
  const { busy, decision, overlay, trading, pointing, scene } = play;
  const mark = decision && !busy && advice?.choice ? markOf(play, advice.choice) : undefined;
  const isInView = mark !== undefined && !overlay && !trading && !pointing;
  const key = mark && advice?.choice?.key;
  useLayoutEffect(() => onPoint(key), [onPoint, key]);
  const instruction = mark && instructionFor(mark, device);
  useSpoken(advice && instruction && sentences([advice.title, advice.text, instruction]));
  if (!advice || scene.state.outcome) return null;
  return (
    <section className="panel coach" aria-label="Coach" data-waiting={!mark}>
      <Progress chapter={advice.chapter} />
      <div className="coach-words">
        <p>
          <strong>{advice.title}.</strong> {advice.text}
        </p>
        <p className="coach-instruction">{instruction}</p>
      </div>
      {isInView && <Pointer selector={mark.selector} onBoard={mark.onBoard} />}
    </section>
  );
}
