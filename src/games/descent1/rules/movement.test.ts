import { describe, expect, it } from 'vitest';
import { cornerOf, UPRIGHT } from '../../../grid/base';
import { EAST, NORTH, SOUTH, WEST } from '../../../grid/cell';
import { costTo, priceOfOption, rangeTo } from '../testing/probes';
import { dummy, monsterActs, tester } from '../testing/sparring';
import { table } from '../testing/table';

/** The poses one movement point away, as offsets from the acting monster's own. */
const stepsOf = (play) =>
  play.options
    .flatMap(({ action }) =>
      action.type === 'move' && action.price.movement === 1 ? action.to - play.monster('m').at : [],
    )
    .sort();
const DIAGONALS = [NORTH + EAST, NORTH + WEST, SOUTH + EAST, SOUTH + WEST];

describe('a step', () => {
  it('costs 1 to each of the eight neighbours [D1-step-cost]', () => {
    const play = table('123\n4A5\n678', { A: tester() }).declare('advance');
    expect(Array.from('12345678', (space) => costTo(play, space))).toEqual([1, 1, 1, 1, 1, 1, 1, 1]);
    expect(play.move('8').turn.movement).toBe(3);
  });

  it('costs 1 between two blockers, past a wall corner and away from an enemy [D1-step-cost]', () => {
    const play = table('2#.\n.Am\n.r1', { A: tester(), m: dummy() }).declare('advance');
    expect([costTo(play, '1'), costTo(play, '2')]).toEqual([1, 1]);
    expect(play.move('2').hero('A').wounds).toBe(0);
  });

  it('passes a friend but does not stop on it, enter an enemy or leave the map [D1-pass-friends]', () => {
    const play = table('2mAB1', { A: tester(), B: tester(), m: dummy() }).declare('run', 'A');
    expect(play.keys.filter((key) => key.startsWith('move:'))).toEqual([`move:${play.at('1')}`]);
    expect(costTo(play, '1')).toBe(2);
  });

  it("gives no attack from a friend's space [D1-pass-friends]", () => {
    const play = table('ABm', { A: tester(), B: tester(), m: dummy() }).declare('advance', 'A');
    expect(play.attackOn('m')).toBeUndefined();
    expect(costTo(play, 'B')).toBeUndefined();
  });

  it.each(['run', 'battle', 'advance', 'ready-move', 'ready-attack'])(
    'can be bought for 1 fatigue, again and again, under %s [D1-fatigue-movement]',
    (action) => {
      const play = table('A..............', { A: tester() }).declare(action);
      const free = play.turn.movement;
      const reach = (spaces) => `move:${play.at('A') + spaces}`;
      expect(play.keys).not.toContain(reach(free + 5));
      expect(play.answer(reach(free + 1)).hero('A').fatigue).toBe(3);
      expect(play.answer(reach(free + 4)).hero('A').fatigue).toBe(0);
    },
  );
});

