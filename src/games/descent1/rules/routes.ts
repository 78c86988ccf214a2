import type { Pose } from '../../../grid/base';
import { type Cell, DIRECTIONS } from '../../../grid/cell';
import { type Route, type Step, search } from '../../../grid/search';
import type { TerrainCard } from '../model/cards';
import type { Figure } from '../model/state';
import { stanceOf, standingRoom } from './footing';
import type { Scene } from './scene';
import { feelsTerrain } from './stats';

type Ground = TerrainCard | undefined;

const CLIMB_COST = 2;
const JUMP_COST = 3;

export interface RouteRules {
  /** Keep out of enemies' Auras altogether. */
  shunAuras?: boolean;
  /** Plan as if no other figure were on the map. */
  ignoreFigures?: boolean;
}

/** The wounds that enemies' Auras would deal a figure for stepping into each space. */
export function aurasAround(scene: Scene, figure: Figure): Map<Cell, number> {
  const wounds = new Map<Cell, number>();
  if (figure.kind === 'familiar' || scene.isImmune(figure, 'aura')) return wounds;
  for (const other of scene.figures) {
    const rank = other.at !== null && scene.areEnemies(figure, other) ? scene.rank(other, 'aura') : 0;
    if (rank > 0) for (const cell of ringAround(scene, other)) wounds.set(cell, (wounds.get(cell) ?? 0) + rank);
  }
  return wounds;
}

/** The spaces next to a figure's base. */
export function ringAround(scene: Scene, figure: Figure): Cell[] {
  const cells = scene.cellsOf(figure);
  if (cells.length === 1) return scene.board.grid.neighbours(cells[0] ?? 0);
  const ring = new Set(cells.flatMap((cell) => scene.board.grid.neighbours(cell)));
  return [...ring].filter((cell) => !cells.includes(cell));
}

function grappledCells(scene: Scene, figure: Figure): Cell[] {
  if (figure.kind === 'familiar' || scene.isImmune(figure, 'grapple') || scene.isImmune(figure, 'restraint')) return [];
  return scene.enemiesOf(figure).flatMap((enemy) => (scene.has(enemy, 'grapple') ? ringAround(scene, enemy) : []));
}

/**
 * Every place that a figure could stop within a budget of movement points, and how to get there.
 * A harmless way is preferred to a cheaper one that hurts. Staying put is included where it is allowed.
 */
