import { expect, it } from 'vitest';
import { Engine } from '../kernel/engine';
import { readSave } from '../match/save';
import { completeConfig } from '../match/setup';
import { toy } from '../match/testing/toy';
import { allSides, playOut, playRecorded, playRollout } from './play';

const scenario = toy();
const planFor = (level, config, seed = 1) => ({
  config: completeConfig(scenario.settings, config),
  levels: allSides(scenario, level),
  seed,
  cap: 1000,
});

function answersGiven(plan) {
  const engine = Engine.start(scenario.rules, plan.config, plan.seed);
  const given = [];
  const { decisions } = playOut(scenario, plan, engine, (decision, answer) => {
    given.push({ ...decision, wasFirst: decision === engine.open[0] });
    engine.answer(decision.seat, answer);
  });
  return { given, decisions };
}

it('has the first open seat answer for standard bots, and any for random ones', () => {
  const wereFirst = (level) => answersGiven(planFor(level, { heroes: 4 })).given.every(({ wasFirst }) => wasFirst);
  expect([wereFirst('standard'), wereFirst('random')]).toEqual([true, false]);
});

it('does not count a decision with one answer', () => {
  const { given, decisions } = answersGiven(planFor('random', { heroes: 4 }, 2));
  const forced = given.filter(({ options }) => options?.length === 1).length;
  expect(forced).toBeGreaterThan(0);
  expect(decisions).toBe(given.length - forced);
});

it('records the very game that the rollout plays', () => {
  const plan = planFor('random', { rounds: 80, goal: 9999 });
  const { save, ...result } = playRecorded(scenario, plan);
  expect(result).toEqual(playRollout(scenario, plan));
  const { history, position } = readSave(JSON.parse(JSON.stringify(save)));
  expect([history.length > 1, position.checkpoint.round]).toEqual([true, 81]);
});

it('saves a game that throws at its last good position', () => {
  const { ending, save } = playRecorded(scenario, planFor('random', { cursed: true }));
  expect(ending).toEqual({ type: 'error', message: 'The tomb is cursed' });
  expect(new Engine(scenario.rules, save.position).open[0].topic).toBe('turn');
});
