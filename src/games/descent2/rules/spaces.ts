import { type BaseSize, cellsUnder, cornerOf, extentOf, isOblong, type Pose, UPRIGHT } from '../../../grid/base';
import { type Cell, cellAt } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import { flatMap, sumBy, unique } from '../../../kernel/lists';
import type { Scene, Snare } from '../model/powers';
import type { Figure } from '../model/state';
import type { Terrain } from '../quest/schema';
import { cellsOf, spacesTo } from './figures';

export function terrainAt(game: Scene, cell: Cell): Terrain | undefined {
  return game.board.terrainAt(cell) ?? (game.field.burning.includes(cell) ? 'hazard' : undefined);
}

/** Whether every space of a figure is of one terrain. */
export function isWhollyIn(game: Scene, figure: Figure, terrain: Terrain): boolean {
  if (figure.shrunk && figure.size !== '1x1') return false;
  const cells = cellsOf(figure);
  for (const cell of cells) if (terrainAt(game, cell) !== terrain) return false;
  return cells.length > 0;
}

export function isEmpty(game: Scene, cell: Cell, apartFrom?: Figure): boolean {
  const occupant = game.at(cell);
  return (occupant === undefined || occupant === apartFrom) && game.board.isFloor(cell);
}

/** A base may lie across an elevation line, but not through a wall or a closed door. */
export function fits(game: Scene, figure: Figure, pose: Pose): boolean {
  if (figure.size === '1x1') return isEmpty(game, pose, figure);
  if (!game.board.holds(figure.size, pose)) return false;
  for (const cell of cellsUnder(figure.size, pose)) if ((game.at(cell) ?? figure) !== figure) return false;
  return true;
}

function shiftsFor(size: BaseSize): number[] {
  return (isOblong(size) ? [0, UPRIGHT] : [0]).flatMap((turn) => {
    const { width, height } = extentOf(size, turn);
    return Array.from(
      { length: width * height },
      (_, index) => turn - cellAt(index % width, Math.floor(index / width)),
    );
  });
}

/** What to add to a space to get each pose that covers it. */
export const SHIFTS: Readonly<Record<BaseSize, readonly number[]>> = {
  '1x1': [0],
  '1x2': shiftsFor('1x2'),
  '2x2': shiftsFor('2x2'),
  '2x3': shiftsFor('2x3'),
};

/** The ways to set a figure down that cover any of some spaces. */
export function posesOver(game: Scene, figure: Figure, cells: readonly Cell[]): Pose[] {
  const poses: Pose[] = [];
  for (const cell of cells)
    for (const shift of SHIFTS[figure.size]) if (fits(game, figure, cell + shift)) poses.push(cell + shift);
  return figure.size === '1x1' ? poses : unique(poses);
}

export function cellsWithin(game: Scene, from: readonly Cell[], spaces: number): Cell[] {
  return game.board.layout.cells.filter((cell) => spacesTo(game, from, cell) <= spaces);
}

export function cellsBeside(game: Scene, figure: Figure): Cell[] {
  const own = cellsOf(figure);
  return unique(flatMap(own, (cell) => game.board.neighbours(cell))).filter((cell) => !own.includes(cell));
}

/** Wholly on the spaces if it can be, and otherwise as near to them as there is room. */
export function nearestPoses(
  game: Scene,
  figure: Figure,
  cells: readonly Cell[],
  allows: (pose: Pose) => boolean = () => true,
): Pose[] {
  const over = posesOver(game, figure, cells).filter(allows);
  const inside = over.filter((pose) => cellsUnder(figure.size, pose).every((cell) => cells.includes(cell)));
  if (over.length > 0) return inside.length > 0 ? inside : over;
  const steps = game.board.near.flood(cells, game.board.isFloor);
  const rings = new Map<number, Cell[]>();
  for (const cell of game.board.layout.cells) if (!rings.get(steps(cell))?.push(cell)) rings.set(steps(cell), [cell]);
  for (let ring = 1; ring <= UNREACHABLE; ring++) {
    const poses = posesOver(game, figure, rings.get(ring) ?? []).filter(allows);
    if (poses.length > 0) return poses;
  }
  return [];
}

/** How much a figure would dislike stopping there. */
export function peril(game: Scene, figure: Figure, pose: Pose): number {
  const terrain = terrainAt(game, cornerOf(pose));
  if (terrain !== 'hazard' && terrain !== 'pit') return 0;
  if (cellsUnder(figure.size, pose).some((cell) => terrainAt(game, cell) !== terrain)) return 0;
  return terrain === 'pit' ? 10 : game.has(figure, 'hazard-proof') ? 0 : 20;
}

export const snaresFor = (game: Scene, figure: Figure): readonly Snare[] =>
  game.modify('snares', { figure, snares: [] }).snares;

/** As `peril`, for a figure that is yet to get there. A snare does nothing to one that stays. */
export function perilOnArrival(game: Scene, figure: Figure, pose: Pose): number {
  const sprung = snaresFor(game, figure).filter(({ cells }) => cells.includes(cornerOf(pose)));
  return peril(game, figure, pose) + sumBy(sprung, ({ damage, ends }) => 2 * damage + (ends ? 2 : 0));
}
