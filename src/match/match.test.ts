import { describe, expect, it } from 'vitest';
import { ask } from '../kernel/flow';
import { Refusal } from './errors';
import { ERRAND_ANSWERS } from './match';
import { Harness } from './testing/harness';
import { toy, toyRules } from './testing/toy';

const LONG = { rounds: 5000, goal: 100_000 };
const asked = (game) => game.now.decisions.map(({ seat, topic }) => `${seat} ${topic}`);

async function shopped(beginning, scenario) {
  const game = await Harness.start(beginning, scenario);
  for (const { seat } of game.now.decisions) await game.answer(seat, 'ready');
  return game;
}

describe('decision ids', () => {
  it('stay the same while others shop, even through the prompts of their steps', async () => {
    const game = await Harness.start({ config: { heroes: 4 } });
    const [ann, dan] = [game.idOf('ann'), game.idOf('dan')];
    await game.answer('ann', 'buy', 1);
    await game.answer('bob', 'ready');
    await game.restart();
    expect(game.idOf('dan')).toBe(dan);
    expect(game.idOf('ann')).not.toBe(ann);
  });

  it('are never used again, after an undo either', async () => {
    const game = await Harness.start();
    const first = game.idOf('ann');
    await game.answer('ann', 'buy');
    const second = game.idOf('ann');
    await game.send({ type: 'undo' });
    expect([first, second]).not.toContain(game.idOf('ann'));
    await expect(game.send({ type: 'answer', decision: first, answer: 'ready' })).rejects.toThrow('no longer open');
  });

  it('let only one of two answers to a decision through', async () => {
    const game = await shopped({ config: { heroes: 1 } });
    const answer = { type: 'answer', decision: game.idOf('ann'), answer: 'rest' };
    const results = await Promise.allSettled([game.send(answer), game.send(answer)]);
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
    expect(game.now.view.round).toBe(2);
  });
});

describe('a refused command', () => {
  it.each([
    [{ type: 'answer', decision: 'ann:1', answer: 'fly' }, 'not one of the choices'],
    [{ type: 'answer', decision: 'bob:1', answer: 'ready' }, 'no longer open'],
    [{ type: 'undo' }, 'nothing to take back'],
    [{ type: 'hold', seat: 'anne', holder: 'person' }, 'Did you mean "ann"?'],
    [{ type: 'hold', seat: 'ann', holder: 'constructor' }, 'cannot be held by "constructor"'],
    [{ type: 'standing', seats: ['ann'], order: 'duble', mode: 'ask' }, 'Did you mean "double"?'],
    [{ type: 'standing', seats: ['ann'], order: 'double', mode: 'allways' }, 'Did you mean "always"?'],
    [{ type: 'standing', seats: ['ann', '__proto__'], order: 'double', mode: 'always' }, 'no seat "__proto__"'],
    [{ type: 'errand', orders: 7 }, 'Say which round'],
    [{ type: 'errand', orders: { restUntil: 3 } }, 'nothing to do'],
    [{ type: 'correct', correction: null }, 'Name a digger'],
    [{ type: 'correct', correction: { seat: 'ann', gold: -1 } }, 'would break the game: Gold is below zero'],
    [{ type: 'go-back', landmark: '9.9' }, 'can no longer go back'],
  ])('says why and changes nothing: %j', async (command, reason) => {
    const game = await Harness.start({ holders: { bob: 'standard' } });
    const [history, shown] = [structuredClone(game.history), game.now];
    const refusal = await game.send(command).catch((error) => error);
    expect(refusal).toBeInstanceOf(Refusal);
    expect(refusal.message).toContain(reason);
    await game.send({ type: 'resume' });
    expect(game.history).toEqual(history);
    expect(game.now).toEqual({ ...shown, frames: [] });
  });
});

