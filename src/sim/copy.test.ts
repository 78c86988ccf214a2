import { expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { Engine } from '../kernel/engine';
import { copyUnder } from '../kernel/rule-set';
import { Scenarios } from '../match/scenarios';
import { completeConfig } from '../match/setup';
import { allSides, playOut } from './play';

/** Every object that could be edited. A frozen one may be shared. */
const partsOf = (value) =>
  typeof value !== 'object' || value === null || Object.isFrozen(value)
    ? []
    : [value, ...Object.values(value).flatMap(partsOf)];

it.each(['descent-quest', 'tomb-of-ice/cauldron-of-tears', 'road-to-legend', 'nerekhall/a-demonstration'])(
  'copies the states of %s whole, and shares nothing that can change',
  async (id) => {
    const scenario = await new Scenarios(catalog).load({ scenario: id });
    const config = completeConfig(scenario.settings, {});
    const engine = Engine.start(scenario.rules, config, 1, { rollout: true });
    const plan = { config, seed: 1, cap: 200, levels: allSides(scenario, 'random') };
    let answers = 0;
    const { ending } = playOut(scenario, plan, engine, ({ seat }, answer) => {
      engine.answer(seat, answer);
      if (answers++ % 10 > 0) return;
      const copy = copyUnder(scenario.rules, engine.state);
      const originals = new Set(partsOf(engine.state));
      expect(JSON.stringify(copy)).toBe(JSON.stringify(engine.state));
      expect(partsOf(copy).filter((part) => originals.has(part))).toEqual([]);
    });
    expect(ending).not.toMatchObject({ type: 'error' });
  },
);
