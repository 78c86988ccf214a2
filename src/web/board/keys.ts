import type { KeyboardEvent } from 'react';
import { minBy } from '../../kernel/lists';
import { middleOf, type Point } from './geometry';

const ARROWS: Record<string, Point> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** What was last clicked has the focus too, but its Enter and Space are still the page's shortcuts. */
let clicked: Node | null = null;
addEventListener('pointerdown', ({ target }) => (clicked = target as Node), true);
addEventListener('keydown', ({ key }) => (key === 'Tab' || key in ARROWS) && (clicked = null), true);

/** Arrows move the focus to the nearest thing that way; Enter and Space click it. */
export function steerByKey(event: KeyboardEvent<HTMLElement>): void {
  const focused = event.target as Element;
  const way = ARROWS[event.key];
  if (!way && (focused.contains(clicked) || (event.key !== 'Enter' && event.key !== ' '))) return;
  event.preventDefault();
  event.stopPropagation();
  const from = middleOf(focused.getBoundingClientRect());
  if (!way) {
    focused.dispatchEvent(new MouseEvent('click', { bubbles: true, clientX: from.x, clientY: from.y }));
    return;
  }
  const ahead = [...event.currentTarget.querySelectorAll<SVGElement>('[tabindex]')].flatMap((element) => {
    const { x, y } = middleOf(element.getBoundingClientRect());
    const along = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
    return along > 6 ? [{ element, cost: along + 3 * aside }] : [];
  });
  minBy(ahead, ({ cost }) => cost)?.element.focus({ preventScroll: true });
}
