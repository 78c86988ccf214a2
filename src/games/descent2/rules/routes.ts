import { type Pose, UPRIGHT } from '../../../grid/base';
import { type Cell, DIRECTIONS, firstWay } from '../../../grid/cell';
import type { Grid } from '../../../grid/grid';
import { type Explorer, legsOf, type Route, Search } from '../../../grid/search';
import type { Board } from '../map/board';
import type { Scene } from '../model/powers';
import type { Figure } from '../model/state';
import { cellsOf } from './figures';
import { fits, SHIFTS, terrainAt } from './spaces';

export interface Gait {
  budget: number;
  /** It counts spaces, and not movement points. */
  spaces?: boolean;
  throughFoes?: boolean;
  /** The one space that a large figure must go on from. */
  from?: Cell | null;
}

/** Somewhere that a figure can stop. */
export interface Stop {
  pose: Pose;
  cost: number;
  /** Damage from terrain on the way. */
  risk: number;
  route: Route;
}

/** The search has one start, so it begins off the map, a step away from each of the figure's spaces. */
const ABOVE = UPRIGHT;

export class Walker implements Explorer {
  readonly flies: boolean;
  private readonly board: Board;
  private readonly grid: Grid;
  private readonly passesFoes: boolean;
  private readonly isSmall: boolean;
  private readonly burns: boolean;
  private readonly drag: readonly Cell[];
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
    this.isPlain = this.drag.length === 0 && game.field.burning.length === 0;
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

  riskOf(cell: Cell): number {
    const terrain = terrainAt(this.game, cell);
    return terrain === 'hazard' && this.burns ? 1 : terrain === 'pit' && this.isSmall ? 2 : 0;
  }

  expand({ pose: cell, cost }: Route, search: Search): void {
    if (cell === ABOVE) {
      for (const own of typeof this.gait.from === 'number' ? [this.gait.from] : cellsOf(this.figure))
        search.step(own, 1, 0);
      return;
    }
    if (cost > 1 && this.isSmall && !this.flies && this.board.terrainAt(cell) === 'pit') return;
    const { game, isPlain } = this;
    for (let ways = this.grid.stepsFrom(cell) & search.unsettledAround(cell); ways !== 0; ways &= ways - 1) {
      const next = cell + (DIRECTIONS[firstWay(ways)] ?? 0);
      if (isPlain && this.board.terrainAt(next) === undefined && game.at(next) === undefined) search.step(next, 1, 0);
      else if (this.mayEnter(next)) search.step(next, this.costOf(next), this.flies ? 0 : this.riskOf(next));
      else search.bar(next);
    }
  }
}

/** Every place that a figure can stop, by the cheapest way. A large one moves as one space, and then expands. */
export function stopsFor(game: Scene, figure: Figure, gait: Gait): Stop[] {
  if (gait.budget <= 0) return [];
  const walker = new Walker(game, figure, gait);
  const routes = Search.run(ABOVE, gait.budget + 1, walker);
  const stops: Stop[] = [];
  const tried = figure.size === '1x1' ? undefined : new Map<Pose, Stop | undefined>([[figure.pose, undefined]]);
  for (const route of routes) {
    if (
      route.cost < 2 ||
      (game.at(route.pose) ?? figure) !== figure ||
      (walker.flies && game.board.isObstacle(route.pose))
    )
      continue;
    const cost = route.cost - 1;
    const risk = walker.flies ? walker.riskOf(route.pose) : route.risk;
    if (!tried) stops.push({ pose: route.pose, cost, risk, route });
    else
      for (const shift of SHIFTS[figure.size]) {
        const pose = route.pose + shift;
        const known = tried.get(pose);
        if (known && cost + risk < known.cost + known.risk) Object.assign(known, { cost, risk, route });
        if (tried.has(pose)) continue;
        const stop = fits(game, figure, pose) ? { pose, cost, risk, route } : undefined;
        tried.set(pose, stop);
        if (stop) stops.push(stop);
      }
  }
  return stops;
}

/** The space that the move starts from, and then each space entered. */
export const pathTo = ({ route }: Stop): Cell[] => legsOf(route).map(({ pose }) => pose);
