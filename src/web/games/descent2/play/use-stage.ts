import { useEffect, useState, useSyncExternalStore } from 'react';
import type { QuestEvent } from '../../../../games/descent2/model/action';
import type { Content } from '../../../../games/descent2/model/powers';
import { OFF_MAP, OVERLORD, type Rolled, type View } from '../../../../games/descent2/model/state';
import { must } from '../../../../kernel/lists';
import type { Camera } from '../../../board/camera';
import type { ShownFlourish } from '../../../board/Flourishes';
import { type Box, boxOfCell, CELL, centreOf, distanceBetween, grown, middleOf } from '../../../board/geometry';
import { Pace } from '../../../board/pace';
import { BoardStage } from '../../../board/stage';
import { SPEEDS, usePreferences } from '../../../shell/preferences';
import { boxOfFigure } from '../board/spots';
import type { QuestSession } from './context';

/** What the screen shows beyond the view itself. */
export interface Showing {
  flourishes: readonly ShownFlourish[];
  /** Where figures have got to since a view, while the frame that follows it is played. */
  walked: { since: View | null; boxes: Readonly<Record<string, Box>> };
  strideMs: number;
  rolls: readonly { name: string | undefined; dice: readonly Rolled[] }[];
  /** Story that has not been put away yet. */
  tales: readonly string[];
  banner?: { serial: number; text: string; grim: boolean } | undefined;
}

/** Ten monsters should take about ten seconds. What floats up stays for longer than play waits. */
const MS = {
  step: 70,
  strike: 150,
  roll: 380,
  harm: 130,
  ability: 200,
  card: 550,
  travel: 1700,
  words: 1200,
  ending: 1500,
};
const MOST_TALES = 7;

class Director {
  readonly pace = new Pace();
  private serial = 0;
  /** The tales on show as this round began. They go as the next one does. */
  private standing: readonly string[] = [];

  constructor(
    private readonly stage: BoardStage<Showing>,
    private readonly camera: Camera,
    private readonly content: Content,
  ) {}

  /** What stays on the screen, whether or not the event is played. */
  note({ type, text = '', dice, figure }: QuestEvent, { figures }: View): void {
    const { stage } = this;
    const { tales, rolls } = stage.now();
    const isTale = type === 'story' || type === 'travel';
    if (isTale && tales.at(-1) !== text) stage.set({ tales: [...tales, text].slice(-MOST_TALES) });
    if (type === 'ended') stage.set({ tales: [text], rolls: [] });
    if (type === 'round') {
      this.standing = tales.filter((tale) => !this.standing.includes(tale));
      stage.set({ tales: this.standing, rolls: [] });
    }
    if (type === 'attack' || type === 'turn') stage.set({ rolls: [] });
    if (dice) stage.set({ rolls: [...rolls, { name: figures.find(({ id }) => id === figure)?.name, dice }].slice(-2) });
  }

