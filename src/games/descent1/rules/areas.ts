import type { Pose } from '../../../grid/base';
import { type Cell, DIRECTIONS, firstWay, rightOf, SIDES, spacesAlong, spacesBetween } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import { flatMap, joined, lowest, unique } from '../../../kernel/lists';
import type { Content } from '../model/cards';
import type { Ranks } from '../model/keywords';
import type { AttackPlan, Figure } from '../model/state';
import { type Board } from './board';
import type { Scene } from './scene';
import { nearestSighting, sightOf } from './sight';

export interface Placement {
  from: Cell;
  /** The template's first space. It may be a wall. */
  cell: Cell;
  area: Cell[];
}

/** A template's width so many rows out from its first. */
export const widthAt = (widths: readonly number[], row: number): number =>
  row >= 0 && row < widths.length ? (widths[row] ?? 0) : 0;

/** The fire goes wherever a small flier could without leaving the template. */
function templateFrom(board: Board, widths: readonly number[], first: Cell, side: number): Cell[] {
  const right = rightOf(side);
  const isOpen = (cell: Cell): boolean =>
    Math.abs(spacesAlong(first, cell, right)) * 2 < widthAt(widths, spacesAlong(first, cell, side)) &&
    !board.terrainAt(cell)?.impassable;
  const area = isOpen(first) ? [first] : [];
  for (const reached of area)
    for (let ways = board.grid.stepsFrom(reached); ways !== 0; ways &= ways - 1) {
      const next = reached + (DIRECTIONS[firstWay(ways)] ?? 0);
      if (isOpen(next) && !area.includes(next)) area.push(next);
    }
  return area;
}

/** Each way to lay a template against a side of a base, with the spaces that it really reaches. */
export function placementsOf(scene: Scene, figure: Figure, shape: 'breath' | 'bolt', pose?: Pose): Placement[] {
  const { grid } = scene.board;
  const { widths } = scene.content.templates[shape];
  const base = scene.cellsOf(figure, pose);
  return flatMap(base, (from) =>
    SIDES.filter((side) => !base.includes(from + side)).map((side) => {
      const cell = from + side;
      const area = grid.touches(from, cell) ? templateFrom(scene.board, widths, cell, side) : [];
      return { from, cell, area };
    }),
  );
}

/** The spaces within a radius that are in sight of the centre. Figures do not shield anyone. */
export function blastArea(scene: Scene, centre: Cell, radius: number): Cell[] {
  const { board } = scene;
  const steps = board.grid.distancesFrom(centre);
  const blocks = (cell: Cell): boolean => board.terrainAt(cell)?.blocksSight ?? false;
  const reach = board.terrainAt(centre)?.shrouds ? 1 : radius;
  return board.grid.cells.filter(
    (cell) =>
      spacesBetween(centre, cell) <= reach &&
      (spacesBetween(centre, cell) <= 1 || !board.terrainAt(cell)?.shrouds) &&
      steps(cell) !== UNREACHABLE &&
      board.grid.lineIsClear(centre, cell, blocks),
  );
}

/** The longest range of a melee attack. Reach adds up only where it is ranked. */
export function meleeReach({ abilities }: Content, { reach = 0 }: Ranks): number {
  return 1 + (abilities.reach.ranked ? reach : Math.min(1, reach));
}

/** The spaces that an attack covers, if it has an area at all. */
export function areaOf(scene: Scene, attacker: Figure, plan: AttackPlan, ranks: Ranks): readonly Cell[] | undefined {
  if (attacker.kind === 'hero' && attacker.swallowedBy) return undefined;
  if (ranks.blast) return unique(joined([plan.area ?? [], blastArea(scene, plan.cell, ranks.blast)]));
  if (plan.area || !(ranks.sweep && plan.type === 'melee')) return plan.area;
  return sweptBy(scene, attacker, meleeReach(scene.content, ranks));
}

function sweptBy(scene: Scene, attacker: Figure, reach: number): Cell[] {
  const sight = sightOf(scene, attacker, { throughFigures: true });
  const base = scene.cellsOf(attacker);
  const { links } = scene.board;
  const onStairs = base.some((cell) => links.has(cell));
  return scene.board.grid.cells.filter(
    (cell) =>
      (scene.reaches(attacker, cell, reach) || onStairs || links.has(cell)) &&
      (nearestSighting(sight, base, [cell])?.range ?? reach + 1) <= reach,
  );
}

function caughtIn(scene: Scene, attacker: Figure, plan: AttackPlan, ranks: Ranks, area: readonly Cell[]): Figure[] {
  const spares = !ranks.blast && (plan.type === 'melee' || (ranks.burst ?? 0) > 0);
  const atRisk = scene.modify('sparesFriends', spares, { figure: attacker, plan })
    ? scene.enemiesOf(attacker)
    : scene.bodies().filter((figure) => !spares || figure !== attacker);
  return atRisk.filter((figure) => scene.cellsOf(figure).some((cell) => area.includes(cell)));
}

/** The figures that an attack would strike. Sweeps, leaps and bursts spare friends; other areas do not. */
export function victimsOf(scene: Scene, attacker: Figure, plan: AttackPlan, ranks: Ranks): Figure[] {
  const area = areaOf(scene, attacker, plan, ranks);
  const target = scene.figure(plan.target);
  const caught = area ? caughtIn(scene, attacker, plan, ranks, area) : target && target.at !== null ? [target] : [];
  // A charmed hero who is made to strike themself is not spared by a Sweep or a burst.
  if (target === attacker && !caught.includes(attacker)) caught.unshift(attacker);
  const isOpenToIt = (figure: Figure): boolean => isExposed(scene, figure, attacker, plan);
  const exposed = caught.every(isOpenToIt) ? caught : caught.filter(isOpenToIt);
  if (!ranks.single) return exposed;
  return lowest(exposed, 1, (figure) => (figure === target ? 0 : scene.areEnemies(attacker, figure) ? 1 : 2));
}

/** Whether an attack comes from a space next to a figure, from the other end of its stairs, or from inside it. */
export function isPointBlank(scene: Scene, figure: Figure, attacker: Figure, plan: AttackPlan): boolean {
  const touches = (cell: Cell): boolean => {
    const link = scene.board.links.get(cell);
    if (link?.kind === 'stairs' && scene.cellsOf(figure).some((end) => link.ends.includes(end))) return true;
    return scene.reaches(figure, cell, 1);
  };
  const own = scene.cellsOf(attacker);
  return plan.shape === 'leap' || touches(plan.from) || (own.includes(plan.from) && own.some(touches));
}

/** Whether an attack can affect a figure at all. */
export function isExposed(scene: Scene, figure: Figure, attacker: Figure, plan: AttackPlan): boolean {
  const cloaked = scene.has(figure, 'shadowcloak') && !isPointBlank(scene, figure, attacker, plan);
  return scene.modify('exposed', !cloaked, { figure, plan, attacker });
}
