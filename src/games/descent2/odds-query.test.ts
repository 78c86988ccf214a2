import { describe, expect, it } from 'vitest';
import { oddsFor } from './odds-query';

describe('the odds of a typed attack', () => {
  it('misses on the X, and otherwise deals the hearts', () => {
    const { miss, wounds } = oddsFor({ dice: 'blue', surge: [] });
    expect([miss, ...wounds].map((chance) => Math.round(chance * 6))).toEqual([1, 1, 2, 3]);
  });

  it('takes off the shields, less Pierce', () => {
    expect(oddsFor({ dice: 'red', defense: 'brown', surge: [] }).mean).toBeCloseTo(55 / 36);
    expect(oddsFor({ dice: 'red', defense: 'Grey', pierce: 3, surge: [] }).mean).toBeCloseTo(13 / 6);
  });

  it('buys each ability once', () => {
    const mean = (...surge) => oddsFor({ dice: 'red', freeSurges: 3, surge }).mean;
    expect(mean('1:damage+2') - mean()).toBeCloseTo(2);
    expect(mean('1:damage+2', '1:damage+2') - mean()).toBeCloseTo(4);
  });

  it('spends a surge on range where that makes a hit', () => {
    expect(oddsFor({ dice: 'blue', distance: 4, surge: [] }).miss).toBeCloseTo(3 / 6);
    expect(oddsFor({ dice: 'blue', distance: 4, surge: ['1:range+2'] }).miss).toBeCloseTo(2 / 6);
  });

  it.each([
    [{ dice: 'blue,gray' }, 'There is no attack die "gray"'],
    [{ defense: 'blak' }, 'Did you mean "black"?'],
    [{ surge: ['damage+1'] }, 'is no surge line'],
    [{ dice: 'red,'.repeat(9) }, 'Give at most 8'],
  ])('refuses %j', (wrong, cause) => {
    expect(() => oddsFor({ dice: 'blue', surge: [], ...wrong })).toThrow(cause);
  });
});
