import { describe, expect, it } from 'vitest';
import { areAdjacent, distance } from '../rules/figures';
import { sees } from '../rules/seeing';
import { cellOf, keyAt, play } from '../testing/play';

function pair(map, more = {}) {
  const { scene } = play({ map, heroes: { a: 'syndrael' }, monsters: { z: 'zombie' }, ...more });
  const [a, z] = [scene.figure('a'), scene.figure('z')];
  expect(sees(scene, z, a)).toBe(sees(scene, a, z));
  return { sight: sees(scene, a, z), adjacent: areAdjacent(scene, a, z), spaces: distance(scene, a, z) };
}

describe('sight', () => {
  it.each([
    ['...../.aoz./.....', false],
    ['......../.a..o.z./........', false],
    ['...../.a.../..o../...z./.....', true],
    ['...../.ao../.o.../...z./.....', true],
    ['...../.ao../.oo../...z./.....', false],
    ['...../.ao../...z./.....', true],
    ['...../.ao../..oz./.....', false],
    ['....../.ao.../...oz./......', false],
    ['..oo../.a..z./..oo..', true],
  ])('joins corner to corner on %s [D2-sight-corners]', (map, sight) => {
    expect(pair(map).sight).toBe(sight);
  });

  it('has no limit of distance [D2-sight-corners]', () => {
    expect(pair(`a${'.'.repeat(30)}z`).sight).toBe(true);
  });

  it('is blocked by friends, foes, walls and closed doors [D2-sight-blockers]', () => {
    expect(pair('.../abz/...', { heroes: { a: 'syndrael', b: 'jain' } }).sight).toBe(false);
    expect(pair('.../ayz/...', { monsters: { z: 'zombie', y: 'zombie' } }).sight).toBe(false);
    expect(pair('.../a#z/...').sight).toBe(false);
    expect(pair('aD.z').sight).toBe(false);
    expect(pair('aO.z', { encounter: { legend: { O: { door: 'door', open: true } } } }).sight).toBe(true);
  });

  it('passes over terrain and a fallen hero [D2-sight-terrain]', () => {
    expect(pair('a~^_bz', { heroes: { a: 'syndrael', b: { is: 'jain', down: true } } }).sight).toBe(true);
  });

  it('reaches into a pit only from beside it, and passes over one who is in it [D2-sight-pit]', () => {
    const sunk = (at) => ({ monsters: { z: { is: 'zombie', at } } });
    expect(pair('a._', sunk([2, 0])).sight).toBe(false);
    expect(pair('a_.', sunk([1, 0])).sight).toBe(true);
    expect(pair('a_z', { monsters: { z: 'zombie', y: { is: 'zombie', at: [1, 0] } } }).sight).toBe(true);
  });
});

describe('spaces', () => {
  it('are adjacent by a side or a corner, unless something parts them [D2-adjacent-spaces]', () => {
    expect(['az', 'a./.z', 'a#/.z', 'a#/#z', 'a.z'].map((map) => pair(map).adjacent)).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
    expect(pair('.Dz', { heroes: { a: { is: 'syndrael', at: [1, 0] } } }).adjacent).toBe(false);
    const { board } = play({ map: 'ao', heroes: { a: 'syndrael' } }).scene;
    expect(board.areAdjacent(cellOf([0, 0]), cellOf([1, 0]))).toBe(false);
    expect(board.areAdjacent(cellOf([0, 0]), cellOf([0, 0]))).toBe(false);
  });

  it('are counted through figures and water, and round obstacles and walls [D2-count-spaces]', () => {
    expect(pair('ay~z', { monsters: { z: 'zombie', y: 'zombie' } }).spaces).toBe(3);
    expect(pair('a../.../..z').spaces).toBe(2);
    expect(pair('aoz/.o./...')).toMatchObject({ spaces: 4, sight: false });
    expect(pair('a#z/.#./...').spaces).toBe(4);
    expect(pair('aD.z').spaces).toBeGreaterThan(100);
  });
});

