import { describe, expect, it } from 'vitest';
import { rangeTo, woundsOn } from '../testing/probes';
import { dummy, monsterActs, tester } from '../testing/sparring';
import { table } from '../testing/table';

const sees = (drawing, legend = {}) => rangeTo(table(drawing, { A: tester(), ...legend }), 'A', '1') !== undefined;
const stairs = { terrain: 'stairs' };

describe('line of sight', () => {
  it('runs any distance, until a wall or any figure is in the way [D1-sight-line]', () => {
    expect(sees(`A${'.'.repeat(40)}1`)).toBe(true);
    expect(sees('A#1\n...')).toBe(false);
    expect(sees('AB1', { B: tester() })).toBe(false);
    expect(sees('Am1', { m: dummy() })).toBe(false);
  });

  it('is blocked by just the spaces that the line between centres crosses [D1-sight-line]', () => {
    expect(['Ar.\n..1', 'A..\n.r1', 'A.r\nr.1'].map((drawing) => sees(drawing))).toEqual([false, false, true]);
    expect(['Ar..\n...1', 'A...\n..r1'].map((drawing) => sees(drawing))).toEqual([false, false]);
  });

  it("does not reach a large monster's far spaces through its near ones [D1-sight-line]", () => {
    const play = table('A.mm', { A: tester({ equipped: ['crossbow'] }), m: { monster: 'hell-hound' } });
    play.declare('battle').answer('attack-space:crossbow');
    expect(play.keys).toEqual([`cell:${play.at('m') - 1}`, `cell:${play.at('m')}`]);
  });

  it('is clear where it only touches corners [D1-sight-corners]', () => {
    expect(sees('Ar.\nm..\n..1', { m: dummy() })).toBe(true);
    expect(sees('A.r.\n.r.1')).toBe(true);
    expect(sees('A#.\n...\n..1')).toBe(true);
    expect(sees('A..\n.r.\n..1')).toBe(false);
  });

  it('goes all round, whichever way the hero last walked [TOI-no-facing]', () => {
    const legend = { A: tester({ equipped: ['crossbow'] }), m: dummy(), n: dummy(), j: dummy(), k: dummy() };
    const play = table('..n...\nmA.1.j\n...k..', legend).declare('advance').move('1');
    expect(Array.from('mnjk', (letter) => play.attackOn(letter)?.action.plan.distance)).toEqual([3, 1, 2, 1]);
  });

  it('lets a large monster see, shoot and be seen by any one of its spaces [D1-large-presence]', () => {
    const drawing = 'mm#..\nmm..A';
    const legend = { A: tester({ equipped: ['crossbow'] }), m: { monster: 'manticore' } };
    expect(monsterActs(drawing, legend).attackOn('A').action.plan.distance).toBe(3);
    expect(table(drawing, legend).declare('battle').attackOn('m').action.plan.distance).toBe(3);
  });

  it('hits a large monster once, however much of it is covered [D1-large-presence]', () => {
    const legend = {
      A: tester({ equipped: ['immolation'], gives: { blast: 1 } }),
      m: { monster: 'bane-spider', gives: { maxWounds: 20 } },
    };
    expect(woundsOn(table('A.mm\n..mm', legend).declare('battle').attack('m'), 'm')).toEqual([3]);
  });
});

describe('range', () => {
  it('counts a diagonal as one space [D1-range-count]', () => {
    const play = table('A1..\n.2..\n...3\n...4', { A: tester() });
    expect(Array.from('1234', (space) => rangeTo(play, 'A', space))).toEqual([1, 1, 3, 3]);
  });

  it('counts "within" round walls and closed doors, and through figures and obstacles [D1-range-count]', () => {
    const near = (drawing, legend = {}, options = {}) => {
      const play = table(drawing, { A: tester(), B: tester(), ...legend }, options);
      return play.scene.within(play.hero('A'), play.hero('B'), 3);
    };
    expect([near('ArmB', { m: dummy() }), near('A...B'), near('A#B\n.#.\n.#.\n...')]).toEqual([true, false, false]);
    const door = (open) => near('A1B\n.1.', {}, { doors: [{ at: '1', facing: 'east', open }] });
    expect([door(true), door(false)]).toEqual([true, false]);
  });
});

describe('pits', () => {
  const pit = { terrain: 'pit' };

  it('show a figure inside only the pit and its rim [TOI-pit-sight-out]', () => {
    const play = table('43Ao125', { A: tester(pit), 1: pit });
    expect(Array.from('12345', (space) => rangeTo(play, 'A', space))).toEqual([2, 3, 1, undefined, undefined]);
  });

  it('let those who share one see each other as on open floor [TOI-pit-sight-within]', () => {
    expect(sees('Aooo1', { A: tester(pit), 1: pit })).toBe(true);
    expect(sees('Aomo1', { A: tester(pit), 1: pit, m: dummy({}, pit) })).toBe(false);
    expect(sees('Ao.o1', { A: tester(pit), 1: pit })).toBe(false);
  });

  it('hide nothing from outside [RTL-pit-sight-in]', () => {
    const play = table('Ao.m', { A: tester({ equipped: ['crossbow'] }), m: dummy({}, pit) });
    expect(woundsOn(play.declare('battle').attack('m'), 'm')).toEqual([4]);
  });
});

describe('stairs', () => {
  it('carry sight both ways between one end and the spaces at and beside the other [RTL-stairs-sight]', () => {
    const play = table('3A#1B2', { A: tester(stairs), 1: stairs, B: tester() });
    expect(Array.from('1B2', (space) => rangeTo(play, 'A', space))).toEqual([1, 2, undefined]);
    expect([rangeTo(play, 'B', 'A'), rangeTo(play, 'B', '3')]).toEqual([2, undefined]);
  });

  const across = (hero, monster) =>
    table('A#mn', { A: tester({ ...stairs, ...hero }), m: dummy(monster, stairs), n: dummy() }).declare('battle');

  it('make their two ends adjacent for an attack [D1-stairs-adjacent]', () => {
    const play = across({}, {});
    expect(play.attackOn('n')).toBeUndefined();
    expect(woundsOn(play.attack('m'), 'm')).toEqual([2]);
  });

  it('count as adjacent for Ghost, Shadowcloak and Sweep too [D1-stairs-adjacent]', () => {
    expect(across({}, { ghost: 1 }).attackOn('m')).toBeUndefined();
    expect(woundsOn(across({}, { shadowcloak: 1 }).attack('m'), 'm')).toEqual([2]);
    expect(woundsOn(across({ gives: { sweep: 1 } }, {}).attack('m'), 'mn')).toEqual([2, 0]);
  });
});
