import { describe, expect, it } from 'vitest';
import { doorstep } from '../testing/quest';
import { table } from '../testing/table';
import { standardBot } from './standard';

const swordsman = { hero: 'tester', equipped: ['sword'] };
const dummy = { monster: 'beastman', gives: { maxWounds: 30, speed: -4, damage: -9 } };

/** Lets the bot play out the round, and returns what it chose. */
function playRound(play) {
  const bot = standardBot(play.content);
  const { round } = play.state;
  const answers = [];
  while (play.state.round === round && play.open.length > 0) {
    answers.push(bot(play.view(play.decision.seat), play.decision));
    play.answer(answers.at(-1));
  }
  return answers;
}

describe('the standard bot', () => {
  it('battles what is beside it, and advances on what is not', () => {
    expect(playRound(table('Am', { A: swordsman, m: dummy }))).toContain('declare:battle');
    const answers = playRound(table('A....m', { A: { ...swordsman, fatigue: 0 }, m: dummy }));
    expect(answers).toEqual(expect.arrayContaining(['declare:advance', 'attack:sword:m']));
  });

  it('finishes a monster that it can kill before scratching one that it cannot', () => {
    const answers = playRound(table('mAk', { A: swordsman, m: dummy, k: { monster: 'skeleton' } }));
    expect(answers.find((answer) => answer.startsWith('attack'))).toBe('attack:sword:k');
  });

  it('walks round lava', () => {
    const play = table('Al.m\n....', { A: swordsman, m: dummy });
    playRound(play);
    expect([play.hero('A').wounds, play.monster('m').wounds > 0]).toEqual([0, true]);
  });

  it('drinks when hurt, and rests when tired', () => {
    const answers = playRound(
      table('A', { A: { hero: 'tester', equipped: ['healing-potion'], wounds: 7, fatigue: 0, coins: 0 } }),
    );
    expect(answers).toEqual(expect.arrayContaining(['drink:healing-potion', 'order:rest']));
  });

  it('guards against a monster that it cannot reach', () => {
    expect(playRound(table('A.......m', { A: { ...swordsman, fatigue: 0 }, m: { monster: 'beastman' } }))).toContain(
      'order:guard',
    );
  });

  it('uses a skill and a feat when they tell', () => {
    expect(
      playRound(
        table('A..m', { A: { ...swordsman, skills: ['able-warrior'], fatigue: 2 }, m: dummy }).declare('advance'),
      ),
    ).toContain('use:able-warrior');
    const play = table('Am', {
      A: { ...swordsman, hand: ['follow-through'] },
      m: { monster: 'beastman', gives: { maxWounds: 2 } },
    });
    playRound(play);
    expect(play.log).toContain('Tester plays Follow Through.');
  });

  it('puts on a better weapon, and keeps it on', () => {
    const play = table('A', { A: { ...swordsman, equipped: ['axe'], pack: ['frost-axe'] } });
    playRound(play);
    playRound(play);
    expect(play.hero('A').equipped).toEqual(['frost-axe']);
  });

  it('goes to town when hurt and rich, buys healing and training, and comes back', () => {
    const play = doorstep({
      heroes: { A: { hero: 'mordrog', equipped: ['frost-axe', 'plate-mail'], wounds: 6, coins: 1000 } },
    });
    const answers = [...playRound(play), ...playRound(play)];
    expect(answers).toEqual(expect.arrayContaining(['to-town', 'buy:healing-potion', 'train:melee']));
    expect(play.hero('A').at).not.toBeNull();
  });

  it('fetches a glyph before it opens the next door', () => {
    const play = table(
      '*..A..1\n......1',
      { A: { ...swordsman, coins: 0 } },
      { doors: [{ at: '1', facing: 'east', slots: [0, 8] }] },
    );
    playRound(play);
    expect([play.state.conquest, play.state.map.doors[0].open]).toEqual([8, false]);
  });
});
