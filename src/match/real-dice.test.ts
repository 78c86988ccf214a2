import { describe, expect, it } from 'vitest';
import { roll } from '../kernel/flow';
import { FOUNDER } from './company';
import { readSave, SAVE_FORMAT, SAVE_VERSION } from './save';
import { Harness } from './testing/harness';
import { toy, toyRules } from './testing/toy';

const VEY = 'vey';
const D6 = { id: 'd6', sides: 6 };

/** The toy mine, in which Bob rolls against a cave-in whenever somebody rests. */
const shaky = {
  ...toy(),
  rules: {
    ...toyRules,
    *step(game) {
      const types = [];
      yield* toyRules.step({ ...game, emit: (event) => types.push(event.type) && game.emit(event) });
      if (types.includes('rested')) yield* roll([D6, D6], { seat: 'bob', prompt: 'Bob ducks.' });
    },
  },
};

const tap = (game, faces, player = FOUNDER) => game.send({ type: 'roll', roll: game.now.roll.id, faces }, player);
const lastLine = async (game) => (await game.log()).at(-1);

async function digging(beginning = {}, scenario = toy()) {
  const game = await Harness.start({ realDice: 'own', ...beginning }, scenario);
  for (const { seat } of game.now.decisions) await game.answer(seat, 'ready');
  return game;
}

async function withFriend(beginning, scenario) {
  const game = await digging({ seedKnown: true, ...beginning }, scenario);
  await game.send({ type: 'hold', seat: 'bob', holder: 'empty' });
  await game.send({ type: 'join', name: 'Vey', seats: ['bob'] }, VEY);
  const heard = await game.watch(VEY);
  return { game, veys: () => heard.findLast(({ type }) => type === 'update') };
}

describe('alone', () => {
  it('stops at a roll, asks nothing else, and plays on with the face that is tapped', async () => {
    const game = await digging();
    await game.answer('ann', 'dig');
    expect(game.now).toMatchObject({ decisions: [], roll: { player: FOUNDER, prompt: 'ann digs.', dice: [D6] } });
    await tap(game, [4]);
    expect([await lastLine(game), game.now.roll, game.now.decisions[0].topic]).toEqual(['ann rolls 5', null, 'double']);
  });

  it('rolls for the player just as it would have without real dice', async () => {
    const [real, plain] = [await digging(), await digging({ realDice: 'none' })];
    for (const game of [real, plain]) await game.answer('ann', 'dig');
    await tap(real, undefined);
    expect([await real.log(), real.stored.position.random]).toEqual([await plain.log(), plain.stored.position.random]);
  });

  it.each([
    [[6], 'Die 1 (d6) has no face 6. Its faces are numbered from 0 to 5.'],
    [[-1], 'has no face -1'],
    [[1.5], 'has no face 1.5'],
    [[1, 2], 'Give one face for each die: 1, not 2.'],
    [[], 'Give one face for each die: 1, not 0.'],
  ])('refuses the faces %j, and still waits', async (faces, reason) => {
    const game = await digging();
    await game.answer('ann', 'dig');
    const before = game.stored;
    await expect(tap(game, faces)).rejects.toThrow(reason);
    expect(game.stored).toEqual(before);
    await tap(game, [0]);
    expect(await lastLine(game)).toBe('ann rolls 1');
  });

  it('takes back a wrong face, refuses the old request, and then takes back the move', async () => {
    const game = await digging();
    await game.answer('ann', 'dig');
    const { id } = game.now.roll;
    await tap(game, [0]);
    await game.send({ type: 'undo' });
    await expect(game.send({ type: 'roll', roll: id, faces: [0] })).rejects.toThrow('not waiting for that roll');
    await tap(game, [5]);
    expect((await game.log()).filter((line) => line.includes('rolls'))).toEqual(['ann rolls 6']);
    await game.send({ type: 'undo' });
    await game.send({ type: 'undo' });
    expect([game.now.roll, game.now.decisions[0].topic]).toEqual([null, 'turn']);
  });

  it('is still waiting for the same roll after a restart, and in a save', async () => {
    const game = await digging();
    await game.answer('ann', 'dig');
    const [{ roll: awaited }, { sequence }] = [game.now, game.match];
    await game.restart();
    expect([game.now.roll, game.match.sequence]).toEqual([awaited, sequence]);
    await tap(game, [2]);
    const setup = { scenario: 'toy', config: {}, seed: 1, files: {} };
    const save = { format: SAVE_FORMAT, version: SAVE_VERSION, setup, ...game.stored, history: game.history };
    expect(readSave(structuredClone(save))).toEqual(save);
  });

  it('loses no roll to a full disk', async () => {
    const game = await digging();
    await game.answer('ann', 'dig');
    game.diskFull = true;
    await expect(tap(game, [1])).rejects.toThrow('could not be saved');
    await expect(game.send({ type: 'real-dice', realDice: 'none' })).rejects.toThrow('could not be saved');
    game.diskFull = false;
    await tap(game, [3]);
    expect([await lastLine(game), game.stored.position.stopsForDice]).toEqual(['ann rolls 4', true]);
  });

  it.each([
    ['own', null],
    ['all', 'bob digs.'],
  ])('with %s, a bot’s roll is asked for: %s', async (realDice, prompt) => {
    const game = await digging(
      { realDice, holders: { bob: 'digger' } },
      { ...toy(), bots: { digger: (_, { suggested }) => suggested } },
    );
    await game.answer('ann', 'rest');
    expect([game.now.roll?.prompt ?? null, game.now.view.round]).toEqual([prompt, prompt ? 1 : 2]);
  });

  it('makes the awaited roll as the dice are put away, and no undo brings them out again', async () => {
    const game = await digging();
    await game.answer('ann', 'dig');
    await tap(game, [0]);
    await game.answer('ann', 'no');
    await game.answer('bob', 'dig');
    await game.send({ type: 'real-dice', realDice: 'none' });
    expect([game.now.roll, await lastLine(game)]).toEqual([null, expect.stringMatching(/^bob rolls/)]);
    for (let undos = 0; undos < 3; undos++) await game.send({ type: 'undo' });
    expect([game.now.roll, game.now.decisions[0].topic]).toEqual([null, 'double']);
    expect((await game.log()).filter((line) => line.includes('rolls'))).toHaveLength(1);
  });

  it('keeps dice that were brought out in mid-game through an undo and a correction', async () => {
    const game = await digging({ realDice: 'none' });
    await game.answer('ann', 'rest');
    await game.send({ type: 'real-dice', realDice: 'own' });
    await game.send({ type: 'undo' });
    await game.send({ type: 'correct', correction: { seat: 'ann', gold: 3 } });
    await game.answer('ann', 'dig');
    expect(game.now.roll.prompt).toBe('ann digs.');
  });

  it('holds an errand at each roll, and then goes on with it', async () => {
    const game = await digging({}, shaky);
    await game.send({ type: 'errand', orders: { restUntil: 2 } });
    for (const round of [1, 2]) {
      expect(game.now.roll.prompt).toBe('Bob ducks.');
      await tap(game, [0, 0]);
      expect(game.now.view.round).toBe(round);
    }
    expect([game.now.roll, game.now.decisions.length]).toEqual([null, 2]);
  });

  it('leaves the dice of an errand that skips them to the generator', async () => {
    const game = await digging(
      {},
      { ...shaky, errand: (orders) => ({ ...shaky.errand(orders), skipsRealDice: true }) },
    );
    await game.send({ type: 'errand', orders: { restUntil: 3 } });
    expect([game.now.roll, game.now.view.round]).toEqual([null, 3]);
  });
});

