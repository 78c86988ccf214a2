import type { Point } from '../../../kernel/decision';

export type { Point };

/** Positions are whole hundredths of an inch, from the table's north-west corner. Cards speak in inches. */
export const INCH = 100;

/** A point at a height above the table. */
export interface Spot extends Point {
  z: number;
}

/** Anything on a round base. */
export interface Body {
  at: Spot;
  radius: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Bases this close are in contact, which leaves room for rounding. */
const CONTACT = 8;
/** Figures further apart than this in height cannot touch. */
const ARMS_REACH = INCH;

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Adding 0 turns −0 into 0, which JSON would do anyway. */
export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function along(from: Point, angle: number, length: number): Point {
  return rounded({ x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length });
}

export function between(from: Point, to: Point, share: number): Point {
  return rounded({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
}

/** `count` points evenly round a centre, the first at `angle`. */
export function ring(centre: Point, radius: number, count: number, angle = 0): Point[] {
  const points: Point[] = [];
  for (let step = 0; step < count; step++) points.push(along(centre, angle + (2 * Math.PI * step) / count, radius));
  return points;
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = Math.max(
    0,
    Math.min(1, ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1)),
  );
  return Math.sqrt((from.x + dx * share - point.x) ** 2 + (from.y + dy * share - point.y) ** 2);
}

/** The distance that a ruler would show, from base edge to base edge. */
export function gap(a: Body, b: Body): number {
  const level = Math.max(0, distance(a.at, b.at) - a.radius - b.radius);
  return a.at.z === b.at.z ? level : Math.sqrt(level ** 2 + (a.at.z - b.at.z) ** 2);
}

export function within(a: Body, b: Body, inches: number): boolean {
  return gap(a, b) <= inches * INCH;
}

export function touching(a: Body, b: Body): boolean {
  return distance(a.at, b.at) <= a.radius + b.radius + CONTACT && Math.abs(a.at.z - b.at.z) <= ARMS_REACH;
}

export function overlapping(a: Body, b: Body): boolean {
  return distance(a.at, b.at) < a.radius + b.radius;
}

/** A point, for measuring to. */
export const dot = (at: Spot): Body => ({ at, radius: 0 });

export function inBox({ x, y }: Point, box: Box): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** A length as a player reads it: 2.5″. */
export function inches(length: number): string {
  return `${Math.round(length / 10) / 10}″`;
}

/** The same for a shortfall, which must never read as nothing. */
export function shortBy(length: number): string {
  return `${inches(Math.ceil(length / 10) * 10)} short`;
}
