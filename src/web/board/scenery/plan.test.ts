import { expect, test } from 'vitest';
import { cellAt, NORTH } from '../../../grid/cell';
import { Site, sheetsOf } from './plan';
import { layWalls } from './wall-layout';

const room = (left, top) => ({
  setting: 'dungeon',
  spaces: Array.from({ length: 16 }, (_, index) => ({ cell: cellAt(left + (index % 4), top + (index >> 2)) })),
});
const signatures = (areas) => sheetsOf({ areas, doorways: [] }).map(({ signature }) => signature);

function wallsOf(doorways) {
  const [{ plan, box }] = sheetsOf({ areas: [room(10, 10)], doorways });
  return layWalls(new Site(plan, box));
}

test('a new area calls for its neighbours to be baked again, and no others', () => {
  const [far, near] = signatures([room(10, 10), room(40, 10)]);
  const after = signatures([room(10, 10), room(40, 10), room(45, 10)]);
  expect(after[0]).toBe(far);
  expect(after[1]).not.toBe(near);
});

test('a north wall has a face under its top, and a south wall only a top', () => {
  const { kindAt } = wallsOf([]);
  expect([17, 18, 19, 20].map((y) => kindAt(22, y))).toEqual([undefined, 'top', 'face', 'floor']);
  expect([27, 28, 29].map((y) => kindAt(22, y))).toEqual(['floor', 'top', undefined]);
});

test('an unexplored door opens an archway with sides and no far wall', () => {
  const { kindAt } = wallsOf([{ cells: [cellAt(11, 10), cellAt(12, 10)], facing: NORTH, unexplored: true }]);
  expect([16, 17, 18, 19].map((y) => kindAt(22, y))).toEqual([undefined, undefined, 'floor', 'floor']);
  expect([kindAt(21, 18), kindAt(26, 18)]).toEqual(['top', 'top']);
});
