import { distanceBetween, type Point } from '../../../board/geometry';

/** The city is an ellipse round the inn, which stands at the origin. */
export const WALL = { x: 470, y: 350 };
export const STREETS = 11;

/** A point at some share of the way from the inn to the wall. */
export function inCity(turn: number, share: number): Point {
  const angle = turn * 2 * Math.PI;
  const bulge = 1 + 0.045 * Math.sin(3 * angle + 1) + 0.03 * Math.sin(5 * angle);
  return { x: Math.sin(angle) * WALL.x * share * bulge, y: -Math.cos(angle) * WALL.y * share * bulge };
}

/** From the inn at 0 to a quest's door at 1. The street goes on to the wall. */
export const onStreet = (street: number, share: number): Point =>
  inCity(street / STREETS + 0.014 * Math.sin(share * 5 + street * 2), share * (street % 2 === 0 ? 0.86 : 0.74));

export const samples = (count: number, at: (share: number) => Point): Point[] =>
  Array.from({ length: count + 1 }, (_, step) => at(step / count));

export const lineThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

export const RIVER = samples(90, (share) => ({
  x: 2400 * (share - 0.5),
  y: 135 + 60 * Math.sin(share * 15 + 0.5) - 420 * (share - 0.5),
}));

export const ROADS = [
  ...Array.from({ length: STREETS }, (_, street) =>
    samples(36, (share) => onStreet(street, share * (street % 2 === 0 ? 1.15 : 1.34))),
  ),
  ...[0.36, 0.66].map((ring) => samples(120, (turn) => inCity(turn, ring))),
];

export interface House extends Point {
  degrees: number;
  width: number;
  depth: number;
  shade: number;
}

/** The same for the same number, from 0 to 1. */
const scatter = (seed: number): number => Math.abs(Math.sin(seed * 127.1) * 43_758.5) % 1;

export function housesOfCity(): House[] {
  const roads = ROADS.flat();
  const isNear = (points: readonly Point[], at: Point, gap: number): boolean =>
    points.some((point) => distanceBetween(point, at) < gap);
  return [0.2, 0.28, 0.44, 0.51, 0.58, 0.735, 0.8, 0.865, 0.93].flatMap((ring) => {
    const count = Math.round(ring * 104);
    return Array.from({ length: count }, (_, place): House => {
      const seed = ring * 977 + place;
      return {
        ...inCity(place / count, ring + (scatter(seed) - 0.5) * 0.016),
        degrees: (360 * place) / count + (scatter(seed + 0.3) - 0.5) * 16,
        width: 15 + scatter(seed + 0.5) * 8,
        depth: 13 + scatter(seed + 0.7) * 8,
        shade: scatter(seed + 0.9),
      };
    }).filter((house) => !isNear(roads, house, 15) && !isNear(RIVER, house, 35));
  });
}
