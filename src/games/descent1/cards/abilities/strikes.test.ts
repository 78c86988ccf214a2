import { describe, expect, it } from 'vitest';
import { woundsOn } from '../../testing/probes';
import { dummy, monsterActs, monsterStrikes, steered, tester } from '../../testing/sparring';
import { table } from '../../testing/table';

describe('Knockback', () => {
  const knock = (drawing, legend = {}, options = {}) =>
    steered(drawing, { A: tester({ gives: { knockback: 1 } }), m: dummy({ armor: 9 }), ...legend }, options)
      .declare('battle', 'A')
      .attack('m');
  const landings = (play, spaces) =>
    Array.from(spaces)
      .filter((space) => play.keys.includes(`cell:${play.at(space)}`))
      .join('');

  it('may move the target up to 3 spaces, after any damage before armor [TOI-knockback-push]', () => {
    const play = knock('Am1234');
    expect([landings(play, '1234'), play.keys.includes('stay')]).toEqual(['123', true]);
    expect(play.answer(`cell:${play.at('3')}`).monster('m')).toMatchObject({ at: play.at('3'), wounds: 0 });
    expect(knock('Am1234', { A: tester({ gives: { knockback: 1, damage: -2 } }) }).decision.topic).toBe('turn');
  });

  it('moves each target of an area in turn [TOI-knockback-push]', () => {
    const play = knock('1nAm2', { A: tester({ gives: { knockback: 1, sweep: 1 } }), n: dummy() });
    play.answer(`cell:${play.at('2')}`).answer(`cell:${play.at('1')}`);
    expect([play.monster('m').at, play.monster('n').at]).toEqual([play.at('2'), play.at('1')]);
  });

  it('goes any way, into a pit or a trap [TOI-knockback-direction]', () => {
    const drawing = '1Am.x\n.2.o.';
    expect(landings(knock(drawing), '12ox')).toBe('12ox');
    const into = (space) => {
      const play = knock(drawing);
      return play.answer(`cell:${play.at(space)}`).monster('m').wounds;
    };
    expect([into('o'), into('x')]).toEqual([1, 2]);
  });

  it('passes figures and obstacles but ends clear of them, and stops at walls and closed doors [RTL-knockback-path]', () => {
    expect(landings(knock('2~Amnr1', { n: dummy() }), '2~Anr1')).toBe('21');
    expect(landings(knock('2Am#1'), '12')).toBe('2');
    const through = (open) => landings(knock('Am21\n..2.', {}, { doors: [{ at: '2', facing: 'east', open }] }), '21');
    expect([through(true), through(false)]).toEqual(['21', '2']);
  });

  it('may leave a monster on a lit glyph, which it must then quit [RTL-knockback-path] [TOI-glyph-monster-vacate]', () => {
    const play = table('Am@.', { A: tester({ gives: { knockback: 1 } }), m: dummy({ reach: 1 }) })
      .declare('battle')
      .attack('m');
    expect(play.answer(`cell:${play.at('@')}`).monster('m').at).toBe(play.at('@'));
    expect(play.endRound().monster('m').at).not.toBe(play.at('@'));
  });

  it('leaves a walking monster where a Guard knocks it', () => {
    const play = monsterActs('@A###\n1...m', { A: tester({ order: 'guard', gives: { knockback: 1 } }), m: dummy() });
    play
      .move('1')
      .attack('m')
      .answer(`cell:${play.at('@')}`);
    expect([play.monster('m').at, play.turn.movement]).toEqual([play.at('@'), 2]);
  });

  it('moves a large target 1 less for each space beyond its first [TOI-knockback-large]', () => {
    const furthest = (monster, drawing, push) => {
      const play = knock(drawing, {
        A: tester({ gives: { knockback: 1, push } }),
        m: { monster, gives: { armor: 9 } },
      });
      return Math.max(
        0,
        ...play.options.flatMap(({ action }) => (action.type === 'cell' ? action.cell - play.at('m') : [])),
      );
    };
    expect(furthest('hell-hound', 'Amm.....', 0)).toBe(2);
    expect([0, 3].map((push) => furthest('ogre', 'Amm.....\n#mm.....', push))).toEqual([0, 3]);
    expect([0, 3].map((push) => furthest('dragon', 'Ammm.....\n#mmm.....', push))).toEqual([0, 1]);
  });
});

describe('Leech', () => {
  const leech = (fatigue) => monsterStrikes(dummy({ leech: 1 }, { wounds: 10 }), { fatigue, gives: { armor: 1 } });

  it('takes 1 fatigue and heals 1 for each wound [TOI-leech-drain]', () => {
    expect([leech(4).hero('A').fatigue, woundsOn(leech(4), 'Am')]).toEqual([1, [3, 7]]);
  });

  it('takes a wound through armor for each fatigue lacking, and heals no more for it [RTL-leech-no-fatigue]', () => {
    expect([leech(1).hero('A').fatigue, woundsOn(leech(1), 'Am')]).toEqual([0, [3 + 2, 7]]);
  });
});
