import { type Box, clamp, middleOf, type Point } from './geometry';

/** A point of the map is on the screen at `point * zoom + (x, y)`. */
export interface Framing extends Point {
  zoom: number;
}

export const LEAST_ZOOM = 0.2;
export const MOST_ZOOM = 1.8;

export const onMap = ({ x, y, zoom }: Framing, point: Point): Point => ({
  x: (point.x - x) / zoom,
  y: (point.y - y) / zoom,
});

export function onScreen({ x, y, zoom }: Framing, box: Box): Box {
  return { x: box.x * zoom + x, y: box.y * zoom + y, width: box.width * zoom, height: box.height * zoom };
}

/** Zooms about a point of the screen, which keeps its place. */
export function zoomed(framing: Framing, about: Point, factor: number): Framing {
  const zoom = clamp(framing.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
  const held = onMap(framing, about);
  return { x: about.x - held.x * zoom, y: about.y - held.y * zoom, zoom };
}

export const zoomToFit = (box: Box, clear: Box): number => Math.min(clear.width / box.width, clear.height / box.height);

export function centred(box: Box, clear: Box, zoom: number): Framing {
  return { x: middleOf(clear).x - middleOf(box).x * zoom, y: middleOf(clear).y - middleOf(box).y * zoom, zoom };
}

/** A pan goes this share further toward the middle than it must, so that the next step needs none. */
const LEAD = 0.45;

function shift(start: number, length: number, clearStart: number, clearLength: number): number {
  const slack = clearLength - length;
  const offset = start - clearStart;
  // Already inside, or too large to fit and already filling the view.
  if (offset >= Math.min(0, slack) - 0.5 && offset <= Math.max(0, slack) + 0.5) return 0;
  return (offset < slack / 2 ? slack * (LEAD / 2) : slack * (1 - LEAD / 2)) - offset;
}

function kept(place: number, start: number, length: number, clearStart: number, clearLength: number): number {
  const slack = clearLength - length;
  return clearStart - start + (slack >= 0 ? slack / 2 : clamp(place + start - clearStart, slack, 0));
}

/** Pans so that no more of the screen is empty than must be. A map that is too small to fill it is centred. */
export function filling({ x, y, zoom }: Framing, map: Box, clear: Box): Framing {
  return {
    x: kept(x, map.x * zoom, map.width * zoom, clear.x, clear.width),
    y: kept(y, map.y * zoom, map.height * zoom, clear.y, clear.height),
    zoom,
  };
}

/** Pans to bring a box of the map into the clear part of the screen. If it is there already, nothing moves. */
export function showing(framing: Framing, box: Box, clear: Box): Framing {
  const seen = onScreen(framing, box);
  const x = shift(seen.x, seen.width, clear.x, clear.width);
  const y = shift(seen.y, seen.height, clear.y, clear.height);
  return x === 0 && y === 0 ? framing : { x: framing.x + x, y: framing.y + y, zoom: framing.zoom };
}
