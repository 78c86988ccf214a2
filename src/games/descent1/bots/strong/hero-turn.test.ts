import { describe, expect, it } from 'vitest';
import { playTurn } from '../../testing/bots';
import { quest, questFile } from '../../testing/overlord';
import { table } from '../../testing/table';

const swordsman = { hero: 'tester', equipped: ['sword'], coins: 0 };
const brute = { monster: 'beastman', gives: { maxWounds: 30 } };
const against = { overlord: {} };
const WIN = 'triggers: [{ when: revealed, do: [{ win: Done. }] }]';
const attacks = (answers) => answers.filter((answer) => answer.startsWith('attack'));

describe('a strong hero', () => {
  it('finishes the monster that another hero has wounded', () => {
    const tough = { monster: 'beastman', gives: { maxWounds: 6 } };
    const play = table('mAk', { A: swordsman, m: tough, k: { ...tough, wounds: 7 } }, against);
    expect(attacks(playTurn(play, 'hero1'))[0]).toBe('attack:sword:k');
  });

  it('kills the monster that could kill a wounded friend, before one that could not', () => {
    const firstBlow = (drawing) => {
      const rooted = { monster: 'beastman', gives: { speed: -4 } };
      const legend = { A: { ...swordsman, fatigue: 0 }, B: { hero: 'tester', wounds: 10 }, m: rooted, k: rooted };
      return attacks(playTurn(table(drawing, legend, against), 'hero1'))[0];
    };
    expect([firstBlow('Bm.A.k.'), firstBlow('.m.A.kB')]).toEqual(['attack:sword:m', 'attack:sword:k']);
  });

  it('plugs the passage between the monsters and a wounded friend', () => {
    const legend = { A: { hero: 'tester', gives: { armor: 4 }, fatigue: 0 }, B: { hero: 'tester', wounds: 10 } };
    const play = table('A.###\nB.1.m\n..##k', { ...legend, m: brute, k: brute }, against);
    play.arrange((state) => Object.assign(state.heroes[1], { acted: true }));
    playTurn(play, 'hero1');
    playTurn(play, 'overlord');
    expect(play.log.filter((line) => line.endsWith('attacks Tester.'))).not.toEqual([]);
    expect([play.hero('B').wounds, play.hero('B').at]).toEqual([10, play.at('B')]);
  });

  it('guards against a monster that will come to it', () => {
    const play = table(
      'A......m',
      { A: { ...swordsman, gives: { maxFatigue: -4, damage: 4 } }, m: { monster: 'razorwing' } },
      against,
    );
    expect(playTurn(play, 'hero1')).toContain('order:guard');
  });

  it('strikes and then slips off to town when one more blow would kill it, and stays when it is fit', () => {
    const endsAt = (wounds) => {
      const play = table(
        '@.Am',
        { A: { ...swordsman, wounds, coins: 100 }, m: { ...brute, gives: { maxWounds: 30, damage: -2 } } },
        against,
      );
      expect(attacks(playTurn(play, 'hero1'))).not.toEqual([]);
      return play.hero('A').at;
    };
    expect([endsAt(11), endsAt(0)]).toEqual([null, expect.any(Number)]);
  });

  it('keeps a point of movement for its potion', () => {
    const A = { ...swordsman, equipped: ['sword', 'healing-potion'], fatigue: 0, wounds: 7 };
    expect(playTurn(table('Am', { A, m: brute }, against), 'hero1')).toContain('drink:healing-potion');
  });

  it('lights a glyph and opens a chest in one turn, and goes round the lava', () => {
    const play = table('Al*C\n....', { A: swordsman }, against);
    playTurn(play, 'hero1');
    expect([play.state.markers, play.hero('A').wounds]).toEqual([[expect.objectContaining({ active: true })], 0]);
  });

  it('fetches the item that a door needs, and carries it there', () => {
    const rest = `legend: { D: { door: blue, key: smouldering-heart }, "!": { item: smouldering-heart } }
areas: { 0: { name: A }, 1: { name: B, ${WIN} } }`;
    const play = quest(questFile('!..@0..D1\n.......D.', rest));
    while (play.open.length > 0 && play.state.round < 6) playTurn(play, play.decision.seat);
    expect(play.state.outcome?.winner).toBe('heroes');
  });

  it('spends fatigue to hurry once the party has made no headway for long', () => {
    const fatigueLeft = (round) => {
      const play = quest(
        questFile(`@0${'.'.repeat(24)}D1\n${'.'.repeat(26)}D.`, `areas: { 0: { name: A }, 1: { name: B, ${WIN} } }`),
      );
      playTurn(
        play.arrange((state) => Object.assign(state, { round })),
        'hero1',
      );
      return play.hero('A').fatigue;
    };
    expect(fatigueLeft(15)).toBeLessThan(fatigueLeft(1));
  });
});
