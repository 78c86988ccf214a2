import { cornerOf, type Pose, posesAt } from '../../../grid/base';
import { type Cell, spacesBetween } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import { legsOf, type Route } from '../../../grid/search';
import { type Flow, NOTHING } from '../../../kernel/flow';
import { minBy, sumBy } from '../../../kernel/lists';
import type { TerrainCard } from '../model/cards';
import type { Figure, Turn } from '../model/state';
import type { Dungeon } from './dungeon';
import { groundUnder, standingRoom } from './footing';
import { budgetOf, payMovement } from './paying';
import type { Scene } from './scene';
import { feelsTerrain } from './stats';
import { openWindow } from './windows';

/** Puts a figure somewhere, or takes it off the map, and nothing reacts. */
export function place(
  game: Dungeon,
  figure: Figure,
  to: Pose | null,
  how: 'walk' | 'jump' | 'forced' | 'appear',
): void {
  if (!game.quiet) game.emit({ type: 'moved', figure: figure.id, from: figure.at, to, how });
  figure.at = to;
}

/** Moves a figure into a space, where its terrain and everyone's reactions meet it. */
export function enter(game: Dungeon, figure: Figure, to: Pose, how: 'walk' | 'forced'): Flow {
  const { board } = game;
  const left = game.cellsOf(figure);
  const strides = figure.at !== null && spacesBetween(cornerOf(figure.at), cornerOf(to)) <= 1;
  place(game, figure, to, how === 'walk' && !strides ? 'jump' : how);
  const ground = groundUnder(board, game.cellsOf(figure));
  const withinPit =
    ground?.sunken && groundUnder(board, left) === ground && board.hollowOf(left[0] ?? 0)(cornerOf(to)) !== UNREACHABLE;
  return ground?.enter && !withinPit && feelsTerrain(game, figure, ground)
    ? meetGround(game, figure, to, how, ground)
    : openWindow(game, 'entered', { figure, how });
}

function* meetGround(game: Dungeon, figure: Figure, to: Pose, how: 'walk' | 'forced', ground: TerrainCard): Flow {
  if (ground.enter) yield* ground.enter(game, figure, how);
  if (figure.at === to) yield* openWindow(game, 'entered', { figure, how });
}

/** Follows a route step by step, and says whether the figure got to its end still able to act. */
export function* walk(game: Dungeon, figure: Figure, turn: Turn, route: Route): Flow<boolean> {
  const { map } = game.state;
  let stoodAt = figure.at;
  for (const { pose, cost, before } of legsOf(route)) {
    const stepCost = cost - (before?.cost ?? 0);
    // It may be dead, webbed, grappled or knocked aside by now, or the way ahead may have changed.
    if (
      figure.at !== stoodAt ||
      stepCost > budgetOf(game, figure, turn) ||
      game.state.outcome ||
      game.state.map !== map
    )
      break;
    payMovement(game, figure, turn, stepCost);
    turn.trail.push(pose);
    stoodAt = pose;
    const reactions = enter(game, figure, pose, 'walk');
    if (reactions !== NOTHING) yield* reactions;
  }
  if (route.before && figure.at === stoodAt) backOff(game, figure, turn);
  return figure.at === route.pose && turn.stage === 'act';
}

/** A figure stopped where it may not stay goes back along its path to the last free space. */
function backOff(game: Dungeon, figure: Figure, turn: Turn): void {
  if (figure.at === null) return;
  const canStop = standingRoom(game, figure);
  if (canStop(figure.at)) return;
  place(game, figure, turn.trail.findLast(canStop) ?? nearestRoom(game, figure, figure.at) ?? figure.at, 'forced');
}

/** The free place nearest to a space, by the way round walls where there is one. */
export function nearestRoom(scene: Scene, figure: Figure, near: Cell): Pose | undefined {
  const { grid } = scene.board;
  const steps = grid.distancesFrom(cornerOf(near));
  const size = scene.sizeOf(figure);
  const poses = grid.cells.flatMap((cell) => posesAt(size, cell)).filter(standingRoom(scene, figure));
  const remoteness = (cell: Cell): number =>
    steps(cell) + spacesBetween(cell, near) / 100 + (scene.board.terrainAt(cell)?.hazard ?? 0) / 2;
  return minBy(poses, (pose) => sumBy(scene.cellsOf(figure, pose), remoteness));
}
