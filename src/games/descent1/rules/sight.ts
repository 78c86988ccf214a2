import { type Cell, spacesBetween } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import type { TerrainCard } from '../model/cards';
import type { Figure } from '../model/state';
import type { Scene } from './scene';
import { feelsTerrain } from './stats';

/** The range from one space to another along a clear line, or `UNSEEN`. */
export type Sight = (from: Cell, to: Cell) => number;

export const UNSEEN = Number.POSITIVE_INFINITY;

export interface SightRules {
  throughFigures?: boolean;
  /** Only heroes block it, as when the overlord looks for somewhere to spawn. */
  throughMonsters?: boolean;
  /** How many figures or obstacles the line may pass. */
  seePast?: number;
  /** No line longer than this need be traced. */
  within?: number;
}

/** What a figure would see from any space; its own base never blocks it. Good for as long as `Scene.occupancy`. */
export function sightOf(
  scene: Scene,
  viewer: Figure,
  { throughFigures, throughMonsters, seePast = 0, within = UNSEEN }: SightRules = {},
): Sight {
  const { board } = scene;
  const limit = Math.min(within, scene.rank(viewer, 'sightLimit') || UNSEEN);
  const { roofs } = board;
  const occupant = throughFigures ? undefined : scene.occupancy(viewer);
  let passed: (Figure | Cell)[] = [];

  const blocks = (cell: Cell): boolean => {
    const figure = occupant?.(cell);
    const isSolid = figure && !scene.isInert(figure) && !(throughMonsters && !scene.withHeroes(figure));
    const blocker = isSolid
      ? figure
      : (board.terrainAt(cell)?.blocksSight || (roofs.size > 0 && roofs.has(cell))) && cell;
    if (!blocker) return false;
    if (seePast === 0) return true;
    if (!passed.includes(blocker)) passed.push(blocker);
    return passed.length > seePast;
  };

  const isDownIn = (pit: TerrainCard): boolean =>
    feelsTerrain(scene, viewer, pit) &&
    (scene.sizeOf(viewer) === '1x1' || scene.cellsOf(viewer).every((cell) => board.terrainAt(cell) === pit));

  const seesOutOfPit = (from: Cell, to: Cell): boolean => {
    const hollow = board.hollowOf(from);
    return [to, ...board.grid.neighbours(to)].some((cell) => hollow(cell) !== UNREACHABLE);
  };

  const alongStairs = (from: Cell, to: Cell): number => {
    const link = board.links.get(from);
    if (link?.kind !== 'stairs') return UNSEEN;
    if (link.ends.includes(to)) return 1;
    return link.ends.some((end) => board.grid.touches(end, to)) ? 2 : UNSEEN;
  };

  const direct = (from: Cell, to: Cell): number => {
    const range = spacesBetween(from, to);
    if (range > limit || (roofs.size > 0 && (roofs.has(from) || roofs.has(to)))) return UNSEEN;
    const here = board.terrainAt(from);
    if (range > 1 && (here?.shrouds || board.terrainAt(to)?.shrouds)) return UNSEEN;
    if (seePast > 0) passed = [];
    if (!board.grid.lineIsClear(from, to, blocks)) return UNSEEN;
    return here?.sunken && isDownIn(here) && !seesOutOfPit(from, to) ? UNSEEN : range;
  };

  if (board.links.size === 0) return direct;
  return (from, to) => Math.min(direct(from, to), alongStairs(from, to), alongStairs(to, from));
}

export interface Sighting {
  from: Cell;
  cell: Cell;
  range: number;
}

/** The shortest clear line from some spaces to some others. */
export function nearestSighting(sight: Sight, froms: readonly Cell[], cells: readonly Cell[]): Sighting | undefined {
  let nearest: Sighting | undefined;
  for (const from of froms)
    for (const cell of cells) {
      const range = sight(from, cell);
      if (range < (nearest?.range ?? UNSEEN)) nearest = { from, cell, range };
    }
  return nearest;
}

export function canSee(scene: Scene, viewer: Figure, other: Figure): boolean {
  return nearestSighting(sightOf(scene, viewer), scene.cellsOf(viewer), scene.cellsOf(other)) !== undefined;
}
