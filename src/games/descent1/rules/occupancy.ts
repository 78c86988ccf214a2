import type { Pose } from '../../../grid/base';
import { type Cell, ROW } from '../../../grid/cell';
import type { Figure } from '../model/state';
import type { Scene } from './scene';

// Scratch, shared by all games: never read it after a yield.
const places = new Uint8Array(ROW * ROW);
const stamped: Cell[] = [];
let stampedCount = 0;
/** What the scratch was made from. */
const source: { figures: readonly Figure[]; poses: (Pose | null)[]; leftOut: Figure | undefined; isShared: boolean } = {
  figures: [],
  poses: [],
  leftOut: undefined,
  isShared: false,
};
let ignored: Figure | undefined;

function occupant(cell: Cell): Figure | undefined {
  const place = places[cell] ?? 0;
  if (place === 0) return undefined;
  const figure = source.figures[place - 1];
  return figure === ignored ? undefined : figure;
}

function isCurrent(figures: readonly Figure[], except: Figure | undefined): boolean {
  // Where two figures share a space, the one to be ignored might hide the other.
  if (source.figures !== figures || (source.isShared && source.leftOut !== except)) return false;
  let place = 0;
  for (const figure of figures) if (figure.at !== source.poses[place++] && figure !== except) return false;
  return true;
}

function stamp(scene: Scene, leftOut: Figure | undefined): void {
  while (stampedCount > 0) places[stamped[--stampedCount] ?? 0] = 0;
  source.figures = scene.figures;
  source.leftOut = leftOut;
  source.isShared = leftOut !== undefined;
  let place = 0;
  for (const figure of source.figures) {
    source.poses[place++] = figure.at;
    if (figure === leftOut || figure.kind === 'familiar') continue;
    for (const cell of scene.cellsOf(figure)) {
      if (places[cell] !== 0) source.isShared = true;
      places[cell] = place;
      stamped[stampedCount++] = cell;
    }
  }
}

/** See `Scene.occupancy`. */
export function occupancyOf(scene: Scene, except: Figure | undefined): (cell: Cell) => Figure | undefined {
  if (!isCurrent(scene.figures, except)) {
    stamp(scene, undefined);
    if (source.isShared && except) stamp(scene, except);
  }
  ignored = except;
  return occupant;
}
