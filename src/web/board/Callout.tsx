import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { minBy, sumBy } from '../../kernel/lists';
import type { Camera } from './camera';
import { type Box, CELL, clamp, grown, middleOf } from './geometry';

const GAP = 14;

function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

interface CalloutProps {
  camera: Camera;
  /** What it is about, on the map. */
  subject: Box;
  /** The stretch of map that it should try not to cover, such as a path. */
  spare: Box;
  /** Other things that it should rather not hide. */
  bystanders: readonly Box[];
  children: ReactNode;
}

/** A card beside something on the map, on whichever side hides least. */
export function Callout({ camera, subject, spare, bystanders, children }: CalloutProps): ReactElement {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!card.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = card.current;
    const [near, wide, { clear }] = [camera.toWindow(subject), camera.toWindow(spare), camera];
    const middle = middleOf(near);
    const places = [near, wide, camera.toWindow(grown(spare, CELL))]
      .flatMap((box) => [
        { x: box.x + box.width + GAP, y: middle.y - height / 2 },
        { x: box.x - GAP - width, y: middle.y - height / 2 },
        { x: middle.x - width / 2, y: box.y - GAP - height },
        { x: middle.x - width / 2, y: box.y + box.height + GAP },
      ])
      .map(({ x, y }) => ({
        x: clamp(x, clear.x + 4, clear.x + clear.width - width - 4),
        y: Math.max(4, clamp(y, clear.y + 4, clear.y + clear.height - height - 4)),
        width,
        height,
      }));
    const hidden = (place: Box): number =>
      10 * sharedArea(place, near) +
      2 * sharedArea(place, wide) +
      sumBy(bystanders, (box) => sharedArea(place, camera.toWindow(box)));
    const best = minBy(places, hidden);
    if (best) style.translate = `${Math.round(best.x)}px ${Math.round(best.y)}px`;
  });
  return (
    <div ref={card} className="board-callout" role="tooltip">
      {children}
    </div>
  );
}
