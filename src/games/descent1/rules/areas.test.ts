import { describe, expect, it } from 'vitest';
import { SIDES } from '../../../grid/cell';
import { areaKey, attackArea, attackSpace, hasMissed, woundsOn } from '../testing/probes';
import { dummy, tester } from '../testing/sparring';
import { table } from '../testing/table';
import { placementsOf } from './areas';

const mage = (gives, more = {}) => tester({ equipped: ['immolation'], gives, ...more });
const dummies = (letters, gives = {}) => Object.fromEntries(Array.from(letters, (letter) => [letter, dummy(gives)]));
const battle = (drawing, legend, options = {}) => table(drawing, legend, options).declare('battle', 'A');
const door = (open) => ({ doors: [{ at: '2', facing: 'east', open }] });

describe('Blast', () => {
  it('strikes everyone within its rank of the target space, friend and caster too [TOI-blast-area]', () => {
    const hurt = (blast) =>
      woundsOn(battle('A.mnjk\n.B....', { A: mage({ blast }), B: tester(), ...dummies('mnjk') }).attack('m'), 'ABmnjk');
    expect(hurt(1)).toEqual([0, 4, 4, 4, 0, 0]);
    expect(hurt(2)).toEqual([4, 4, 4, 4, 4, 0]);
  });

  it("spares what rubble hides, as in the rulebook's picture [TOI-blast-area] [RTL-blast-blocking]", () => {
    const play = battle('jkn...\nrrp...\nqv1..A', { A: mage({ blast: 2 }), ...dummies('jknpqv') });
    expect(woundsOn(attackSpace(play, 'immolation', '1'), 'jknpqv')).toEqual([0, 0, 4, 4, 4, 4]);
  });

  it('stops at walls and closed doors [RTL-blast-blocking]', () => {
    const legend = { A: mage({ blast: 2 }), ...dummies('mn') };
    expect(woundsOn(battle('A..m#n\n......', legend).attack('m'), 'mn')).toEqual([4, 0]);
    const behind = (open) => woundsOn(battle('A..m2n\n....2.', legend, door(open)).attack('m'), 'n');
    expect([behind(true), behind(false)]).toEqual([[4], [0]]);
  });

  it('reaches into fog only from beside it [TOI-blast-area] [RTL-fog-sight]', () => {
    const fog = dummy({}, { terrain: 'fog' });
    const play = battle('A..m.j\n...n..', { A: mage({ blast: 2 }), m: dummy(), n: fog, j: fog });
    expect(woundsOn(play.attack('m'), 'mnj')).toEqual([4, 4, 0]);
  });

  it('spreads out of fog only to the spaces beside it [TOI-blast-area] [RTL-fog-sight]', () => {
    const play = battle('Amnj', { A: mage({ blast: 2 }), m: dummy({}, { terrain: 'fog' }), ...dummies('nj') });
    expect(woundsOn(play.attack('m'), 'mnj')).toEqual([4, 4, 0]);
  });
});

