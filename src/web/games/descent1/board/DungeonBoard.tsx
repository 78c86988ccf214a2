import { type ReactElement, useImperativeHandle } from 'react';
import type { DungeonEvent } from '../../../../games/descent1/model/events';
import type { DungeonBoardProps } from './props';

export type { BoardHandle, DungeonBoardProps } from './props';

/** Fills its nearest positioned ancestor. */
export function DungeonBoard({ ref }: DungeonBoardProps): ReactElement {
  useImperativeHandle(ref, () => ({
    async play(frame, onEvent) {
      for (const event of frame.events) await onEvent(event as DungeonEvent);
    },
    skip: () => undefined,
    focus: () => undefined,
  }));
  return <div style={{ position: 'absolute', inset: 0, background: '#0a0b10' }} />;
}
