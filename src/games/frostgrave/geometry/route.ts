import { must } from '../../../kernel/lists';
import { type Board, GIVE, type Laid } from './board';
import { along, bearing, between, distance, INCH, type Point, type Spot } from './point';
import type { Span } from './shape';

/** How a figure gets about. */
export interface Gait {
  radius: number;
  climb: 'normal' | 'free' | 'never';
  /** Rough ground does not slow it. */
  strides: boolean;
  /** It passes through terrain. */
  ghosts: boolean;
  /** It goes round rough ground, however far that is. */
  shunsRough?: boolean;
}

/** A straight part of a way, over one kind of ground at one height. */
export interface Stretch {
  from: Point;
  to: Point;
  length: number;
  height: number;
  rough: boolean;
  stairs: boolean;
}

export interface Route {
  /** From the start to the end, with two spots at one point wherever it climbs. */
  path: Spot[];
  cost: number;
  rough: boolean;
  /** How far it climbs, up and down. Stairs do not count. */
  climb: number;
}

/** A figure on a wall hangs this far out from it, and that step is free. */
const HANG = 4;
/** Clipping less rough ground than this costs nothing. */
const GRAZE = 5;
const BACK_OFF = 10;

/** The ground under a straight line, or nothing if it cannot be crossed. */
export function stretchesOf(board: Board, gait: Gait, from: Point, to: Point): Stretch[] | undefined {
  const length = distance(from, to);
  const met: { laid: Laid; span: Span }[] = [];
  for (const solid of board.solids) {
    const span = solid.shape.span(from, to, gait.radius - GIVE);
    if (span && solid.rules.climb === 'never') return undefined;
    if (span) met.push({ laid: solid, span });
  }
  for (const patch of gait.strides ? [] : board.roughs) {
    const span = patch.shape.span(from, to, 0);
    if (span) met.push({ laid: patch, span });
  }
  if (met.length === 0) return [{ from, to, length, height: 0, rough: false, stairs: false }];

  const stretches: Stretch[] = [];
  for (let start = 0, here = between(from, to, 0); start < 1; ) {
    let end = 1;
    let height = 0;
    let rough = false;
    let stairs = false;
    for (const { laid, span } of met) {
      const next = span[0] > start ? span[0] : span[1];
      if (next > start && next < end) end = next;
      if (span[0] > start || span[1] <= start) continue;
      height = Math.max(height, laid.height);
      rough ||= laid.rules.rough === true;
      stairs ||= laid.rules.climb === 'free';
    }
    const there = between(from, to, end);
    stretches.push({
      from: here,
      to: there,
      length: length * (end - start),
      height,
      rough: rough && height === 0,
      stairs,
    });
    start = end;
    here = there;
  }
  return stretches;
}

/** Adds up a way. Rough ground and climbing cost 2 for each inch or part of one. */
class Meter {
  level = 0;
  rough = 0;
  climb = 0;
  private stairs = false;

  constructor(
    private readonly gait: Gait,
    public z: number,
  ) {}

  get cost(): number {
    const dear = Math.ceil(Math.max(0, this.rough - GRAZE) / INCH) + Math.ceil(this.climb / INCH);
    return Math.round(Math.max(0, this.level - (this.climb > 0 ? 3 * HANG : 0))) + dear * 2 * INCH;
  }

  /** How much further it can go within an allowance. */
  room(allowance: number, over: 'level' | 'rough' | 'climb'): number {
    const left = allowance - this.cost;
    if (over === 'level') return left;
    const paidFor = Math.ceil(Math.max(0, this[over] - (over === 'rough' ? GRAZE : 0)) / INCH) * INCH - this[over];
    return Math.max(
      0,
      paidFor +
        Math.floor((left + (this.climb > 0 || over === 'rough' ? 0 : Math.min(this.level, 3 * HANG))) / (2 * INCH)) *
          INCH,
    );
  }

