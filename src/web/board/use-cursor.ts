import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import type { Cell } from '../../grid/cell';
import { firstLive, focusByKey, isKeyboardInUse, isLive, nearestToward, WAYS } from '../ui/focus';
import { ON_THE_MAP } from '../ui/KeyList';
import { sentences, speak, spokenText } from '../ui/speech';
import { type Shortcut, useShortcuts } from '../ui/use-key';
import type { Camera } from './camera';
import { type Box, CELL, cellUnder, clamp, grown, middleOf, type Point, spaceAround } from './geometry';
import type { PointerHandlers, Pointing } from './gestures';
import { bearingOf, type Hit, hitAt, hitsOn, nextHit } from './hits';

/** How the keyboard's cursor moves over one board. */
export interface Ground {
  /** From space to space, to any point, or only from one thing to the next. */
  moves: 'spaces' | 'freely' | 'things';
  /** The piece whose move it is. The cursor goes there whenever that changes. */
  home?: Point | undefined;
  /** What to say of a point where there is nothing to click. */
  describe?: (point: Point) => string;
  /** Nothing is played on it, so it has no targets or figures to step through. */
  isDrawing?: boolean;
}

/** The ground of a dungeon, given the base of the acting figure. */
export function gridGround(actor: Box | undefined, isFloor: (cell: Cell) => boolean): Ground {
  return {
    moves: 'spaces',
    home: actor && middleOf({ ...actor, width: Math.min(CELL, actor.width), height: Math.min(CELL, actor.height) }),
    describe(point) {
      const cell = cellUnder(point);
      return cell !== undefined && isFloor(cell) ? 'Empty floor' : 'Wall, or unexplored';
    },
  };
}

export interface Cursor {
  point: Point;
  /** The thing that it is on, if it came there by stepping through things. */
  hit?: Hit | undefined;
  /** The player put it here, and has not yet pressed Enter on it. */
  isAimed: boolean;
}

const ARROWS = Object.keys(WAYS);
const FOLLOW_MS = 140;
const SHORT_STEPS = { spaces: CELL / 2, freely: CELL / 10 };

const snapped = (length: number): number => (Math.floor((length - 1) / CELL) + 0.5) * CELL;

interface CursorOptions extends PointerHandlers {
  view: RefObject<HTMLElement | null>;
  camera: Camera;
  extent: Box;
  ground: Ground;
}

interface CursorControls {
  /** Only while the board has the keyboard. */
  shown: Cursor | undefined;
  onFocus: () => void;
  hide: () => void;
}

