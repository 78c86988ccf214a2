import { describe, expect, it } from 'vitest';
import { attackDice, hasMissed, woundsOn } from '../testing/probes';
import { dummy, monsterActs, monsterStrikes, nextRound, steered, tester } from '../testing/sparring';
import { table } from '../testing/table';

const aiming = (drawing, hero = {}, legend = {}, options = {}) =>
  steered(
    drawing,
    { A: tester({ order: 'aim', equipped: ['sword'], ...hero }), m: dummy(), ...legend },
    options,
  ).declare('advance', 'A');
const dodging = { order: 'dodge' };

describe('orders', () => {
  it('are held one at a time [RTL-order-single]', () => {
    const play = table('A', { A: tester({ order: 'aim' }) }).declare('ready-move');
    expect(play.barred('order:guard')).toBe('A hero holds only one order.');
    expect(play.keys.filter((key) => key.startsWith('order:'))).toEqual([]);
  });
});

describe('Aim', () => {
  it('is declared before the roll, and re-rolls the chosen dice for better or worse [RTL-aim-reroll]', () => {
    const play = aiming('Am').roll({ red: '0/4 2/1~', green: '0/3' }).attack('m');
    expect(attackDice(play)).toEqual([]);
    play.answer('aim').answer(['die:0']);
    expect([play.decision.topic, play.monster('m').wounds]).toEqual(['turn', 1 + 3]);

    const unused = aiming('Am').attack('m').answer('pass');
    expect([unused.decision.topic, unused.hero('A').order]).toEqual(['turn', 'aim']);
  });

  it('re-rolls an X once only, and before any die bought after the roll [D1-reroll-once]', () => {
    const twice = aiming('Am', { gives: { rerollDie: 1 } })
      .roll({ red: 'X X 0/4' })
      .attack('m')
      .answer('aim')
      .answer(['die:0']);
    expect([twice.decision.topic, hasMissed(twice), twice.unrolled]).toEqual(['turn', true, ['0/4']]);

    const bought = aiming('Am', { fatigue: 1 }, {}, { asks: ['spend'] })
      .roll({ red: 'X 0/4' })
      .attack('m')
      .answer('aim');
    expect(bought.keys).toEqual(['die:0', 'die:1']);
    bought.answer(['die:0']).answer('add-die');
    expect([bought.decision.topic, bought.monster('m').wounds]).toEqual(['turn', 6]);
  });

  it('is lost on use, on a step, on a wound and on a change of equipment [RTL-aim-lost]', () => {
    const orderAfter = (deed) => deed(aiming('1Am', { pack: ['dagger'] })).hero('A').order;
    expect(orderAfter((play) => nextRound(play).declare('battle'))).toBe('aim');
    expect(orderAfter((play) => play.attack('m').answer('aim').answer([]))).toBeNull();
    expect(orderAfter((play) => play.move('1'))).toBeNull();
    expect(orderAfter((play) => play.answer('end').attack('A'))).toBeNull();
    expect(orderAfter((play) => play.answer('equip:dagger'))).toBeNull();
  });

  it('is not spoiled by taking Pico, who is no equipment', () => {
    const play = table('AB', { A: { hero: 'ronan-of-the-wild' }, B: tester({ order: 'aim' }) }).declare('run', 'A');
    expect(play.answer('give:pico:hero2').hero('B')).toMatchObject({ order: 'aim', equipped: ['pico'] });
  });

  it('is not spoiled by a gift that the hero chooses to pack [RTL-aim-lost]', () => {
    const play = table('AB', { A: tester({ pack: ['dagger'] }), B: tester({ order: 'aim' }) }).declare('run', 'A');
    expect(play.answer('give:dagger:hero2').answer('stow', 'B').hero('B')).toMatchObject({
      order: 'aim',
      pack: ['dagger'],
    });
  });

  it('cancels Dodge, and is cancelled [RTL-aim-dodge-cancel]', () => {
    const monster = monsterStrikes(dummy({ aimed: 1 }), dodging);
    expect([monster.decision.topic, monster.hero('A').wounds]).toEqual(['monster', 4]);
    const hero = aiming('Am', {}, { m: dummy({ dodge: 1 }) })
      .attack('m')
      .answer('aim');
    expect([hero.decision.topic, hero.monster('m').wounds]).toEqual(['turn', 4]);
  });
});

