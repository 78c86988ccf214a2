import { describe, expect, it } from 'vitest';
import { table } from '../testing/table';
import { overlordBot } from './overlord';

const tester = { hero: 'tester' };
const beastman = { monster: 'beastman' };

/** Passes the heroes' turns, lets the bot play the overlord's, and returns what it chose. */
function playOverlord(play) {
  const bot = overlordBot(play.content);
  const { round } = play.state;
  const answers = [];
  while (play.state.round === round && play.open.length > 0) {
    const { decision } = play;
    if (decision.seat === 'overlord') answers.push(bot(play.view('overlord'), decision));
    play.answer(decision.seat === 'overlord' ? answers.at(-1) : play.keys.includes('pass') ? 'pass' : 'end');
  }
  return answers;
}

describe('the standard overlord', () => {
  it('goes for the hero who is worth most, and for one that it can finish', () => {
    const woundsAfter = (A, B) => {
      const play = table('A..m..B', { A, B, m: beastman }, { overlord: {} });
      playOverlord(play);
      return [play.hero('A').wounds, play.hero('B').wounds, play.state.conquest];
    };
    expect(woundsAfter(tester, { ...tester, tokens: { curse: 2 } })).toEqual([0, 5, 5]);
    expect(woundsAfter({ ...tester, wounds: 10 }, { ...tester, tokens: { curse: 1 } })).toEqual([0, 0, 3]);
  });

  it('spawns round the nearest corner, and attacks at once', () => {
    const drawing = 'A..######\n##.......\n##.......';
    const play = table(drawing, { A: tester }, { overlord: { hand: ['beastman-war-party'], threat: 4 } });
    expect(playOverlord(play)).toContain('play:beastman-war-party');
    expect(play.hero('A').wounds).toBeGreaterThan(0);
  });

  it('keeps a trap while it would hardly hurt and threat is short, and springs it to kill', () => {
    const springs = (wounds) => {
      const play = table('A1', { A: { ...tester, wounds } }, { overlord: { hand: ['crushing-block'], threat: 7 } });
      play.declare('run').move('1');
      return overlordBot(play.content)(play.view('overlord'), play.decision);
    };
    expect([springs(0), springs(10)]).toEqual(['pass', 'play:crushing-block']);
  });

  it('opens a door that is in its way, and shoots and falls back', () => {
    const doors = [{ at: '1', facing: 'east' }];
    const walled = table('m1...A\n.1....', { A: tester, m: beastman }, { overlord: {}, doors });
    expect(playOverlord(walled)).toContain('door:door1');
    const open = table('A.m......', { A: tester, m: { monster: 'skeleton' } }, { overlord: {} });
    playOverlord(open);
    expect([open.hero('A').wounds > 0, open.monster('m').at > open.at('m')]).toEqual([true, true]);
  });
});
