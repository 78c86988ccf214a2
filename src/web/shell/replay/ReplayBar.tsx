import { type CSSProperties, type ReactElement, type Ref, useMemo, useTransition } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../../kernel/decision';
import { Button } from '../../ui/Button';
import { copyGame } from '../api';
import { goTo, keyInHand, linkTo } from '../route';
import { useLog } from '../session/context';
import { toast, toastError } from '../toasts';
import { type Projector, roundAt } from './projector';
import { Transport } from './Transport';
import { viewpointsOf } from './viewpoints';

/** More marks than this would run together. */
const MOST_MARKS = 80;

function Scrubber({ projector }: { projector: Projector }): ReactElement {
  const { replay } = projector;
  const { rounds, length } = replay;
  const frame = useStore(projector.store, (state) => state.frame);
  const share = (at: number): number => at / Math.max(1, length - 1);
  return (
    <div className="replay-scrubber" style={{ '--played': share(frame) } as CSSProperties}>
      {rounds.length <= MOST_MARKS &&
        rounds.slice(1).map((round) => <i key={round.frame} style={{ '--at': share(round.frame) } as CSSProperties} />)}
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`${rounds[roundAt(replay, frame)]?.label ?? ''}, step ${frame + 1} of ${length}`}
        min={0}
        max={length - 1}
        value={frame}
        onChange={({ target }) => projector.goTo(Number(target.value))}
        // Dragging it must not take the keys from the rest of the bar.
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
    </div>
  );
}

function RoundSelect({ projector }: { projector: Projector }): ReactElement {
  const { replay } = projector;
  const round = useStore(projector.store, ({ frame }) => roundAt(replay, frame));
  const options = useMemo(
    () =>
      replay.rounds.map(({ frame, label }, index) => (
        <option key={frame} value={index}>
          {label}
        </option>
      )),
    [replay],
  );
  return (
    <select
      aria-label="Jump to"
      value={round}
      onChange={({ target }) => projector.goTo(replay.rounds[Number(target.value)]?.frame ?? 0)}
    >
      {options}
    </select>
  );
}

function CarryOn({ projector }: { projector: Projector }): ReactElement {
  const { replay, reel, session, store } = projector;
  const [isCopying, startCopying] = useTransition();
  const copy = async (): Promise<void> => {
    const { cursor } = await reel.frame(store.getState().frame);
    const { id, key } = await copyGame(session.id, cursor, keyInHand());
    toast('This is a new game. The old one is as you left it.');
    goTo({ page: 'game', id, key });
  };
  return (
    <Button
      aria-busy={isCopying}
      tip="Start a new game from this moment, with fresh dice. This one stays as it is."
      barred={
        replay.mayCopy
          ? undefined
          : 'Only a player can, and while the game runs the others must first agree to an export: a copy holds every secret.'
      }
      onClick={() => isCopying || startCopying(() => copy().catch(toastError))}
    >
      Carry on from here
    </Button>
  );
}

function Caption({ projector }: { projector: Projector }): ReactElement {
  const { outcome, length } = projector.replay;
  const line = useLog().at(-1)?.event.text;
  const isOver = useStore(projector.store, ({ frame, isPlaying }) => frame === length - 1 && !isPlaying);
  return (
    <p className="replay-caption" role="status">
      {(isOver ? outcome?.text : undefined) ?? line}
    </p>
  );
}

interface ReplayBarProps {
  projector: Projector;
  onViewpoint: (seats: Seat[]) => void;
  ref: Ref<HTMLDivElement>;
}

export function ReplayBar({ projector, onViewpoint, ref }: ReplayBarProps): ReactElement {
  const { replay, session } = projector;
  const viewpoints = viewpointsOf(replay);
  return (
    <div ref={ref} className="replay-bar" role="region" aria-label="Replay">
      <Caption projector={projector} />
      <Scrubber projector={projector} />
      <div className="replay-left">
        <a className="button quiet" href={linkTo({ page: 'game', id: session.id, key: keyInHand() })}>
          ‹ The game
        </a>
        <RoundSelect projector={projector} />
      </div>
      <Transport projector={projector} />
      <div className="replay-right">
        {viewpoints.length > 1 && (
          <select
            aria-label="Point of view"
            value={viewpoints.findIndex(({ seats }) => seats.join() === replay.shown.join())}
            onChange={({ target }) => onViewpoint(viewpoints[Number(target.value)]?.seats ?? [])}
          >
            {viewpoints.map(({ label }, index) => (
              <option key={index} value={index}>
                {label}
              </option>
            ))}
          </select>
        )}
        <CarryOn projector={projector} />
      </div>
    </div>
  );
}