describe('bots', () => {
  it('shop at once, but let the person take their turn first', async () => {
    const game = await Harness.start({ holders: { bob: 'standard' } });
    expect(game.now.seats.map(({ deciding }) => deciding)).toEqual([true, false]);
    await game.answer('ann', 'ready');
    expect(game.now.seats.map(({ deciding }) => deciding)).toEqual([true, true]);
    expect(game.puzzles).toHaveLength(1);
    await game.answer('ann', 'rest');
    expect(game.now.view.round).toBe(2);
  });

  it('see only their own hand, and their decisions and secrets never reach the person', async () => {
    const game = await shopped({ config: LONG, holders: { bob: 'standard' } });
    await game.answer('ann', 'search', ...Array(15).fill('rest'));
    const [ann, bob] = game.stored.position.checkpoint.diggers;
    const sent = JSON.stringify([game.received, await game.log()]);
    expect(bob.hand.length).toBeGreaterThan(0);
    expect(bob.hand.filter((charm) => sent.includes(charm))).toEqual([]);
    expect(sent).toContain(ann.hand[0]);
    expect(sent).not.toContain('"seat":"bob"');
    expect(JSON.stringify(game.puzzles)).not.toContain(ann.hand[0]);
  });

  it('play a game alone a step at a time, resting for the spectators, and the same way for a seed', async () => {
    const play = (seed) => Harness.start({ seed, holders: { ann: 'random', bob: 'standard' } });
    const [game, again, other] = [await play(5), await play(5), await play(6)];
    expect(game.now.outcome).not.toBeNull();
    expect(Math.max(...game.updates.map(({ frames }) => frames.length))).toBeLessThanOrEqual(3);
    expect(game.rests.filter(Boolean).length).toBeGreaterThan(10);
    expect(again.history).toEqual(game.history);
    expect(await other.log()).not.toEqual(await game.log());
  });

  it('take a seat in the middle of a step, and give it back', async () => {
    const game = await shopped();
    await game.answer('ann', 'dig');
    await game.send({ type: 'hold', seat: 'ann', holder: 'standard' });
    expect(asked(game)).toEqual(['bob turn']);
    await game.send({ type: 'hold', seat: 'ann', holder: 'person' });
    await game.answer('bob', 'rest');
    expect(asked(game)).toEqual(['ann turn', 'bob turn']);
  });
});

describe('standing orders', () => {
  it('answer for their seat alone, without the question ever being shown', async () => {
    const game = await shopped();
    await game.send({ type: 'standing', seats: ['ann'], order: 'double', mode: 'always' });
    await game.restart();
    await game.answer('ann', 'dig');
    expect(JSON.stringify(game.updates.map(({ decisions }) => decisions))).not.toContain('"topic":"double"');
    expect(game.history[0].entries.at(-1).cause).toMatchObject({ by: 'standing', answer: 'yes' });
    await game.answer('bob', 'dig');
    expect(asked(game)).toEqual(['bob double']);
    expect(game.now.seats.map(({ standing }) => standing.double)).toEqual(['always', 'ask']);
  });
});

describe('errands', () => {
  it('go on through the turns of bots until they answer nothing, and are undone in one go', async () => {
    const game = await shopped({ config: LONG, holders: { bob: 'standard' } });
    const [before, shown] = [game.stored.position, game.updates.length];
    await game.send({ type: 'errand', orders: { restUntil: 5 } });
    expect([game.now.view.round, asked(game)]).toEqual([5, ['ann turn']]);
    expect(game.updates.slice(shown, -1).flatMap(({ decisions }) => decisions)).toEqual([]);
    await game.send({ type: 'undo' });
    expect(game.stored.position).toEqual(before);
  });

  it('stop at an event', async () => {
    const game = await shopped();
    await game.send({ type: 'errand', orders: { restUntil: 9, stopAt: 'Round 3' } });
    expect([game.now.view.round, asked(game)]).toEqual([3, ['ann turn', 'bob turn']]);
  });

  it('are capped', async () => {
    const game = await shopped({ config: { ...LONG, heroes: 1 } });
    await game.send({ type: 'errand', orders: { restUntil: 5000 } });
    expect(game.now.view.round).toBe(1 + ERRAND_ANSWERS);
  });
});

