import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellsUnder, stepsOf, UPRIGHT } from './base';
import { cellAt, xOf, yOf } from './cell';
import { Grid, UNREACHABLE } from './grid';
import { legsOf, Search } from './search';

const floor = (width, height) =>
  Array.from({ length: width * height }, (_, index) => cellAt(1 + (index % width), 1 + Math.floor(index / width)));

describe('lines', () => {
  const grid = new Grid(floor(12, 12));

  it('cross exactly the cells that the cross-product test names', () => {
    const anyCell = fc.constantFrom(...grid.cells);
    fc.assert(
      fc.property(anyCell, anyCell, (a, b) => {
        const crossed = [];
        grid.lineIsClear(a, b, (cell) => !crossed.push(cell));
        const [dx, dy] = [xOf(b) - xOf(a), yOf(b) - yOf(a)];
        const between = (of, cell) => (of(cell) - of(a)) * (of(cell) - of(b)) <= 0;
        const expected = grid.cells
          .filter((cell) => cell !== a && cell !== b && between(xOf, cell) && between(yOf, cell))
          .filter((c) => 2 * Math.abs(dx * (yOf(c) - yOf(a)) - dy * (xOf(c) - xOf(a))) < Math.abs(dx) + Math.abs(dy));
        expect(crossed.sort((p, q) => p - q)).toEqual(expected);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('stop at a closed door, its midpoint included', () => {
    const door = [1, 2].map((y) => [cellAt(2, y), cellAt(3, y)]);
    const corridor = new Grid(floor(4, 2), door);
    expect(corridor.lineIsClear(cellAt(2, 1), cellAt(3, 2))).toBe(false);
    expect(corridor.lineIsClear(cellAt(1, 1), cellAt(4, 1))).toBe(false);
    expect(corridor.distancesFrom(cellAt(1, 1))(cellAt(3, 1))).toBe(UNREACHABLE);
  });
});

describe('bases', () => {
  it.each([
    ['1x2', 1],
    ['2x3', 4],
  ])('turn a %s base about the half that stays', (size, kept) => {
    for (const pose of [cellAt(5, 5), cellAt(5, 5) + UPRIGHT]) {
      const turns = stepsOf(size, pose).filter((step) => Math.abs(step) > UPRIGHT / 2);
      expect(turns).toHaveLength(4);
      for (const step of turns)
        expect(cellsUnder(size, pose + step).filter((cell) => cellsUnder(size, pose).includes(cell))).toHaveLength(
          kept,
        );
    }
  });
});

describe('search', () => {
  it('finds the cheapest way round a dear cell, within its budget', () => {
    const grid = new Grid(floor(4, 2));
    const routes = Search.run(cellAt(1, 1), 2, {
      expand(from, search) {
        for (const next of grid.neighbours(from.pose)) search.step(next, next === cellAt(2, 1) ? 2 : 1, 0);
      },
    });
    const route = routes.find(({ pose }) => pose === cellAt(3, 1));
    expect(legsOf(route).map(({ pose }) => pose)).toEqual([cellAt(2, 2), cellAt(3, 1)]);
    expect(routes.some(({ pose }) => xOf(pose) === 4)).toBe(false);
  });
});