/** A pointer for the keyboard. It hovers and taps as a mouse does, so a board needs to know nothing more of it. */
export function useCursor({ view, camera, extent, ground, onHover, onTap }: CursorOptions): CursorControls {
  const { moves, home, describe, isDrawing = false } = ground;
  const [cursor, setCursor] = useState<Cursor>();
  const [isShown, setShown] = useState(false);
  const [lastHome, setLastHome] = useState(home);
  if (home && (home.x !== lastHome?.x || home.y !== lastHome.y)) {
    setLastHome(home);
    setCursor({ point: home, isAimed: false });
  }

  const hits = (selector?: string): Hit[] => (view.current ? hitsOn(view.current, camera, selector) : []);
  const aligned = (point: Point): Point => (moves === 'spaces' ? { x: snapped(point.x), y: snapped(point.y) } : point);
  const start = (): Point => home ?? hits('.board-hit[data-choice]')[0]?.point ?? aligned(middleOf(extent));
  /** What it stepped to may lie under something else, or may have walked away since. */
  function under({ hit, point }: Cursor): Element | undefined {
    const all = hits();
    const steppedTo = all.filter(({ element }) => element === hit?.element);
    return (hitAt(steppedTo, point) ?? hitAt(all, point))?.element;
  }
  const pointing = (at: Cursor): Pointing => ({
    element: under(at) ?? view.current ?? document.body,
    point: at.point,
    byKey: true,
  });

  function aim(point: Point, hit?: Hit): void {
    const next = { point, hit, isAimed: true };
    focusByKey(view.current);
    setShown(true);
    setCursor(next);
    camera.follow(grown(hit?.box ?? spaceAround(point), CELL / 2), [], FOLLOW_MS);
    onHover(pointing(next));
  }

  function step(key: string): void {
    const way = WAYS[key.replace('shift+', '')] ?? { x: 0, y: 0 };
    const from = cursor?.point ?? start();
    if (moves === 'things') {
      const hit = nearestToward(from, way, hits(), ({ point }) => point);
      aim(hit?.point ?? from, hit);
      return;
    }
    const isShort = key.startsWith('shift+');
    const stride = isShort ? SHORT_STEPS[moves] : CELL;
    const bounds = grown(extent, isDrawing ? 20 * CELL : -CELL / 4);
    const to = {
      x: clamp(from.x + way.x * stride, bounds.x, bounds.x + bounds.width),
      y: clamp(from.y + way.y * stride, bounds.y, bounds.y + bounds.height),
    };
    aim(isShort ? to : aligned(to));
  }

  function cycle(selector: string, key: string, none: string): void {
    const current = cursor?.isAimed ? under(cursor) : undefined;
    const hit = nextHit(hits(selector), home ?? middleOf(extent), current, key.startsWith('shift+') ? -1 : 1);
    if (hit) aim(hit.point, hit);
    else speak('cursor', none);
  }

  const tell = useEffectEvent((at: Cursor) => {
    const { point } = at;
    // The card that a pointer gets has all that there is to say, and the board has drawn it by now.
    const card = view.current?.parentElement?.querySelector('.board-callout');
    const label = under(at)?.closest('[aria-label]:not(.board-view)')?.getAttribute('aria-label');
    const from = home ?? (moves === 'spaces' ? aligned(extent) : { x: 0, y: 0 });
    const place = moves !== 'things' && bearingOf(from, point, moves === 'freely');
    speak('cursor', sentences([card ? spokenText(card) : (label ?? describe?.(point)), place]));
  });
  useEffect(() => {
    if (isShown && cursor?.isAimed) tell(cursor);
  }, [cursor, isShown]);

  const hasFocus = (): boolean => document.activeElement === view.current;
  /** After a move, Enter goes back to taking the suggested answer, unless the cursor is on something to do. */
  const takesEnter = (): boolean =>
    hasFocus() &&
    isShown &&
    cursor !== undefined &&
    (cursor.isAimed || !firstLive('[data-suggested]') || Boolean(under(cursor)?.closest('[data-choice]')));
  const tap = (): void => {
    if (!cursor) return;
    setCursor({ ...cursor, isAimed: isDrawing });
    onTap(pointing(cursor), false);
  };

  const stepping: Shortcut[] = [
    {
      keys: ['t', 'shift+t'],
      does: 'Go to the next target or thing to use, or back',
      run: (key) => cycle('[data-target]', key, 'There is nothing to pick on the map.'),
      repeats: true,
    },
    {
      keys: ['f', 'shift+f'],
      does: 'Go to the next figure or token, or back',
      run: (key) => cycle('[data-piece], [data-token]', key, 'Nobody is on the map.'),
      repeats: true,
    },
  ];
  const shortStep: Shortcut = {
    keys: ARROWS.map((arrow) => `shift+${arrow}`),
    does: moves === 'freely' ? 'Move the cursor a tenth of an inch' : 'Move the cursor half a space',
    run: step,
    claims: hasFocus,
    repeats: true,
  };
  const shortcuts: Shortcut[] = [
    {
      keys: ['b'],
      does: isDrawing ? 'Go to the map' : 'Go to the board, on whoever is acting',
      run: () => aim(isDrawing ? (cursor?.point ?? start()) : start()),
    },
    {
      keys: ARROWS,
      does: `Move the cursor ${{ spaces: 'a space', freely: 'an inch', things: 'to the nearest place that way' }[moves]}`,
      run: step,
      claims: () => hasFocus() || document.activeElement === document.body,
      repeats: true,
    },
    ...(moves === 'freely' || isDrawing ? [shortStep] : []),
    ...(isDrawing ? [] : stepping),
    { keys: ['enter'], does: 'Click where the cursor is', run: tap, claims: takesEnter },
  ];
  useShortcuts(shortcuts.map((shortcut) => ({ ...shortcut, group: ON_THE_MAP, applies: () => isLive(view.current) })));

  return {
    shown: isShown ? cursor : undefined,
    onFocus() {
      if (!isKeyboardInUse()) return;
      setShown(true);
      setCursor((now) => now ?? { point: start(), isAimed: false });
    },
    hide() {
      if (isShown) onHover(undefined);
      setShown(false);
    },
  };
}
