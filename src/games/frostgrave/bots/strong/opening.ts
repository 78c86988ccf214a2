import { keyAt } from '../../../../kernel/decision';
import { countWhere, lowest, minBy, must } from '../../../../kernel/lists';
import { forbidsEncounters } from '../../cards/laws';
import { fits } from '../../geometry/placing';
import { type Body, type Box, distance, INCH, inBox, type Point, type Spot } from '../../geometry/point';
import type { Aim, Choice } from '../../model/actions';
import { aimFault } from '../../rules/aiming';
import { cardOf } from '../../rules/battle-phase';
import { edgeOf, zoneOf } from '../../rules/set-up';
import { EDGES, middleOf } from '../../rules/spawn';
import { reluctance } from './jobs';
import { LADEN_PACE } from './race';
import type { Study } from './study';
import type { Unit } from './units';
import type { Way } from './ways';

const PACE = 9 * INCH;
const BASE = INCH / 2;
/** A little more than a base's width, so that neighbours fit. */
const STATIONS_APART = 1.1 * INCH;
const STATIONS_TRIED = 30;

function pointsIn({ left, top, right, bottom }: Box, step: number): Point[] {
  const marks = (from: number, to: number): number[] => {
    const count = Math.max(1, Math.round((to - from) / step));
    return Array.from(
      { length: count + 1 },
      (_, mark) => Math.ceil(from) + Math.floor(((to - from - 1) * mark) / count),
    );
  };
  return marks(left, right).flatMap((x) => marks(top, bottom).map((y) => ({ x, y })));
}

const nearestIn = ({ left, top, right, bottom }: Box, { x, y }: Point): Spot => ({
  x: Math.max(left, Math.min(right, x)),
  y: Math.max(top, Math.min(bottom, y)),
  z: 0,
});

/** A token or a hatch goes where the warband would have it off the table soonest, and furthest from its rivals. */
export function placeForTreasure(study: Study, aim: Aim): Point | undefined {
  const { board, seat, rivals } = study;
  if (!aim.zone) return undefined;
  const zone = zoneOf(study, seat, BASE);
  const theirs = rivals.map((rival) => middleOf(study, edgeOf(study, rival)));
  const lairs = study.options.encounters && !forbidsEncounters(study) ? EDGES.map((edge) => middleOf(study, edge)) : [];
  const turnsFor = (point: Point): number => {
    const at = board.spotAt(point);
    const fetching = (distance(at, nearestIn(zone, at)) + 2 * at.z) / PACE + (board.topAt(at, INCH) ? 0.5 : 0);
    const rivalsTake = Math.min(...theirs.map((home) => distance(home, at))) / PACE;
    const lurking = lairs.some((lair) => distance(lair, at) < 6 * INCH) ? study.weights.lairs : 0;
    return fetching + lurking + study.exitOf(seat).from(at) / LADEN_PACE - rivalsTake / 2;
  };
  const points = pointsIn(aim.zone.box, INCH).map((point) => ({ point, turns: turnsFor(point) }));
  return points.sort((a, b) => a.turns - b.turns).find(({ point }) => !aimFault(study, aim, point))?.point;
}

/**
 * A runner faces each of the nearer prizes, and the rest stand together before the first of those that will be fought
 * over. It hangs on nothing that the warband's own deploying changes, so each figure is moved once at most.
 */
function formation(study: Study, zoneFor: (unit: Unit) => Box): Map<Unit, Spot> {
  const { board, ways } = study;
  const zone = zoneFor(must(study.friends[0], 'a figure'));
  const prizes = [...study.contests.map(({ token }) => token), ...(cardOf(study).goals?.(study) ?? [])];
  const remoteness = ({ at }: Body): number =>
    distance(at, nearestIn(zone, at)) + study.exitOf(study.seat).from(at) / 2;
  prizes.sort((a, b) => remoteness(a) - remoteness(b));
  const own = prizes.slice(0, Math.floor(prizes.length / study.field.order.length));
  const front = minBy(prizes.slice(own.length), ({ at }) => distance(at, nearestIn(zone, at)));
  const places = new Map<Unit, Spot>();
  if (!front) return places;
  const taken: Body[] = study.enemies.map(({ figure }) => ({ at: figure.at, radius: figure.radius + INCH }));
  const ground = pointsIn(zone, STATIONS_APART).map(({ x, y }) => ({ x, y, z: 0 }));
  const best = (way: Way): Spot[] => lowest(ground, STATIONS_TRIED, way.from).filter((at) => !board.topAt(at));
  const station = (unit: Unit, spots: readonly Spot[]): void => {
    const { radius } = unit.figure;
    const at = spots.find((spot) => inBox(spot, zoneFor(unit)) && fits(board, spot, radius, taken));
    if (!at) return;
    places.set(unit, at);
    taken.push({ at, radius });
  };
  const spare = (unit: Unit): number => reluctance(study, unit) + unit.move / PACE;
  const runners = study.friends
    .filter(({ fetches, isCaster }) => fetches && !isCaster)
    .sort((a, b) => spare(a) - spare(b));
  for (const [index, prize] of own.entries()) if (runners[index]) station(runners[index], best(ways.to(prize.at)));
  const toFront = ways.to(front.at);
  const line = best(toFront);
  const rest = study.friends.filter((unit) => !places.has(unit));
  const soldiers = rest.filter(({ isCaster }) => !isCaster).sort((a, b) => Number(!!a.shot) - Number(!!b.shot));
  for (const unit of soldiers) station(unit, line);
  const posts = soldiers.flatMap((unit) => places.get(unit) ?? []);
  const escort = (at: Spot): number =>
    Math.min(
      3,
      countWhere(posts, (post) => distance(post, at) < 3.8 * INCH),
    );
  const behind = lowest(line, line.length, (at) => toFront.from(at) - 2 * INCH * escort(at));
  for (const unit of rest.filter(({ isCaster }) => isCaster)) station(unit, behind);
  return places;
}

/** The next figure to be put in its place, if any is out of it and its place is free. */
export function nextToDeploy(
  study: Study,
  choices: readonly Choice[],
): { unit: Unit; at: Spot; answer: string } | undefined {
  const choiceOf = (unit: Unit): Choice =>
    must(
      choices.find(({ action }) => action.figure === unit.figure.id),
      'a choice',
    );
  const aimOf = (unit: Unit): Aim => must(choiceOf(unit).action.aim, 'an aim');
  if (choices.length === 0) return undefined;
  for (const [unit, at] of formation(study, (each) => must(aimOf(each).zone, 'a zone').box))
    if (distance(unit.figure.at, at) > 0 && !aimFault(study, aimOf(unit), at))
      return { unit, at, answer: keyAt(choiceOf(unit).key, at) };
  return undefined;
}
