import { type Ref, useImperativeHandle, useState } from 'react';
import { campaignOf, PARTY } from '../../../../../games/descent1/campaign/table';
import type { DungeonEvent } from '../../../../../games/descent1/model/events';
import type { Scene } from '../../../../../games/descent1/rules/scene';
import { Pace } from '../../../../board/pace';
import type { BoardHandle } from '../../board/props';

const STRIDE_MS = 700;

/** Plays frames on the overland map. It gives where the party and the lieutenants are to be shown meanwhile. */
export function useJourneys(
  ref: Ref<BoardHandle>,
  scene: Scene,
  speed: number,
): { places: Record<string, string>; strideMs: number } {
  const [pace] = useState(() => new Pace());
  // They lapse as the frame's own view arrives.
  const [moves, setMoves] = useState<{ over: Scene; to: Record<string, string> }>();
  useImperativeHandle(
    ref,
    () => ({
      async play({ events }, onEvent) {
        const to: Record<string, string> = {};
        Object.assign(pace, { speed }).resume();
        for (const event of events as DungeonEvent[]) {
          if (event.type === 'dice') pace.sound('dice');
          await onEvent(event);
          if (event.type !== 'travelled') continue;
          to[event.who] = event.to;
          setMoves({ over: scene, to: { ...to } });
          pace.sound('step');
          await pace.wait(STRIDE_MS);
        }
      },
      skip: () => pace.skip(),
      focus: () => undefined,
    }),
    [pace, scene, speed],
  );
  const { party, lieutenants } = campaignOf(scene.state);
  return {
    places: { ...lieutenants, [PARTY]: party, ...(moves?.over === scene && moves.to) },
    strideMs: STRIDE_MS / speed,
  };
}
