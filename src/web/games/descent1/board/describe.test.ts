import { expect, test } from 'vitest';
import { percent } from './describe';

test.each([
  [0, '0%'],
  [0.001, '<1%'],
  [5 / 6, '83%'],
  [0.999, '>99%'],
  [1, '100%'],
])('a chance of %f reads %s', (chance, text) => {
  expect(percent(chance)).toBe(text);
});
