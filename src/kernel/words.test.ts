import { expect, it } from 'vitest';
import { listed, percent } from './words';

it('never rounds a chance to none or to all', () => {
  expect([0, 0.001, 0.456, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '46%', '>99%', '100%']);
});

it('joins the last of a list with a word', () => {
  expect([[], ['a'], ['a', 'b', 'c']].map((words) => listed(words, 'or'))).toEqual(['', 'a', 'a, b or c']);
});
