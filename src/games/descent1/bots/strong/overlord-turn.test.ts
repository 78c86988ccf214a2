import { describe, expect, it } from 'vitest';
import { playTurn } from '../../testing/bots';
import { quest } from '../../testing/overlord';
import { table } from '../../testing/table';

const tester = { hero: 'tester' };
const beastman = { monster: 'beastman' };
const against = { overlord: {} };

describe('the strong overlord', () => {
  it('sends a monster to the hero whom the others can reach too', () => {
    const victim = (drawing) => {
      const rooted = { monster: 'beastman', gives: { speed: -4 } };
      const play = table(drawing, { A: tester, B: tester, m: beastman, k: rooted, n: rooted }, against);
      return playTurn(play, 'overlord').find((answer) => answer.startsWith('attack'));
    };
    expect(victim('kA.m.B.\nn......')).toBe('attack:natural:hero1');
    expect(victim('.A.m.Bk\n......n')).toBe('attack:natural:hero2');
  });

  it('makes way in a passage, so that the next monster can attack too', () => {
    const play = table('Am.k..', { A: { ...tester, gives: { maxWounds: 9 } }, m: beastman, k: beastman }, against);
    expect(playTurn(play, 'overlord').filter((answer) => answer.startsWith('attack'))).toHaveLength(2);
  });

  it('activates a commander before the monsters that it helps', () => {
    const play = table('mA...k\n......', { A: tester, m: beastman, k: { ...beastman, master: true } }, against);
    expect(playTurn(play, 'overlord')[0]).toBe('activate:k');
  });

  it("ends its move in the passage on the heroes' way to a chest", () => {
    const play = table('.m###.\nA.1..C\n..###.', { A: tester, m: beastman }, against);
    playTurn(play, 'overlord');
    expect([play.hero('A').wounds > 0, play.monster('m').at]).toEqual([true, play.at('1')]);
  });

  it('plays the spawn card whose monsters do most, and attacks with them at once', () => {
    const overlord = { hand: ['lone-medusa', 'beastman-war-party'], threat: 4 };
    const play = table('A..######\n##.......\n##.......', { A: tester }, { overlord });
    expect(playTurn(play, 'overlord')).toContain('play:beastman-war-party');
    expect(play.log.filter((line) => line.includes('Beastman attacks')).length).toBeGreaterThan(1);
  });

  it('spends treachery on dark glyphs, unless the deck is to be a surprise', () => {
    const built = (config) => playTurn(quest('cousin-durnog', { building: true, config }), 'overlord');
    expect(built({})).toContain('buy-glyph:summoning');
    expect(built({ surpriseDeck: true })[0]).toBe('suggest');
  });
});
