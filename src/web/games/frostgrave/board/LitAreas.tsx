import { memo, type ReactElement, useEffect, useState } from 'react';
import { contoursOf } from '../../../board/contour';
import type { Asked } from '../play/plans';
import { type Area, areasOf } from './areas';
import { lineThrough } from './scale';

/** A click or a frame waits this long at most. */
const SLICE_MS = 5;

interface Traced {
  look: Area['look'];
  path: string;
}

function* trace(areas: readonly Area[], onTraced: (traced: Traced) => void): Generator<void, void> {
  for (const { look, box, step, holds } of areas) {
    const loops = yield* contoursOf(box, step, holds);
    onTraced({ look, path: loops.map((loop) => `${lineThrough(loop)}Z`).join('') });
  }
}

/** Lights where a move or an aim may go. It asks the rules about thousands of points, a few at a time. */
export const LitAreas = memo(function LitAreas({ asked }: { asked: Asked }): ReactElement {
  const [found, setFound] = useState<{ asked: Asked; traced: Traced[] }>();
  useEffect(() => {
    const traced: Traced[] = [];
    const work = trace(areasOf(asked), (one) => {
      traced.unshift(one);
      setFound({ asked, traced: [...traced] });
    });
    // Between timers the browser would idle for about as long as a slice.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const until = performance.now() + SLICE_MS;
      while (performance.now() < until) if (work.next().done) return;
      port2.postMessage(null);
    };
    port2.postMessage(null);
    return () => {
      port1.onmessage = null;
      port1.close();
    };
  }, [asked]);
  return (
    <g>
      {(found?.asked === asked ? found.traced : []).map(({ look, path }) => (
        <g key={look} className={`battle-area ${look}`} data-area={look}>
          <path d={path} className="shade" />
          <path d={path} />
        </g>
      ))}
    </g>
  );
});
