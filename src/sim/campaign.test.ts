import { expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { checkGame } from './conformance';

// Most of the campaign's trials are single fights, so these keep its weeks in the short suite.
const scenario = await catalog.find(({ info }) => info.id === 'road-to-legend').load();
const playing = (config) => ({ ...scenario, coverage: { ...scenario.coverage, configs: () => config } });

it.each([
  ['standard', { fullSetup: true }],
  ['random', { start: 'silver', fullSetup: true }],
])('conforms through the first weeks with %s bots', (level, config) => {
  const { fault, decisions } = checkGame(playing(config), { level, seed: 1, cap: 400, whole: false, thorough: true });
  expect([fault, decisions > 0]).toEqual([undefined, true]);
});

it('conforms through a whole short campaign from Silver', () => {
  const trial = { level: 'standard', seed: 1, cap: scenario.longest, whole: true, thorough: false };
  expect(checkGame(playing({ short: true, start: 'silver' }), trial)).toMatchObject({ fault: undefined, ended: true });
});
