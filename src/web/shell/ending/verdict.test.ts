import { expect, test } from 'vitest';
import { verdictOn } from './verdict';

test.each([
  [{ heroes: 'person', overlord: 'standard' }, 'overlord', 'Defeat'],
  [{ heroes: 'standard', overlord: 'person' }, 'overlord', 'Victory'],
  [{ heroes: 'standard', overlord: 'person' }, 'heroes', 'Defeat'],
  [{ heroes: 'person', overlord: 'person' }, 'overlord', 'The overlord wins'],
  [{ heroes: 'standard', overlord: 'standard' }, 'heroes', 'The heroes win'],
  [{ heroes: 'standard' }, 'heroes', 'Victory'],
  [{ red: 'person', blue: 'person' }, 'blue', 'Victory for blue'],
  [{ red: 'person', blue: 'standard' }, null, 'A draw'],
])('with %o, a win for the %s reads "%s"', (holders, winner, title) => {
  const seats = Object.entries(holders).map(([side, holder]) => ({ side, holder }));
  expect(verdictOn({ winner }, seats).title).toBe(title);
});
