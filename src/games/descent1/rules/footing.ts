import { type BaseSize, cellsUnder, cornerOf, extentOf, type Pose, stepsOf, UPRIGHT } from '../../../grid/base';
import { type Cell, ROW } from '../../../grid/cell';
import type { TerrainCard } from '../model/cards';
import type { Figure } from '../model/state';
import type { Board, Stance } from './board';
import type { Scene } from './scene';

const EAST_STEP = 2;
const SOUTH_STEP = 4;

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

/**
 * Where a figure may end a move or be placed. Only force leaves a monster on a lit glyph.
 * Good for as long as `Scene.occupancy`.
 */
export function standingRoom(scene: Scene, figure: Figure, how: 'walk' | 'forced' = 'walk'): (pose: Pose) => boolean {
  const { board } = scene;
  const size = scene.sizeOf(figure);
  const perches = scene.modify('perches', false, { figure });
  const occupant = scene.occupancy(figure);
  const solid = isSolid(scene, figure);
  const shunned = shunnedBy(scene, figure, how);
  const area = figure.kind === 'monster' ? figure.confinedTo : undefined;
  const isFree = (cell: Cell): boolean =>
    (board.isOpen(cell) || (perches && board.grid.has(cell) && !board.terrainAt(cell)?.impassable)) &&
    !(solid && (occupant(cell) ?? shunned?.includes(cell))) &&
    (area === undefined || board.areaOf(cell) === area);
  if (size === '1x1') return isFree;
  return (pose) => {
    for (const cell of cellsUnder(size, pose)) if (!isFree(cell)) return false;
    return fits(board, size, pose);
  };
}
