import { describe, expect, it } from 'vitest';
import { costTo } from '../testing/probes';
import { dummy, heroStrikes, monsterActs, nextRound, tester } from '../testing/sparring';
import { table } from '../testing/table';

const dying = (hero, options = {}) =>
  monsterActs('@Am', { A: tester({ wounds: 11, ...hero }), m: dummy() }, options).attack('A');

describe("a monster's death", () => {
  it('comes when its wounds reach its rating, and takes it off the table [D1-monster-death]', () => {
    expect(heroStrikes({}, dummy({}, { wounds: 19 })).monster('m').wounds).toBe(21);
    const play = heroStrikes({}, dummy({}, { wounds: 20 }));
    expect([play.state.monsters, costTo(play, 'm')]).toEqual([[], 1]);
  });

  it('pays its killer 50 coins if it is an unnamed master, and stays dead [D1-master-bounty]', () => {
    const coins = (monster, faces = {}) =>
      heroStrikes({ coins: 0 }, { monster: 'skeleton', ...monster }, { red: '0/4', ...faces }).hero('A').coins;
    expect([coins({}), coins({ master: true }), coins({ master: true, name: 'Rattle' })]).toEqual([0, 50, 0]);
    expect(coins({ master: true }, { black: 'surge' })).toBe(0);
  });

  it('pays nothing for a pit, an Aura or a lingering effect [TOI-bounty-attack-only]', () => {
    const master = (more = {}) => ({ monster: 'razorwing', master: true, wounds: 3, gives: { fly: -1 }, ...more });
    const pit = table('Amo', { A: tester({ gives: { knockback: 1 } }), m: master() })
      .declare('battle')
      .attack('m');
    pit.answer(`cell:${pit.at('o')}`);
    const aura = monsterActs('A1m', { A: tester({ gives: { aura: 1 } }), m: master() }).move('1');
    const burn = monsterActs('Am', { A: tester(), m: master({ tokens: { burn: 1 } }) });
    for (const play of [pit, aura, burn]) expect([play.monster('m'), play.hero('A').coins]).toEqual([undefined, 300]);
  });
});

describe("a hero's death", () => {
  it('sends the hero to town, whole again and with all its cards [D1-hero-death-town]', () => {
    const [skill] = Object.keys(table('A', { A: tester() }).content.skills);
    const cards = { equipped: ['sword'], pack: ['healing-potion'], skills: [skill] };
    const play = monsterActs('@Am', {
      A: tester({ wounds: 11, fatigue: 0, tokens: { web: 1, poison: 2 }, ...cards }),
      m: dummy({ burn: 1, damage: 9 }),
    });
    play.attack('A');
    expect(play.hero('A')).toMatchObject({ at: null, wounds: 0, fatigue: 4, ...cards });
    expect(play.hero('A').tokens).toEqual({});
    nextRound(play)
      .declare('advance')
      .answer(`from-town:${play.at('@')}`);
    expect(play.turn).toMatchObject({ movement: 3, attacks: 1 });
  });

  it("ends the hero's own turn [D1-hero-death-town]", () => {
    const play = table('@Ao.', { A: tester({ wounds: 11 }) })
      .declare('run')
      .move('o');
    expect([play.hero('A').at, play.state.round]).toEqual([null, 2]);
  });

  it("costs the hero's conquest value, and the game at 0 [D1-hero-death-conquest]", () => {
    const withConquest = (conquest) => dying({}, { arrange: (state) => Object.assign(state, { conquest }) }).state;
    expect(withConquest(3)).toMatchObject({ conquest: 1, outcome: null });
    for (const conquest of [2, 1]) {
      expect(withConquest(conquest).conquest).toBe(0);
      expect(withConquest(conquest).outcome.winner).not.toBe('heroes');
    }
  });

  it.each([
    [300, 150],
    [125, 75],
    [25, 25],
  ])('leaves %i coins at %i [D1-hero-death-coins]', (coins, left) => {
    expect(dying({ coins }).hero('A').coins).toBe(left);
  });

  it('costs 1 more conquest for each curse token [TOI-curse-conquest]', () => {
    expect([dying({}).state.conquest, dying({ tokens: { curse: 2 } }).state.conquest]).toEqual([3, 1]);
  });

  it('lifts a curse, as time, rest, healing and town do not [RTL-curse-removal]', () => {
    const play = table('A@', { A: tester({ tokens: { curse: 1 }, wounds: 1, equipped: ['healing-potion'] }) });
    play
      .roll({ black: 'surge' })
      .declare('ready-move')
      .answer('drink:healing-potion')
      .answer('order:rest')
      .answer('to-town');
    expect(nextRound(play).answer('begin').hero('A').tokens).toEqual({ curse: 1 });
    expect(dying({ tokens: { curse: 1 } }).hero('A').tokens).toEqual({});
  });
});
