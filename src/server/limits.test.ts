import { expect, it } from 'vitest';
import { LIMITS, Throttle } from './limits';

it('lets a client save up ten seconds of its rate, and keeps count of its sockets', () => {
  let now = 0;
  const throttle = new Throttle(2, () => now);
  expect([999, 5, 6].map((cost) => throttle.allows('a', cost))).toEqual([true, true, false]);
  expect(throttle.allows('b', 6)).toBe(true);
  now = 500;
  expect([throttle.allows('a', 6), throttle.allows('a')]).toEqual([true, false]);
  const places = Array.from({ length: LIMITS.socketsOfAClient }, () => throttle.openSocket('a'));
  expect(throttle.openSocket('a')).toBeUndefined();
  places[0]();
  expect(throttle.openSocket('a')).toBeDefined();
});
