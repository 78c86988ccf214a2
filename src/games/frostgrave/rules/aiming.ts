import { keyAt, pointIn } from '../../../kernel/decision';
import { ask, type Flow } from '../../../kernel/flow';
import { maxBy } from '../../../kernel/lists';
import { spiral } from '../geometry/placing';
import {
  along,
  type Body,
  bearing,
  distance,
  gap,
  INCH,
  inBox,
  inches,
  type Point,
  ring,
  type Spot,
  shortBy,
  touching,
} from '../geometry/point';
import type { Route } from '../geometry/route';
import type { Aim, Choice } from '../model/actions';
import type { Figure } from '../model/state';
import { type Asking, standing } from './asking';
import type { Battle } from './battle';
import { Planner } from './routes';
import type { Scene } from './scene';

type Range = NonNullable<Aim['ranges']>[number];

/** How near a wall a point counts as on it. */
export const ON_TERRAIN = INCH / 4;
const SAMPLES = 6;

export function rangeFrom(body: Body, of: string, { least, most }: { least?: number; most?: number }): Range {
  return {
    from: body.at,
    radius: body.radius,
    of,
    ...(least !== undefined && { least: least * INCH }),
    ...(most !== undefined && { most: most * INCH }),
  };
}

/** Ranges that keep a base out of some discs. */
export const clearOf = (discs: readonly Body[]): Range[] =>
  discs.map((disc) => rangeFrom(disc, 'ground that it cannot enter', { least: 0.1 }));

/** Whether a caster sees something, with his own eyes or through one that he has made. */
export function seesToCast(scene: Scene, caster: Figure, target: Body): boolean {
  if (scene.sees(caster, target)) return true;
  return scene
    .gathered('eyes', caster)
    .some((eye) => Math.cos(bearing(eye.at, target.at) - eye.facing) >= 0 && scene.sees(eye, target));
}

function rangeFault(
  { from, radius, least = 0, most = Number.POSITIVE_INFINITY, of }: Range,
  body: Body,
): string | undefined {
  const away = gap({ at: from, radius }, body);
  if (away > most) return `That is ${shortBy(away - most)}: it must be within ${inches(most)} of ${of}.`;
  return away < least
    ? `It must be at least ${inches(least)} from ${of}, and that is ${inches(Math.floor(away / 10) * 10)}.`
    : undefined;
}

/** The route of a move that names this point, or why there is none. */
export function routeAt(
  scene: Scene,
  { figure, allowance, by }: NonNullable<Aim['travel']>,
  point: Point,
  planner = new Planner(scene, scene.figure(figure)),
): Route | string {
  if (by === 'jump') return planner.jump(point, allowance);
  if (by === 'toward')
    return planner.toward(point, allowance) ?? `${scene.figure(figure).name} can get no nearer to that.`;
  return planner.to(point, allowance) ?? planner.faultAt(point, allowance) ?? '';
}

/** The spot that a legal point stands for. A point on a wall stands for the foot of that wall, on the near side. */
export function spotFor(scene: Scene, aim: Aim, point: Point): Spot {
  const spot = scene.board.spotAt(point);
  const seer = aim.onTerrain && aim.seenBy && scene.find(aim.seenBy.figure);
  if (!seer || spot.z <= seer.at.z) return spot;
  for (let back = 5; back <= 3 * INCH; back += 5) {
    const nearer = scene.board.spotAt(along(point, bearing(point, seer.at), back));
    if (nearer.z < spot.z) return nearer;
  }
  return spot;
}

/** Why a point does not meet an aim. The server, the page and the bots all ask this. */
export function aimFault(scene: Scene, aim: Aim, point: Point): string | undefined {
  const { board } = scene;
  if (!board.isOnTable(point, 0)) return 'That is off the table.';
  if (aim.travel) {
    const route = routeAt(scene, aim.travel, point);
    return typeof route === 'string' ? route : undefined;
  }
  const body = { at: spotFor(scene, aim, point), radius: aim.radius ?? 0 };
  if (aim.zone && !inBox(point, aim.zone.box)) return `It must be ${aim.zone.name}.`;
  for (const range of aim.ranges ?? []) {
    const fault = rangeFault(range, body);
    if (fault) return fault;
  }
  if (aim.anyRange?.every((range) => rangeFault(range, body)))
    return rangeFault(maxBy(aim.anyRange, ({ from }) => -distance(from, point)) as Range, body);
  if (aim.highest !== undefined && body.at.z > aim.highest) return 'That is too high up.';
  const { clears } = aim;
  const hurdle =
    clears &&
    board.solids.find(
      ({ rules, height, shape }) =>
        (rules.climb === 'never' || height > clears.from.z + clears.height) && shape.span(clears.from, point, 0),
    );
  if (hurdle) return `The ${hurdle.rules.name.toLowerCase()} is too high to clear.`;
  if (aim.onTerrain) {
    const pieces = board.solids.filter(({ shape }) => shape.holds(body.at, ON_TERRAIN));
    if (!pieces.some(({ rules }) => aim.onTerrain === 'solid' || rules.built))
      return aim.onTerrain === 'built' ? 'Point at a wall or a building.' : 'Point at a piece of terrain.';
  } else if (board.topAt(point)?.rules.climb === 'never') return 'That is inside a wall.';
  const others = scene.figures.filter(({ id }) => id !== aim.placing);
  if (aim.radius !== undefined) {
    const inTheWay = others.find(({ at, radius }) => distance(at, point) < radius + body.radius);
    const fault = inTheWay ? `${inTheWay.name} is in the way.` : board.standingFault(point, body.radius);
    if (fault) return fault;
  }
  const foe = aim.outOfCombat && others.find((other) => other.side !== aim.outOfCombat?.side && touching(other, body));
  if (foe) return `That would be in combat with ${foe.name}.`;
  const seer = aim.seenBy && scene.figure(aim.seenBy.figure);
  if (seer && !(aim.seenBy?.casting ? seesToCast(scene, seer, body) : scene.sees(seer, body)))
    return `${seer.name} cannot see that spot.`;
  return undefined;
}

