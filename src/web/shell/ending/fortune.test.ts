import { expect, it } from 'vitest';
import { fortuneOf } from './fortune';

it.each([
  [20, 88, 'Charmed dice', 'Averaged 4.4 in 20 rolls, with 3.5 expected.'],
  [20, 78, 'Lucky dice', 'Averaged 3.9 in 20 rolls, with 3.5 expected.'],
  [20, 68, 'Fair dice', 'Averaged 3.4 in 20 rolls, with 3.5 expected.'],
  [20, 62, 'Unlucky dice', 'Averaged 3.1 in 20 rolls, with 3.5 expected.'],
  [20, 50, 'Cursed dice', 'Averaged 2.5 in 20 rolls, with 3.5 expected.'],
  [1, 6, 'Too few rolls to tell', 'Averaged 6.0 in 1 roll, with 3.5 expected.'],
  [0, 0, 'No rolls', ''],
])('calls %i rolls of a d6 that come to %i "%s"', (rolls, rolled, word, detail) => {
  const luck = { rolls, rolled, expected: 3.5 * rolls, deviation: Math.sqrt((35 / 12) * rolls) };
  expect(fortuneOf(luck)).toMatchObject({ word, detail });
});
