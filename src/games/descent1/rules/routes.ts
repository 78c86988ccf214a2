import { type BaseSize, type Pose, UPRIGHT } from '../../../grid/base';
import { type Cell, DIRECTIONS, firstWay } from '../../../grid/cell';
import { type Explorer, latestRouteTo, type Route, Search, stayAt } from '../../../grid/search';
import type { TerrainCard } from '../model/cards';
import type { Figure } from '../model/state';
import type { Board, Stance } from './board';
import { stanceOf, standingRoom, whereItCanStop } from './footing';
import type { Scene } from './scene';
import { feelsTerrain } from './stats';

type Ground = TerrainCard | undefined;

const CLIMB_COST = 2;
const JUMP_COST = 3;
const NO_AURAS: ReadonlyMap<Cell, number> = new Map();

export interface RouteRules {
  /** Keep out of enemies' Auras altogether. */
  shunAuras?: boolean;
  /** Plan as if no other figure were on the map. */
  ignoreFigures?: boolean;
}

/** The wounds that enemies' Auras would deal a figure for stepping into each space. */
export function aurasAround(scene: Scene, figure: Figure): ReadonlyMap<Cell, number> {
  if (figure.kind === 'familiar' || scene.isImmune(figure, 'aura')) return NO_AURAS;
  let wounds: Map<Cell, number> | undefined;
  for (const other of scene.mightHave('aura')) {
    const rank = other.at !== null && scene.areEnemies(figure, other) ? scene.rank(other, 'aura') : 0;
    if (rank <= 0) continue;
    wounds ??= new Map();
    for (const cell of ringAround(scene, other)) wounds.set(cell, (wounds.get(cell) ?? 0) + rank);
  }
  return wounds ?? NO_AURAS;
}

/** The spaces next to a figure's base. */
export function ringAround(scene: Scene, figure: Figure): Cell[] {
  const cells = scene.cellsOf(figure);
  if (cells.length === 1) return scene.board.grid.neighbours(cells[0] ?? 0);
  const ring = new Set(cells.flatMap((cell) => scene.board.grid.neighbours(cell)));
  return [...ring].filter((cell) => !cells.includes(cell));
}

function grappledCells(scene: Scene, figure: Figure): Cell[] {
  const cells: Cell[] = [];
  if (figure.kind === 'familiar' || scene.isImmune(figure, 'grapple') || scene.isImmune(figure, 'restraint'))
    return cells;
  for (const other of scene.mightHave('grapple'))
    if (
      other.at !== null &&
      other.kind !== 'familiar' &&
      scene.areEnemies(figure, other) &&
      other !== figure &&
      scene.has(other, 'grapple')
    )
      cells.push(...ringAround(scene, other));
  return cells;
}

