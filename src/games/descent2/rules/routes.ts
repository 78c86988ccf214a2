import { UPRIGHT } from '../../../grid/base';
import { type Cell, DIRECTIONS, firstWay } from '../../../grid/cell';
import type { Grid } from '../../../grid/grid';
import { type Explorer, type Route, Search } from '../../../grid/search';
import type { Board } from '../map/board';
import type { Scene, Snare } from '../model/powers';
import type { Figure } from '../model/state';
import { cellsOf } from './figures';
import { fits, SHIFTS, snaresFor, terrainAt } from './spaces';

export interface Gait {
  budget: number;
  /** It counts spaces, and not movement points. */
  spaces?: boolean;
  throughFoes?: boolean;
  /** The one space that a large figure must go on from. */
  from?: Cell | null;
}

/** Somewhere that a figure can stop. Its risk is the damage from terrain and snares on the way. */
export interface Stop extends Route {
  /** The space from which a large base expands. */
  last?: Cell;
}

/** A search has one start, so a large figure's begins off the map, a step away from each of its spaces. */
const ABOVE = UPRIGHT;
const EVERY_WAY = 0xff;

export class Walker implements Explorer {
  readonly flies: boolean;
  private readonly board: Board;
  private readonly grid: Grid;
  private readonly passesFoes: boolean;
  private readonly isSmall: boolean;
  private readonly burns: boolean;
  private readonly drag: readonly Cell[];
  private readonly snares: readonly Snare[];
  /** Nothing but the printed terrain and the figures bears on a step. */
  private readonly isPlain: boolean;

  constructor(
    private readonly game: Scene,
    private readonly figure: Figure,
    private readonly gait: Gait,
  ) {
    this.board = game.board;
    this.flies = game.has(figure, 'fly');
    this.grid = this.flies ? game.board.air : game.board.walk;
    this.passesFoes = this.flies || gait.throughFoes === true || game.has(figure, 'slips-past');
    this.isSmall = figure.size === '1x1';
    this.burns = !game.has(figure, 'hazard-proof');
    this.drag = gait.spaces ? [] : game.modify('drag', { figure, cells: [] }).cells;
    this.snares = snaresFor(game, figure);
    this.isPlain = this.drag.length === 0 && this.snares.length === 0 && game.field.burning.length === 0;
  }

  costOf(cell: Cell): number {
    if (this.gait.spaces) return 1;
    return (!this.flies && this.board.terrainAt(cell) === 'water' ? 2 : 1) + (this.drag.includes(cell) ? 1 : 0);
  }

  mayEnter(cell: Cell): boolean {
    if (this.passesFoes) return this.flies || !this.board.isObstacle(cell);
    const occupant = this.game.at(cell);
    return occupant ? occupant.side === this.figure.side : !this.board.isObstacle(cell);
  }

  terrainRisk(cell: Cell): number {
    const terrain = terrainAt(this.game, cell);
    return terrain === 'hazard' && this.burns ? 1 : terrain === 'pit' && this.isSmall ? 2 : 0;
  }

  private hasEntered(route: Route, cells: readonly Cell[]): boolean {
    for (let leg = route; leg.before && leg.before.pose !== ABOVE; leg = leg.before)
      if (cells.includes(leg.pose)) return true;
    return false;
  }

  private isTakenAway(route: Route): boolean {
    for (const { cells, ends } of this.snares) if (ends && this.hasEntered(route, cells)) return true;
    return false;
  }

  /** A flier meets terrain only where it lands. */
  private riskOf(cell: Cell, from: Route): number {
    let risk = this.flies ? 0 : this.terrainRisk(cell);
    for (const { cells, damage, once } of this.snares)
      if (cells.includes(cell) && !(once && this.hasEntered(from, cells))) risk += damage;
    return risk;
  }

  expand(route: Route, search: Search): void {
    const { pose: cell, cost } = route;
    if (cell === ABOVE) {
      for (const own of typeof this.gait.from === 'number' ? [this.gait.from] : cellsOf(this.figure))
        search.step(own, 1, 0);
      return;
    }
    if (cost > 0 && this.isSmall && !this.flies && this.board.terrainAt(cell) === 'pit') return;
    if (!this.isPlain && this.isTakenAway(route)) return;
    const { game } = this;
    const rough = this.isPlain ? this.board.roughAround(cell) : EVERY_WAY;
    for (let ways = this.grid.stepsFrom(cell) & search.unsettledAround(cell); ways !== 0; ways &= ways - 1) {
      const next = cell + (DIRECTIONS[firstWay(ways)] ?? 0);
      if ((rough & ways & -ways) === 0 && game.at(next) === undefined) search.step(next, 1, 0);
      else if (this.mayEnter(next)) search.step(next, this.costOf(next), this.riskOf(next, route));
      else search.bar(next);
    }
  }
}

// Scratch: for each pose of a large base, its place in the list of stops being built, if it is there.
const places = new Uint16Array(2 * UPRIGHT);

/** Every place that a figure can stop, by the cheapest way. A large one moves as one space, and then expands. */
export function stopsFor(game: Scene, figure: Figure, gait: Gait): Stop[] {
  if (gait.budget <= 0) return [];
  const walker = new Walker(game, figure, gait);
  const isSmall = figure.size === '1x1';
  const lead = isSmall ? 0 : 1;
  const stops: Stop[] = [];
  for (const route of Search.run(isSmall ? (gait.from ?? figure.pose) : ABOVE, gait.budget + lead, walker)) {
    const { pose: last, before } = route;
    const cost = route.cost - lead;
    if (cost < 1 || (game.at(last) ?? figure) !== figure || (walker.flies && game.board.isObstacle(last))) continue;
    if (walker.flies) route.risk += walker.terrainRisk(last);
    const { risk } = route;
    if (isSmall) stops.push(route);
    else
      for (const shift of SHIFTS[figure.size]) {
        const pose = last + shift;
        const place = places[pose] ?? 0;
        const known = place < stops.length ? stops[place] : undefined;
        if (known?.pose === pose) {
          if (cost + risk < known.cost + known.risk) stops[place] = { pose, cost, risk, before, last };
        } else if (pose !== figure.pose && fits(game, figure, pose))
          places[pose] = stops.push({ pose, cost, risk, before, last }) - 1;
      }
  }
  return stops;
}

/** The space that the move starts from, and then each space entered. */
export function pathTo({ pose, last = pose, before }: Stop): Cell[] {
  const path = [last];
  for (let leg = before; leg && leg.pose !== ABOVE; leg = leg.before) path.push(leg.pose);
  return path.reverse();
}
