import { describe, expect, it } from 'vitest';
import { faultIn, randomAnswer } from './decision';
import { bury, deckOf, draw } from './deck';
import { Engine, IllegalAnswer, RuleFailure } from './engine';
import { ask, roll } from './flow';
import { clone } from './json';
import { Random } from './random';

const d6 = { id: 'd6', sides: 6 };
const pick = (topic, keys) => ({
  kind: 'one',
  seat: 'a',
  topic,
  prompt: topic,
  options: keys.map((key) => ({ key, label: key, action: null })),
  suggested: keys[0],
});

function race(step) {
  return {
    setup: () => ({ score: 0, deck: deckOf(['x', 'y']) }),
    seats: () => [{ id: 'a', side: 'a', name: 'A' }],
    step,
    view: ({ score }) => ({ score }),
    imagine: clone,
    outcome: ({ score }) => (score >= 30 ? { winner: 'a', text: 'Home' } : undefined),
    check() {},
  };
}

const pushYourLuck = (firstTopic = 'go') =>
  race(function* ({ state, emit }) {
    if ((yield* ask(pick(firstTopic, ['roll', 'break']))) === 'break') {
      state.score = -1;
      throw new Error('broken card');
    }
    const [face] = yield* roll([d6]);
    state.score += face + 1;
    emit({ type: 'rolled', audience: 'all' });
    if ((yield* ask(pick('double', ['no', 'yes']))) === 'yes') state.score += face + 1;
  });

const throughJson = (engine) => JSON.parse(JSON.stringify(engine.position()));

describe('the engine', () => {
  it('reloads to the same game at every prompt, in the middle of a step too', () => {
    const rules = pushYourLuck();
    const engine = Engine.start(rules, {}, 1);
    let twin = Engine.start(rules, {}, 1);
    while (!engine.outcome) {
      const answer = engine.open[0].suggested;
      engine.answer('a', answer);
      twin.answer('a', answer);
      twin = new Engine(rules, throughJson(twin));
      expect([twin.state, twin.open]).toEqual([engine.state, engine.open]);
    }
    expect(engine.open).toEqual([]);
  });

  it('plays the same game as a rollout', () => {
    const scores = [false, true].map((rollout) => {
      const engine = Engine.start(pushYourLuck(), {}, 7, { rollout });
      for (const answer of ['roll', 'yes', 'roll', 'no']) engine.answer('a', answer);
      return engine.state.score;
    });
    expect(scores[0]).toBe(scores[1]);
  });

  it('refuses an illegal answer with a reason, and changes nothing', () => {
    const engine = Engine.start(pushYourLuck(), {}, 1);
    const before = throughJson(engine);
    expect(() => engine.answer('a', 'fly')).toThrow(IllegalAnswer);
    expect(() => engine.answer('b', 'roll')).toThrow('That seat is not being asked.');
    expect(throughJson(engine)).toEqual(before);
  });

  it('goes back to the last decision when a rule throws', () => {
    const engine = Engine.start(pushYourLuck(), {}, 1);
    expect(() => engine.answer('a', 'break')).toThrow(RuleFailure);
    expect(engine.state.score).toBe(0);
    expect(engine.answer('a', 'roll')).toMatchObject({ chance: true, events: [{ type: 'rolled' }] });
  });

  it('asks again where a later release differs, and reuses the dice already seen', () => {
    const engine = Engine.start(pushYourLuck(), {}, 1, { script: () => [4] });
    engine.answer('a', 'roll');
    const later = pushYourLuck('renamed');
    const reopened = new Engine(later, throughJson(new Engine(later, throughJson(engine))));
    expect(reopened.open[0].topic).toBe('renamed');
    reopened.answer('a', 'roll');
    expect(reopened.state.score).toBe(5);
  });

  it('stops a game that never asks anything', () => {
    const silent = race(function* () {});
    expect(() => Engine.start(silent, {}, 1, { rollout: true })).toThrow('without a decision');
  });

  it('draws a buried card last', () => {
    const drawn = [];
    const rules = race(function* ({ state }) {
      bury(state.deck, 'z');
      for (let turn = 0; turn < 4; turn++) drawn.push(yield* draw(state.deck, 'deck'));
      state.score = 30;
    });
    Engine.start(rules, {}, 3);
    expect([drawn.slice(0, 2).sort(), drawn.slice(2)]).toEqual([
      ['x', 'y'],
      ['z', undefined],
    ]);
  });
});

describe('decisions', () => {
  const some = { ...pick('dice', ['a', 'b', 'c']), kind: 'some', min: 1, max: 2, suggested: ['a'] };
  const amount = { kind: 'amount', seat: 'a', topic: 'bid', prompt: 'Bid', min: 0, max: 5, suggested: 0 };
  const one = { ...pick('go', ['a']), barred: [{ key: 'b', reason: 'Too dear.' }] };

  it.each([
    [one, 'b', 'Too dear.'],
    [one, 3, 'Answer with the key of one option.'],
    [some, ['a', 'a'], 'A choice is listed twice.'],
    [some, ['z'], 'One of those is not among the choices.'],
    [some, [], 'Choose from 1 to 2.'],
    [amount, 1.5, 'Answer with a whole number, from 0 to 5.'],
  ])('names the fault in a bad answer (%#)', (decision, answer, fault) => {
    expect(faultIn(decision, answer)).toBe(fault);
  });

  it('gives only legal random answers', () => {
    const random = Random.seeded(1);
    for (let turn = 0; turn < 100; turn++)
      for (const decision of [one, some, amount])
        expect(faultIn(decision, randomAnswer(decision, random))).toBeUndefined();
  });
});
