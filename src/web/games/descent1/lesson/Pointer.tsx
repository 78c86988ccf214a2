import { type ReactElement, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { overlap } from '../../../board/geometry';

/** A ring round something on the page. It follows the camera and the bar, and lets every click through. */
export function Pointer({ selector, onBoard }: { selector: string; onBoard: boolean }): ReactElement {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let frame = 0;
    const follow = (): void => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      const zoom = document.querySelector('.board-zoom')?.getBoundingClientRect();
      if (ring.current) {
        ring.current.toggleAttribute('data-under-zoom', !!box && !!zoom && overlap(box, zoom));
        ring.current.hidden = !box;
        if (box)
          ring.current.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
      }
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [selector]);
  return createPortal(
    <div ref={ring} className="coach-pointer" data-at={selector} data-on-board={onBoard} aria-hidden hidden />,
    document.body,
  );
}
