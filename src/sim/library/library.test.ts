import { describe, expect, it } from 'vitest';
import { createGame } from './index';

const QUEST = 'nerekhall/a-demonstration';

function play(game, isDone) {
  const answers = [];
  while (!isDone(game)) {
    const [{ seat }] = game.decisions;
    answers.push(game.botAnswer(seat));
    game.answer(seat, answers.at(-1));
  }
  return answers;
}

const isHeroesTurn = ({ round, decisions: [{ seat, topic }] }) => round > 1 && topic === 'act' && seat !== 'overlord';
const ending = (game) => ({ answers: play(game, ({ outcome }) => outcome), outcome: game.outcome });

async function midGame() {
  const game = await createGame(QUEST, { seed: 3, options: { heroes: 2 } });
  play(game, isHeroesTurn);
  return [game, game.decisions[0].seat];
}

describe('the library', { timeout: 30_000 }, () => {
  it('forks a game that goes on the same way, unless it is given other dice', async () => {
    const [game] = await midGame();
    const [same, other] = [game.fork(), game.fork(99)];

    const original = ending(game);

    expect(ending(same)).toEqual(original);
    expect(ending(other).answers).not.toEqual(original.answers);
  });

  it("imagines games that look the same to the seat, with the overlord's hand dealt again", async () => {
    const [game, seat] = await midGame();

    const imagined = [1, 2, 3].map((seed) => game.imagine(seat, seed));

    for (const each of imagined) expect([each.view(seat), each.decisions]).toEqual([game.view(seat), game.decisions]);
    expect(new Set(imagined.map((each) => JSON.stringify(each.view('overlord')))).size).toBe(3);
  });

  it('imagines nothing in the middle of an attack', async () => {
    const [game] = await midGame();
    play(game, ({ decisions }) => decisions[0].topic.startsWith('surge'));

    expect(game.imagine(game.decisions[0].seat, 1)).toBeUndefined();
  });

  it('hands out only copies', async () => {
    const [game, seat] = await midGame();
    const before = JSON.stringify([game.view(seat), game.decisions]);

    game.view(seat).phases.length = 0;
    game.decisions[0].options.length = 0;

    expect(JSON.stringify([game.view(seat), game.decisions])).toBe(before);
  });

  it('names what is wrong with a request, and changes nothing', async () => {
    const [game, seat] = await midGame();
    const before = game.decisions;

    expect(() => game.answer(seat, 'fly')).toThrow('not one of the choices');
    expect(() => game.answer('overlord', 'end')).toThrow('"overlord" is not being asked');
    expect(() => game.view('hero9')).toThrow('There is no seat "hero9"');
    expect(() => game.botAnswer(seat, 'standart')).toThrow('standard');
    expect(() => game.fork(-1)).toThrow('A seed is a whole number');
    expect(game.decisions).toEqual(before);
    await expect(createGame('nerekhal')).rejects.toThrow('nerekhall');
    await expect(createGame(QUEST, { options: { heros: 2 } })).rejects.toThrow('heroes');
  });
});
