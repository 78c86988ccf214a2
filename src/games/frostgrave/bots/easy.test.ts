import { describe, expect, it } from 'vitest';
import { Random } from '../../../kernel/random';
import { actedBy, position } from '../testing/bots';
import { botAnswer, foe } from '../testing/casting';
import { Play } from '../testing/play';
import { easyBot } from './easy';

const easy = (play, seed = 1) =>
  easyBot(Play.content)(play.view(play.decision.seat), play.decision, Random.seeded(seed));

describe('the easy bot', () => {
  it('fetches a treasure and carries it off', () => {
    const play = position(
      { A: { is: 'thug', at: [18, 30] }, E: foe('thug', [30, 3]) },
      {
        treasures: [
          [18, 27],
          [18, 9],
        ],
      },
    );
    for (let turn = 0; turn < 3; turn++) actedBy(play, 'A', easy);
    expect(play.field.tallies.red.secured).toBe(1);
  });

  it('spreads its shots', () => {
    const play = position({
      A: { is: 'archer', at: [18, 30] },
      E: foe('thug', [12, 14]),
      Carrier: foe('thug', [22, 14], { laden: true }),
    }).activate('A');
    const answers = new Set([1, 2, 3, 4, 5, 6].map((seed) => easy(play, seed)));
    expect([...answers].sort()).toEqual(['shoot:bow:Carrier', 'shoot:bow:E']);
  });

  it('dares no attack spell once it is hurt', () => {
    const cast = (health, bot) => {
      const W = { is: 'wizard', at: [18, 30], spells: ['bone-dart'], health };
      return bot(position({ W, E: foe('thug', [18, 14], { laden: true }) }).activate('W')).startsWith('cast');
    };
    expect([cast(14, easy), cast(6, easy), cast(6, botAnswer)]).toEqual([true, false, true]);
  });
});
