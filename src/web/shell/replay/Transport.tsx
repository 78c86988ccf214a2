import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../ui/Button';
import { useKey, useShortcuts } from '../../ui/use-key';
import type { Projector } from './projector';

interface Stride {
  name: string;
  /** Drawn for going forwards. */
  picture: string;
  keys: { back: string; on: string };
  /** The frames that it stops at, if not all. */
  stops?: (projector: Projector) => readonly number[];
}

const PLAY = 'M4 2l10 6-10 6z';
const PAUSE = 'M3 2h4v12H3zM9 2h4v12H9z';

/** From the shortest. */
const STRIDES: readonly Stride[] = [
  { name: 'step', picture: 'M4 2h3.5l6 6-6 6H4l6-6z', keys: { back: ',', on: '.' } },
  {
    name: 'turn',
    picture: 'M0 3l8 5-8 5zM8 3l8 5-8 5z',
    keys: { back: '[', on: ']' },
    stops: ({ replay }) => replay.turns,
  },
  {
    name: 'round',
    picture: 'M2 2l9 6-9 6zM11 2h3v12h-3z',
    keys: { back: 'PageUp', on: 'PageDown' },
    stops: ({ replay }) => replay.rounds.map(({ frame }) => frame),
  },
];

function Picture({ path, isBack }: { path: string; isBack?: boolean }): ReactElement {
  return (
    <svg viewBox="0 0 16 16" width="16" height="16" fill="currentColor" aria-hidden>
      <path d={path} transform={isBack ? 'matrix(-1 0 0 1 16 0)' : undefined} />
    </svg>
  );
}

function StrideButton({
  projector,
  stride,
  isBack,
}: {
  projector: Projector;
  stride: Stride;
  isBack: boolean;
}): ReactElement {
  const last = projector.replay.length - 1;
  const isStuck = useStore(projector.store, ({ frame }) => frame === (isBack ? 0 : last));
  const key = stride.keys[isBack ? 'back' : 'on'];
  const name = `${isBack ? 'Previous' : 'Next'} ${stride.name}`;
  const go = (): void => {
    const { frame } = projector.store.getState();
    const stops = stride.stops?.(projector) ?? [frame - 1, frame + 1];
    projector.goTo(
      isBack ? (stops.findLast((stop) => stop < frame) ?? 0) : (stops.find((stop) => stop > frame) ?? last),
    );
  };
  useShortcuts([{ keys: [key.toLowerCase()], does: name, run: go, repeats: true }]);
  return (
    <Button
      aria-label={name}
      tip={`${name} (${key})`}
      barred={isStuck ? `This is the ${isBack ? 'start' : 'end'}.` : undefined}
      onClick={go}
    >
      <Picture path={stride.picture} isBack={isBack} />
    </Button>
  );
}

/** Play and pause, between the buttons that go back and on. */
export function Transport({ projector }: { projector: Projector }): ReactElement {
  const isPlaying = useStore(projector.store, (state) => state.isPlaying);
  const name = isPlaying ? 'Pause' : 'Play';
  useKey(' ', () => projector.togglePlay(), 'Play or pause the replay');
  useKey('home', () => projector.goTo(0), 'Go to its start');
  useKey('end', () => projector.goTo(Infinity), 'Go to its end');
  return (
    <div className="replay-transport">
      {STRIDES.toReversed().map((stride) => (
        <StrideButton key={stride.name} projector={projector} stride={stride} isBack />
      ))}
      <Button tone="primary" aria-label={name} tip={`${name} (Space)`} onClick={() => projector.togglePlay()}>
        <Picture path={isPlaying ? PAUSE : PLAY} />
      </Button>
      {STRIDES.map((stride) => (
        <StrideButton key={stride.name} projector={projector} stride={stride} isBack={false} />
      ))}
    </div>
  );
}
