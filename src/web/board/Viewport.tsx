import './board.css';
import { type MouseEvent, type ReactElement, type ReactNode, use, useEffect, useEffectEvent, useRef } from 'react';
import type { Camera, Insets } from './camera';
import { type Box, boxAround, CELL, grown, middleOf } from './geometry';
import { type PointerHandlers, watchGestures } from './gestures';
import { steerByKey } from './keys';
import { PingContext, Pings } from './Pings';
import { PlanContext, PlanMarks } from './PlanMarks';

interface ViewportProps extends PointerHandlers {
  camera: Camera;
  insets: Insets;
  /** All of the map. */
  extent: Box;
  /** Laid out in map pixels. */
  children: ReactNode;
}

const ZOOM_STEP = 1.3;

/** A window on to a map, moved by drag, wheel, pinch, keys and buttons. */
export function Viewport({ camera, insets, extent, children, onHover, onTap }: ViewportProps): ReactElement {
  const view = useRef<HTMLDivElement>(null);
  const hover = useEffectEvent(onHover);
  const tap = useEffectEvent(onTap);
  useEffect(() => {
    const stop = new AbortController();
    if (view.current) watchGestures(view.current, camera, { onHover: hover, onTap: tap }, stop.signal);
    return () => stop.abort();
  }, [camera]);

  const plan = use(PlanContext);
  const pinging = use(PingContext);
  function pingInstead(event: MouseEvent): void {
    if (!pinging?.send || !(pinging.isArmed || event.altKey)) return;
    event.stopPropagation();
    const { left, top, width, height } = (event.target as Element).getBoundingClientRect();
    // A click from a keyboard has no place of its own.
    const at = event.detail > 0 ? { x: event.clientX, y: event.clientY } : { x: left + width / 2, y: top + height / 2 };
    pinging.send(camera.toMap(at));
  }

  function showFocused(element: Element): void {
    if (!element.matches(':focus-visible')) return;
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const corners = [camera.toMap({ x: left, y: top }), camera.toMap({ x: right, y: bottom })];
    const box = boxAround(corners.map((corner) => ({ ...corner, width: 0, height: 0 })));
    camera.follow(grown(box, CELL / 2));
    onHover({ element, point: middleOf(box) });
  }

  const buttons = [
    { label: 'Zoom in', icon: 'M10 4v12M4 10h12', run: () => camera.zoomBy(ZOOM_STEP) },
    { label: 'Zoom out', icon: 'M4 10h12', run: () => camera.zoomBy(1 / ZOOM_STEP) },
    { label: 'Show the whole map', icon: 'M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4', run: () => camera.survey(extent) },
  ];
  return (
    <>
      <div
        ref={view}
        className="board-view"
        role="group"
        aria-label="The map. Arrow keys move between its figures and choices."
        data-pinging={pinging?.isArmed === true || undefined}
        onClickCapture={pingInstead}
        onKeyDown={steerByKey}
        onFocus={(event) => showFocused(event.target)}
        onKeyUp={(event) => event.key === 'Escape' && onHover(undefined)}
      >
        <div ref={(world) => camera.mount(world)} className="board-world">
          {children}
          {plan && <PlanMarks steps={plan} camera={camera} />}
          {pinging && <Pings pings={pinging.shown} camera={camera} />}
        </div>
      </div>
      <div className="board-zoom" style={{ right: insets.right + 10, bottom: insets.bottom + 10 }}>
        {buttons.map(({ label, icon, run }) => (
          <button key={label} type="button" aria-label={label} title={label} onClick={run}>
            <svg viewBox="0 0 20 20" aria-hidden>
              <path d={icon} />
            </svg>
          </button>
        ))}
      </div>
    </>
  );
}

/** A sheet of SVG in map pixels. Only what asks for them gets pointer events. */
export function Layer({ children }: { children: ReactNode }): ReactElement {
  return <svg className="board-layer">{children}</svg>;
}
