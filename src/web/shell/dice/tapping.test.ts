import { expect, it } from 'vitest';
import { distinctFaces, withDigit, withTap } from './tapping';

it('gives a tap to the first die of its kind without a face, and then corrects the last', () => {
  const dice = ['black', 'red', 'black'].map((id) => ({ id, sides: 6 }));
  const taps = [1, 2, 3].reduce(
    (tapped, face) => withTap(dice, tapped, 'black', face),
    dice.map(() => undefined),
  );
  expect(taps).toEqual([1, undefined, 3]);
});

it('offers faces that read the same once', () => {
  expect(distinctFaces({ id: 'black', sides: 6 }, (_, face) => 'abbccc'[face])).toEqual([0, 1, 3]);
});

it.each([
  [[4], 6, { number: 4, begun: 0 }],
  [[1], 6, { number: 1, begun: 0 }],
  [[7], 6, { begun: 0 }],
  [[0], 20, { begun: 0 }],
  [[1], 20, { begun: 1 }],
  [[1, 7], 20, { number: 17, begun: 0 }],
  [[2, 0], 20, { number: 20, begun: 0 }],
  [[2, 5], 20, { number: 5, begun: 0 }],
])('reads the digits %j among %i faces', (digits, faces, typed) => {
  expect(digits.reduce(({ begun }, digit) => withDigit(begun, digit, faces), { begun: 0 })).toEqual(typed);
});
