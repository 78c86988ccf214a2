import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { Engine } from '../kernel/engine';
import { Scenarios } from '../match/scenarios';
import { completeConfig } from '../match/setup';
import { allSides, playOut } from './play';

const SCENARIOS = {
  descent1: ['descent-quest', 'tomb-of-ice/cauldron-of-tears', 'tomb-of-ice/the-hive', 'road-to-legend'],
  descent2: ['nerekhall/a-demonstration', 'nerekhall/widespread-panic', 'nerekhall'],
  frostgrave: ['frostgrave/skirmish', 'frostgrave/alone-in-the-crypt'],
};
/** The first standard game is played whole, or a long way into a campaign. The others stop early. */
const capOf = (level, seed) => (level === 'standard' && seed === 1 ? 3000 : 600);

const withKeysSorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Every question with its legal answers, every answer given, and the state at the end. */
function playthrough(scenario, level, seed) {
  const config = completeConfig(scenario.settings, {});
  const engine = Engine.start(scenario.rules, config, seed, { rollout: true });
  const hash = createHash('sha256');
  const plan = { config, seed, cap: capOf(level, seed), levels: allSides(scenario, level) };
  const { ending, rounds, decisions } = playOut(scenario, plan, engine, (decision, answer) => {
    const { seat, topic, options = [], suggested } = decision;
    hash.update(JSON.stringify([seat, topic, options.map(({ key }) => key), suggested, answer]));
    engine.answer(seat, answer);
  });
  const digest = hash.update(JSON.stringify(engine.state, withKeysSorted)).digest('hex').slice(0, 16);
  return `${scenario.info.id} ${level} ${seed}: ${ending.side ?? ending.type}, round ${rounds}, ${decisions} decisions, ${digest}\n`;
}

// A change made for speed must leave these as they are. After a change to a rule or a bot, renew them with `vitest -u`.
it.each(Object.entries(SCENARIOS))(
  'plays the golden games of %s as recorded',
  { timeout: 120_000 },
  async (game, ids) => {
    const scenarios = new Scenarios(catalog);
    let record = '';
    for (const id of ids) {
      const scenario = await scenarios.load({ scenario: id });
      for (const level of ['random', 'standard'])
        for (const seed of [1, 2]) record += playthrough(scenario, level, seed);
    }
    await expect(record).toMatchFileSnapshot(`golden/${game}.txt`);
  },
);
