import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomAnswer } from '../kernel/decision';
import { Random } from '../kernel/random';
import { UNDO_DEPTH } from './changes';
import { Harness } from './testing/harness';
import { toy } from './testing/toy';

const LONG = { rounds: 5000, goal: 100_000 };

async function shopped(beginning) {
  const game = await Harness.start(beginning);
  for (const { seat } of game.now.decisions) await game.answer(seat, 'ready');
  return game;
}

describe('undo', () => {
  it('takes back the answer with the bots and standing orders that followed, after a restart too', async () => {
    const game = await shopped({ holders: { bob: 'standard' } });
    await game.send({ type: 'standing', seats: ['ann'], order: 'double', mode: 'always' });
    const [position, view, log] = [game.stored.position, game.now.view, await game.log()];
    await game.answer('ann', 'dig');
    expect(game.now.view.round).toBe(2);
    await game.restart();
    await game.send({ type: 'undo' });
    expect([game.stored.position, game.now.view, await game.log()]).toEqual([position, view, log]);
    expect(game.now.log.events.map(({ text }) => text)).toEqual(log);
    expect(game.now.seats[0].standing).toEqual({ double: 'always' });
  });

  it('says whether it would pass a roll', async () => {
    const game = await Harness.start();
    const kinds = [game.now.undo];
    for (const [seat, answer] of [
      ['ann', 'ready'],
      ['bob', 'ready'],
      ['ann', 'dig'],
      ['ann', 'no'],
    ]) {
      await game.answer(seat, answer);
      kinds.push(game.now.undo);
    }
    await game.send({ type: 'undo' });
    expect([...kinds, game.now.undo]).toEqual(['none', 'free', 'free', 'past-chance', 'free', 'past-chance']);
  });

  it('takes back an answer with its sequel, unless a roll came between them', async () => {
    const game = await Harness.start();
    const sequel = (seat, answer) => game.send({ type: 'answer', decision: game.idOf(seat), answer, sequel: true });
    const start = game.stored.position;
    await game.answer('ann', 'ready');
    await sequel('bob', 'ready');
    await game.send({ type: 'undo' });
    expect(game.stored.position).toEqual(start);

    await game.answer('ann', 'ready');
    await game.answer('bob', 'ready');
    await game.answer('ann', 'dig');
    const rolled = game.stored.position;
    await sequel('ann', 'no');
    await game.send({ type: 'undo' });
    expect(game.stored.position).toEqual(rolled);
  });

  it('appends to the history, and the same dice come again', async () => {
    const game = await shopped();
    await game.answer('ann', 'dig');
    const [entries, log] = [structuredClone(game.history[0].entries), await game.log()];
    await game.send({ type: 'undo' });
    await game.answer('ann', 'dig');
    expect(game.history[0].entries.slice(0, -2)).toEqual(entries);
    expect(await game.log()).toEqual(log);
  });

  it.each([
    ['a standing order', { type: 'standing', seats: ['ann'], order: 'double', mode: 'never' }],
    ['a bot', { type: 'hold', seat: 'ann', holder: 'standard' }],
  ])('is not played over by %s, across a restart, until the person resumes', async (_, command) => {
    const game = await shopped();
    await game.answer('ann', 'dig', 'yes');
    await game.send(command);
    await game.send({ type: 'undo' });
    await game.restart();
    expect([game.now.paused, game.now.seats[0].deciding]).toEqual([true, true]);
    await game.send({ type: 'resume' });
    expect([game.now.paused, game.now.seats[0].deciding]).toEqual([false, false]);
  });

  it('takes back the end of the game', async () => {
    const game = await shopped({ config: { heroes: 1, goal: 1 } });
    await game.answer('ann', 'dig', 'no');
    expect(game.now.outcome.winner).toBe('heroes');
    await game.send({ type: 'undo' });
    expect([game.now.outcome, game.now.decisions[0].topic]).toEqual([null, 'double']);
  });

  it('goes back across chunks of history, to a bounded depth', async () => {
    const game = await shopped({ config: { ...LONG, heroes: 1 } });
    await game.answer('ann', ...Array(UNDO_DEPTH + 10).fill('rest'));
    while (game.now.undo !== 'none') await game.send({ type: 'undo' });
    expect(game.now.view.round).toBe(11);
    expect((await game.log()).slice(-2)).toEqual(['ann rests in round 10', 'Round 11']);
  });

  it('restores the position, the log and the landmarks after any mix of commands', async () => {
    const commands = fc.array(fc.constantFrom('answer', 'answer', 'answer', 'undo', 'go-back', 'correct', 'restart'), {
      minLength: 40,
      maxLength: 80,
    });
    const property = fc.asyncProperty(fc.nat(), commands, async (seed, kinds) => {
      const random = Random.seeded(seed);
      const game = await shopped({ seed, config: { ...LONG, heroes: 3 }, holders: { cat: 'random' } });
      const present = async () => [game.stored.position, await game.log(), game.now.landmarks];
      const earlier = [];
      for (const kind of kinds) {
        if (kind === 'restart') await game.restart();
        else if (kind === 'undo' && earlier.length > 0) {
          await game.send({ type: 'undo' });
          expect(await present()).toEqual(earlier.pop());
        } else {
          earlier.push(await present());
          const decision = random.pick(game.now.decisions);
          if (kind === 'go-back') await game.send({ type: kind, landmark: random.pick(game.now.landmarks).id });
          else if (kind === 'correct' && decision.topic === 'turn')
            await game.send({ type: kind, correction: { seat: 'ann', gold: random.below(9) } });
          else await game.answer(decision.seat, randomAnswer(decision, random));
        }
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

describe('the referee', () => {
  const giveGold = (gold) => ({ type: 'correct', correction: { seat: 'bob', gold } });

  it('corrects the game, in the log, and can be undone', async () => {
    const game = await shopped();
    await game.send(giveGold(7));
    expect([game.now.view.diggers[1].gold, await game.log()]).toEqual([7, ['Round 1', 'The referee gives bob 7 gold']]);
    await game.send({ type: 'undo' });
    expect([game.now.view.diggers[1].gold, await game.log()]).toEqual([0, ['Round 1']]);
  });

  it("tells the scenario which seats are the person's", async () => {
    const scenario = { ...toy(), correct: (_, __, seats) => `Asked by ${seats.join()}` };
    const game = await Harness.start({ holders: { bob: 'standard' } }, scenario);
    await game.send(giveGold(7));
    expect(await game.log()).toContain('Asked by ann');
  });

  it('can end the game', async () => {
    const game = await shopped();
    await game.send(giveGold(99));
    expect([game.now.outcome.winner, game.now.decisions]).toEqual(['heroes', []]);
  });

  it('waits for the step under way', async () => {
    const game = await shopped();
    await game.answer('ann', 'dig');
    await expect(game.send(giveGold(7))).rejects.toThrow('Finish or undo the action under way');
  });

  it('goes back to a landmark that passed between two decisions', async () => {
    const game = await shopped({ config: { heroes: 1 } });
    await game.answer('ann', 'rest', 'dig', 'no', 'dig');
    expect(game.now.landmarks.map(({ label }) => label)).toEqual(['Round 3', 'Round 2', 'Round 1']);
    await game.send({ type: 'go-back', landmark: game.now.landmarks[1].id });
    expect(game.now.view).toMatchObject({ round: 2, diggers: [{ gold: 0 }] });
    expect(game.now.landmarks.map(({ label }) => label)).toEqual(['Round 2', 'Round 1']);
    const log = ['Round 1', 'ann rests in round 1', 'The referee goes back to: Round 2', 'Round 2'];
    expect(await game.log()).toEqual(log);
    const shown = [game.now.log, ...game.now.frames].flatMap(({ events }) => events);
    expect(shown.map(({ text }) => text)).toEqual(log);
  });
});
