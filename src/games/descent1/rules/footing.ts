import { type BaseSize, cellsUnder, cornerOf, extentOf, type Pose, stepsOf, UPRIGHT } from '../../../grid/base';
import { type Cell, ROW } from '../../../grid/cell';
import type { Route } from '../../../grid/search';
import type { TerrainCard } from '../model/cards';
import type { Figure } from '../model/state';
import type { Board, Stance } from './board';
import { slotOf } from './hook-index';
import type { Scene } from './scene';

const EAST_STEP = 2;
const SOUTH_STEP = 4;
const PERCHES = slotOf('modify', 'perches');

/** Whether a base lies whole on the floor, with no wall or closed door through it. */
export function fits({ grid }: Board, size: BaseSize, pose: Pose): boolean {
  if (size === '1x1') return grid.has(pose);
  const { width, height } = extentOf(size, pose);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const needs = (x < width - 1 ? EAST_STEP : 0) | (y < height - 1 ? SOUTH_STEP : 0);
      if ((grid.stepsFrom(cornerOf(pose) + y * ROW + x) & needs) !== needs) return false;
    }
  return true;
}

/** The terrain that acts on a base: one that is under all of it, or a trap under any of it. */
export function groundUnder(board: Board, cells: readonly Cell[]): TerrainCard | undefined {
  let whole = board.terrainAt(cells[0] ?? 0);
  for (const cell of cells) {
    const terrain = board.terrainAt(cell);
    if (terrain?.trap) return terrain;
    if (terrain !== whole) whole = undefined;
  }
  return whole;
}

class LargeStance implements Stance {
  readonly cells: readonly Cell[];
  readonly ground: TerrainCard | undefined;
  private next: Stance[] | undefined;

  constructor(
    private readonly board: Board,
    private readonly size: BaseSize,
    readonly pose: Pose,
  ) {
    this.cells = cellsUnder(size, pose);
    this.ground = groundUnder(board, this.cells);
  }

  steps(): readonly Stance[] {
    if (this.next) return this.next;
    const steps: Stance[] = [];
    for (const offset of stepsOf(this.size, this.pose)) {
      const next = fittingStance(this.board, this.size, this.pose + offset);
      if (next && !this.slipsThrough(offset)) steps.push(next);
    }
    return (this.next = steps);
  }

  /** Any other step keeps a space of the old base, so a base that fits has not passed through anything. */
  private slipsThrough(offset: number): boolean {
    if (this.size !== '1x2' || Math.abs(offset) >= UPRIGHT / 2) return false;
    return !this.cells.every((cell) => this.board.grid.touches(cell, cell + offset));
  }
}

function fittingStance(board: Board, size: BaseSize, pose: Pose): Stance | null {
  let known = board.stances.get(size);
  if (!known) board.stances.set(size, (known = new Map<Pose, Stance | null>()));
  let stance = known.get(pose);
  if (stance === undefined)
    known.set(pose, (stance = fits(board, size, pose) ? new LargeStance(board, size, pose) : null));
  return stance;
}

export function stanceOf(board: Board, size: BaseSize, pose: Pose): Stance {
  return fittingStance(board, size, pose) ?? new LargeStance(board, size, pose);
}

export function litGlyphs(scene: Scene): Cell[] {
  const cells: Cell[] = [];
  for (const marker of scene.state.markers) if (marker.kind === 'glyph' && marker.active) cells.push(marker.cell);
  return cells;
}

const isSolid = (scene: Scene, figure: Figure): boolean =>
  figure.kind !== 'familiar' || !!scene.content.familiars[figure.card]?.solid;

/** The spaces, if any, that no hero or monster fills and yet a figure cannot stop on. */
function shunnedBy(scene: Scene, figure: Figure, how: 'walk' | 'forced'): Cell[] | undefined {
  let cells = figure.kind === 'monster' && how === 'walk' && !scene.isBystander(figure) ? litGlyphs(scene) : undefined;
  for (const familiar of scene.state.familiars)
    if (familiar !== figure && familiar.at !== null && isSolid(scene, familiar)) (cells ??= []).push(familiar.at);
  return cells;
}

class Footing {
  private readonly board: Board;
  private readonly size: BaseSize;
  private readonly perches: boolean;
  private readonly occupant: (cell: Cell) => Figure | undefined;
  private readonly solid: boolean;
  private readonly shunned: readonly Cell[] | undefined;
  private readonly area: number | undefined;

  constructor(scene: Scene, figure: Figure, how: 'walk' | 'forced') {
    this.board = scene.board;
    this.size = scene.sizeOf(figure);
    this.perches = scene.hasHooks(PERCHES, figure) && scene.modify('perches', false, { figure });
    this.occupant = scene.occupancy(figure);
    this.solid = isSolid(scene, figure);
    this.shunned = shunnedBy(scene, figure, how);
    this.area = figure.kind === 'monster' ? figure.confinedTo : undefined;
  }

  allows(pose: Pose): boolean {
    if (this.size === '1x1') return this.isFree(pose);
    for (const cell of cellsUnder(this.size, pose)) if (!this.isFree(cell)) return false;
    return fits(this.board, this.size, pose);
  }

  private isFree(cell: Cell): boolean {
    const { board, shunned, area } = this;
    if (!board.isOpen(cell) && !(this.perches && board.grid.has(cell) && !board.terrainAt(cell)?.impassable))
      return false;
    if (this.solid && this.occupant(cell)) return false;
    if (this.solid && shunned) for (const other of shunned) if (other === cell) return false;
    return area === undefined || board.areaOf(cell) === area;
  }
}

export function whereItCanStop(scene: Scene, figure: Figure, routes: readonly Route[]): Route[] {
  const footing = new Footing(scene, figure, 'walk');
  const stops: Route[] = [];
  for (const route of routes) if (footing.allows(route.pose)) stops.push(route);
  return stops;
}

/**
 * Where a figure may end a move or be placed. Only force leaves a monster on a lit glyph.
 * Good for as long as `Scene.occupancy`.
 */
export function standingRoom(scene: Scene, figure: Figure, how: 'walk' | 'forced' = 'walk'): (pose: Pose) => boolean {
  const footing = new Footing(scene, figure, how);
  return (pose) => footing.allows(pose);
}
