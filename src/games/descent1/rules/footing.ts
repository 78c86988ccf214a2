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

export function stanceOf(board: Board, size: BaseSize, pose: Pose): Stance {
  let known = board.stances.get(size);
  if (!known) board.stances.set(size, (known = new Map<Pose, Stance>()));
  let stance = known.get(pose);
  if (stance) return stance;
  const cells = cellsUnder(size, pose);
  // Any other step keeps a space of the old base, so a base that fits has not passed through anything.
  const slipsThrough = (offset: number): boolean =>
    size === '1x2' && Math.abs(offset) < UPRIGHT / 2 && !cells.every((cell) => board.grid.touches(cell, cell + offset));
  let next: Stance[] | undefined;
  const steps = (): Stance[] =>
    (next ??= stepsOf(size, pose)
      .filter((offset) => fits(board, size, pose + offset) && !slipsThrough(offset))
      .map((offset) => stanceOf(board, size, pose + offset)));
  known.set(pose, (stance = { pose, cells, ground: groundUnder(board, cells), steps }));
  return stance;
}

export function litGlyphs(scene: Scene): Cell[] {
  const cells: Cell[] = [];
  for (const marker of scene.state.markers) if (marker.kind === 'glyph' && marker.active) cells.push(marker.cell);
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
  const isSolid = (other: Figure): boolean => other.kind !== 'familiar' || !!scene.content.familiars[other.card]?.solid;
  const solid = isSolid(figure);
  const shunned = figure.kind === 'monster' && how === 'walk' && !scene.isBystander(figure) ? litGlyphs(scene) : [];
  for (const familiar of scene.state.familiars)
    if (familiar !== figure && familiar.at !== null && isSolid(familiar)) shunned.push(familiar.at);
  const area = figure.kind === 'monster' ? figure.confinedTo : undefined;
  const isFree = (cell: Cell): boolean =>
    (board.isOpen(cell) || (perches && board.grid.has(cell) && !board.terrainAt(cell)?.impassable)) &&
    !(solid && (occupant(cell) ?? shunned.includes(cell))) &&
    (area === undefined || board.areaOf(cell) === area);
  return size === '1x1' ? isFree : (pose) => cellsUnder(size, pose).every(isFree) && fits(board, size, pose);
}
