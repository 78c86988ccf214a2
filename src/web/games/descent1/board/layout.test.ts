import { expect, test } from 'vitest';
import { cellAt, EAST } from '../../../../grid/cell';
import { boxOfFigure, floorPlanOf, swallowedBy, whereaboutsOf } from './layout';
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

const area = (x, rows, more) => ({ setting: 'dungeon', corner: cellAt(x, 1), rows, ...more });

test('a hidden area is not baked, and no wall closes the way into it', () => {
  const areas = [area(1, ['..', '..']), area(3, ['??', '  '], { hidden: true })];
  const plan = floorPlanOf(sceneWith({ map: { areas, doors: [], links: [] } }).board);
  expect(plan.areas).toHaveLength(1);
  expect(plan.doorways).toEqual([{ cells: [cellAt(2, 1), cellAt(2, 1)], facing: EAST, unexplored: true }]);
});

test('a boulder is not baked into the floor that it rolls over', () => {
  const map = { areas: [area(1, ['..', '..'])], doors: [], links: [] };
  const movers = [{ id: 'r1', kind: 'boulder', cells: [cellAt(1, 1)], heading: EAST }];
  expect(floorPlanOf(sceneWith({ map: { ...map, movers } }).board)).toEqual(floorPlanOf(sceneWith({ map }).board));
});
