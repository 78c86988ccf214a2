/** A character of a drawn map, by its column and row from 0. */
export interface Spot {
  x: number;
  y: number;
  letter: string;
}

const WALLS = '# ';

/** The spaces of a map drawn in characters. `#` and blanks are wall, so rows may be of any length. */
export function spotsOf(drawing: string): Spot[] {
  return drawing
    .split('\n')
    .flatMap((row, y) => Array.from(row, (letter, x) => ({ x, y, letter })))
    .filter(({ letter }) => !WALLS.includes(letter));
}

/** Splits spots into groups that are joined side to side, or by `linked`. */
export function clustersOf(spots: readonly Spot[], linked: (a: Spot, b: Spot) => boolean = () => false): Spot[][] {
  const left = new Set(spots);
  const clusters: Spot[][] = [];
  for (const first of left) {
    const cluster = [first];
    left.delete(first);
    for (const spot of cluster)
      for (const other of left)
        if (
          (Math.abs(spot.x - other.x) + Math.abs(spot.y - other.y) === 1 || linked(spot, other)) &&
          left.delete(other)
        )
          cluster.push(other);
    clusters.push(cluster);
  }
  return clusters;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boxAround(points: readonly { x: number; y: number }[]): Box {
  const box = { left: Number.POSITIVE_INFINITY, top: Number.POSITIVE_INFINITY, right: -1, bottom: -1 };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** Whether two boxes overlap or touch, so that no wall would fit between them. */
export function boxesMeet(a: Box, b: Box): boolean {
  return a.left <= b.right + 1 && b.left <= a.right + 1 && a.top <= b.bottom + 1 && b.top <= a.bottom + 1;
}