describe('Breath', () => {
  const breath = { breath: 1 };

  it('strikes everyone under the template in full, whatever the range rolled [TOI-breath-template] [RTL-template-placement]', () => {
    const legend = { A: mage(breath), B: tester(), ...dummies('mnjkp') };
    const play = battle('....k..n.\n.j.......\nA1B....mp', legend).roll({ white: '1/3~', green: '0/3' });
    expect(woundsOn(attackArea(play, '1'), 'ABmnjkp')).toEqual([0, 6, 6, 6, 0, 0, 0]);
  });

  it('billows over rubble and round corners, but not out of its template [TOI-breath-path]', () => {
    const hurt = (drawing) => woundsOn(attackArea(battle(drawing, { A: mage(breath), ...dummies('mn') }), '1'), 'mn');
    expect(hurt('A1nrm')).toEqual([4, 4]);
    expect(hurt('##...#\nA1n#.m')).toEqual([4, 4]);
    expect(hurt('##...\n##.#.\nA1n#m')).toEqual([0, 4]);
  });

  it('stops at a closed door [TOI-breath-path]', () => {
    const hurt = (open) =>
      woundsOn(attackArea(battle('A1n2m\n...2.', { A: mage(breath), ...dummies('mn') }, door(open)), '1'), 'mn');
    expect([hurt(true), hurt(false)]).toEqual([
      [4, 4],
      [0, 4],
    ]);
  });

  it('does not go down a staircase [TOI-breath-stairs]', () => {
    const play = battle('A1n#m', {
      A: mage(breath),
      1: { terrain: 'stairs' },
      n: dummy(),
      m: dummy({}, { terrain: 'stairs' }),
    });
    expect(woundsOn(attackArea(play, '1'), 'mn')).toEqual([0, 4]);
  });

  it('may be skipped for an ordinary attack on one space [D1-breath-optional]', () => {
    const legend = { A: mage(breath), ...dummies('mn') };
    expect(woundsOn(battle('A.mn', legend).attack('m'), 'mn')).toEqual([4, 0]);
    expect(hasMissed(battle('A...mn', legend).attack('m'))).toBe(true);
  });

  it.each([
    ['beastman', 'mA', 4],
    ['hell-hound', 'mmA', 6],
    ['ogre', 'mmA\nmm.', 8],
    ['dragon', 'mmmA\nmmm.', 10],
  ])(
    'points straight out from each edge space of a %s, on the map or off [D1-template-placements]',
    (monster, drawing, count) => {
      const play = table(drawing, { A: tester(), m: { monster } });
      const placements = placementsOf(play.scene, play.monster('m'), 'breath');
      expect(new Set(placements.map(({ cell }) => cell)).size).toBe(count);
      expect(placements.every(({ from, cell }) => SIDES.includes(cell - from))).toBe(true);
    },
  );

  it('cannot cover a diagonal neighbour [D1-template-placements]', () => {
    const play = battle('A.\n.m', { A: mage(breath), m: dummy() });
    expect(play.options.filter(({ action }) => action.plan?.shape)).toEqual([]);
  });
});

describe('Bolt', () => {
  const legend = { A: mage({ bolt: 1 }), B: tester(), ...dummies('mnj') };

  it('strikes everyone along its template in full, whatever the range rolled [TOI-bolt-template] [RTL-template-placement]', () => {
    const play = battle('A1B.....mn\n...j......', legend).roll({ white: '1/3~', green: '0/3' });
    expect(woundsOn(attackArea(play, '1'), 'Bmnj')).toEqual([6, 6, 0, 0]);
  });

  it('is always made with the template [TOI-bolt-template]', () => {
    const play = battle('A1mnj', legend);
    expect(play.keys.filter((key) => /^attack.*immolation/.test(key))).toEqual([areaKey(play, '1')]);
  });

  it('passes rubble and figures, but not a wall or a closed door [RTL-bolt-blocking]', () => {
    expect(woundsOn(attackArea(battle('A1rmn#j\n.......', legend), '1'), 'mnj')).toEqual([4, 4, 0]);
    expect(woundsOn(attackArea(battle('A1m2nj\n...2..', legend, door(false)), '1'), 'mnj')).toEqual([4, 0, 0]);
  });
});

describe('Sweep', () => {
  it('strikes each enemy in melee range in full, and no friend [TOI-sweep-enemies-only]', () => {
    const play = battle('nAm.\nB.jk', { A: tester({ gives: { sweep: 1 } }), B: tester(), ...dummies('mnjk') });
    expect(woundsOn(play.attack('m'), 'mnjkB')).toEqual([2, 2, 2, 0, 0]);
  });

  it('reaches past figures, but not past rubble, trees or closed doors [TOI-sweep-sight]', () => {
    const legend = { A: tester({ gives: { sweep: 1, reach: 1 } }), ...dummies('mnjk') };
    expect(woundsOn(battle('jrAmn\n..t..\n..k..', legend).attack('m'), 'mnjk')).toEqual([2, 2, 0, 0]);
    const behind = (open) => woundsOn(battle('mA2n\njk2.', legend, door(open)).attack('m'), 'n');
    expect([behind(true), behind(false)]).toEqual([[2], [0]]);
  });
});
