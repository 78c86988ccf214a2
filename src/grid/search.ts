import { type Pose, UPRIGHT } from './base';
import { type Cell, DIRECTIONS } from './cell';

/** The cheapest way found to a pose. */
export interface Route {
  pose: Pose;
  cost: number;
  /** Breaks ties between ways of equal cost; less is better. */
  risk: number;
  before: Route | undefined;
}

/** A class, since a plain object would put every `risk` in a box of its own once one has been a fraction. */
class Leg implements Route {
  constructor(
    public pose: Pose,
    public cost: number,
    public risk: number,
    public before: Route | undefined,
  ) {}
}

/** The route of a figure that stays where it is. */
export const stayAt = (pose: Pose): Route => new Leg(pose, 0, 0, undefined);

// Scratch: for each pose, its place in the list being built.
const places = new Uint16Array(2 * UPRIGHT);
// Scratch: the grade of the way known to each pose of the latest search.
const UNKNOWN = 0xffff;
const grades = new Uint16Array(2 * UPRIGHT).fill(UNKNOWN);
const graded = new Int32Array(2 * UPRIGHT);
let gradedCount = 0;

/** Less is better: a way is graded by its cost, and then by whether it has any risk. */
const gradeOf = (cost: number, risk: number): number => cost * 2 + (risk > 0 ? 1 : 0);

/** Says where one can go from a pose, by calling `step` on the search. */
export interface Explorer {
  expand(from: Route, search: Search): void;
}

export class Search {
  private readonly routes: Route[];
  private from: Route;
  private dearest = 0;
  /** No step from here makes a way of a better grade. */
  private bestGrade = 0;

  /** Every pose within a budget, in the order found, the start first. */
  static run(start: Pose, budget: number, explorer: Explorer): Route[] {
    const search = new Search(start, budget);
    const { routes } = search;
    for (let cost = 0, first = 0; cost <= search.dearest && cost < budget; cost++) {
      search.bestGrade = gradeOf(cost + 1, 0);
      while (first < routes.length && (routes[first]?.cost ?? 0) < cost) first++;
      for (let index = first, end = routes.length; index < end; index++) {
        const route = routes[index];
        if (route?.cost !== cost) continue;
        search.from = route;
        explorer.expand(route, search);
      }
    }
    return routes;
  }

  private constructor(
    start: Pose,
    private readonly budget: number,
  ) {
    this.from = stayAt(start);
    this.routes = [this.from];
    while (gradedCount > 0) grades[graded[--gradedCount] ?? 0] = UNKNOWN;
    graded[gradedCount++] = start;
    places[start] = 0;
    grades[start] = 0;
  }

  /** A quick test: true means that no step from here could better the way already known to a pose. */
  isSettled(pose: Pose): boolean {
    return (grades[pose] ?? UNKNOWN) <= this.bestGrade;
  }

  /** A bit for each of `DIRECTIONS` in which the cell next to this one is not settled. It is found without branching. */
  unsettledAround(cell: Cell): number {
    let mask = 0;
    for (let way = 0; way < 8; way++) {
      const grade = grades[(cell + (DIRECTIONS[way] ?? 0)) & (UPRIGHT - 1)] ?? UNKNOWN;
      mask |= ((this.bestGrade - grade) >>> 31) << way;
    }
    return mask;
  }

  /** Says that no step may ever end on a pose, so that it counts as settled. */
  bar(pose: Pose): void {
    if (grades[pose] !== UNKNOWN) return;
    grades[pose] = 0;
    graded[gradedCount++] = pose;
  }

  /** It must cost at least 1, and its risk must not be negative. */
  step(pose: Pose, stepCost: number, stepRisk: number): void {
    const { from, routes } = this;
    const cost = from.cost + stepCost;
    if (cost > this.budget) return;
    const risk = from.risk + stepRisk;
    const known = grades[pose] === UNKNOWN ? undefined : routes[places[pose] ?? 0];
    if (known === undefined) {
      places[pose] = routes.length;
      graded[gradedCount++] = pose;
      routes.push(new Leg(pose, cost, risk, from));
      if (cost > this.dearest) this.dearest = cost;
    } else if (cost < known.cost || (cost === known.cost && risk < known.risk)) {
      known.cost = cost;
      known.risk = risk;
      known.before = from;
    } else return;
    grades[pose] = gradeOf(cost, risk);
  }
}

/** The route to a pose, among those that the latest search returned. */
export function latestRouteTo(routes: readonly Route[], pose: Pose): Route | undefined {
  const place = places[pose] ?? 0;
  return place < routes.length && routes[place]?.pose === pose ? routes[place] : undefined;
}

/** The steps of a route in order, without its start. */
export function legsOf(route: Route): Route[] {
  const legs: Route[] = [];
  for (let leg = route; leg.before; leg = leg.before) legs.push(leg);
  return legs.reverse();
}