export function routesFor(scene: Scene, figure: Figure, budget: number, rules: RouteRules = {}): Route[] {
  const start = figure.at;
  if (start === null) return [];
  const { board } = scene;
  const { grid } = board;
  const size = scene.sizeOf(figure);
  const auras = aurasAround(scene, figure);
  const grappled = grappledCells(scene, figure);
  const flying = scene.has(figure, 'fly');
  const slips = rules.ignoreFigures || flying || figure.kind === 'familiar' || scene.has(figure, 'nimble');
  const confinedTo = figure.kind === 'monster' ? figure.confinedTo : undefined;
  const canStop = standingRoom(scene, figure);
  if (budget === 0) return canStop(start) ? [{ pose: start, cost: 0, risk: 0, before: undefined }] : [];
  const occupant = scene.occupancy(figure);
  const survey = { safeOnly: false, sawRisk: false };

  const felt = (terrain: TerrainCard | undefined): TerrainCard | undefined =>
    terrain && feelsTerrain(scene, figure, terrain) ? terrain : undefined;

  const bars = (cell: Cell): boolean => {
    const terrain = board.terrainAt(cell);
    if (terrain?.blocksMovement && (terrain.impassable || !(flying || scene.isImmune(figure, terrain.id)))) return true;
    if (confinedTo !== undefined && board.areaOf(cell) !== confinedTo) return true;
    const other = slips ? undefined : occupant(cell);
    return other !== undefined && (scene.areEnemies(figure, other) || scene.isInert(other));
  };

  const enter = (step: Step, pose: Pose, from: Ground, to: Ground, aura: number, flatCost = 0): void => {
    if (aura > 0 && rules.shunAuras) return;
    const withinPit = from?.sunken && from === to;
    const risk = aura + (withinPit ? 0 : (to?.hazard ?? 0));
    if (risk > 0) survey.sawRisk = true;
    if (risk > 0 && survey.safeOnly) return;
    step(pose, flatCost || Math.max(to?.cost ?? 1, from?.sunken && !withinPit ? CLIMB_COST : 1), risk);
  };

  const hop = (step: Step, to: Cell, from: Ground, flatCost?: number): void => {
    if (!bars(to))
      enter(step, to, from, felt(board.terrainAt(to)), auras.size > 0 ? (auras.get(to) ?? 0) : 0, flatCost);
  };

  const jump = (step: Step, cell: Cell, way: number): void => {
    const offset = DIRECTIONS[way] ?? 0;
    let crossed = 1;
    for (let over = cell + offset; board.terrainAt(over)?.jumpable && !bars(over); over += offset, crossed++) {
      if (!(grid.stepsFrom(over) & (1 << way))) return;
      hop(step, over + offset, undefined, crossed * JUMP_COST);
    }
  };

  const expandSmall = ({ pose: cell, before }: Route, step: Step): void => {
    if (before && grappled.length > 0 && grappled.includes(cell)) return;
    const here = felt(board.terrainAt(cell));
    const plain = !here && auras.size === 0 && confinedTo === undefined;
    const mask = grid.stepsFrom(cell);
    for (let way = 0; way < 8; way++) {
      if (!(mask & (1 << way))) continue;
      const next = cell + (DIRECTIONS[way] ?? 0);
      const ahead = board.terrainAt(next);
      if (plain && !ahead && !occupant(next)) step(next, 1, 0);
      else hop(step, next, here);
      if (ahead?.jumpable && !here?.sunken && felt(ahead) && figure.kind !== 'familiar') jump(step, cell, way);
    }
    if (board.links.size > 0) for (const end of board.links.get(cell)?.ends ?? []) hop(step, end, here);
  };

  const expandLarge = ({ pose, before }: Route, step: Step): void => {
    const stance = stanceOf(board, size, pose);
    if (before && grappled.length > 0 && stance.cells.some((cell) => grappled.includes(cell))) return;
    const here = felt(stance.ground);
    for (const next of stance.steps()) {
      if (next.cells.some(bars)) continue;
      const aura = auras.size > 0 ? Math.max(...next.cells.map((cell) => auras.get(cell) ?? 0)) : 0;
      enter(step, next.pose, here, felt(next.ground), aura);
    }
  };

  // Under a boulder nobody moves. Under a crushing wall a figure may crawl along the pit.
  const crawls = (from: Pose, to: Pose): boolean => {
    const cells = [...scene.cellsOf(figure, from), ...scene.cellsOf(figure, to)];
    const roofs = cells.flatMap((cell) => board.roofs.get(cell) ?? []);
    return roofs.length === 0 || (!roofs.includes('boulder') && cells.every((cell) => board.terrainAt(cell)?.sunken));
  };
  const expandFreely = size === '1x1' ? expandSmall : expandLarge;
  const expandUnderRoofs = (route: Route, step: Step): void => {
    expandFreely(route, (pose, cost, risk) => {
      if (crawls(route.pose, pose)) step(pose, cost, risk);
    });
  };
  const expand = board.roofs.size > 0 ? expandUnderRoofs : expandFreely;
  let routes = search(start, budget, expand);
  if (survey.sawRisk && routes.some((route) => route.risk > 0)) {
    survey.safeOnly = true;
    const safe = new Map(search(start, budget, expand).map((route) => [route.pose, route]));
    routes = routes.map((route) => safe.get(route.pose) ?? route);
  }
  return rules.ignoreFigures ? routes : routes.filter((route) => canStop(route.pose));
}
