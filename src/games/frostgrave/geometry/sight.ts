import { append } from '../../../kernel/lists';
import type { Board } from './board';
import { type Body, distance, distanceToSegment, INCH, type Spot, touching } from './point';
import type { Shape } from './shape';

/** Anything that hides what is behind it, up to a height. */
export interface Screen {
  shape: Shape;
  height: number;
}

export interface Shelter {
  cover: 'none' | 'light' | 'heavy';
  /** Pieces and figures that are in the way, but touch neither the shooter nor the target. */
  intervening: number;
}

/** A figure counts as touching its cover from this far. */
const HUGGING = INCH / 4;
/** Across a base, as shares of its radius. */
const SIDE = 0.85;
const COLUMNS = [0, -SIDE, SIDE];
/** Up a figure, as shares of its height. It sees from the last. */
const ROWS = [0.12, 0.36, 0.64, 0.92];
const EYE = 0.92;
const NEARLY_ALL = 0.75;

/** A figure on a one-inch base is an inch and a quarter tall. A bare point is looked for just above the ground. */
const heightOf = ({ radius }: Body): number => Math.max(INCH / 4, radius * 2.5);

/** A spot on a figure's outline, as it is seen from along the line from `a` to `b`. */
function spotOn(body: Body, a: Body, b: Body, column: number, row: number): Spot {
  const scale = (column * body.radius) / (distance(a.at, b.at) || 1);
  const { x, y, z } = body.at;
  return { x: x - (b.at.y - a.at.y) * scale, y: y + (b.at.x - a.at.x) * scale, z: z + heightOf(body) * row };
}

const sideLine = (a: Body, b: Body, column: number): { from: Spot; to: Spot } => ({
  from: spotOn(a, a, b, column, EYE),
  to: spotOn(b, a, b, column, EYE),
});

function hides({ shape, height }: Screen, from: Spot, to: Spot): boolean {
  const span = height > Math.min(from.z, to.z) ? shape.span(from, to, 0) : undefined;
  return span !== undefined && from.z + (to.z - from.z) * (to.z > from.z ? span[0] : span[1]) < height;
}

function near<Thing extends Screen>(screens: readonly Thing[], a: Body, b: Body): Thing[] {
  const margin = Math.max(a.radius, b.radius);
  const found: Thing[] = [];
  for (const screen of screens) if (screen.shape.span(a.at, b.at, margin)) found.push(screen);
  return found;
}

/** Whether any line is clear between the middle or the sides of two heads. Figures never block sight. */
export function sees(board: Board, veils: readonly Screen[], one: Body, other: Body): boolean {
  // Always working from the same end makes sight mutual to the last digit.
  const [a, b] = (one.at.x - other.at.x || one.at.y - other.at.y) < 0 ? [one, other] : [other, one];
  if (touching(a, b)) return true;
  const screens: Screen[] = near(board.solids, a, b);
  if (veils.length > 0) append(screens, near(veils, a, b));
  if (screens.length === 0) return true;
  const [left, right] = [sideLine(a, b, -SIDE), sideLine(a, b, SIDE)];
  // A convex piece that rises above both heads and crosses both outer lines crosses every line between them.
  const top = Math.max(left.from.z, left.to.z);
  for (const { shape, height } of screens)
    if (height > top && shape.span(left.from, left.to, 0) && shape.span(right.from, right.to, 0)) return false;
  for (const here of COLUMNS) {
    const from = spotOn(a, a, b, here, EYE);
    for (const there of COLUMNS) {
      const to = spotOn(b, a, b, there, EYE);
      if (!screens.some((screen) => hides(screen, from, to))) return true;
    }
  }
  return false;
}

function outlineOf(target: Body, shooter: Body): Spot[] {
  const spots: Spot[] = [];
  for (const column of COLUMNS) for (const row of ROWS) spots.push(spotOn(target, shooter, target, column, row));
  return spots;
}

function standsBetween(body: Body, from: Spot, to: Spot): boolean {
  const share = distance(from, body.at) / distance(from, to);
  const z = from.z + (to.z - from.z) * share;
  return (
    share < 1 &&
    distanceToSegment(body.at, from, to) < body.radius * 0.8 &&
    z >= body.at.z &&
    z < body.at.z + heightOf(body)
  );
}

/** What protects a target from a shot, judged by how many of twelve spots on it each thing hides. */
export function shelterOf(board: Board, bystanders: readonly Body[], shooter: Body, target: Body): Shelter {
  const eye = spotOn(shooter, shooter, target, 0, EYE);
  const solids = near(board.solids, shooter, target);
  const bodies = bystanders.filter(
    ({ at, radius }) => distanceToSegment(at, shooter.at, target.at) < radius + target.radius,
  );
  if (solids.length + bodies.length === 0) return { cover: 'none', intervening: 0 };
  const spots = outlineOf(target, shooter);
  const covered = new Set<Spot>();
  let intervening = 0;
  const weigh = (conceals: (spot: Spot) => boolean, touches: (body: Body) => boolean, liesBetween = false): void => {
    if (touches(target)) {
      for (const spot of spots) if (conceals(spot)) covered.add(spot);
    } else if (!touches(shooter) && (liesBetween || spots.some(conceals))) intervening++;
  };
  for (const solid of solids)
    weigh(
      (spot) => hides(solid, eye, spot),
      ({ at, radius }) => solid.shape.holds(at, radius + HUGGING),
      // A low piece hides nothing from far off, but is in the way all the same.
      hides(solid, shooter.at, target.at),
    );
  for (const body of bodies)
    weigh(
      (spot) => standsBetween(body, eye, spot),
      (other) => touching(body, other),
    );
  const cover = covered.size === 0 ? 'none' : covered.size >= spots.length * NEARLY_ALL ? 'heavy' : 'light';
  return { cover, intervening };
}

/** Whether any figure hides any part of a target. */
export function isScreened(bystanders: readonly Body[], shooter: Body, target: Body): boolean {
  const eye = spotOn(shooter, shooter, target, 0, EYE);
  const spots = outlineOf(target, shooter);
  return bystanders.some((body) => spots.some((spot) => standsBetween(body, eye, spot)));
}
