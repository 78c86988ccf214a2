import { must } from '../../../kernel/lists';
import { along, type Box, distance, type Point, rounded } from './point';

/** A half-plane: inside is where `x · nx + y · ny ≤ limit`. */
interface Side {
  nx: number;
  ny: number;
  limit: number;
}

/** A place where a path may bend round something. A line touches it there only if it runs nearly across the normal. */
export interface Corner extends Point {
  nx: number;
  ny: number;
  slack: number;
}

/** The shares of a segment at which it enters and leaves a shape. */
export type Span = readonly [number, number];

export function signedArea(outline: readonly Point[]): number {
  return outline.reduce((sum, a, index) => {
    const b = must(outline[(index + 1) % outline.length], 'a corner');
    return sum + (a.x * b.y - b.x * a.y) / 2;
  }, 0);
}

export function isConvex(outline: readonly Point[]): boolean {
  const turn = Math.sign(signedArea(outline));
  return (
    turn !== 0 &&
    outline.every((a, index) => {
      const b = must(outline[(index + 1) % outline.length], 'a corner');
      return (
        distance(a, b) > 0 && outline.every((p) => turn * ((b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)) >= 0)
      );
    })
  );
}

export function centreOf(outline: readonly Point[]): Point {
  const sum = outline.reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 });
  return rounded({ x: sum.x / outline.length, y: sum.y / outline.length });
}

/** A rectangle whose length lies along `angle`. */
export function oblong(centre: Point, length: number, width: number, angle = 0): Point[] {
  const [behind, ahead] = [along(centre, angle, -length / 2), along(centre, angle, length / 2)];
  const across = angle + Math.PI / 2;
  return [
    along(behind, across, -width / 2),
    along(ahead, across, -width / 2),
    along(ahead, across, width / 2),
    along(behind, across, width / 2),
  ];
}

/** What is left of a polygon on the side of a line, through `point`, that `angle` points to. */
export function cutAt(outline: readonly Point[], point: Point, angle: number): Point[] {
  const ahead = ({ x, y }: Point): number => (x - point.x) * Math.cos(angle) + (y - point.y) * Math.sin(angle);
  const kept = outline.flatMap((a, index) => {
    const b = must(outline[(index + 1) % outline.length], 'a corner');
    const share = ahead(a) / (ahead(a) - ahead(b));
    const crossing =
      share > 0 && share < 1 ? [rounded({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share })] : [];
    return ahead(a) >= 0 ? [a, ...crossing] : crossing;
  });
  return kept.filter((a, index) => distance(a, must(kept[(index + 1) % kept.length], 'a corner')) > 2);
}

/**
 * A convex polygon that can be grown by any margin. Growing it by a base's radius gives the places where that base
 * would overlap it. Sharp corners get a bevel, so that they grow nearly round.
 */
export class Shape {
  readonly box: Box;
  private readonly sides: Side[];

  constructor(outline: readonly Point[]) {
    const points = signedArea(outline) > 0 ? outline : outline.toReversed();
    const edges = points.map((a, index) => {
      const b = must(points[(index + 1) % points.length], 'a corner');
      return { a, nx: (b.y - a.y) / distance(a, b), ny: (a.x - b.x) / distance(a, b) };
    });
    this.sides = edges.flatMap(({ a, nx, ny }, index) => {
      const before = must(edges.at(index - 1), 'an edge');
      const side = { nx, ny, limit: a.x * nx + a.y * ny };
      if (before.nx * nx + before.ny * ny > 0.6) return [side];
      const length = Math.hypot(before.nx + nx, before.ny + ny);
      const [bx, by] = [(before.nx + nx) / length, (before.ny + ny) / length];
      return [{ nx: bx, ny: by, limit: a.x * bx + a.y * by }, side];
    });
    const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
    this.box = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }

  /** How far outside it a point is. Inside, this is negative. */
  clearance({ x, y }: Point): number {
    let most = Number.NEGATIVE_INFINITY;
    for (const { nx, ny, limit } of this.sides) most = Math.max(most, x * nx + y * ny - limit);
    return most;
  }

  /** The direction out through the side nearest to a point. */
  outward({ x, y }: Point): number {
    const side = this.sides.reduce((a, b) => (x * b.nx + y * b.ny - b.limit > x * a.nx + y * a.ny - a.limit ? b : a));
    return Math.atan2(side.ny, side.nx);
  }

  holds(point: Point, margin: number): boolean {
    return !this.isClearOf(point, point, margin) && this.clearance(point) < margin;
  }

  span(from: Point, to: Point, margin: number): Span | undefined {
    if (this.isClearOf(from, to, margin)) return undefined;
    let enter = 0;
    let leave = 1;
    for (const { nx, ny, limit } of this.sides) {
      const start = from.x * nx + from.y * ny - limit - margin;
      const end = to.x * nx + to.y * ny - limit - margin;
      if (start >= 0 && end >= 0) return undefined;
      if (start >= 0) enter = Math.max(enter, start / (start - end));
      else if (end >= 0) leave = Math.min(leave, start / (start - end));
    }
    return enter < leave ? [enter, leave] : undefined;
  }

  corners(margin: number): Corner[] {
    return this.sides.flatMap((b, index) => {
      const a = must(this.sides.at(index - 1), 'a side');
      const turn = a.nx * b.ny - a.ny * b.nx;
      if (Math.abs(turn) < 0.02) return [];
      const [first, second] = [a.limit + margin, b.limit + margin];
      const length = Math.hypot(a.nx + b.nx, a.ny + b.ny);
      const { x, y } = rounded({ x: (first * b.ny - second * a.ny) / turn, y: (second * a.nx - first * b.nx) / turn });
      const slack = Math.sqrt((1 - a.nx * b.nx - a.ny * b.ny) / 2);
      return [{ x, y, nx: (a.nx + b.nx) / length, ny: (a.ny + b.ny) / length, slack }];
    });
  }

  /** A quick test by boxes. A grown corner sticks out less than half as far again as the margin. */
  private isClearOf(from: Point, to: Point, margin: number): boolean {
    const { left, top, right, bottom } = this.box;
    const room = margin * 1.5;
    return (
      Math.max(from.x, to.x) < left - room ||
      Math.min(from.x, to.x) > right + room ||
      Math.max(from.y, to.y) < top - room ||
      Math.min(from.y, to.y) > bottom + room
    );
  }
}
