import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import type { DungeonEvent } from '../../../../games/descent1/model/events';
import type { FigureId } from '../../../../games/descent1/model/state';
import { narrowView } from '../../../../games/descent1/rules/secrets';
import { useIsCompact } from '../../../shell/table/compact';
import type { BoardHandle } from '../board/props';
import type { CardEvent } from '../cards/DungeonCard';
import type { DungeonSession } from './use-play-state';

export type Roll = Extract<DungeonEvent, { type: 'dice' }> & { serial: number; ms: number };

export interface Drawn {
  serial: number;
  card: CardEvent;
}

/** What the page shows of the events that the board is playing. */
export interface Spectacle {
  roll?: Roll | undefined;
  drawn: Drawn[];
  banner?: { serial: number; text: string; grim: boolean } | undefined;
  /** Play has passed on from whoever last answered: to a figure, or to the dungeon. */
  passedTo?: { figure?: FigureId } | undefined;
}

const MS = { roll: 380, readRoll: 140, keepRoll: 3500, card: 900, ambush: 700, week: 500 };
const MOST_CARDS = 3;

/** A new quest's story is told before the page has joined, so it is shown again until someone takes a turn. */
function openingStory(session: DungeonSession): Drawn[] {
  const events = session.store.getState().log.map(({ event }) => event as DungeonEvent);
  if (events.some(({ type }) => type === 'turn')) return [];
  return events.flatMap((card) => (card.type === 'card' && card.deck === 'objective' ? { serial: 0, card } : []));
}

/** Only a story outlasts its fight. The rest would lie over the map, with nothing there to explain it. */
const afterTheFight = (now: Spectacle): Spectacle => ({
  ...now,
  roll: undefined,
  drawn: now.drawn.filter(({ card }) => card.story),
});

/** Plays the session's frames on the board, and holds it for the dice and cards. */
export function useStage(
  session: DungeonSession,
  board: RefObject<BoardHandle | null>,
  speed: number,
): Spectacle & { putAway: (serial: number) => void } {
  const isCompact = useIsCompact();
  const [spectacle, setSpectacle] = useState<Spectacle>(() => ({ drawn: isCompact ? [] : openingStory(session) }));
  const scaled = useEffectEvent((ms: number) => ms / speed);

  useEffect(() => {
    let serial = 0;
    let skipped = false;
    let wake: (() => void) | undefined;
    let clearRoll: ReturnType<typeof setTimeout> | undefined;
    const change = (part: Partial<Spectacle>): void => setSpectacle((now) => ({ ...now, ...part }));
    const announce = (text: string, grim: boolean): void => change({ banner: { serial, text, grim } });

    /** Returns how long the event deserves, at normal speed. */
    const present = (event: DungeonEvent): number => {
      serial++;
      switch (event.type) {
        case 'dice':
          change({ roll: { ...event, serial, ms: scaled(MS.roll) } });
          clearTimeout(clearRoll);
          clearRoll = setTimeout(() => change({ roll: undefined }), MS.keepRoll);
          return MS.roll + MS.readRoll;
        case 'card': {
          const drawn = { serial, card: event };
          setSpectacle((now) => ({ ...now, drawn: [...now.drawn, drawn].slice(-MOST_CARDS) }));
          return MS.card;
        }
        case 'turn':
          change({ passedTo: { figure: event.figure } });
          return 0;
        case 'monsters-turn':
          change({ passedTo: {} });
          return 0;
        case 'round':
          announce(`Round ${event.round}`, false);
          return 0;
        case 'fight':
          // The screen changes, and would show the last banner again.
          change({ banner: undefined });
          if (event.over) setSpectacle(afterTheFight);
          return 0;
        case 'week':
          announce(`Week ${event.week}`, false);
          return MS.week;
        case 'runekey':
          announce(`The ${event.rune} runekey`, false);
          return 0;
        case 'ambush':
          announce('Ambush!', true);
          return MS.ambush;
        default:
          return 0;
      }
    };

    const leaveStage = session.showOn({
      animates: () => scaled(1) > 0,
      narrow: narrowView,
      glance({ events }) {
        for (const event of events as DungeonEvent[])
          if (event.type === 'card' || event.type === 'dice' || event.type === 'fight') present(event);
      },
      async play(frame, record) {
        skipped = false;
        // The board must be showing the last frame's view before it plays this one.
        flushSync(() => undefined);
        await board.current?.play(frame, async (event) => {
          record(event);
          const ms = scaled(present(event));
          if (ms > 0 && !skipped) await new Promise<void>((resolve) => setTimeout((wake = resolve), ms));
        });
      },
      skip() {
        skipped = true;
        wake?.();
        board.current?.skip();
      },
    });
    const unsubscribe = session.store.subscribe(({ playing }, before) => {
      if (before.playing && !playing) change({ passedTo: undefined });
    });
    return () => {
      leaveStage();
      unsubscribe();
      clearTimeout(clearRoll);
    };
  }, [session, board]);

  const putAway = (serial: number): void =>
    setSpectacle((now) => ({ ...now, drawn: now.drawn.filter((drawn) => drawn.serial !== serial) }));
  return { ...spectacle, putAway };
}
