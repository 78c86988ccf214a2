import { expect, it } from 'vitest';
import { sumBy } from '../../kernel/lists';
import { reckon } from './luck';

it.each([
  [[[1, 2, 3, 4, 5, 6]]],
  [
    [
      [null, 4, 3, 4, 2, 2],
      [0, 1, 1],
      [null, null, 5, 0],
    ],
  ],
  [
    [
      [null, null],
      [1, 2],
    ],
  ],
])('gives the mean and variance that every roll of %j comes to', (worths) => {
  const rolls = worths.reduce(
    (sofar, worth) => sofar.flatMap((dice) => worth.map((_, face) => [...dice, { worth, face }])),
    [[]],
  );
  const totals = rolls.map((dice) =>
    dice.some(({ worth, face }) => worth[face] === null) ? 0 : sumBy(dice, ({ worth, face }) => worth[face]),
  );
  const mean = sumBy(totals, (total) => total) / totals.length;
  expect(rolls.map((dice) => reckon(dice).rolled)).toEqual(totals);
  expect(reckon(rolls[0]).expected).toBeCloseTo(mean, 10);
  expect(reckon(rolls[0]).variance).toBeCloseTo(sumBy(totals, (total) => (total - mean) ** 2) / totals.length, 10);
});
