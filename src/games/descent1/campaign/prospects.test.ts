import { expect, test } from 'vitest';
import { Scene } from '../rules/scene';
import { realmContent } from './content';
import { darkProspects, nextStage, siegeAt, sieges } from './prospects';
import { campaignOf } from './table';
import { overland } from './testing/campaign';

const heroes = ['mordrog', 'ispher', 'lyssa', 'zyla'].map((hero) => ({ hero }));
const sceneAt = (stage, options) => new Scene(realmContent, overland(stage, { heroes, ...options }).state);

test.each([
  ['party', 0, 5],
  ['party', 3, 2],
  ['party', 4, 1],
  ['overlord', 3, 1],
])('in the %s stage, Tamalir with %i tokens and one besieger is rolled for in %i weeks', (stage, siege, weeks) => {
  const scene = sceneAt(stage, {
    campaign: { lieutenants: { 'sir-alric-farrow': 'tamalir' } },
    arrange: ({ state }) => Object.assign(campaignOf(state).cities.tamalir, { siege }),
  });
  expect(sieges(scene)).toMatchObject([{ city: 'tamalir', tokens: siege, breaksAt: 4, weeks }]);
});

test('Thaadd rolls a second die, and a city with nobody at its gate is never rolled for', () => {
  const scene = sceneAt('party', { campaign: { lieutenants: { 'thaadd-the-destroyer': 'forge' } } });
  expect(siegeAt(scene, 'forge').chance).toBeCloseTo(5 / 9);
  expect(siegeAt(scene, 'tamalir').chance).toBeCloseTo(1 / 3);
  expect(siegeAt(scene, 'tamalir').weeks).toBeUndefined();
});

test("the next stage counts both sides' conquest", () => {
  expect(nextStage(sceneAt('party', { conquest: [50, 30] }))).toEqual({ name: 'Silver', at: 200, left: 120 });
});

test("the overlord's prospects include what is too dear, and say what else a card waits for", () => {
  const prospects = darkProspects(sceneAt('party', {}));
  expect(prospects.find(({ card }) => card === 'iron-hide')).toMatchObject({ name: 'Iron Hide', waitsFor: undefined });
  expect(prospects.some(({ does, waitsFor }) => does === 'plot-card' && waitsFor?.includes('Silver'))).toBe(true);
});
