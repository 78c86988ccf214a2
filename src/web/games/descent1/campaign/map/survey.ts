import type { Realm, Trail } from '../../../../../games/descent1/campaign/realm';
import { must } from '../../../../../kernel/lists';
import { type Box, grown, type Point } from '../../../../board/geometry';
import { chanceAt, spread } from '../../../../board/scenery/chance';

/** Map pixels to a unit of the realm's own measure. */
const SCALE = 2;

export const pointOf = ({ x, y }: Point): Point => ({ x: x * SCALE, y: y * SCALE });

export const squareAt = ({ x, y }: Point, reach: number): Box => grown({ x, y, width: 0, height: 0 }, reach);

/** What the camera shows of Terrinoth, and the sheet that it is painted on. */
export const EXTENT: Box = { x: 0, y: -20 * SCALE, width: 1000 * SCALE, height: 750 * SCALE };
export const SHEET: Box = grown(EXTENT, 280);

// biome-ignore format: a list of points
const HEADLANDS = [
  [5, 25], [60, -12], [140, 14], [225, 4], [300, -22], [400, -8], [452, 26], [520, -12], [610, 22], [690, 30],
  [760, -16], [850, 4], [895, 66], [962, 104], [962, 178], [1010, 236], [996, 320], [940, 358], [992, 408],
  [972, 482], [992, 562], [934, 628], [896, 712], [800, 726], [748, 664], [696, 728], [600, 738], [532, 684],
  [474, 676], [404, 706], [352, 672], [292, 728], [204, 704], [164, 652], [104, 726], [16, 700], [-10, 612],
  [40, 560], [-12, 496], [16, 424], [84, 388], [64, 336], [98, 298], [16, 256], [-2, 182], [36, 128], [-12, 84],
] as const;

/** Splits each stretch of a line again and again, pushing each new point aside. */
export function meander(points: readonly Point[], rounds: number, wander: number): Point[] {
  if (rounds === 0) return [...points];
  const finer = points.flatMap((to, index) => {
    const from = points[index - 1];
    if (!from) return to;
    const aside = spread(chanceAt(to.x + from.x, to.y + from.y, 'meander'), wander);
    return [{ x: (from.x + to.x) / 2 - (to.y - from.y) * aside, y: (from.y + to.y) / 2 + (to.x - from.x) * aside }, to];
  });
  return meander(finer, rounds - 1, wander);
}

export const COAST: readonly Point[] = meander(
  [...HEADLANDS, HEADLANDS[0]].map(([x, y]) => pointOf({ x, y })),
  4,
  0.24,
);

/** The points that a trail passes through. */
export function courseOf({ places }: Realm, { ends }: Trail): Point[] {
  return meander(
    ends.map((id) => pointOf(must(places[id], `the place ${id}`))),
    3,
    0.1,
  );
}

/** A smooth line near some points, from the first to the last. */
export function curveThrough(points: readonly Point[]): string {
  const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  return points
    .map((point, index) => {
      const next = points[index + 1];
      if (index === 0 || !next) return `${index === 0 ? 'M' : 'L'}${at(point)}`;
      return `Q${at(point)} ${at({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
    })
    .join('');
}
