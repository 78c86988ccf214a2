import { describe, expect, it } from 'vitest';
import { awayFromFoes } from '../rules/moving';
import { cellOf, keyAt, play } from '../testing/play';

const legend = { x: { place: 'trap' }, s: { place: 'sump' } };
const blow = (more = {}) => ({ affect: { who: 'self', damage: 2, ...more } });
const snared = (map, trigger = {}, monster = 'zombie') =>
  play({
    map,
    heroes: { a: 'syndrael', b: 'grisban' },
    monsters: { z: monster },
    arrange: (state) => state.notes.push('lit'),
    encounter: {
      legend: Object.fromEntries(Object.entries(legend).filter(([letter]) => map.includes(letter))),
      triggers: [
        { when: 'round-end', round: 9, do: [{ note: 'lit' }, { note: 'late' }] },
        { when: 'enters', place: 'trap', do: [blow()], ...trigger },
      ],
    },
  });
const riskOf = (game, id, spot) => game.activate(id).option(keyAt('go', spot)).action.risk ?? 0;

describe('a space in which a trigger deals damage', () => {
  it('is walked round where that is no further', () => {
    for (const map of ['ax.bz/...##', '.x.bz/a..##', '...bz/ax.##'])
      for (const y of [0, 1]) expect(snared(map).go('a', [2, y]).damage('a'), map).toBe(0);
  });

  it.each([
    ['on each space', {}, 4],
    ['once', { once: true }, 2],
    ['to all the heroes', { do: [blow({ who: 'heroes' })] }, 4],
    ['to another figure', { do: [blow({ who: 'zombie', damage: 1 })] }, 0],
    ['for each hero', { do: [{ ...blow(), each: 'heroes' }] }, 8],
    ['if a note is made', { do: [{ ...blow(), if: 'late' }] }, 0],
    ['unless a note is made', { do: [{ ...blow(), unless: 'lit' }] }, 0],
    ['from a later round', { from: 2 }, 0],
    ['to monsters alone', { who: 'zombie' }, 0],
  ])('warns of what it deals %s', (_, trigger, damage) => {
    const game = snared('baxx..z', trigger);
    expect([riskOf(game, 'a', [4, 0]), game.go('a', [4, 0]).damage('a')]).toEqual([damage, damage]);
  });

  it('is no danger once it is spent', () => {
    expect(riskOf(snared('bax..z', { once: true }).go('a', [3, 0]), 'a', [1, 0])).toBe(0);
  });

  it('warns a flier, who passes over terrain', () => {
    const game = snared('z^x...ab', {}, { is: 'zombie', marks: [{ id: 'flying', until: 'encounter' }] });
    expect([riskOf(game, 'z', [3, 0]), game.go('z', [3, 0]).damage('z')]).toEqual([2, 2]);
  });

  it('is liked less as somewhere to be placed', () => {
    const { scene } = snared('zb..a../#####x#');
    const likes = awayFromFoes(scene, scene.figure('a'));
    expect(likes(cellOf([5, 1]))).toBeLessThan(likes(cellOf([5, 0])));
  });
});

describe('a space from which a trigger sends a figure away', () => {
  const chute = { do: [{ affect: { who: 'self', send: 'sump' } }] };

  it('may be entered, but is no way to anywhere else', () => {
    const { keys } = snared('sbax..z', chute).activate('a');
    expect([3, 4].map((x) => keys.includes(keyAt('go', [x, 0])))).toEqual([true, false]);
  });

  it('is walked round, even where that is further', () => {
    expect(snared('sbax..z/##.#.##/##...##', chute).go('a', [4, 0]).at('a')).toEqual([4, 0]);
  });

  it('can be crossed if a test may spare the figure', () => {
    const tested = { do: [{ affect: { who: 'self', send: 'sump', test: 'awareness' } }] };
    expect(snared('sbax..z', tested).go('a', [4, 0]).at('a')).toEqual([4, 0]);
  });
});
