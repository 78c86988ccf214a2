import { type ReactElement, useEffect, useRef } from 'react';
import { bake } from './bake';
import { type FloorPlan, type Sheet, sheetsOf } from './plan';

function hang(holder: HTMLElement, sheet: Sheet): HTMLCanvasElement {
  const canvas = bake(sheet);
  canvas.className = 'board-sheet';
  canvas.style.left = `${sheet.box.x}px`;
  canvas.style.top = `${sheet.box.y}px`;
  holder.append(canvas);
  return canvas;
}

/** How long a sheet that is out of date stays under the one that fades in over it. */
const FADE_MS = 700;

/** Floors, walls and terrain. Only the sheets that a change can affect are baked again. */
export function Scenery({ plan }: { plan: FloorPlan }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const hung = useRef(new Map<string, HTMLCanvasElement>());
  useEffect(() => {
    const canvases = hung.current;
    const sheets = sheetsOf(plan);
    let timer: number;
    // One sheet a task, the newest area first, so that a large map never freezes the page.
    const work = (): void => {
      const next = sheets.findLast(({ signature }) => !canvases.has(signature));
      holder.current?.setAttribute('data-baked', String(!next));
      if (next && holder.current) canvases.set(next.signature, hang(holder.current, next));
      timer = next ? window.setTimeout(work) : window.setTimeout(clear, FADE_MS);
    };
    const clear = (): void => {
      for (const [signature, canvas] of canvases)
        if (!sheets.some((sheet) => sheet.signature === signature)) {
          canvas.remove();
          canvases.delete(signature);
        }
    };
    // A sheet that an undo wants back may lie under newer ones.
    for (const { signature } of sheets) canvases.get(signature)?.style.removeProperty('z-index');
    for (const [signature, canvas] of canvases)
      if (!sheets.some((sheet) => sheet.signature === signature)) canvas.style.zIndex = '-1';
    work();
    return () => window.clearTimeout(timer);
  }, [plan]);
  return <div ref={holder} className="board-scenery" aria-hidden />;
}
