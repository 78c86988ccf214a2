import { expect, it } from 'vitest';
import { catalog } from '../../games/catalog';
import { Engine } from '../../kernel/engine';
import { completeConfig } from '../../match/setup';
import { Harness } from '../../match/testing/harness';
import { toy } from '../../match/testing/toy';
import { allSides, playOut } from '../play';
import { playObserved } from './observe';
import { newRun, planOf } from './run';
import { servedGame } from './served';

const load = (id) => (id === 'toy' ? toy() : catalog.find(({ info }) => info.id === id).load());

// The toy's bot and the second edition's draw on their generators.
it.each([
  ['toy', [3, 4], {}],
  ['nerekhall/a-demonstration', [2], {}],
  ['tomb-of-ice/the-hive', [2], {}],
  ['frostgrave/alone-in-the-crypt', [], {}],
])('serves the very game of %s that was simulated', async (id, sizes, given) => {
  const scenario = await load(id);
  const [config, levels] = [completeConfig(scenario.settings, given), allSides(scenario, 'standard')];
  const run = newRun(scenario, { source: { scenario: id }, config, levels, sizes, seed: 1, cap: 20_000, games: 2 });
  let engine;
  playObserved(scenario, planOf(run, 1), (observed, plan) => {
    engine = Engine.start(observed.rules, plan.config, plan.seed, { rollout: true });
    return playOut(observed, plan, engine);
  });

  const served = await Harness.start(servedGame(scenario, run, 1), scenario);
  expect(engine.outcome).toBeDefined();
  expect(served.stored.position.checkpoint).toEqual(engine.state);
});
