import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import { nearestFit, type Slide, slide } from '../geometry/placing';
import {
  type Body,
  bearing,
  between,
  distance,
  distanceToSegment,
  gap,
  INCH,
  inches,
  type Spot,
  touching,
} from '../geometry/point';
import { endOf, type Route } from '../geometry/route';
import type { Tripwire } from '../model/hooks';
import type { Figure } from '../model/state';
import type { Battle } from './battle';
import { depart, fall } from './harm';
import { dares, tripwiresFor } from './intercept';
import { Planner } from './routes';
import type { Scene } from './scene';

const STEP = 4;

/** A tripwire on a route: where the mover stops for it, and how many of the path's spots lie behind by then. */
export interface Trip {
  wire: Tripwire;
  at: Spot;
  passed: number;
}

/** The tripwires that a route comes within reach of, in the order in which it does. */
export function tripsOn(scene: Scene, figure: Figure, { path, cost }: Route): Trip[] {
  const end = { at: must(path.at(-1), 'the end'), radius: figure.radius };
  const isNear = ({ body, reach }: Tripwire): boolean =>
    path.some(
      (to, index) => distanceToSegment(body.at, path[index - 1] ?? to, to) <= body.radius + reach + figure.radius,
    );
  // An enemy that the move ends against has no need to force combat.
  const isGoal = ({ body }: Tripwire): boolean => scene.figures.includes(body as Figure) && touching(body, end);
  const wires = tripwiresFor(scene, figure, cost).filter((wire) => isNear(wire) && !isGoal(wire));
  if (wires.length === 0) return [];

  const steps = path.slice(1).flatMap((to, index) => {
    const from = must(path[index], 'a spot');
    const count = Math.ceil(distance(from, to) / STEP) || 1;
    return Array.from({ length: count }, (_, step) => ({
      at: { ...between(from, to, (step + 1) / count), z: to.z },
      passed: index + 1,
    }));
  });
  const planner = new Planner(scene, figure);
  return wires
    .flatMap((wire) => {
      const inReach = ({ at }: { at: Spot }): boolean => gap({ at, radius: figure.radius }, wire.body) <= wire.reach;
      const first = steps.findIndex(inReach);
      if (first < 0) return [];
      // The mover may be passing through a friend just there, or be in the air.
      const later = steps.findIndex((step, index) => index >= first && inReach(step) && planner.canStand(step.at));
      const index =
        later >= 0 ? later : steps.findLastIndex((step, before) => before < first && planner.canStand(step.at));
      return { index, trip: { wire, ...(steps[index] ?? { at: figure.at, passed: 1 }) } };
    })
    .sort((a, b) => a.index - b.index)
    .map(({ trip }) => trip);
}

/** Carries a figure along a route. Says whether it got to the end, still on the table. */
export function* travel(battle: Battle, figure: Figure, route: Route, how: 'walk' | 'jump' = 'walk'): Flow<boolean> {
  let walked = 1;
  const advance = (to: Spot, passed: number): void => {
    const path = [figure.at, ...route.path.slice(walked, passed), to];
    const text =
      walked === 1 ? `${figure.name} ${how === 'jump' ? 'jumps' : route.climb > 0 ? 'climbs' : 'moves'}.` : undefined;
    battle.emit({ type: 'moved', figure: figure.id, path, how }, text, text && `${inches(route.cost)} of movement`);
    walked = Math.max(2, passed);
    figure.at = to;
  };
  let stopped = false;
  for (const { wire, at, passed } of tripsOn(battle, figure, route)) {
    advance(at, passed);
    stopped = !wire.trip || (yield* wire.trip(battle)) || !battle.isHere(figure) || figure.at !== at;
    if (stopped) break;
  }
  // What a tripwire set off may have put something at the end of the route.
  stopped ||= walked > 1 && !new Planner(battle, figure).canStand(endOf(route));
  if (!stopped) advance(endOf(route), route.path.length - 1);
  if (!battle.isHere(figure)) return false;
  if (figure.activation && battle.inCombat(figure)) figure.activation.charged = true;
  if (how === 'jump' && !stopped) yield* fall(battle, figure, must(route.path[0], 'a start').z - figure.at.z);
  if (!battle.isHere(figure)) return false;
  const { halted } = yield* battle.open('moved', figure, { how, route });
  return !stopped && !halted && battle.isHere(figure);
}

