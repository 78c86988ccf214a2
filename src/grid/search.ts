import { type Pose, UPRIGHT } from './base';

/** The cheapest way found to a pose. */
export interface Route {
  pose: Pose;
  cost: number;
  /** Breaks ties between ways of equal cost; less is better. */
  risk: number;
  before: Route | undefined;
}

export type Step = (pose: Pose, cost: number, risk: number) => void;

// Scratch: for each pose, its place in the list being built. Stale entries are told by the pose they point at.
const places = new Uint16Array(2 * UPRIGHT);

/** Every pose within a budget, in the order found, the start first. Each step must cost at least 1. */
export function search(start: Pose, budget: number, expand: (from: Route, step: Step) => void): Route[] {
  let from: Route = { pose: start, cost: 0, risk: 0, before: undefined };
  const routes = [from];
  places[start] = 0;
  let dearest = 0;
  const step: Step = (pose, stepCost, stepRisk) => {
    const cost = from.cost + stepCost;
    if (cost > budget) return;
    const risk = from.risk + stepRisk;
    const place = places[pose] ?? 0;
    const known = place < routes.length ? routes[place] : undefined;
    if (known?.pose !== pose) {
      places[pose] = routes.length;
      routes.push({ pose, cost, risk, before: from });
      if (cost > dearest) dearest = cost;
    } else if (cost < known.cost || (cost === known.cost && risk < known.risk)) {
      known.cost = cost;
      known.risk = risk;
      known.before = from;
    }
  };
  for (let cost = 0, first = 0; cost <= dearest && cost < budget; cost++) {
    while (first < routes.length && (routes[first]?.cost ?? 0) < cost) first++;
    for (let index = first, end = routes.length; index < end; index++) {
      const route = routes[index];
      if (route?.cost !== cost) continue;
      from = route;
      expand(route, step);
    }
  }
  return routes;
}

/** The steps of a route in order, without its start. */
export function legsOf(route: Route): Route[] {
  const legs: Route[] = [];
  for (let leg = route; leg.before; leg = leg.before) legs.push(leg);
  return legs.reverse();
}
