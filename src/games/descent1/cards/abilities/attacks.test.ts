import { describe, expect, it } from 'vitest';
import { areaKey, attackArea, attackDice, costTo, hasMissed, woundsOn } from '../../testing/probes';
import { dummy, monsterActs, monsterStrikes, tester } from '../../testing/sparring';
import { table } from '../../testing/table';

const powerDice = (play) => attackDice(play).filter((die) => die === 'black').length;

describe('Bash', () => {
  const bash = (dice, black) =>
    monsterStrikes(dummy({ bash: 1 }), { gives: { armor: 3, maxWounds: 20 } }, black && { black }).answer(dice);

  it('adds up to five power dice, and misses on any blank among them [TOI-bash-dice]', () => {
    expect(monsterStrikes(dummy({ bash: 1 })).decision).toMatchObject({ topic: 'bash', min: 0, max: 5 });
    expect([powerDice(bash(0)), bash(0).hero('A').wounds]).toEqual([0, 1]);
    expect(bash(2, 'enhancement enhancement').hero('A').wounds).toBe(3);
    expect(hasMissed(bash(3, 'surge blank surge'))).toBe(true);
  });

  it('buys +5 damage and Pierce 2 for each two surges [TOI-bash-bonus]', () => {
    const wounds = (dice) => bash(dice, 'surge surge surge surge').hero('A').wounds;
    expect([1, 2, 4].map(wounds)).toEqual([4 - 3, 9 - 1, 14]);
  });
});

describe('extra dice', () => {
  it('Berserk rolls all five power dice while wounded [TOI-berserk-standard]', () => {
    expect([0, 1].map((wounds) => powerDice(monsterStrikes(dummy({ berserk: 1 }, { wounds }))))).toEqual([0, 5]);
  });

  it('Swarm adds a die for each other friend beside the target [TOI-swarm-dice]', () => {
    const legend = { A: tester(), B: tester(), m: dummy({ swarm: 1 }), n: dummy(), j: dummy(), k: dummy() };
    expect(powerDice(monsterActs('nAmk\nB.j.', legend).attack('A'))).toBe(2);
    expect(powerDice(monsterStrikes(dummy({ swarm: 1 })))).toBe(0);
  });
});

describe('Morph', () => {
  const beast = (drawing) => monsterActs(drawing, { A: tester(), m: { monster: 'chaos-beast' } });

  it.each([
    ['melee', 'red'],
    ['ranged', 'blue'],
    ['magic', 'white'],
  ])('picks four dice for a %s attack, one of them %s [TOI-morph-dice] [RTL-morph-attack-type]', (type, lead) => {
    const play = beast('mmA\nmm.').attack('A', `morph-${type}`);
    expect(play.state.attacks[0].type).toBe(type);
    expect(play.keys.filter((key) => !key.includes(lead) || key.split('-').length !== 4)).toEqual([]);
    expect(attackDice(play.answer(`${lead}-green-yellow-yellow`))).toEqual([lead, 'green', 'yellow', 'yellow']);
  });

  it('is bound by the type that it picks [RTL-morph-attack-type]', () => {
    const play = beast('mm.A\nmm..');
    expect([!!play.attackOn('A', 'morph-melee'), !!play.attackOn('A', 'morph-ranged')]).toEqual([false, true]);
  });
});