describe('when something fails', () => {
  it('a rule that throws leaves the game where it was, and holds standing orders until the person acts', async () => {
    const game = await shopped({ config: { cursed: true } });
    const before = game.stored;
    await expect(game.answer('ann', 'open-the-tomb')).rejects.toThrow('The tomb is cursed');
    expect(game.now.failure).toContain('The tomb is cursed');
    expect(game.stored).toEqual(before);
    await game.answer('ann', 'rest');
    expect([game.now.failure, asked(game)]).toEqual([null, ['bob turn']]);
  });

  it.each([
    ['throwing', 'The bot is confused'],
    ['illegal', 'The illegal bot gave an illegal answer to "outfit"'],
  ])('a %s bot is not asked again until the person resumes', async (level, failure) => {
    const game = await Harness.start({ holders: { bob: level } });
    expect(game.now.failure).toContain(failure);
    await game.send({ type: 'hold', seat: 'bob', holder: 'standard' });
    expect(game.puzzles).toHaveLength(1);
    await game.send({ type: 'resume' });
    expect([game.now.failure, game.now.view.diggers[1].done]).toEqual([null, true]);
  });

  it('a view that throws is a failed rule too', async () => {
    const view = (state, seats) => (state.round === 2 ? state.missing.field : toyRules.view(state, seats));
    const game = await shopped({ config: { heroes: 1 } }, { ...toy(), rules: { ...toyRules, view } });
    await expect(game.answer('ann', 'rest')).rejects.toThrow('last good position');
    expect([game.now.view.round, game.stored.position.checkpoint.round]).toEqual([1, 1]);
  });

  it('a move that cannot be stored is refused, and plays out the same once it can', async () => {
    const [game, untroubled] = [await shopped(), await shopped()];
    const shown = game.updates.length;
    game.diskFull = true;
    await expect(game.answer('ann', 'dig')).rejects.toThrow('could not be saved');
    expect(game.updates).toHaveLength(shown);
    game.diskFull = false;
    for (const each of [game, untroubled]) await each.answer('ann', 'dig', 'no');
    expect(game.history).toEqual(untroubled.history);
  });
});

describe('a later release', () => {
  const releaseWith = (step) => ({ ...toy(), rules: { ...toyRules, step } });

  it('that asks otherwise asks again, and replaces the history of that step', async () => {
    const game = await shopped();
    await game.answer('ann', 'dig');
    const rolled = (await game.log()).at(-1);
    await game.restart(
      releaseWith(function* (played) {
        const options = ['on', 'off'].map((key) => ({ key, label: key, action: null }));
        yield* ask({ kind: 'one', seat: 'ann', topic: 'lamp', prompt: 'Lamp?', options, suggested: 'on' });
        yield* toyRules.step(played);
      }),
    );
    expect([asked(game), await game.log()]).toEqual([['ann lamp'], ['Round 1']]);
    await game.answer('ann', 'on', 'dig');
    expect(await game.log()).toEqual(['Round 1', rolled]);
  });

  it('that throws halfway through a stored step opens at the decision before', async () => {
    const game = await shopped();
    await game.answer('ann', 'dig');
    const emit = () => {
      throw new Error('New bug');
    };
    await game.restart(releaseWith((played) => toyRules.step({ ...played, emit })));
    expect(asked(game)).toEqual(['ann turn', 'bob turn']);
  });
});

it('stores no more for a late answer than for an early one, and reads no old history for it', async () => {
  const game = await shopped({ config: { ...LONG, heroes: 1 } });
  game.chunksRead = 0;
  for (let round = 0; round < 600; round++) await game.answer('ann', 'rest');
  const size = (chunk) => JSON.stringify(chunk).length;
  expect(size(game.history[5])).toBeLessThan(size(game.history[2]) * 1.05);
  expect(game.chunksRead).toBe(0);
  expect(await game.log()).toHaveLength(1201);
});

it('gives an errand the view that it began with, even where views share objects with the game', async () => {
  const scenario = {
    ...toy(),
    rules: { ...toy().rules, view: (state) => state },
    errand: (_, begun) => ({
      answer: ({ round }) => (round < begun.round + 2 ? 'rest' : undefined),
      stopsAt: () => false,
    }),
  };
  const game = await Harness.start({ config: { heroes: 1 } }, scenario);
  await game.answer('ann', 'ready');
  await game.send({ type: 'errand', orders: {} });
  expect(game.now.view.round).toBe(3);
});
