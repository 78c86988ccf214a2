import { describe, expect, it } from 'vitest';
import { countOf } from '../kernel/lists';
import { scheduleOf } from './soak';

const [quest, other, campaign] = [{}, {}, { soakGames: 20 }].map((coverage) => ({ coverage }));
const shares = (series, games) => series.map((member) => countOf(scheduleOf(series, games), member));

describe("a soak's games", () => {
  it('are 2,000, shared in a series, but no more than a campaign declares', () => {
    expect(shares([quest])).toEqual([2000]);
    expect(shares([campaign])).toEqual([20]);
    expect(shares([quest, campaign])).toEqual([1000, 20]);
  });

  it('are as many as are asked for', () => {
    expect(shares([quest, other, campaign], 100)).toEqual([34, 33, 33]);
    expect(shares([quest, other], 1)).toEqual([1, 0]);
  });
});
