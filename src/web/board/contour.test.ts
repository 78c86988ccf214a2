import { expect, test } from 'vitest';
import { contoursOf } from './contour';

function loopsWhere(holds) {
  const work = contoursOf({ x: 0, y: 0, width: 1000, height: 1000 }, 50, holds);
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}

const fromMiddle = ({ x, y }) => Math.hypot(x - 500, y - 500);

test('a ring is two loops, each much nearer to its rim than the lattice is fine', () => {
  const loops = loopsWhere((point) => fromMiddle(point) <= 410 && fromMiddle(point) >= 180);
  const rims = loops.map((loop) => loop.map(fromMiddle)).sort(([a], [b]) => a - b);
  expect(rims).toHaveLength(2);
  for (const [index, radius] of [180, 410].entries())
    for (const away of rims[index]) expect(Math.abs(away - radius)).toBeLessThan(5);
});

test('a loop goes round in order, and is closed where it meets the edge of the box', () => {
  const [loop, other] = loopsWhere(({ x, y }) => x >= 0 && x < 320 && y >= 0 && y <= 1000);
  expect(other).toBeUndefined();
  for (const [index, { x, y }] of loop.entries())
    expect(Math.hypot(x - loop.at(index - 1).x, y - loop.at(index - 1).y)).toBeLessThan(75);
});

test('there is no loop where nothing holds', () => {
  expect(loopsWhere(() => false)).toEqual([]);
});
