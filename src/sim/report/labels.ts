import type { MapSketch } from '../../games/observer';
import type { Point } from '../../kernel/decision';
import { minBy } from '../../kernel/lists';

/** A generous width of one letter, in squares. */
const LETTER = 0.29;

/**
 * The middle of each label, on a row of squares. It goes just outside its own squares, where it hides the least:
 * above or below them if it can, or else to one side.
 */
export function placeLabels({ squares, labels = [] }: MapSketch): (Point & { text: string })[] {
  const taken = new Set(squares.map(({ x, y }) => `${x} ${y}`));
  const xs = squares.map(({ x }) => x);
  const [left, right] = [Math.min(...xs) - 1, Math.max(...xs) + 2];
  return labels.flatMap(({ text, squares: own }) => {
    const half = (text.length * LETTER) / 2;
    const under = ({ x, y }: Point): string[] => {
      const first = Math.floor(x - half);
      return Array.from({ length: Math.ceil(x + half) - first }, (_, index) => `${first + index} ${y}`);
    };
    const [ownXs, ownYs] = [own.map(({ x }) => x), own.map(({ y }) => y)];
    const middle = (Math.min(...ownXs) + Math.max(...ownXs) + 1) / 2;
    const top = Math.min(...ownYs);
    const places = own
      .flatMap(({ x, y }) => [
        ...[x, x + 0.5, x + 1].flatMap((across) => [y - 1, y + 1].map((row) => ({ x: across, y: row }))),
        { x: x - half - 0.2, y },
        { x: x + half + 1.2, y },
      ])
      .map(({ x, y }) => ({ x: Math.max(left + half, Math.min(right - half, x)), y }));
    const hidden = (place: Point): number => under(place).filter((key) => taken.has(key)).length;
    const best = minBy(places, (place) => 100 * hidden(place) + Math.abs(place.x - middle) + (place.y - top) / 2);
    for (const key of best ? under(best) : []) taken.add(key);
    return best ? { ...best, text } : [];
  });
}