describe('large monsters', () => {
  it('slides a square base one space in any direction [D1-large-step-square]', () => {
    const play = monsterActs('....A\n.mm.#\n.mm.#\n....#', { A: tester(), m: { monster: 'ogre' } });
    expect(stepsOf(play)).toEqual([NORTH, EAST, SOUTH, WEST, ...DIAGONALS].sort());
  });

  it('does not squeeze a square base through a gap of one space [D1-large-step-square]', () => {
    const through = (gap) => costTo(monsterActs(`mm.1.A\nmm${gap}..#`, { A: tester(), m: { monster: 'ogre' } }), '1');
    expect([through('.'), through('#'), through('r')]).toEqual([3, undefined, undefined]);
  });

  it.each([
    ['hell-hound', '....A\n.mm.#\n....#'],
    ['dragon', '.....A\n.mmm.#\n.mmm.#\n.....#'],
  ])('moves a %s lengthwise, diagonally or by turning, never sideways [D1-large-step-oblong]', (monster, drawing) => {
    const play = monsterActs(drawing, { A: tester(), m: { monster } });
    const turns = [0, NORTH, EAST, NORTH + EAST].map((shift) => shift + UPRIGHT);
    expect(stepsOf(play)).toEqual([EAST, WEST, ...DIAGONALS, ...turns].sort());
    expect(priceOfOption(play, `move:${play.at('m') + NORTH}`).movement).toBe(2);
  });

  it('takes a long base round a narrow bend only if it fits at each step [D1-large-step-oblong]', () => {
    const hound = monsterActs('mm.\n##1\n##.\n##A', { A: tester(), m: { monster: 'hell-hound' } });
    expect(priceOfOption(hound, `move:${hound.at('1') + UPRIGHT}`).movement).toBe(3);

    const dragon = monsterActs('mmm.\nmmm.\n###.\n###.\n###A', { A: tester(), m: { monster: 'dragon' } });
    const corners = dragon.options.flatMap(({ action }) => (action.type === 'move' ? cornerOf(action.to) : []));
    expect(corners).toEqual([dragon.at('m') + EAST]);
  });

  it('falls into a pit only when wholly over it [D1-large-pit]', () => {
    const play = monsterActs('mm1o.A\nmmoo.#', { A: tester(), m: { monster: 'ogre' }, 1: { terrain: 'pit' } });
    expect(play.answer(`move:${play.at('m') + 1}`).monster('m').wounds).toBe(0);
    expect(play.move('1').monster('m').wounds).toBe(1);
  });

  const runner = (monster) => ({ monster, gives: { speed: 6 } });
  const across = (drawing, monster, terrain, spaces) => {
    const play = monsterActs(drawing, { A: tester(), m: runner(monster), 1: { terrain } });
    const key = `move:${play.at('m') + spaces}`;
    return { play, key, price: priceOfOption(play, key) };
  };

  it.each(['pit', 'lava', 'ice'])('jumps %s for 3 a place that is wholly over it [RTL-jump-cost]', (terrain) => {
    const { play, key, price } = across('mm11..A\nmm11..#', 'ogre', terrain, 3);
    expect(price).toMatchObject({ movement: 1 + 3, risk: 0 });
    const before = play.monster('m').at;
    expect(play.answer(key).monster('m')).toMatchObject({ at: before + 3, wounds: 0 });
    expect(across('mm111..A\nmm111..#', 'ogre', terrain, 4).price).toMatchObject({ movement: 1 + 6, risk: 0 });
    expect(across('mm11..A', 'hell-hound', terrain, 3).price).toMatchObject({ movement: 1 + 3, risk: 0 });
  });

  it('jumps only where it has room to land, and never out of a pit [RTL-jump-cost]', () => {
    expect(across('mm11..A\nmm11r.#', 'ogre', 'pit', 3).price).toBeUndefined();
    const { play, key } = across('mm1111..A\nmm1111..#', 'ogre', 'pit', 2);
    const fallen = play.answer(key);
    const { at, wounds } = fallen.monster('m');
    expect(wounds).toBe(1);
    expect(priceOfOption(fallen, `move:${at + 3}`).path).toEqual([at + 1, at + 2, at + 3]);
  });
});

describe('stairs and gateways', () => {
  const stairs = { terrain: 'stairs' };

  it('takes a hero or a small monster to any space of the far end for 1 [TOI-stairs-move]', () => {
    const hero = table('A#1\n>#2', { A: tester(stairs), 1: stairs, 2: stairs }).declare('advance');
    expect([costTo(hero, '1'), costTo(hero, '2')]).toEqual([1, 1]);
    expect(hero.move('2').hero('A').at).toBe(hero.at('2'));

    const monster = monsterActs('m#1.A', { A: tester(), m: dummy({}, stairs), 1: stairs });
    expect(costTo(monster, '1')).toBe(1);
  });

  it('keeps a large monster off the stairs [RTL-stairs-large]', () => {
    const play = monsterActs('mm#>>.A\nmm#>>.#', { A: tester(), m: { monster: 'ogre', ...stairs } });
    expect(play.state.map.links).toHaveLength(1);
    expect(play.keys.filter((key) => key.startsWith('move:'))).toEqual([]);
  });

  it('joins the ends of a gateway for movement and nothing else [RTL-magic-gateway]', () => {
    const gateway = { terrain: 'gateway' };
    const legend = { A: tester({ ...gateway, equipped: ['crossbow'] }), m: dummy({}, gateway), 1: gateway };
    const play = table('A#m\nG#1', legend).declare('advance');
    expect(costTo(play, '1')).toBe(1);
    expect(play.attackOn('m')).toBeUndefined();
    expect(rangeTo(play, 'A', '1')).toBeUndefined();
  });
});
