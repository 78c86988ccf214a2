import { maxBy, minBy, must, sumBy } from '../../../../kernel/lists';
import { type Body, distance, gap, INCH, type Spot, touching } from '../../geometry/point';

import { cardOf } from '../../rules/battle-phase';
import { balanceAt, type Contest, turnsToLeave } from './race';
import type { Study } from './study';
import type { Unit } from './units';
import type { Way } from './ways';

/** In points: even with nothing at stake, a turn is worth this much. */
const LEAST_RATE = 3;
const SPENT_AT = 2;

/** In turns. */
const FORESEEN = 4;

/** What one figure is for, this turn. */
export interface Job {
  kind: 'carry' | 'retire' | 'fetch' | 'open' | 'stop' | 'guard' | 'contest' | 'hunt';
  way: Way;
  /** What a turn gained is worth. */
  rate: number;
  /** The token or hatch that it must touch. */
  prize?: Body;
  /** The figure that it is to stop, guard or hunt. */
  about?: Unit;
}

export const isLeaving = ({ kind }: Job): boolean => kind === 'carry' || kind === 'retire';

/** How well a place serves a job: less than nothing by the turns that it would still take. */
export function progressAt(study: Study, unit: Unit, job: Job, at: Spot): number {
  const away = job.way.from(at);
  const { pace, move, figure } = unit;
  // Part of a turn costs a whole one, but counting the part too keeps a figure moving.
  if (isLeaving(job)) return (-job.rate * (away / pace + Math.max(1, Math.ceil(away / pace)))) / 2;
  if (job.prize) {
    if (touching({ at, radius: figure.radius }, job.prize)) return 0;
    const left = Math.max(0, away - figure.radius - job.prize.radius);
    return -job.rate * (0.15 + (0.7 * left) / pace + 0.3 * Math.max(0, Math.ceil((left - move) / pace)));
  }
  // Shooters keep their distance, but less and less, so that a game does not stall.
  const standOff = unit.shot ? Math.max(1, 13 - study.field.turn) * INCH : 1.5 * INCH;
  return (-job.rate * Math.max(0, away - standOff)) / pace;
}

/** The way off the table with the fewest turns on it, where a turn among enemies counts for more. */
function safestExit(study: Study, { figure, token, pace }: Unit): Way {
  const stride = token ? pace : pace / 2;
  const perilAt = (at: Spot): number =>
    sumBy(study.enemies, (enemy) =>
      enemy.token ? 0 : Math.max(0, 1 - distance(enemy.figure.at, at) / (1.3 * enemy.pace)),
    );
  const cost = (way: Way): number => {
    const turns = way.from(figure.at) / stride;
    let peril = 0;
    for (let turn = 1; turn < Math.min(turns, FORESEEN); turn++) peril += perilAt(way.along(figure.at, turn * stride));
    return turns + study.weights.wariness * peril;
  };
  const ways = study.edgesFor(figure.side).map((edge) => study.ways.out([edge]));
  return must(minBy(ways, cost), 'a way out');
}

export function carrying(study: Study, unit: Unit, value: number): Job {
  const peril = 1.1 - balanceAt(study, unit.figure.at).share;
  const way = safestExit(study, unit);
  // With no time left to reach an edge, all that matters is to be standing at the end.
  const isInTime = way.from(unit.figure.at) <= (study.turnsLeft + 1) * unit.pace;
  return { kind: 'carry', way, rate: isInTime ? LEAST_RATE + study.weights.haste * value * peril : 0 };
}

/**
 * A figure at a token by the table's edge can pick it up and leave in one activation. Until then, and with no enemy near,
 * the token is best left lying: it would make him a target, and might bring creatures.
 */
export function bidesTime(study: Study, { figure, actions, move }: Unit): boolean {
  const isNear = (enemy: Unit): boolean => gap(enemy.figure, figure) < enemy.pace + 2 * INCH;
  const isByTheEdge = study.exitOf(figure.side).from(figure.at) < move / 2 - INCH / 2;
  return actions > 1 && isByTheEdge && study.turnsLeft > 0 && !study.enemies.some(isNear);
}

/** In turns: how loath the warband is to spare a figure for carrying. */
export function reluctance(study: Study, unit: Unit): number {
  return (
    (unit.isCaster ? 3 : unit.shot ? 0.7 : 0) + (0.6 * unit.worth) / study.weights.soldier + (unit.isEngaged ? 1 : 0)
  );
}