  wayOnto(stretch: Stretch): 'level' | 'climb' {
    return this.stairs || stretch.stairs || this.gait.climb === 'free' ? 'level' : 'climb';
  }

  riseTo(z: number, way: 'level' | 'climb'): void {
    if (way === 'level') this.level += Math.abs(z - this.z);
    else this.climb += Math.abs(z - this.z);
    this.z = z;
  }

  cross(stretch: Stretch, length = stretch.length): void {
    this.riseTo(stretch.height, this.wayOnto(stretch));
    if (stretch.rough) this.rough += length;
    else this.level += length;
    this.stairs = stretch.stairs;
  }
}

/** A figure part of the way up a wall carries on from where it hangs. */
function fromHeight(stretches: readonly Stretch[], z: number): readonly Stretch[] {
  const first = stretches[0];
  const hanging = first && stretches.length > 1 && first.height < z && first.length <= 4 * HANG;
  return hanging ? stretches.with(0, { ...first, height: z, rough: false }) : stretches;
}

function metered(gait: Gait, z: number, stretches: readonly Stretch[]): Meter {
  const meter = new Meter(gait, z);
  for (const stretch of fromHeight(stretches, z)) meter.cross(stretch);
  return meter;
}

/** Infinite, if it takes a climb that this gait cannot make. */
export function costOver(gait: Gait, z: number, stretches: readonly Stretch[]): number {
  const meter = metered(gait, z, stretches);
  return meter.climb > 0 && gait.climb === 'never' ? Number.POSITIVE_INFINITY : meter.cost;
}

export function routeOver(gait: Gait, start: Spot, stretches: readonly Stretch[]): Route {
  const { cost, rough, climb } = metered(gait, start.z, stretches);
  const path = [start];
  for (const { from, to, height } of fromHeight(stretches, start.z)) {
    if (height !== path.at(-1)?.z) path.push({ x: from.x, y: from.y, z: height });
    path.push({ x: to.x, y: to.y, z: height });
  }
  return { path, cost, rough: rough > GRAZE, climb };
}

export const endOf = ({ path }: Route): Spot => must(path.at(-1), 'the end of a route');

/** The start of a way, as far as an allowance goes and `isFree` lets it stop. It may end part of the way up a wall. */
export function cutShort(
  gait: Gait,
  start: Spot,
  way: readonly Stretch[],
  allowance: number,
  isFree: (spot: Spot) => boolean,
): Route | undefined {
  const stretches = fromHeight(way, start.z);
  const meter = new Meter(gait, start.z);
  /** Each makes the last stretch of a shorter way, from the nearest stop to the furthest. */
  const stops: { after: number; last: Stretch }[] = [];
  for (const [index, stretch] of stretches.entries()) {
    const { from, to, height } = stretch;
    const rise = height - meter.z;
    const room = Math.floor(meter.room(allowance, meter.wayOnto(stretch)));
    if (rise !== 0) {
      const z = meter.z + Math.sign(rise) * Math.min(Math.abs(rise), room);
      const point = index === 0 && rise < 0 ? from : along(from, bearing(from, to), rise > 0 ? -HANG : HANG);
      stops.push({ after: index, last: { ...stretch, to: point, length: 0, height: z } });
      if (Math.abs(rise) > room) break;
    }
    meter.cross(stretch, 0);
    const length = Math.min(stretch.length, meter.room(allowance, stretch.rough ? 'rough' : 'level'));
    for (let gone = length % BACK_OFF; gone <= length + 0.01; gone += BACK_OFF)
      stops.push({
        after: index,
        last: { ...stretch, to: between(from, to, gone / (stretch.length || 1)), length: gone },
      });
    if (length < stretch.length) break;
    meter.cross(stretch);
  }
  for (const { after, last } of stops.reverse()) {
    if (!isFree({ x: last.to.x, y: last.to.y, z: last.height })) continue;
    const route = routeOver(gait, start, [...stretches.slice(0, after), last]);
    if (route.cost <= allowance) return route.cost > 0 ? route : undefined;
  }
  return undefined;
}
