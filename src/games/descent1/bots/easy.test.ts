import { describe, expect, it } from 'vitest';
import { playTurn, standardOf } from '../testing/bots';
import { table } from '../testing/table';
import { easyBot } from './easy';

const swordsman = { hero: 'tester', equipped: ['sword'] };
const easyTurn = (play, seat) => playTurn(play, seat, easyBot(play.content, standardOf(play)));

describe('the easy bot', () => {
  it('spreads its attacks', () => {
    const tough = { monster: 'beastman', gives: { maxWounds: 6 } };
    const play = table('mAk', { A: swordsman, m: tough, k: { ...tough, wounds: 6 } }, { overlord: {} });
    expect(easyTurn(play, 'hero1').find((answer) => answer.startsWith('attack'))).toBe('attack:sword:m');
  });

  it('advances where the standard bot battles', () => {
    const legend = { A: swordsman, m: { monster: 'skeleton' }, k: { monster: 'skeleton' } };
    const [easy, standard] = [table('mAk', legend, { overlord: {} }), table('mAk', legend, { overlord: {} })];
    expect(playTurn(standard, 'hero1', standardOf(standard))).toContain('declare:battle');
    expect(easyTurn(easy, 'hero1')).toContain('declare:advance');
  });

  it('forgets its feats until it is badly hurt', () => {
    const playsIt = (wounds) => {
      const legend = {
        A: { ...swordsman, wounds, hand: ['follow-through'] },
        m: { monster: 'beastman', gives: { maxWounds: 2 } },
      };
      const play = table('Am', legend, { overlord: {} });
      easyTurn(play, 'hero1');
      return play.log.includes('Tester plays Follow Through.');
    };
    expect([playsIt(0), playsIt(7)]).toEqual([false, true]);
  });

  it('strikes the hero beside it, though it could finish another', () => {
    const legend = { A: { hero: 'tester' }, B: { hero: 'tester', wounds: 11 }, m: { monster: 'beastman' } };
    expect(easyTurn(table('Am..B', legend, { overlord: {} }), 'overlord')).toContain('attack:natural:hero1');
  });

  it('holds a spawn card back for a round', () => {
    const overlord = { hand: ['beastman-war-party'], threat: 4 };
    const play = table('A..######\n##.......\n##.......', { A: { hero: 'tester' } }, { overlord });
    const spawns = () => easyTurn(play, 'overlord').includes('play:beastman-war-party');
    expect([spawns(), spawns()]).toEqual([false, true]);
  });
});