  /** Returns how long the event deserves, at normal speed. */
  enact(event: QuestEvent, before: View, after: View): number {
    const { stage, camera, pace } = this;
    const id = event.figure ?? '';
    const boxIn = ({ figures }: View): Box | undefined => {
      const figure = figures.find((each) => each.id === id && each.pose !== OFF_MAP);
      return figure && boxOfFigure(figure);
    };
    const { boxes } = stage.now().walked;
    const box = boxes[id] ?? boxIn(before);
    const walk = (to: Box | undefined): number => {
      if (!to || !box) return 0;
      stage.set({ walked: { since: before, boxes: { ...boxes, [id]: to } }, strideMs: pace.ms(MS.step) });
      camera.follow(grown(to, CELL));
      pace.sound('step');
      return MS.step;
    };
    const float = (text: string, colour: string, large = false): void => {
      if (box) stage.flourish({ kind: 'words', at: middleOf(box), text, colour, large }, pace.ms(MS.words));
    };
    const announce = (text: string, grim: boolean): number => {
      stage.set({ banner: { serial: this.serial++, text: text.replace(/\..*/, ''), grim } });
      return 0;
    };
    switch (event.type) {
      case 'moved':
        return walk(event.path?.map(boxOfCell).at(-1));
      case 'placed':
        return walk(boxIn(after));
      case 'attack': {
        if (!box || event.cell === undefined) return 0;
        const [at, to] = [middleOf(box), centreOf(event.cell)];
        camera.follow(grown(boxOfCell(event.cell), CELL));
        const isClose = distanceBetween(at, to) < CELL + Math.max(box.width, box.height) / 2;
        stage.flourish(isClose ? { kind: 'slash', at: to } : { kind: 'arrow', at, to }, pace.ms(MS.strike));
        return MS.strike;
      }
      case 'rolled':
        pace.sound('dice');
        return MS.roll;
      case 'found':
        pace.sound('treasure');
        return 0;
      case 'missed':
        pace.sound('miss');
        return 0;
      case 'damage':
        pace.sound('hit');
        float(`−${event.amount}`, '#ff7a66', true);
        return MS.harm;
      case 'healed':
        pace.sound('magic');
        float(`+${event.amount}`, '#a6f59a', true);
        return MS.harm;
      case 'defeated':
        pace.sound('death');
        if (box) stage.flourish({ kind: 'flash', at: box, colour: '#c22f20', round: true }, pace.ms(MS.card));
        return MS.harm;
      case 'used': {
        const name = this.content.powers[event.card ?? '']?.name ?? '';
        if (id === OVERLORD) announce(name, true);
        else float(name, '#f0cd7c');
        return id === OVERLORD ? MS.card : MS.ability;
      }
      case 'round':
        return announce(event.text ?? '', false);
      case 'turn':
        return id === OVERLORD ? announce('The overlord’s turn', true) : 0;
      case 'travel':
        return MS.travel;
      case 'ended':
        announce(
          before.field?.winner === 'overlord' ? 'The overlord wins' : 'The heroes win',
          before.field?.winner === 'overlord',
        );
        return MS.ending;
      default:
        return 0;
    }
  }
}

/** A door has no event of its own, so it is told from what a frame has changed. */
function hasDoorSwung({ field: before }: View, { field: after }: View): boolean {
  if (!before || after?.round !== before.round) return false;
  return after.doors.some(({ open }, index) => open !== before.doors[index]?.open);
}

function openingTales({ field }: View, { quests }: Content): string[] {
  const story = field && field.round <= 1 ? quests[field.quest]?.encounters[field.encounter]?.story : undefined;
  return story === undefined ? [] : [story];
}

/** Plays the session's frames. */
export function useStage(session: QuestSession, camera: Camera, content: Content): Showing & { putAway: () => void } {
  const [stage] = useState(
    () =>
      new BoardStage<Showing>({
        flourishes: [],
        walked: { since: null, boxes: {} },
        strideMs: 0,
        rolls: [],
        tales: openingTales(must(session.store.getState().view, 'a view'), content),
      }),
  );
  useEffect(() => {
    const director = new Director(stage, camera, content);
    const { pace } = director;
    const speed = (): number => SPEEDS[usePreferences.getState().speed];
    return session.showOn({
      animates: () => Number.isFinite(speed()),
      // The stage shows nothing that is secret.
      narrow: (view) => view,
      glance({ events, view }) {
        for (const event of events) director.note(event as QuestEvent, session.store.getState().view ?? view);
      },
      async play({ events, view }, record) {
        const before = session.store.getState().view ?? view;
        pace.resume();
        pace.speed = speed();
        stage.set({ walked: { since: before, boxes: {} } });
        const played = events as QuestEvent[];
        for (const [place, event] of played.entries()) {
          record(event);
          director.note(event, before);
          // Attack and defense dice fall together, as they do on a table.
          const fallsWithNext = event.inAttack && played[place + 1]?.inAttack;
          if (!fallsWithNext) await pace.wait(director.enact(event, before, view));
        }
        if (hasDoorSwung(before, view)) pace.sound('door');
      },
      skip: () => pace.skip(),
    });
  }, [session, stage, camera, content]);
  return { ...useSyncExternalStore(stage.subscribe, stage.now), putAway: () => stage.set({ tales: [] }) };
}