describe('elevation', () => {
  const ledge = (map, a, z = 'zombie') =>
    play({ map, heroes: { a }, monsters: { z }, encounter: { legend: { z: { high: true } } } });

  it('stops a step, but not sight or adjacency [SON-elevation-blocks] [SON-elevation-adjacent]', () => {
    expect(ledge('.a+z', 'syndrael').activate('a').keys).not.toContain(keyAt('go', [2, 0]));
    expect(ledge('.a=+z', 'syndrael').activate('a').keys).toContain(keyAt('go', [3, 0]));
    const high = { encounter: { legend: { z: { high: true } } } };
    expect(pair('a.+z', high).sight).toBe(true);
    expect(pair('az', high).adjacent).toBe(true);
  });

  it('gives a black die against melee without Reach [SON-elevation-melee] [SON-elevation-reach]', () => {
    const defense = (weapon) => ledge('az', { is: 'syndrael', cards: [weapon] }).attack('a', 'z').rolls[1];
    expect(['light-hammer', 'iron-spear', 'sling'].map(defense)).toEqual(['brown black', 'brown', 'brown']);
    expect(ledge('az', 'syndrael').attack('z', 'a').rolls[1]).toBe('gray black');
  });

  it('gives none to a large target that can be struck on the level [SON-elevation-melee]', () => {
    const defense = (map) =>
      play({ map, heroes: { a: 'syndrael' }, monsters: { z: { is: 'barghest', at: [0, 0] } } }).attack('a', 'z')
        .rolls[1];
    expect([defense('+./#a'), defense('+./+a'), defense('++/#a')]).toEqual(['gray', 'gray', 'gray black']);
  });

  it('allows no diagonal step where its line meets a wall [SON-elevation-corner]', () => {
    expect(ledge('a#/++/.z', 'syndrael').activate('a').keys).not.toContain(keyAt('go', [1, 1]));
    expect(
      ledge('a=/++/.z', 'syndrael')
        .activate('a')
        .option(keyAt('go', [1, 1])).action.cost,
    ).toBe(1);
  });

  it('lets a large monster lie across its line, but not cross [SON-elevation-large]', () => {
    const game = play({ map: 'ww.+++/#####a', heroes: { a: 'syndrael' }, monsters: { w: 'barghest' } }).activate('w');
    expect(game.keys).not.toContain(keyAt('go', [3, 0]));
    expect(game.go('w', [2, 0]).at('w')).toEqual([2, 0]);
  });

  it('is flown over [SON-elevation-fly]', () => {
    const game = play({
      map: 'z++/##a',
      heroes: { a: 'syndrael' },
      monsters: { z: { is: 'zombie', cards: ['flying'] } },
    });
    expect(game.go('z', [2, 0]).at('z')).toEqual([2, 0]);
  });
});

describe('a portcullis', () => {
  it('stops movement only [SON-portcullis-blocks]', () => {
    const game = play({
      map: '.P.z',
      heroes: { a: { is: 'syndrael', at: [1, 0], cards: ['sling'] } },
      monsters: { z: 'zombie' },
    });
    expect(game.activate('a').keys).not.toContain(keyAt('go', [2, 0]));
    expect(game.attack('a', 'z', 'gray:0 yellow:110').has('z')).toBe(false);
    expect(pair('.Pz', { heroes: { a: { is: 'syndrael', at: [1, 0] } } })).toEqual({
      sight: true,
      adjacent: true,
      spaces: 1,
    });
  });

  it('counts as a door being opened, either way [SON-portcullis-operate]', () => {
    const game = play({ map: '.Pa.', heroes: { a: 'syndrael' }, hand: ['poison-dart'] }).act('a', 'door:0');
    expect([game.field.doors[0].open, game.keys]).toEqual([true, ['poison-dart', 'pass']]);
    game.answer('pass', 'door:0');
    expect([game.field.doors[0].open, game.keys]).toEqual([false, ['poison-dart', 'pass']]);
  });
});
