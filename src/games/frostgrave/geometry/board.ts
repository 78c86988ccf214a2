import { PIECE_KINDS, type Piece, type PieceRules, type Terrain } from './piece';
import type { Body, Point, Spot } from './point';
import { type Corner, centreOf, Shape } from './shape';

export interface Laid {
  piece: Piece;
  rules: PieceRules;
  shape: Shape;
  height: number;
}

/** A base may rest this far into a piece, which leaves room for rounding. */
export const GIVE = 2;
/** How far from a wall the base of a figure that is climbing it may be. */
const GRIP = 15;

/** Answers questions about the terrain alone. */
export class Board {
  readonly solids: readonly Laid[];
  readonly roughs: readonly Laid[];
  private readonly cornersByRadius = new Map<number, readonly Corner[]>();

  constructor(readonly terrain: Terrain) {
    const laid = terrain.pieces.map((piece) => ({
      piece,
      rules: PIECE_KINDS[piece.kind],
      shape: new Shape(piece.outline),
      height: piece.height,
    }));
    this.solids = laid.filter(({ rules }) => !rules.rough);
    this.roughs = laid.filter(({ rules }) => rules.rough);
  }

  isOnTable({ x, y }: Point, radius: number): boolean {
    return x >= radius && y >= radius && x <= this.terrain.width - radius && y <= this.terrain.depth - radius;
  }

  /** The nearest point at which a base is wholly on the table. */
  keptOn({ x, y }: Point, radius: number): Point {
    const { width, depth } = this.terrain;
    return { x: Math.max(radius, Math.min(width - radius, x)), y: Math.max(radius, Math.min(depth - radius, y)) };
  }

  /** The highest solid piece under a point, or within `margin` of it. */
  topAt(point: Point, margin = 0): Laid | undefined {
    let top: Laid | undefined;
    for (const solid of this.solids)
      if (solid.height > (top?.height ?? 0) && solid.shape.holds(point, margin)) top = solid;
    return top;
  }

  spotAt(point: Point): Spot {
    return { x: point.x, y: point.y, z: this.topAt(point)?.height ?? 0 };
  }

  /** Why a base cannot stand here. Its centre must be on what it stands on, and all of it clear of anything higher. */
  standingFault(point: Point, radius: number): string | undefined {
    if (!this.isOnTable(point, radius)) return 'That is off the table.';
    const top = this.topAt(point, Math.max(0, radius - GIVE));
    if (!top || (top.rules.climb !== 'never' && top.height === this.topAt(point)?.height)) return undefined;
    return `There is no room there: the ${top.rules.name.toLowerCase()} is in the way.`;
  }

  /** Whether a figure is on the ground, on top of something, or part of the way up a wall. */
  supports({ at, radius }: Body): boolean {
    if (this.standingFault(at, radius)) return false;
    const { z } = this.spotAt(at);
    return at.z === z || (at.z > z && at.z <= (this.topAt(at, radius + GRIP)?.height ?? 0));
  }

  /** Where a path may bend: round each piece, and on each flight of stairs. */
  cornersFor(radius: number): readonly Corner[] {
    const known = this.cornersByRadius.get(radius);
    if (known) return known;
    const corners = [...this.solids, ...this.roughs]
      .flatMap(({ piece, rules, shape }) => [
        ...shape.corners(rules.rough ? GIVE : radius + GIVE),
        ...(rules.climb === 'free' ? [{ ...centreOf(piece.outline), nx: 0, ny: 0, slack: 1 }] : []),
      ])
      .filter((corner) => this.isOnTable(corner, radius) && this.topAt(corner, radius - GIVE)?.rules.climb !== 'never');
    this.cornersByRadius.set(radius, corners);
    return corners;
  }
}

const boards = new WeakMap<Terrain, Board>();

/** Freezing the terrain has every clone of the state share it, and so share its board. */
export function boardOf(terrain: Terrain): Board {
  const board = boards.get(terrain) ?? new Board(Object.freeze(terrain));
  boards.set(terrain, board);
  return board;
}
