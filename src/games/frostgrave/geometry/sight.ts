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
const COLUMNS = [0, -0.85, 0.85];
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

function hides({ shape, height }: Screen, from: Spot, to: Spot): boolean {
  const span = height > Math.min(from.z, to.z) ? shape.span(from, to, 0) : undefined;
  return span !== undefined && from.z + (to.z - from.z) * (to.z > from.z ? span[0] : span[1]) < height;
}

function near<Thing extends Screen>(screens: readonly Thing[], a: Body, b: Body): Thing[] {
  const margin = Math.max(a.radius, b.radius);
  return screens.filter(({ shape }) => shape.span(a.at, b.at, margin));
}

/** Whether any line is clear between the middle or the sides of two heads. Figures never block sight. */
export function sees(board: Board, veils: readonly Screen[], one: Body, other: Body): boolean {
  // Always working from the same end makes sight mutual to the last digit.
  const [a, b] = (one.at.x - other.at.x || one.at.y - other.at.y) < 0 ? [one, other] : [other, one];
  if (touching(a, b)) return true;
  const screens: Screen[] = [...near(board.solids, a, b), ...near(veils, a, b)];
  return COLUMNS.some((here) =>
    COLUMNS.some((there) => {
      const [from, to] = [spotOn(a, a, b, here, EYE), spotOn(b, a, b, there, EYE)];
      return !screens.some((screen) => hides(screen, from, to));
    }),
  );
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
  const spots = COLUMNS.flatMap((column) => ROWS.map((row) => spotOn(target, shooter, target, column, row)));
  const covered = new Set<Spot>();
  let intervening = 0;
  const weigh = (hidden: readonly Spot[], touches: (body: Body) => boolean, liesBetween = false): void => {
    if (hidden.length === 0 && !liesBetween) return;
    if (touches(target)) for (const spot of hidden) covered.add(spot);
    else if (!touches(shooter)) intervening++;
  };
  for (const solid of near(board.solids, shooter, target))
    weigh(
      spots.filter((spot) => hides(solid, eye, spot)),
      ({ at, radius }) => solid.shape.holds(at, radius + HUGGING),
      // A low piece hides nothing from far off, but is in the way all the same.
      hides(solid, shooter.at, target.at),
    );
  for (const body of bystanders)
    if (distanceToSegment(body.at, shooter.at, target.at) < body.radius + target.radius)
      weigh(
        spots.filter((spot) => standsBetween(body, eye, spot)),
        (other) => touching(body, other),
      );
  const cover = covered.size === 0 ? 'none' : covered.size >= spots.length * NEARLY_ALL ? 'heavy' : 'light';
  return { cover, intervening };
}

/** Whether any figure hides any part of a target. */
export function isScreened(bystanders: readonly Body[], shooter: Body, target: Body): boolean {
  const eye = spotOn(shooter, shooter, target, 0, EYE);
  const spots = COLUMNS.flatMap((column) => ROWS.map((row) => spotOn(target, shooter, target, column, row)));
  return bystanders.some((body) => spots.some((spot) => standsBetween(body, eye, spot)));
}
