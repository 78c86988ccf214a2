import { describe, expect, it } from 'vitest';
import { UPRIGHT } from '../../grid/base';
import { correct } from './referee';
import { cellOf, play } from './testing/play';

const table = () =>
  play({ map: 'a..ee/...ee/ww...', heroes: { a: 'syndrael' }, monsters: { e: 'ettin', w: 'barghest' } });
const corrected = (change) => table().arrange((_, scene) => correct(scene, change));

describe('the referee', () => {
  it('moves a figure to where it fits', () => {
    expect(corrected({ type: 'place', figure: 'e', pose: cellOf([1, 0]) }).at('e')).toEqual([1, 0]);
    expect(corrected({ type: 'place', figure: 'w', pose: cellOf([1, 0]) + UPRIGHT }).at('w')).toEqual([1, 0]);
  });

  it.each([
    ['a', cellOf([3, 0])],
    ['a', cellOf([9, 9])],
    ['a', cellOf([1, 0]) + UPRIGHT],
    ['e', cellOf([1, 0]) + UPRIGHT],
    ['w', 2 * UPRIGHT],
  ])('refuses to put %s in pose %i', (figure, pose) => {
    expect(() => corrected({ type: 'place', figure, pose })).toThrow('does not fit there');
  });

  it('sets damage short of defeat', () => {
    expect(corrected({ type: 'damage', figure: 'a', value: 11 }).damage('a')).toBe(11);
    expect(() => corrected({ type: 'damage', figure: 'a', value: 12 })).toThrow('at most 11 damage');
  });
});