/** A move action. It is not made if an enemy that it would end against frightens the mover off. */
export function* move(battle: Battle, figure: Figure, route: Route, how?: 'walk' | 'jump'): Flow<boolean> {
  const end = { at: endOf(route), radius: figure.radius };
  for (const enemy of battle.enemiesOf(figure))
    if (touching(enemy, end) && !(yield* dares(battle, figure, enemy, 'contact'))) return false;
  if (battle.isHere(figure)) yield* travel(battle, figure, route, how);
  return true;
}

/** Walks off the table, which secures any treasure. */
export function* leave(battle: Battle, figure: Figure, route: Route): Flow {
  if (!(yield* travel(battle, figure, route))) return;
  const treasure = battle.treasureOf(figure);
  if (treasure && figure.side !== null) {
    battle.field.treasures = battle.field.treasures.filter((other) => other !== treasure);
    battle.tallyOf(figure.side).secured++;
    battle.emit(
      { type: 'treasure', figure: figure.id, deed: 'secured' },
      `${figure.name} carries a treasure to safety.`,
    );
  }
  yield* depart(battle, figure, 'left');
}

/** Puts a figure somewhere else, as a spell does. Nobody can force combat on it. */
export function* put(battle: Battle, figure: Figure, at: Spot): Flow {
  battle.emit({ type: 'moved', figure: figure.id, path: [figure.at, at], how: 'placed' });
  figure.at = at;
  yield* battle.open('moved', figure, { how: 'placed' });
}

/** Drives a figure in a straight line. It stops at terrain, a firm obstacle or the table's edge, and falls from any height. */
export function* drive(
  battle: Battle,
  figure: Figure,
  angle: number,
  length: number,
  { by, ...how }: Slide & { by?: Figure } = {},
): Flow {
  if (!battle.isHere(figure)) return;
  const from = figure.at;
  const bounds = battle.obstaclesTo(figure).filter(({ firm }) => firm);
  const to = slide(battle.board, figure, angle, length, battle.others(figure), { ...how, bounds });
  if (to === from) return;
  figure.at = to;
  battle.emit({ type: 'moved', figure: figure.id, path: [from, { ...to, z: from.z }, to], how: 'forced' });
  yield* fall(battle, figure, from.z - to.z, by);
  if (battle.isHere(figure)) yield* battle.open('moved', figure, { how: 'forced' });
}

/** A push of 1 inch goes a hair further, so that it leaves the two out of each other's reach. */
export const ONE_INCH_BACK = INCH + 4;

export function* driveAway(
  battle: Battle,
  figure: Figure,
  from: Body,
  length: number,
  how?: Parameters<typeof drive>[4],
): Flow {
  yield* drive(battle, figure, bearing(from.at, figure.at), length, how);
}

/** After the terrain has changed: whatever stood on what is gone falls, and whatever is now inside a piece is put out of it. */
export function* settle(battle: Battle, by?: Figure): Flow {
  const { board } = battle;
  for (const treasure of battle.looseTreasures) {
    const { at } = treasure;
    const lower = (spot: Spot): boolean => spot.z <= at.z;
    treasure.at =
      board.spotAt(at).z <= at.z ? board.spotAt(at) : (nearestFit(board, at, treasure.radius, [], lower) ?? at);
  }
  for (const figure of [...battle.figures]) {
    if (!battle.isHere(figure) || board.supports(figure)) continue;
    const { at } = figure;
    const inTheWay = [...battle.others(figure), ...battle.obstaclesTo(figure)];
    const to = must(
      nearestFit(board, at, figure.radius, inTheWay, ({ z }) => z <= at.z),
      'room on the table',
    );
    figure.at = to;
    battle.emit({ type: 'moved', figure: figure.id, path: [at, to], how: 'forced' });
    yield* fall(battle, figure, at.z - to.z, by);
  }
}
