import { describe, expect, it } from 'vitest';
import { Engine } from '../../../kernel/engine';
import { unique } from '../../../kernel/lists';
import { Random } from '../../../kernel/random';
import { content } from '../content';
import { Scene } from '../rules/scene';
import { adviceFor } from './coach';
import { lessonScenario } from './scenario';
import { CHAPTERS } from './stage';

const { rules } = lessonScenario();
const SEATS = ['hero1', 'hero2'];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);

/** Does as the coach says, after `strays` answers of its own, picked at random. */
function play(seed, strays = 0) {
  const engine = Engine.start(rules, {}, seed);
  const random = Random.seeded(seed);
  const steps = [];
  while (engine.open.length > 0 && steps.length < 400) {
    const decision = steps.length < strays ? random.pick(engine.open) : engine.open[0];
    const advice = adviceFor(new Scene(content, rules.view(engine.state, SEATS)), decision);
    // By default a standing order answers these, and the player never sees them.
    const unasked = ['fatigue', 'early-door'].includes(decision.standing?.order) || decision.kind !== 'one';
    if (unasked || (decision.topic === 'react' && advice.choice.action.type === 'pass')) {
      engine.answer(decision.seat, decision.suggested);
      continue;
    }
    steps.push(advice);
    engine.answer(decision.seat, (steps.length <= strays ? random.pick(decision.options) : advice.choice).key);
  }
  return { steps, state: engine.state };
}

describe('the guided dungeon', () => {
  it('deals the same kit whatever the seed', () => {
    const kits = seeds(5).map((seed) =>
      Engine.start(rules, {}, seed).state.heroes.map(({ skills, equipped }) => unique([...skills, ...equipped]).sort()),
    );
    for (const kit of kits)
      expect(kit).toEqual([
        ['axe', 'chain-mail', 'healing-potion', 'parry', 'tough', 'weapon-mastery'],
        ['blinding-light', 'healing-potion', 'inner-fire', 'leather-armor', 'swift', 'willpower'],
      ]);
  });

  it.each(seeds(10))('teaches every chapter in order, and is won, with seed %i', (seed) => {
    const { steps, state } = play(seed);
    expect(state.outcome?.winner).toBe('heroes');
    expect(unique(steps.map(({ chapter }) => chapter))).toEqual(CHAPTERS);
    const tried = steps.map(({ choice }) => choice.action);
    expect(tried.map(({ type }) => type)).toEqual(expect.arrayContaining(['move', 'door', 'attack', 'chest', 'order']));
    expect(tried.some(({ type, bought }) => type === 'spend' && Object.keys(bought).length > 0)).toBe(true);
    expect(steps.length).toBeLessThan(80);
  });

  it('is lost to the dungeon, since it has no overlord', () => {
    const [engine, random] = [Engine.start(rules, {}, 5), Random.seeded(5)];
    while (!engine.outcome) {
      const { seat, kind, options, suggested } = engine.open[0];
      engine.answer(seat, kind === 'one' ? random.pick(options).key : suggested);
    }
    expect(engine.outcome).toEqual({ winner: 'dungeon', text: expect.not.stringContaining('overlord') });
  });

  it.each(seeds(10))('leads a player who has wandered off to the end, with seed %i', (seed) => {
    expect(play(seed, 10 * seed).state.outcome).not.toBeNull();
  });
});
