import { maxBy, sumBy } from '../../../kernel/lists';
import { along, distance, gap, INCH, type Point, ring } from '../geometry/point';
import { endOf, type Route } from '../geometry/route';
import type { Tripwire } from '../model/hooks';
import type { Figure } from '../model/state';
import { tripsOn } from '../rules/moving';
import { importanceOf, shotOdds, tollOn } from '../rules/odds';
import type { Planner } from '../rules/routes';
import { Scene } from '../rules/scene';
import { missilesOf } from '../rules/shooting';
import { fightsFromAfar } from './errands';

/** What a spellcaster is feared for, as a shot. */
const SPELL_BONUS = 5;
const BOWSHOT = 24 * INCH;
const MOST_WEIGHED = 4;

/** The table as it would be with a figure somewhere else. */
function moved(scene: Scene, figure: Figure, point: Point): [Scene, Figure] {
  const there = { ...figure, at: scene.board.spotAt(point) };
  const figures = scene.figures.map((other) => (other === figure ? there : other));
  return [new Scene(scene.content, { ...scene.state, field: { ...scene.field, figures } }), there];
}

/** The toll that enemy shooters could take of a figure at a point. Cover and walls lower it. */
export function exposure(scene: Scene, figure: Figure, point: Point): number {
  const [then, target] = moved(scene, figure, point);
  const shooters = then
    .enemiesOf(target)
    .filter((enemy) => fightsFromAfar(then, enemy) && gap(enemy, target) < BOWSHOT)
    .sort((a, b) => gap(a, target) - gap(b, target))
    .slice(0, MOST_WEIGHED)
    .filter((enemy) => then.sees(enemy, target));
  return sumBy(shooters, (by) => {
    const [weapon] = missilesOf(then, by);
    return tollOn(
      then,
      target,
      shotOdds(then, { kind: 'shot', by, target, ...(weapon ? { weapon } : { bonus: SPELL_BONUS }) }),
    );
  });
}

/** Places against the terrain near a point, each behind its piece as seen from the nearest enemies. */
export function shelters(scene: Scene, figure: Figure, near: Point, reach: number): Point[] {
  const enemies = scene.enemiesOf(figure).filter((enemy) => fightsFromAfar(scene, enemy));
  if (enemies.length === 0) return [];
  return scene.board.solids.flatMap(({ shape }) => {
    const clearance = shape.clearance(near);
    return clearance > 0 && clearance < reach + figure.radius
      ? along(near, shape.outward(near), figure.radius + 3 - clearance)
      : [];
  });
}

/** It harms whoever trips it, as a sphere or a rune does. An enemy who may force combat is no hazard. */
export const isHazard = (scene: Scene, { body, danger }: Tripwire): boolean =>
  danger > 0 && !scene.figures.includes(body as Figure);

/** If a route runs into a hazard that its goal does not lie in: the place nearest to its end that can be reached unharmed. */
export function roundHazards(
  scene: Scene,
  figure: Figure,
  planner: Planner,
  route: Route,
  goal: Point,
  allowance: number,
): Point | undefined {
  const isNeedless = (wire: Tripwire): boolean =>
    isHazard(scene, wire) && distance(wire.body.at, goal) > wire.body.radius + wire.reach + figure.radius;
  const harms = (way: Route): boolean => tripsOn(scene, figure, way).some(({ wire }) => isNeedless(wire));
  if (!scene.gathered('tripwires', figure).some(isNeedless) || !harms(route)) return undefined;
  const end = endOf(route);
  return [end, ...[0.9, 0.7, 0.4].flatMap((share) => ring(figure.at, allowance * share, 16))]
    .filter((spot) => distance(spot, end) < distance(figure.at, end) - INCH / 4)
    .sort((a, b) => distance(a, end) - distance(b, end))
    .find((spot) => {
      const way = planner.to(spot, allowance);
      return way && !harms(way);
    });
}

/** Where to stop on the way somewhere: at `end`, or in cover just beside it if that is much safer. */
export function bestHalt(
  scene: Scene,
  figure: Figure,
  planner: Planner,
  end: Point,
  allowance: number,
): Point | undefined {
  const spots = shelters(scene, figure, end, 1.5 * INCH).filter(
    (spot) => distance(spot, end) < distance(figure.at, end) / 3 && planner.to(spot, allowance),
  );
  if (spots.length === 0) return undefined;
  const best = maxBy([end, ...spots], (spot) => -exposure(scene, figure, spot) - (0.4 * distance(spot, end)) / INCH);
  return best === end ? undefined : best;
}

/** How good a place is to shoot or cast from: something to see, cover, nobody near enough to charge, and near the action. */
function standingAt(scene: Scene, figure: Figure, point: Point, focus: Point, mayStillAct: boolean): number {
  const body = { at: scene.board.spotAt(point), radius: figure.radius };
  const enemies = scene.enemiesOf(figure).filter((enemy) => !scene.is(enemy, 'bystander'));
  const inView = enemies.filter((enemy) => gap(body, enemy) < BOWSHOT && scene.sees(body, enemy));
  const view = inView.length === 0 ? 0 : inView.some((enemy) => scene.treasureOf(enemy)) ? 3 : 2;
  const chargers = sumBy(enemies, (enemy) => Math.max(0, 1 - gap(body, enemy) / ((enemy.stats.move + 2) * INCH)));
  const remoteness = Math.max(0, distance(point, focus) / INCH - 10);
  return (
    view * (mayStillAct ? 1.5 : 0.5) -
    0.35 * exposure(scene, figure, point) -
    2.5 * chargers * importanceOf(scene, figure) -
    0.25 * remoteness
  );
}

/** A better place within one move for a shooter or a spellcaster, if there is one. */
export function bestStand(
  scene: Scene,
  figure: Figure,
  planner: Planner,
  allowance: number,
  focus: Point,
  mayStillAct: boolean,
): Point | undefined {
  const { at } = figure;
  const spots = [
    ...ring(at, allowance * 0.85, 8, scene.field.turn),
    ...ring(at, allowance * 0.4, 4, scene.field.turn),
    ...shelters(scene, figure, at, allowance),
  ].filter((spot) => distance(spot, at) > INCH / 4 && planner.to(spot, allowance));
  // Staying put has a little in its favour, so that nobody dithers.
  const best = maxBy(
    [at, ...spots],
    (spot) => standingAt(scene, figure, spot, focus, mayStillAct) + (spot === at ? 0.3 : 0),
  );
  return best === at ? undefined : best;
}
