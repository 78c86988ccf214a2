import type { Pose } from '../../../grid/base';
import { type Cell, ROW } from '../../../grid/cell';
import type { Figure } from '../model/state';
import type { Scene } from './scene';

// Scratch, shared by all games: never read it after a yield.
const places = new Uint8Array(ROW * ROW);
const stamped: Cell[] = [];
let stampedCount = 0;
/** What the scratch was made from. */
const source: { figures: readonly Figure[]; except: Figure | undefined; poses: (Pose | null)[] } = {
  figures: [],
  except: undefined,
  poses: [],
};

function occupant(cell: Cell): Figure | undefined {
  const place = places[cell] ?? 0;
  return place === 0 ? undefined : source.figures[place - 1];
}

function isCurrent(figures: readonly Figure[], except: Figure | undefined): boolean {
  if (source.figures !== figures || source.except !== except) return false;
  let place = 0;
  for (const figure of figures) if (figure.at !== source.poses[place++] && figure !== except) return false;
  return true;
}

function stamp(scene: Scene, except: Figure | undefined): void {
  while (stampedCount > 0) places[stamped[--stampedCount] ?? 0] = 0;
  source.figures = scene.figures;
  source.except = except;
  let place = 0;
  for (const figure of source.figures) {
    source.poses[place++] = figure.at;
    if (figure === except || figure.kind === 'familiar') continue;
    for (const cell of scene.cellsOf(figure)) {
      places[cell] = place;
      stamped[stampedCount++] = cell;
    }
  }
}

/** See `Scene.occupancy`. */
export function occupancyOf(scene: Scene, except: Figure | undefined): (cell: Cell) => Figure | undefined {
  if (!isCurrent(scene.figures, except)) stamp(scene, except);
  return occupant;
}
