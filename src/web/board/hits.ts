import { plural } from '../../kernel/words';
import type { Camera } from './camera';
import { type Box, CELL, distanceBetween, middleOf, type Point } from './geometry';

/** Something on a board that takes clicks, and where it is on the map. */
export interface Hit {
  element: Element;
  box: Box;
  point: Point;
}

/** From the bottom up. They are measured, since what is off the screen or under a panel cannot be pointed at. */
export function hitsOn(view: Element, camera: Camera, selector = '.board-hit'): Hit[] {
  const toMap = camera.converter();
  return [...view.querySelectorAll(selector)].map((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [from, to] = [toMap({ x: left, y: top }), toMap({ x: right, y: bottom })];
    const box = { ...from, width: to.x - from.x, height: to.y - from.y };
    return { element, box, point: middleOf(box) };
  });
}

export const hitAt = (hits: readonly Hit[], { x, y }: Point): Hit | undefined =>
  hits.findLast(({ box }) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height);

/** Figures come first, and last whatever has `data-target="last"`. */
const rankOf = ({ element }: Hit): number =>
  element.matches('[data-target="last"]') ? 2 : element.matches('[data-piece]') ? 0 : 1;

/** The one after or before `current`, by rank and then by distance from a point, and round again. */
export function nextHit(hits: readonly Hit[], from: Point, current: Element | undefined, by: 1 | -1): Hit | undefined {
  const away = ({ point }: Hit): number => Math.round(distanceBetween(from, point) / 8);
  const ordered = hits.toSorted((a, b) => rankOf(a) - rankOf(b) || away(a) - away(b));
  const place = ordered.findIndex(({ element }) => element === current);
  return ordered.at(place < 0 ? Math.min(0, by) : (place + by) % ordered.length);
}

/** Where a point is from another, in words: "2 east, 1 north". */
export function bearingOf(from: Point, to: Point, inInches: boolean): string {
  const part = (length: number, less: string, more: string): string[] => {
    const units = Number((Math.abs(length) / CELL).toFixed(inInches ? 1 : 0));
    return units === 0 ? [] : [`${inInches ? plural(units, 'inch', 'inches') : units} ${length < 0 ? less : more}`];
  };
  return [...part(to.x - from.x, 'west', 'east'), ...part(to.y - from.y, 'north', 'south')].join(', ');
}