describe('Dodge', () => {
  it('has the chosen dice re-rolled once, for better or worse [RTL-dodge-reroll]', () => {
    const play = monsterStrikes(dummy(), dodging, { red: '2/2 0/4', green: '1/1 0/3' });
    expect(play.decision).toMatchObject({ seat: 'hero1', topic: 'reroll', max: 2 });
    play.answer(['die:0']);
    expect([play.decision.topic, play.hero('A').wounds]).toEqual(['monster', 4 + 1]);
  });

  it("outlasts wounds and covers each attack until the hero's next turn [RTL-dodge-duration]", () => {
    const play = monsterStrikes(dummy({ quickShot: 1 }), dodging)
      .answer([])
      .attack('A');
    expect(play.decision.topic).toBe('reroll');
    expect(nextRound(play.answer([])).hero('A').order).toBe('dodge');
    expect(play.answer('begin').hero('A').order).toBeNull();
  });

  it("gives several dodgers one re-roll, chosen by the first on the attacker's left [TOI-dodge-multi-target]", () => {
    const legend = { A: tester(), B: tester(dodging), D: tester(dodging), m: dummy({ sweep: 1 }) };
    const play = monsterActs('AmD\n.B.', legend).roll({ red: '2/2 2/1~' }).attack('D');
    expect(play.open).toMatchObject([{ seat: 'hero2', topic: 'reroll' }]);
    expect(woundsOn(play.answer(['die:0']), 'ABD')).toEqual([3, 3, 3]);

    const heroes = {
      A: tester(dodging),
      B: tester({ equipped: ['immolation'], gives: { blast: 1 } }),
      D: tester(dodging),
    };
    expect(
      table('..A\nB.m\n..D', { ...heroes, m: dummy() })
        .declare('battle', 'B')
        .attack('m').decision.seat,
    ).toBe('hero3');
  });
});

describe('Guard', () => {
  const guard = (more = {}) => tester({ order: 'guard', ...more });

  it('cuts in between two steps, and a monster that lives walks on [D1-guard-timing] [RTL-guard-interrupt]', () => {
    const play = monsterActs('#A###\n1...m', { A: guard(), m: dummy() }).move('1');
    expect(play.monster('m').at).toBe(play.at('m') - 2);
    expect(play.attack('m').monster('m')).toMatchObject({ wounds: 2, at: play.at('1') });
    expect(play.decision.topic).toBe('monster');
  });

  it('strikes first when an attack is declared [D1-guard-timing]', () => {
    const facing = (wounds) =>
      monsterActs('Am', { A: guard(), m: dummy({}, { wounds }) })
        .answer('pass')
        .attack('A')
        .attack('m');
    expect(woundsOn(facing(0), 'Am')).toEqual([4, 2]);
    expect(woundsOn(facing(20), 'Am')).toEqual([0, undefined]);
  });

  it("stays idle in a hero's turn, even when a monster acts in it [D1-guard-timing]", () => {
    const play = steered('A.B', { A: tester({ terrain: 'bone-heap' }), B: guard() })
      .declare('run', 'A')
      .answer('use:bone-heap');
    expect(play.decision.topic).toBe('monster');
    expect(play.attack('B').hero('B').wounds).toBeGreaterThan(0);
  });

  it("is lost on use, on a wound and as the hero's next turn starts [RTL-guard-lost]", () => {
    const ready = () => monsterActs('Am', { A: guard(), m: dummy() });
    expect(ready().attack('m').hero('A').order).toBeNull();
    const attacked = (red) => ready().answer('pass').roll({ red }).attack('A').answer('pass').hero('A').order;
    expect([attacked('2/2'), attacked('X')]).toEqual([null, 'guard']);
    const play = nextRound(ready());
    expect(play.hero('A').order).toBe('guard');
    expect(play.answer('begin').hero('A').order).toBeNull();
  });
});

describe('Rest', () => {
  it("refills fatigue as the hero's next turn starts, and is then gone [RTL-rest-refresh] [RTL-rest-lost]", () => {
    const play = nextRound(
      table('A', { A: tester({ fatigue: 1 }) })
        .declare('ready-move')
        .answer('order:rest'),
    );
    expect(play.hero('A').fatigue).toBe(1);
    expect(play.answer('begin').hero('A')).toMatchObject({ fatigue: 4, order: null });
  });

  it('is lost on a wound, but not on a blow that armor stops [RTL-rest-lost]', () => {
    const fatigue = (armor) =>
      nextRound(monsterStrikes(dummy(), { order: 'rest', fatigue: 0, gives: { armor } }))
        .answer('begin')
        .hero('A').fatigue;
    expect([fatigue(3), fatigue(4)]).toEqual([0, 4]);
  });
});