/** How one figure steps from space to space. Good for as long as `Scene.occupancy`. */
class Walker implements Explorer {
  /** It takes no step that hurts. */
  safeOnly = false;
  hasMetHarm = false;
  private readonly board: Board;
  private readonly size: BaseSize;
  private readonly auras: ReadonlyMap<Cell, number>;
  /** Nothing but terrain, figures and Auras can hinder it. */
  private readonly unconfined: boolean;
  private latestGround: Ground;
  private latestFelt: Ground;
  private readonly shunsAuras: boolean;
  private readonly grappled: Cell[];
  private readonly flying: boolean;
  private readonly slips: boolean;
  private readonly confinedTo: number | undefined;
  private readonly occupant: (cell: Cell) => Figure | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly figure: Figure,
    { shunAuras = false, ignoreFigures = false }: RouteRules,
  ) {
    this.board = scene.board;
    this.size = scene.sizeOf(figure);
    this.auras = aurasAround(scene, figure);
    this.shunsAuras = shunAuras;
    this.grappled = grappledCells(scene, figure);
    this.flying = scene.has(figure, 'fly');
    this.slips = ignoreFigures || this.flying || figure.kind === 'familiar' || scene.has(figure, 'nimble');
    this.confinedTo = figure.kind === 'monster' ? figure.confinedTo : undefined;
    this.unconfined = this.confinedTo === undefined && this.board.roofs.size === 0;
    this.occupant = scene.occupancy(figure);
  }

  expand(from: Route, search: Search): void {
    const { grappled } = this;
    if (from.before && grappled.length > 0)
      for (const cell of this.scene.cellsOf(this.figure, from.pose)) if (grappled.includes(cell)) return;
    if (this.size === '1x1') this.expandSmall(from.pose, search);
    else this.expandLarge(from.pose, search);
  }

  private expandSmall(cell: Cell, search: Search): void {
    const { board } = this;
    const { ground, open, rough } = board.spaceAt(cell);
    const here = this.felt(ground);
    const plain = !here && this.unconfined;
    const unsettled = search.unsettledAround(cell);
    for (let ways = open & (unsettled | rough); ways !== 0; ways &= ways - 1) {
      const way = firstWay(ways);
      const next = cell + (DIRECTIONS[way] ?? 0);
      const isRough = (rough & (1 << way)) !== 0;
      if (unsettled & (1 << way)) {
        if (plain && !isRough && !this.occupant(next) && this.auraAt(next) === 0) search.step(next, 1, 0);
        else this.hop(search, cell, next, here, 0);
      }
      if (isRough && !here?.sunken && board.terrainAt(next)?.jumpable) this.jump(search, cell, way);
    }
    if (board.links.size > 0) for (const end of board.links.get(cell)?.ends ?? []) this.hop(search, cell, end, here, 0);
  }

  private expandLarge(pose: Pose, search: Search): void {
    const stance = stanceOf(this.board, this.size, pose);
    const here = this.felt(stance.ground);
    for (const next of stance.steps()) {
      if (!search.isSettled(next.pose)) this.stride(search, stance, next, here, 0);
      if (this.felt(next.ground)?.jumpable && !here?.sunken) this.jumpLarge(search, stance, next);
    }
  }

  /** Terrain acts on a large base only when it is under all of it, so those are the places that a jump skips and pays for. */
  private jumpLarge(search: Search, from: Stance, first: Stance): void {
    const offset = first.pose - from.pose;
    // A jump is straight, so a turn starts none.
    if ((first.pose ^ from.pose) & UPRIGHT) return;
    for (let over = first, crossed = 1; over.ground?.jumpable && !this.barsAny(over.cells); crossed++) {
      const beyond = over.pose + offset;
      const next = over.steps().find(({ pose }) => pose === beyond);
      if (!next) return;
      this.stride(search, from, next, undefined, crossed * JUMP_COST);
      over = next;
    }
  }

  private stride(search: Search, from: Stance, to: Stance, here: Ground, flatCost: number): void {
    if (this.barsAny(to.cells)) {
      search.bar(to.pose);
      return;
    }
    if (!this.crawls(from.pose, to.pose)) return;
    let aura = 0;
    for (const cell of to.cells) aura = Math.max(aura, this.auraAt(cell));
    this.enter(search, to.pose, here, this.felt(to.ground), aura, flatCost);
  }

  private jump(search: Search, cell: Cell, way: number): void {
    const { board } = this;
    const offset = DIRECTIONS[way] ?? 0;
    if (this.figure.kind === 'familiar' || !this.felt(board.terrainAt(cell + offset))) return;
    let crossed = 1;
    for (let over = cell + offset; board.terrainAt(over)?.jumpable && !this.bars(over); over += offset, crossed++) {
      if (!(board.grid.stepsFrom(over) & (1 << way))) return;
      this.hop(search, cell, over + offset, undefined, crossed * JUMP_COST);
    }
  }

  private hop(search: Search, cell: Cell, to: Cell, from: Ground, flatCost: number): void {
    if (this.bars(to)) search.bar(to);
    else if (this.crawls(cell, to))
      this.enter(search, to, from, this.felt(this.board.terrainAt(to)), this.auraAt(to), flatCost);
  }

  /** With a `flatCost` of 0, the ground sets the cost. */
  private enter(search: Search, pose: Pose, from: Ground, to: Ground, aura: number, flatCost: number): void {
    if (aura > 0 && this.shunsAuras) return;
    const withinPit = from?.sunken && from === to;
    const risk = aura + (withinPit ? 0 : (to?.hazard ?? 0));
    if (risk > 0) this.hasMetHarm = true;
    if (risk > 0 && this.safeOnly) return;
    search.step(pose, flatCost || Math.max(to?.cost ?? 1, from?.sunken && !withinPit ? CLIMB_COST : 1), risk);
  }

  private felt(terrain: Ground): Ground {
    if (terrain && terrain !== this.latestGround) {
      this.latestGround = terrain;
      this.latestFelt = feelsTerrain(this.scene, this.figure, terrain) ? terrain : undefined;
    }
    return terrain && this.latestFelt;
  }

  private auraAt(cell: Cell): number {
    return this.auras !== NO_AURAS ? (this.auras.get(cell) ?? 0) : 0;
  }

  private barsAny(cells: readonly Cell[]): boolean {
    for (const cell of cells) if (this.bars(cell)) return true;
    return false;
  }

  private bars(cell: Cell): boolean {
    const { scene, figure, board } = this;
    const terrain = board.terrainAt(cell);
    if (terrain?.blocksMovement && (terrain.impassable || !(this.flying || scene.isImmune(figure, terrain.id))))
      return true;
    if (this.confinedTo !== undefined && board.areaOf(cell) !== this.confinedTo) return true;
    const other = this.slips ? undefined : this.occupant(cell);
    return other !== undefined && (scene.areEnemies(figure, other) || scene.isInert(other));
  }

  /** Under a boulder nobody moves. Under a crushing wall a figure may crawl along the pit. */
  private crawls(from: Pose, to: Pose): boolean {
    return this.board.roofs.size === 0 || this.passesUnder(from, to);
  }

  private passesUnder(from: Pose, to: Pose): boolean {
    const { scene, figure, board } = this;
    const cells = [...scene.cellsOf(figure, from), ...scene.cellsOf(figure, to)];
    const roofs = cells.flatMap((cell) => board.roofs.get(cell) ?? []);
    return roofs.length === 0 || (!roofs.includes('boulder') && cells.every((cell) => board.terrainAt(cell)?.sunken));
  }
}

/**
 * Every place that a figure could stop within a budget of movement points, and how to get there.
 * A harmless way is preferred to a cheaper one that hurts. Staying put is included where it is allowed.
 */
export function routesFor(scene: Scene, figure: Figure, budget: number, rules: RouteRules = {}): Route[] {
  const start = figure.at;
  if (start === null) return [];
  if (budget === 0) return standingRoom(scene, figure)(start) ? [stayAt(start)] : [];
  const walker = new Walker(scene, figure, rules);
  let routes = Search.run(start, budget, walker);
  if (walker.hasMetHarm && routes.some((route) => route.risk > 0)) {
    walker.safeOnly = true;
    const safe = Search.run(start, budget, walker);
    routes = routes.map((route) => latestRouteTo(safe, route.pose) ?? route);
  }
  if (rules.ignoreFigures) return routes;
  return whereItCanStop(scene, figure, routes);
}
