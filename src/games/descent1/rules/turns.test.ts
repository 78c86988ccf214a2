import { describe, expect, it } from 'vitest';
import { attackDice, costTo, woundsOn } from '../testing/probes';
import { dummy, monsterActs, steered, tester } from '../testing/sparring';
import { table } from '../testing/table';

const armed = { equipped: ['sword', 'crossbow'] };
const orders = (play) => play.keys.filter((key) => key.startsWith('order:'));

describe('the round', () => {
  it('gives each hero one whole turn, in any order afresh, and then the monsters theirs [D1-round-order]', () => {
    const play = steered('AB..m', { A: tester(), B: tester(), m: dummy() });
    const waiting = () => play.open.map(({ seat, topic }) => `${seat} ${topic}`);
    expect(waiting()).toEqual(['hero1 next', 'hero2 next']);
    play.declare('run', 'B');
    expect(waiting()).toEqual(['hero2 turn']);
    play.answer('end');
    expect(waiting()).toEqual(['hero1 next']);
    expect(play.answer('end').turn.figure).toBe('m');
    play.answer('end');
    expect([play.state.round, waiting()]).toEqual([2, ['hero1 next', 'hero2 next']]);
  });

  it('activates each monster once, with its speed and one attack at any point of the move [D1-monster-activation]', () => {
    const play = monsterActs('.A....\n21.m.n', { A: tester(), m: dummy(), n: dummy() });
    expect(play.turn).toMatchObject({ movement: 4, attacks: 1 });
    play.move('1').attack('A').move('2');
    expect([play.turn.movement, play.attackOn('A')]).toEqual([1, undefined]);
    expect(play.answer('end').turn.figure).toBe('n');
    expect(play.answer('end').state.round).toBe(2);
  });

  it('activates a monster that came into play this round [D1-monster-activation]', () => {
    const play = steered('Ab...', { A: tester() }).declare('run').move('b').answer('use:bone-heap');
    const skeleton = play.turn.figure;
    expect(play.answer('end').answer('end').turn.figure).toBe(skeleton);
    expect(play.state.round).toBe(1);
  });
});

describe("a hero's turn", () => {
  it('runs effects, refreshes, equips, acts and then moves familiars [RTL-hero-turn-sequence]', () => {
    const hero = tester({
      tokens: { burn: 1, bleed: 1 },
      equipped: ['iron-shield', 'bottle-imp'],
      exhausted: ['iron-shield'],
      pack: ['sword'],
    });
    const play = table('A..', { A: hero }, { asks: ['effect-order'] }).answer('begin');
    expect([play.decision.topic, play.hero('A').exhausted]).toEqual(['effect-order', ['iron-shield']]);
    expect(play.answer('burn').hero('A')).toMatchObject({ wounds: 3, exhausted: [] });
    play.answer('equip:sword').declare('run');
    expect(play.turn.movement).toBe(8);
    expect(play.keys.filter((key) => /^declare/.test(key))).toEqual([]);
    expect(play.answer('end').turn.figure).toBe(play.state.familiars[0].id);
  });

  it('takes its start-of-turn effects in the order that its player picks [TOI-start-effects-order]', () => {
    const fatigueAfter = (first) => {
      const play = table(
        'A',
        { A: tester({ order: 'rest', fatigue: 0, tokens: { burn: 1 } }) },
        { asks: ['effect-order'] },
      );
      expect(play.answer('begin').keys.toSorted()).toEqual(['burn', 'rest']);
      expect(play.answer(first).hero('A').wounds).toBe(1);
      return play.hero('A').fatigue;
    };
    expect([fatigueAfter('rest'), fatigueAfter('burn')]).toEqual([4, 0]);
  });

  it('allows no move, attack or potion before the declaration [D1-declare-first]', () => {
    const play = table('1Am', { A: tester({ equipped: ['healing-potion'] }), m: dummy() }).answer('begin');
    const deeds = () => [costTo(play, '1'), !!play.attackOn('m'), play.keys.includes('drink:healing-potion')];
    expect(deeds()).toEqual([undefined, false, false]);
    play.declare('advance');
    expect(deeds()).toEqual([1, true, true]);
  });

  it('lets each attack use another weapon, and any part go unused [D1-declare-first]', () => {
    const play = table('Am', { A: tester(armed), m: dummy() }).declare('battle');
    expect(attackDice(play.attack('m', 'crossbow'))[0]).toBe('blue');
    expect(attackDice(play.attack('m', 'sword'))[0]).toBe('red');
    expect(table('A.', { A: tester() }).declare('advance').answer('end').state.round).toBe(2);
  });

  it('runs twice its speed, and does not attack [RTL-action-run]', () => {
    const play = table('mA.......12', { A: tester({ fatigue: 0 }), m: dummy() }).declare('run');
    expect([costTo(play, '1'), costTo(play, '2'), play.attackOn('m'), orders(play)]).toEqual([
      8,
      undefined,
      undefined,
      [],
    ]);
  });

  it('battles with two attacks and no movement of its own [RTL-action-battle]', () => {
    const play = table('mA1n', { A: tester(), m: dummy(), n: dummy() }).declare('battle');
    expect(play.turn.movement).toBe(0);
    play.attack('m').move('1').attack('n');
    expect([woundsOn(play, 'mn'), play.hero('A').fatigue, play.attackOn('n')]).toEqual([[2, 2], 3, undefined]);
  });

  it('advances its speed, with one attack on the way [RTL-action-advance]', () => {
    const play = table('A1..23\n#m####', { A: tester({ fatigue: 0 }), m: dummy() }).declare('advance');
    play.move('1').attack('m');
    expect([play.attackOn('m'), costTo(play, '2'), costTo(play, '3'), orders(play)]).toEqual([
      undefined,
      3,
      undefined,
      [],
    ]);
  });

  it('readies one order, with its speed or one attack [RTL-action-ready]', () => {
    const ready = (action) => table('mA...12', { A: tester({ fatigue: 0 }), m: dummy() }).declare(action);
    const mover = ready('ready-move');
    expect([costTo(mover, '1'), costTo(mover, '2'), mover.attackOn('m')]).toEqual([4, undefined, undefined]);
    expect(orders(mover)).toEqual(['order:aim', 'order:dodge', 'order:guard', 'order:rest']);
    expect(orders(mover.answer('order:dodge'))).toEqual([]);

    const fighter = ready('ready-attack').attack('m');
    expect([fighter.turn.movement, fighter.attackOn('m'), orders(fighter).length]).toEqual([0, undefined, 4]);
  });

  it.each([
    ['run', 4, 4],
    ['battle', 0, 0],
  ])('pays for potions and doors with any movement points, under %s [TOI-mp-any-use]', (action, movement, fatigue) => {
    const play = table(
      'A1.\n.1.',
      { A: tester({ equipped: ['healing-potion'], wounds: 3 }) },
      { doors: [{ at: '1', facing: 'east' }] },
    );
    play.declare(action).answer('drink:healing-potion').answer('door:door1');
    expect([play.hero('A').wounds, play.state.map.doors[0].open]).toEqual([0, true]);
    // One step to the door, 1 for the potion and 2 for the door.
    expect([play.turn.movement, play.hero('A').fatigue]).toEqual([movement, fatigue]);
  });
});
