import { expect, test } from 'vitest';
import { cellAt, SOUTH } from '../../../../grid/cell';
import { percent } from '../../../../kernel/words';
import { describeSpace } from './describe';
import { sceneWith, viewWith } from './testing/views';

test.each([
  [0, '0%'],
  [0.001, '<1%'],
  [5 / 6, '83%'],
  [0.999, '>99%'],
  [1, '100%'],
])('a chance of %f reads %s', (chance, text) => {
  expect(percent(chance)).toBe(text);
});

test('a space in the wind says which way it blows', () => {
  const namesIn = (area) => {
    const story = { ...viewWith().story, wind: { area, toward: SOUTH, pinned: [] } };
    return describeSpace(sceneWith({ story }), cellAt(3, 3)).map(({ name }) => name);
  };
  expect([namesIn(0), namesIn(1)]).toEqual([['Wind to the south'], []]);
});
