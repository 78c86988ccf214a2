import { expect, test } from 'vitest';
import { cellAt } from '../../../../grid/cell';
import { boxOfFigure, swallowedBy, whereaboutsOf } from './layout';
import { heroAt, monsterAt, sceneWith } from './testing/views';

test('a swallowed hero is looked for at the swallower, and one in town nowhere', () => {
  const beast = monsterAt('beast', cellAt(3, 2));
  const eaten = { ...heroAt(0), at: null, swallowedBy: 'beast' };
  const shopper = { ...heroAt(0), id: 'shopper', at: null };
  const scene = sceneWith({ heroes: [shopper, eaten], monsters: [beast] });
  expect(whereaboutsOf(scene, eaten)).toEqual(boxOfFigure(scene, beast));
  expect(whereaboutsOf(scene, shopper)).toBeUndefined();
  expect(swallowedBy(scene, beast)).toBe(eaten);
});
