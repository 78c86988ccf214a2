import type { Camera } from './camera';
import { distanceBetween, type Point } from './geometry';
import { toward } from './outline';

/** What is under a pointer. */
export interface Pointing {
  element: Element;
  /** On the map. */
  point: Point;
  /** It is the keyboard's cursor. */
  byKey?: true;
}

export interface PointerHandlers {
  /** The mouse is over something, or a finger is held on it. With nothing, the pointer has left or is dragging. */
  onHover: (pointing: Pointing | undefined) => void;
  onTap: (pointing: Pointing, byTouch: boolean) => void;
}

const DRAG_PIXELS = 7;
const LONG_PRESS_MS = 450;

/** Turns a mouse, a wheel and fingers into camera moves, hovers and taps, until the signal aborts. */
export function watchGestures(view: HTMLElement, camera: Camera, handlers: PointerHandlers, signal: AbortSignal): void {
  const held = new Map<number, Point>();
  /** The press became a drag or a long press, so the click that ends it is no tap. */
  let spent = false;
  let dragging = false;
  let byTouch = false;
  let longPress: number | undefined;
  const clientOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
  const pointing = (event: MouseEvent): Pointing => ({
    element: event.target as Element,
    point: camera.toMap(clientOf(event)),
  });

  function press(event: PointerEvent): void {
    if (event.isPrimary) held.clear();
    if (held.size === 0) spent = false;
    byTouch = event.pointerType === 'touch';
    held.set(event.pointerId, clientOf(event));
    window.clearTimeout(longPress);
    if (!byTouch || held.size > 1) return;
    longPress = window.setTimeout(() => {
      spent = true;
      handlers.onHover(pointing(event));
    }, LONG_PRESS_MS);
  }

  function move(event: PointerEvent): void {
    const [from, to] = [held.get(event.pointerId), clientOf(event)];
    if (!from) {
      if (event.pointerType !== 'touch') handlers.onHover(pointing(event));
      return;
    }
    if (!dragging && held.size === 1 && distanceBetween(from, to) < DRAG_PIXELS) return;
    if (!dragging) {
      dragging = spent = true;
      window.clearTimeout(longPress);
      view.setPointerCapture(event.pointerId);
      view.toggleAttribute('data-dragging', true);
      handlers.onHover(undefined);
    }
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    held.set(event.pointerId, to);
    camera.pan((to.x - from.x) / held.size, (to.y - from.y) / held.size);
    if (other)
      camera.zoomAt(toward(to, other, 0.5), distanceBetween(to, other) / Math.max(1, distanceBetween(from, other)));
  }

  function release(event: PointerEvent): void {
    held.delete(event.pointerId);
    window.clearTimeout(longPress);
    if (held.size > 0) return;
    dragging = false;
    view.toggleAttribute('data-dragging', false);
  }

  function click(event: MouseEvent): void {
    // A click from a screen reader had no press before it.
    const pressed = event.detail > 0;
    if (!pressed || !spent) handlers.onTap(pointing(event), pressed && byTouch);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl held.
    camera.zoomAt(clientOf(event), Math.exp(-Math.max(-120, Math.min(120, pixels * (event.ctrlKey ? 6 : 1))) / 700));
    handlers.onHover(undefined);
  }

  function leave(event: PointerEvent): void {
    if (event.pointerType !== 'touch') handlers.onHover(undefined);
  }

  view.addEventListener('pointerdown', press, { signal });
  view.addEventListener('pointermove', move, { signal });
  view.addEventListener('pointerleave', leave, { signal });
  view.addEventListener('click', click, { signal });
  view.addEventListener('wheel', wheel, { signal, passive: false });
  view.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  window.addEventListener('pointerup', release, { signal });
  window.addEventListener('pointercancel', release, { signal });
  signal.addEventListener('abort', () => window.clearTimeout(longPress));
}