describe('bonuses', () => {
  /** The wounds from a shot of range 3 and 4 damage, at a distance. */
  const shot = (gives, distance, faces = {}) =>
    table(`A${'.'.repeat(distance - 1)}m`, { A: tester({ equipped: ['crossbow'], gives, fatigue: 0 }), m: dummy() })
      .declare('battle')
      .roll(faces)
      .attack('m')
      .monster('m').wounds;

  it('Sorcery shares its ranks between range and damage [TOI-sorcery-split]', () => {
    expect([3, 4, 6, 7].map((distance) => shot({ sorcery: 3 }, distance))).toEqual([7, 6, 4, 0]);
  });

  it('Dark Prayer gives 1 range and 1 damage for each surge [TOI-dark-prayer-bonus]', () => {
    const prayer = (distance) =>
      monsterActs(`A${'.'.repeat(distance - 1)}m`, { A: tester(), m: { monster: 'dark-priest' } })
        .roll({ black: 'surge surge blank' })
        .attack('A')
        .hero('A').wounds;
    expect([prayer(4), prayer(5)]).toEqual([2 + 2, 0]);
  });

  it('Pierce discounts armor, and adds nothing beyond it [TOI-pierce-armor]', () => {
    const wounds = (armor) => monsterStrikes(dummy({ pierce: 2 }), { gives: { armor } }).hero('A').wounds;
    expect([0, 2, 3].map(wounds)).toEqual([4, 4, 3]);
  });

  it('Quick Shot attacks twice [TOI-quick-shot]', () => {
    const play = monsterStrikes(dummy({ quickShot: 1 })).attack('A');
    expect([play.hero('A').wounds, play.attackOn('A')]).toEqual([8, undefined]);
    expect(monsterStrikes(dummy()).attackOn('A')).toBeUndefined();
  });
});

describe('Reach', () => {
  const reaches = (drawing, reach, legend = {}) =>
    !!table(drawing, { A: tester({ gives: { reach } }), m: dummy(), ...legend })
      .declare('battle', 'A')
      .attackOn('m');

  it('takes melee to two spaces, along a line of sight [TOI-reach-range]', () => {
    expect([reaches('A.m', 0), reaches('A.m', 1), reaches('A..m', 1)]).toEqual([false, true, false]);
    expect([reaches('Arm', 1), reaches('ABm', 1, { B: tester() })]).toEqual([false, false]);
  });

  it('goes no further from two sources, in standard play [TOI-reach-range]', () => {
    expect([reaches('A.m', 2), reaches('A..m', 2)]).toEqual([true, false]);
    const play = table('nA..m', { A: tester({ gives: { reach: 2, sweep: 1 } }), m: dummy(), n: dummy() });
    expect(woundsOn(play.declare('battle').attack('n'), 'nm')).toEqual([2, 0]);
  });
});

describe('Leap', () => {
  const leaper = (drawing, legend = {}, options = {}) =>
    monsterActs(drawing, { A: tester(), m: dummy({ leap: 1 }), ...legend }, options);

  it('goes up to twice its speed, and one roll strikes all whom it passes [TOI-leap-attack]', () => {
    const play = leaper('m.A....B12\n..D.......', { B: tester(), D: tester() }).roll({ red: '0/4 X', green: '0/3' });
    expect(areaKey(play, '2')).toBeUndefined();
    expect(woundsOn(attackArea(play, '1'), 'ABD')).toEqual([7, 7, 0]);
    expect(play.monster('m').at).toBe(play.at('1'));
  });

  it('is never diagonal [TOI-leap-attack]', () => {
    expect(leaper('m..\n.A.\n..1').options.filter(({ action }) => action.plan?.shape === 'leap')).toEqual([]);
  });

  it('clears figures and obstacles, spares friends, lands on an empty space and ends there [RTL-leap-limits]', () => {
    const play = leaper('mAnr~12', { n: dummy(), m: dummy({ leap: 1, quickShot: 1 }) });
    expect(Array.from('Anr~').filter((space) => areaKey(play, space))).toEqual([]);
    expect(woundsOn(attackArea(play, '1'), 'An')).toEqual([4, 0]);
    expect([costTo(play, '2'), areaKey(play, 'm')]).toEqual([undefined, undefined]);
  });

  it('stops at walls and closed doors [RTL-leap-limits]', () => {
    expect(areaKey(leaper('mA#1\n....'), '1')).toBeUndefined();
    const through = (open) => !!areaKey(leaper('mA21\n..2.', {}, { doors: [{ at: '2', facing: 'east', open }] }), '1');
    expect([through(true), through(false)]).toEqual([true, false]);
  });
});