describe('with a friend', () => {
  it('brings out real dice only by consent', async () => {
    const { game, veys } = await withFriend({ realDice: 'none' });
    await game.send({ type: 'real-dice', realDice: 'own' });
    expect(veys().company).toMatchObject({
      realDice: 'none',
      proposal: { text: expect.stringContaining('real dice') },
    });
    await game.send({ type: 'consent', proposal: veys().company.proposal.id, agree: true }, VEY);
    expect(veys().company.realDice).toBe('own');
  });

  it('lets only the roller tap, shows the others that they did, and takes it back only by consent', async () => {
    const { game, veys } = await withFriend();
    await game.answer('ann', 'dig');
    expect(veys().roll.player).toBe(FOUNDER);
    await expect(tap(game, [0], VEY)).rejects.toThrow('not yours to roll');
    await tap(game, [5]);
    expect(veys().frames[0].events.map(({ text }) => text)).toEqual([
      '\u2068Host\u2069 taps in a roll.',
      'ann rolls 6',
    ]);
    expect(game.now.undo).toBe('consent');
  });

  it('rolls for an absent player in another’s move, and never in their own', async () => {
    const { game } = await withFriend({}, shaky);
    await game.answer('ann', 'rest');
    expect(game.match.awaited).toBe(VEY);
    await game.match.standInFor(VEY);
    expect(game.now.roll).toBeNull();

    await game.send({ type: 'answer', decision: `bob:${game.stored.table.asked.bob.count}`, answer: 'dig' }, VEY);
    await game.match.standInFor(VEY);
    expect([game.match.awaited, game.now.roll.player]).toEqual([undefined, VEY]);
    await game.send({ type: 'hold', seat: 'bob', holder: 'standard' });
    expect([game.now.roll, game.now.view.round]).toEqual([null, 2]);
  });
});
