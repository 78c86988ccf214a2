import { centred, type Framing, filling, LEAST_ZOOM, onMap, onScreen, showing, zoomed, zoomToFit } from './framing';
import { type Box, clamp, distanceBetween, middleOf, overlap, type Point } from './geometry';

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** The zooms that the camera picks by itself, at which tokens are easy to read. */
export interface Comfort {
  least: number;
  most: number;
}

const COMFORT: Comfort = { least: 0.72, most: 1.05 };
/** However much panels cover, this many pixels count as clear. */
const LEAST_CLEAR = 160;
const WORTH_A_ZOOM = 1.25;
export const GLIDE_MS = 420;

/** Pans and zooms by a CSS transform, outside React, so that a drag renders nothing. */
export class Camera {
  private framing: Framing = { x: 0, y: 0, zoom: 1 };
  private insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  private ownZoom = false;
  private drawnBack = false;
  private bounds: Box | undefined;
  private world: HTMLElement | null = null;

  constructor(private readonly comfort = COMFORT) {}

  /** Takes the element that is transformed. Its parent is the window on to it. */
  mount(world: HTMLElement | null): void {
    if (world) this.world = world;
  }

  keepClearOf(insets: Insets): void {
    this.insets = insets;
  }

  /** The camera's own moves then show as little as they can beyond this. The player's are not held to it. */
  keepWithin(bounds: Box): void {
    this.bounds = bounds;
  }

  /** The part of the window that no panel covers. */
  get clear(): Box {
    const { top, right, bottom, left } = this.insets;
    const { clientWidth = 0, clientHeight = 0 } = this.world?.parentElement ?? {};
    const [width, height] = [clientWidth - left - right, clientHeight - top - bottom];
    return { x: left, y: top, width: Math.max(LEAST_CLEAR, width), height: Math.max(LEAST_CLEAR, height) };
  }

  /** Where the map is this instant, which during a glide is not where it is going. */
  private get actual(): Framing {
    if (!this.world || this.world.getAnimations().length === 0) return this.framing;
    const { a, e, f } = new DOMMatrix(getComputedStyle(this.world).transform);
    return { x: e, y: f, zoom: a };
  }

  private inWindow(client: Point): Point {
    const { x = 0, y = 0 } = this.world?.parentElement?.getBoundingClientRect() ?? {};
    return { x: client.x - x, y: client.y - y };
  }

  toMap(client: Point): Point {
    return onMap(this.actual, this.inWindow(client));
  }

  /** `toMap` as it is this instant, for many points. */
  converter(): (client: Point) => Point {
    const [now, origin] = [this.actual, this.inWindow({ x: 0, y: 0 })];
    return ({ x, y }) => onMap(now, { x: x + origin.x, y: y + origin.y });
  }

  toWindow(box: Box): Box {
    return onScreen(this.framing, box);
  }

  pan(x: number, y: number): void {
    const now = this.actual;
    this.go({ x: now.x + x, y: now.y + y, zoom: now.zoom }, 0);
  }

  zoomAt(client: Point, factor: number): void {
    this.ownZoom = true;
    this.go(zoomed(this.actual, this.inWindow(client), factor), 0);
  }

  zoomBy(factor: number): void {
    this.ownZoom = true;
    this.go(zoomed(this.framing, middleOf(this.clear), factor), GLIDE_MS / 2);
  }

  /** Shows all of a box, however small that makes it, and hands the zoom back to the camera. */
  survey(box: Box): void {
    this.ownZoom = this.drawnBack = false;
    this.go(centred(box, this.clear, clamp(zoomToFit(box, this.clear), LEAST_ZOOM, this.comfort.most)), GLIDE_MS);
  }

  /** Centres a box at a comfortable zoom, or at the player's own if they have set one. */
  frame(box: Box, ms = GLIDE_MS): void {
    const zoom = this.ownZoom
      ? this.framing.zoom
      : clamp(zoomToFit(box, this.clear), this.comfort.least, this.comfort.most);
    this.go(this.confined(centred(box, this.clear, zoom)), ms);
  }

  centre(box: Box, ms = GLIDE_MS): void {
    this.go(centred(box, this.clear, Math.max(this.framing.zoom, this.comfort.least)), ms);
  }

  /** Draws back as far as it takes to show a box, and comes in again when there is room. It leaves the player's zoom be. */
  takeIn(box: Box, ms = GLIDE_MS): void {
    const zoom = clamp(zoomToFit(box, this.clear), LEAST_ZOOM, this.comfort.least);
    const worthComingIn = this.drawnBack && (zoom === this.comfort.least || zoom > this.framing.zoom * WORTH_A_ZOOM);
    if (this.ownZoom || (zoom >= this.framing.zoom && !worthComingIn)) return;
    this.drawnBack = zoom < this.comfort.least;
    this.go(this.confined(centred(box, this.clear, zoom)), ms);
  }

  /**
   * Pans to keep `subject` in view, with the first of `contexts` that fits. It says whether the pan is worth waiting
   * for, which it is only if the subject was out of sight.
   */
  follow(subject: Box, contexts: readonly Box[] = [], ms = GLIDE_MS): boolean {
    const { clear, framing } = this;
    const context = contexts.find((box) => zoomToFit(box, clear) >= framing.zoom) ?? subject;
    const next = showing(showing(framing, context, clear), subject, clear);
    if (next === framing) return false;
    const kept = this.confined(next);
    this.go(kept, ms);
    const seen = { ...middleOf(onScreen(framing, subject)), width: 0, height: 0 };
    return distanceBetween(kept, framing) >= 1 && !overlap(seen, clear);
  }

  private confined(framing: Framing): Framing {
    return this.bounds ? filling(framing, this.bounds, this.clear) : framing;
  }

  private go(framing: Framing, ms: number): void {
    if (!this.world || framing === this.framing) return;
    this.framing = framing;
    // Labels that keep their size on the screen are scaled against this.
    this.world.style.setProperty('--zoom', `${framing.zoom}`);
    this.world.style.transitionDuration = `${ms}ms`;
    this.world.style.transform = `translate(${Math.round(framing.x)}px, ${Math.round(framing.y)}px) scale(${framing.zoom})`;
  }
}
