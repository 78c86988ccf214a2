import './board.css';
import { type MouseEvent, type ReactElement, type ReactNode, use, useEffect, useEffectEvent, useRef } from 'react';
import { CameraControls } from './CameraControls';
import type { Camera, Insets } from './camera';
import { type Box, grown, spaceAround } from './geometry';
import { type PointerHandlers, type Pointing, watchGestures } from './gestures';
import { PingContext, Pings } from './Pings';
import { PlanContext, PlanMarks } from './PlanMarks';
import { type Cursor, type Ground, useCursor } from './use-cursor';

interface ViewportProps extends PointerHandlers {
  camera: Camera;
  insets: Insets;
  /** All of the map. */
  extent: Box;
  ground: Ground;
  /** Laid out in map pixels. */
  children: ReactNode;
}

function CursorMark({ cursor: { point, hit }, isSquare }: { cursor: Cursor; isSquare: boolean }): ReactElement {
  const box = grown(hit?.box ?? spaceAround(point), 3);
  const ring = <rect {...box} rx={isSquare ? 8 : Math.min(box.width, box.height) / 2} />;
  const dot = !isSquare && !hit && <path d={`M${point.x} ${point.y}h0`} />;
  return (
    <svg className="board-layer board-cursor" aria-hidden>
      {['shade', 'line'].map((coat) => (
        <g key={coat} className={coat}>
          {ring}
          {dot}
        </g>
      ))}
    </svg>
  );
}

/** A window on to a map, moved by drag, wheel, pinch, keys and buttons. */
export function Viewport({ camera, insets, extent, ground, children, onHover, onTap }: ViewportProps): ReactElement {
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
    // A click from a screen reader has no place of its own.
    const at = event.detail > 0 ? { x: event.clientX, y: event.clientY } : { x: left + width / 2, y: top + height / 2 };
    pinging.send(camera.toMap(at));
  }
  const tapByKey = (pointing: Pointing): void =>
    pinging?.send && pinging.isArmed ? pinging.send(pointing.point) : onTap(pointing, false);
  const { shown, onFocus, hide } = useCursor({ view, camera, extent, ground, onHover, onTap: tapByKey });

  return (
    <>
      <div
        ref={view}
        className="board-view"
        role="application"
        aria-label="The map. Arrow keys move a cursor, Enter clicks, and the question mark lists the keys."
        tabIndex={0}
        data-pinging={pinging?.isArmed === true || undefined}
        onClickCapture={pingInstead}
        onFocus={onFocus}
        onBlur={hide}
        onPointerDown={hide}
        onKeyUp={(event) => event.key === 'Escape' && onHover(undefined)}
      >
        <div ref={(world) => camera.mount(world)} className="board-world">
          {children}
          {plan && <PlanMarks steps={plan} camera={camera} />}
          {pinging && <Pings pings={pinging.shown} camera={camera} />}
          {shown && <CursorMark cursor={shown} isSquare={ground.moves === 'spaces'} />}
        </div>
      </div>
      <CameraControls view={view} camera={camera} insets={insets} extent={extent} />
    </>
  );
}

/** A sheet of SVG in map pixels. Only what asks for them gets pointer events. */
export function Layer({ children }: { children: ReactNode }): ReactElement {
  return <svg className="board-layer">{children}</svg>;
}