function errandsIn(study: Study): (Job & { prize: Body })[] {
  const { race, treasure, hopeless } = study.weights;
  const errand = (kind: Job['kind'], prize: Body, heat = treasure / 3): Job & { prize: Body } => ({
    kind,
    prize,
    way: study.ways.to(prize.at),
    rate: LEAST_RATE + race * heat,
  });
  const loose = study.contests.filter(({ carrier, chance }) => !carrier && chance >= hopeless);
  return [
    ...loose.map(({ token, heat }) => errand('fetch', token, heat)),

    ...(cardOf(study).goals?.(study) ?? []).map((goal) => errand('open', goal)),
  ];
}

/** One figure for each loose token and hatch that it can reach in time. The quickest pairs are matched first. */
function sendRunners(study: Study, free: readonly Unit[], jobs: Map<Unit, Job>): void {
  const errands = errandsIn(study);
  const runners = free.filter(({ fetches }) => fetches);
  const hasSoldiers = runners.some(({ isCaster }) => !isCaster);
  const pairs = runners.flatMap((unit) =>
    errands
      .filter(({ prize }) => !unit.isCaster || !hasSoldiers || gap(unit.figure, prize) < 3 * INCH)
      .filter(({ way }) => way.from(unit.figure.at) <= study.turnsLeft * unit.pace + unit.move + INCH)
      .map((job) => ({ unit, job, turns: reluctance(study, unit) + job.way.from(unit.figure.at) / unit.pace })),
  );
  const taken = new Set<Job>();
  for (const { unit, job } of pairs.sort((a, b) => a.turns - b.turns)) {
    if (jobs.has(unit) || taken.has(job)) continue;
    jobs.set(unit, job);
    taken.add(job);
  }
}

/** Where a figure could catch an enemy carrier, if it can before he is off the table. */
function meetingPlace(study: Study, unit: Unit, carrier: Unit): Spot | undefined {
  const { at, side } = carrier.figure;
  if (carrier.isEngaged) return at;
  for (let turn = 0; turn < turnsToLeave(study, carrier); turn++) {
    const gone = (turn + (turn > 0 && carrier.isReady ? 0.5 : 0)) * carrier.pace;
    const place = turn === 0 ? at : study.exitOf(side).along(at, gone);
    if (study.ways.to(place).from(unit.figure.at) <= (turn + Number(unit.isReady)) * unit.pace + INCH) return place;
  }
  return undefined;
}

/** What a figure could do about one token, and how much that is called for. */
function postAt(study: Study, unit: Unit, { carrier, at, heat }: Contest): { job: Job; call: number } {
  const post = (kind: Job['kind'], place: Spot, share: number): { job: Job; call: number } => {
    const way = study.ways.to(place);
    const rate = LEAST_RATE + study.weights.pursuit * heat * share;
    const job = { kind, way, rate: unit.isCaster ? rate / 2 : rate, about: carrier };
    return { job, call: (heat * share) / (1.5 + way.from(unit.figure.at) / unit.pace) };
  };
  if (!carrier) return post('contest', at, 1);
  if (carrier.figure.side !== study.seat) {
    const place = unit.shot ? at : meetingPlace(study, unit, carrier);
    return post('stop', place ?? at, place ? 1 : 0.15);
  }
  // A carrier is guarded by meeting whoever is after him.
  const chaser = minBy(
    study.enemies.filter(({ token }) => !token),
    ({ figure }) => gap(figure, carrier.figure),
  );
  const reach = chaser ? chaser.pace * Math.ceil(turnsToLeave(study, carrier)) : 0;
  return chaser && gap(chaser.figure, carrier.figure) < reach
    ? post('guard', chaser.figure.at, 1)
    : post('guard', at, 0.05);
}

function hunting(study: Study, { figure }: Unit): Job {
  const about = minBy(
    study.enemies,
    (enemy) => gap(figure, enemy.figure) + (enemy.figure.side === null ? 9 * INCH : 0),
  );
  return { kind: 'hunt', way: study.ways.to((about?.figure ?? figure).at), rate: LEAST_RATE, about };
}

/** Shares the work out: carriers leave, runners fetch, and the rest gather where a token is most in doubt. */
export function jobsIn(study: Study): Map<Unit, Job> {
  const jobs = new Map<Unit, Job>();
  for (const unit of study.friends) {
    const { token, isCaster, figure } = unit;
    if (token) jobs.set(unit, carrying(study, unit, study.contests.find((each) => each.token === token)?.value ?? 0));
    else if (isCaster && figure.health <= SPENT_AT && study.friends.length > 2)
      jobs.set(unit, { kind: 'retire', way: study.exitOf(study.seat), rate: LEAST_RATE });
  }
  const free = (): Unit[] => study.friends.filter((unit) => !jobs.has(unit));
  sendRunners(study, free(), jobs);
  for (const unit of free()) {
    const posts = study.contests.map((contest) => postAt(study, unit, contest));
    jobs.set(unit, maxBy(posts, ({ call }) => call)?.job ?? hunting(study, unit));
  }
  return jobs;
}
