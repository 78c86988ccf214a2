import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { minBy, sumBy } from '../../kernel/lists';
import type { Camera } from './camera';
import { type Box, clamp, middleOf } from './geometry';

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
  /** More of the map that it should try not to cover. */
  spare: Box;
  children: ReactNode;
}

/** A card beside something on the map, on whichever side hides least. */
export function Callout({ camera, subject, spare, children }: CalloutProps): ReactElement {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!card.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = card.current;
    const [near, wide, { clear }] = [camera.toWindow(subject), camera.toWindow(spare), camera];
    const middle = middleOf(near);
    const places = [near, wide]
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
    const best = minBy(places, (place) => sumBy([near, near, near, wide], (box) => sharedArea(place, box)));
    if (best) style.translate = `${Math.round(best.x)}px ${Math.round(best.y)}px`;
  });
  return (
    <div ref={card} className="board-callout" role="tooltip">
      {children}
    </div>
  );
}
