import { describe, expect, it } from 'vitest';
import { ROW } from '../../../grid/cell';
import { attackSpace, costTo, priceOfOption, rangeTo } from '../testing/probes';
import { dummy, monsterActs, tester } from '../testing/sparring';
import { table } from '../testing/table';

const door = (open = false, more = {}) => ({ doors: [{ at: '1', facing: 'east', open, ...more }] });

describe('a door', () => {
  it('stops movement, sight and attacks while it is closed [RTL-door-blocks]', () => {
    const through = (open) => {
      const legend = { A: tester({ equipped: ['crossbow'], gives: { reach: 1, fly: 1 } }), m: dummy() };
      const play = table('A1m\n.12', legend, door(open)).declare('advance');
      return [
        costTo(play, '2'),
        rangeTo(play, 'A', '2'),
        !!play.attackOn('m', 'crossbow'),
        !!play.attackOn('m', 'unarmed'),
      ];
    };
    expect(through(true)).toEqual([2, 2, true, true]);
    expect(through(false)).toEqual([undefined, undefined, false, false]);
  });

  it('stops a step, a look and a blow across its middle [RTL-door-blocks]', () => {
    const play = table('A1.\n.1m', { A: tester(), m: dummy() }, door()).declare('advance').move('1');
    expect([rangeTo(play, 'A', 'm'), play.attackOn('m')]).toEqual([undefined, undefined]);
  });

  it('costs a hero or a monster 2 to open, and 2 to close [RTL-door-operate]', () => {
    const hero = table('A.\n1.\n1.', { A: tester() }, door()).declare('advance');
    const monster = monsterActs('m.\n1.\n1A', { A: tester(), m: dummy() }, door());
    for (const play of [hero, monster]) {
      play.answer('door:door1');
      expect([play.turn.movement, play.state.map.doors[0].open]).toEqual([2, true]);
      play.answer('door:door1');
      expect([play.turn.movement, play.state.map.doors[0].open]).toEqual([0, false]);
    }
  });

  it('is worked from the eight spaces that touch it, and from no other [D1-door-reach]', () => {
    const works = (x, y) => {
      const arrange = (state, at) => Object.assign(state.heroes[0], { at: at('0') + x + ROW * y });
      const play = table('0...\n....\n.1..\n.1..\n....\n....', { A: tester() }, { ...door(), arrange }).declare(
        'advance',
      );
      return priceOfOption(play, 'door:door1').movement === 2 ? 'x' : '.';
    };
    const rows = [0, 1, 2, 3, 4, 5].map((y) => [0, 1, 2, 3].map((x) => works(x, y)).join(''));
    expect(rows).toEqual(['....', '.xx.', '.xx.', '.xx.', '.xx.', '....']);
  });

  it('stands through any attack [D1-door-reach]', () => {
    const legend = { A: tester({ equipped: ['immolation'], gives: { blast: 1, damage: 50 } }), m: dummy() };
    const play = table('A.1m\n..1.', legend, door()).declare('battle');
    expect(attackSpace(play, 'immolation', '1').state.map.doors).toMatchObject([{ open: false }]);
  });

  it('cannot close on a large monster [RTL-door-obstructed]', () => {
    const closes = (shift) => {
      const arrange = (state, at) => Object.assign(state.monsters[0], { at: at('1') + shift });
      const play = table('.1..\nA1..\n.mm.', { A: tester(), m: { monster: 'hell-hound' } }, { ...door(true), arrange });
      return play.declare('advance').keys.includes('door:door1');
    };
    expect([closes(0), closes(1)]).toEqual([false, true]);
  });
});
