import { type Cell, spacesBetween } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import type { TerrainCard } from '../model/cards';
import type { Figure } from '../model/state';
import type { Board } from './board';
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

class Viewer {
  private readonly board: Board;
  private readonly limit: number;
  private readonly seePast: number;
  private readonly throughMonsters: boolean;
  private readonly occupant: ((cell: Cell) => Figure | undefined) | undefined;
  /** What the line being traced has passed, if it may pass anything. */
  private passed: (Figure | Cell)[] | undefined;
  private readonly blocker = (cell: Cell): boolean => this.blocks(cell);

  constructor(
    private readonly scene: Scene,
    private readonly figure: Figure,
    { throughFigures, throughMonsters = false, seePast = 0, within = UNSEEN }: SightRules,
  ) {
    this.board = scene.board;
    this.limit = Math.min(within, scene.rank(figure, 'sightLimit') || UNSEEN);
    this.seePast = seePast;
    this.throughMonsters = throughMonsters;
    this.occupant = throughFigures ? undefined : scene.occupancy(figure);
  }

  range(from: Cell, to: Cell): number {
    const range = this.direct(from, to);
    if (this.board.links.size === 0) return range;
    return Math.min(range, this.alongStairs(from, to), this.alongStairs(to, from));
  }

  private direct(from: Cell, to: Cell): number {
    const { board } = this;
    const { roofs } = board;
    const range = spacesBetween(from, to);
    if (range > this.limit || (roofs.size > 0 && (roofs.has(from) || roofs.has(to)))) return UNSEEN;
    const here = board.terrainAt(from);
    if (range > 1 && (here?.shrouds || board.terrainAt(to)?.shrouds)) return UNSEEN;
    if (this.seePast > 0) this.passed = [];
    if (!board.grid.lineIsClear(from, to, this.blocker)) return UNSEEN;
    return here?.sunken && this.isDownIn(here) && !this.seesOutOfPit(from, to) ? UNSEEN : range;
  }

  private blocks(cell: Cell): boolean {
    const { scene, board, passed } = this;
    const other = this.occupant?.(cell);
    const isSolid = other && !scene.isInert(other) && !(this.throughMonsters && !scene.withHeroes(other));
    const blocker = isSolid
      ? other
      : (board.terrainAt(cell)?.blocksSight || (board.roofs.size > 0 && board.roofs.has(cell))) && cell;
    if (!blocker) return false;
    if (!passed) return true;
    if (!passed.includes(blocker)) passed.push(blocker);
    return passed.length > this.seePast;
  }

  private isDownIn(pit: TerrainCard): boolean {
    const { scene, figure, board } = this;
    return (
      feelsTerrain(scene, figure, pit) &&
      (scene.sizeOf(figure) === '1x1' || scene.cellsOf(figure).every((cell) => board.terrainAt(cell) === pit))
    );
  }

  private seesOutOfPit(from: Cell, to: Cell): boolean {
    const hollow = this.board.hollowOf(from);
    return [to, ...this.board.grid.neighbours(to)].some((cell) => hollow(cell) !== UNREACHABLE);
  }

  private alongStairs(from: Cell, to: Cell): number {
    const { links, grid } = this.board;
    const link = links.get(from);
    if (link?.kind !== 'stairs') return UNSEEN;
    if (link.ends.includes(to)) return 1;
    return link.ends.some((end) => grid.touches(end, to)) ? 2 : UNSEEN;
  }
}

/** What a figure would see from any space; its own base never blocks it. Good for as long as `Scene.occupancy`. */
export function sightOf(scene: Scene, figure: Figure, rules: SightRules = {}): Sight {
  const viewer = new Viewer(scene, figure, rules);
  return (from, to) => viewer.range(from, to);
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
