import { describe, expect, it } from 'vitest';
import { fresh } from '../../../../../games/frostgrave/campaign/testing/bands';
import { withKept, withReady, withSeatCount } from './seats';

const draft = { config: { warbands: 2, blackPowder: false }, holders: { blue: 'standard' } };

describe('the seats of a new game', () => {
  it('gives a new seat to a bot, and forgets one that is taken away', () => {
    const four = withKept(withSeatCount(draft, 4), 'yellow', 'id', fresh());
    expect(four.holders).toEqual({ blue: 'standard', green: 'standard', yellow: 'standard' });
    expect(withSeatCount(four, 2)).toEqual({ ...draft, kept: {} });
  });

  it('switches on what a kept warband needs, if the scenario has that switch', () => {
    const lent = withKept(draft, 'red', 'id', fresh('musketeer', 'captain'));
    expect(lent).toEqual({ ...draft, config: { warbands: 2, blackPowder: true }, kept: { redBand: 'id' } });
    expect(withReady(lent, 'red', 'witch').kept).toEqual({});
  });
});
