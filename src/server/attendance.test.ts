import { expect, it } from 'vitest';
import { Attendance } from './attendance';

it('waits for an absent player once, from when they left, and forgets a server that has gone silent', () => {
  const attendance = new Attendance(0);
  attendance.update('far', { here: ['vey'], spectators: 0 }, 1000);
  expect(attendance.deadline('vey', 2000, 30_000)).toBeUndefined();
  attendance.update('near', { here: [], spectators: 0 }, 10_000);
  expect(attendance.deadline('vey', 2000, 30_000)).toBe(40_000);
  attendance.giveUpOn('vey');
  expect(attendance.deadline('vey', 50_000, 30_000)).toBe(50_000);
  attendance.update('near', { here: ['vey'], spectators: 0 }, 60_000);
  attendance.update('near', { here: [], spectators: 0 }, 61_000);
  expect(attendance.deadline('vey', 62_000, 30_000)).toBe(92_000);
});
