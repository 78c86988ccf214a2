import { lazy, type ReactElement, Suspense } from 'react';
import type { DiceLooks } from '../game-module';
import { useSessionState } from '../session/context';

const RollPanel = lazy(async () => ({ default: (await import('./RollPanel')).RollPanel }));

/** Asks for the real dice that the game is waiting for, once all that led up to them has been shown. */
export function RealDice({ looks }: { looks: DiceLooks }): ReactElement {
  const roll = useSessionState(({ settled, playing }) => (playing ? null : settled?.roll));
  return <Suspense>{roll && <RollPanel key={roll.id} roll={roll} looks={looks} />}</Suspense>;
}