/** A few legal points of an aim, for whoever cannot point: a keyboard, or a bot that answers at random. */
export function samplesOf(scene: Scene, aim: Aim): Point[] {
  const { travel, ranges = [] } = aim;
  const figure = scene.find(travel?.figure ?? aim.seenBy?.figure ?? aim.placing);
  const nearest = ranges.find(({ most }) => most !== undefined);
  const centre = nearest?.from ?? figure?.at;
  if (!centre) return [];
  const reach = travel
    ? travel.allowance * 0.9
    : Math.min(6 * INCH, (nearest?.most ?? 6 * INCH) * 0.8 + (nearest?.radius ?? 0) + (aim.radius ?? 0));
  const points = reach >= INCH / 4 ? ring(centre, reach, SAMPLES, scene.field.turn) : [];
  if (!travel || !figure) return points.filter((point) => !aimFault(scene, aim, point));
  const planner = new Planner(scene, figure);
  if (travel.by === 'jump') return points.filter((point) => typeof planner.jump(point, travel.allowance) !== 'string');
  return travel.by === 'walk' ? points.filter((point) => planner.to(point, travel.allowance)) : [];
}

const COMPASS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** One legal point of a choice, as an option of its own. */
export function sampleOf(scene: Scene, { key, label, action }: Choice, point: Point): Choice {
  const rest = { ...action };
  delete rest.aim;
  const from = scene.find(action.figure)?.at;
  const way = from && COMPASS.at(Math.round(bearing(from, point) / (Math.PI / 4)) % 8);
  const where =
    from && way ? `${inches(distance(from, point))} ${way}` : `${inches(point.x)} across, ${inches(point.y)} down`;
  return {
    key: keyAt(key, point),
    label: `${label}: ${where}`,
    action: { ...rest, at: { x: point.x, y: point.y }, sampleOf: key },
  };
}

/** The legal point that is nearest to another. */
export function nearestLegal(scene: Scene, aim: Aim, to: Point): Point | undefined {
  const { width, depth } = scene.field.terrain;
  for (const point of spiral(to, width + depth, INCH / 2)) if (!aimFault(scene, aim, point)) return point;
  return undefined;
}

export interface Pointing extends Asking {
  aim: Aim;
  /** What is put there or done there, for the button of the suggestion. */
  label: string;
  /** The suggestion is the first of these that is legal, or else the legal point nearest to the first. */
  wished: readonly Point[];
  about?: Omit<Choice['action'], 'type' | 'aim'>;
}

/** Asks for one point. Nothing, if none is legal. */
export function* pickPoint(battle: Battle, pointing: Pointing): Flow<Spot | undefined> {
  const { seat, topic, prompt, order, aim, label, wished, about } = pointing;
  const { width, depth } = battle.field.terrain;
  const best =
    wished.find((point) => !aimFault(battle, aim, point)) ??
    nearestLegal(battle, aim, wished[0] ?? { x: width >> 1, y: depth >> 1 });
  if (!best || seat === null) return best && spotFor(battle, aim, best);
  const choice: Choice = { key: 'at', label, action: { ...about, type: 'place', aim } };
  const samples = [best, ...samplesOf(battle, aim).filter((point) => distance(point, best) > 0)];
  const suggested = keyAt('at', best);
  const decision = {
    kind: 'one' as const,
    seat,
    topic,
    prompt,
    options: samples.map((point) => sampleOf(battle, choice, point)),
    points: [choice],
    suggested,
    ...(order && { standing: standing(order, suggested, true) }),
  };
  return spotFor(battle, aim, pointIn(decision, yield* ask(decision))?.point ?? best);
}
