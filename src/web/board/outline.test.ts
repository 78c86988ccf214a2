import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt } from '../../grid/cell';
import { sumBy } from '../../kernel/lists';
import { CELL } from './geometry';
import { loopsAround, patchesOf } from './outline';

const areaOf = (loop) =>
  sumBy(loop.entries(), ([index, { x, y }]) => loop.at(index - 1).x * y - x * loop.at(index - 1).y) / 2;

test('the loops round any cells enclose exactly those cells, holes and all', () => {
  const cell = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })).map(([x, y]) => cellAt(x, y));
  fc.assert(
    fc.property(fc.uniqueArray(cell, { maxLength: 30, size: 'max' }), (cells) => {
      expect(sumBy(loopsAround(cells), areaOf)).toBe(cells.length * CELL * CELL);
    }),
    { seed: 1 },
  );
});

test('an inset draws a border in from every side', () => {
  const [loop] = loopsAround([cellAt(1, 1), cellAt(2, 1), cellAt(1, 2)], 4);
  expect(areaOf(loop)).toBe(120 * 120 - 64 * 64);
});

test('cells that touch only at a corner are separate patches', () => {
  expect(patchesOf([cellAt(1, 1), cellAt(2, 2), cellAt(3, 2)]).map((patch) => patch.length)).toEqual([1, 2]);
});
