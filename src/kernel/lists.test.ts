import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flatMap, joined, lowest } from './lists';

const RUNS = { seed: 1, numRuns: 200 };

describe('the quick forms of array methods', () => {
  it('keeps the lowest few as a stable sort would', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(5)), fc.nat(9), (scores, count) => {
        const items = scores.map((score, place) => ({ score, place }));
        const sorted = items.toSorted((a, b) => a.score - b.score);
        expect(lowest(items, count, ({ score }) => score)).toEqual(sorted.slice(0, count));
      }),
      RUNS,
    );
  });

  it('joins lists in order', () => {
    fc.assert(
      fc.property(fc.array(fc.array(fc.nat())), (lists) => {
        expect(joined(lists)).toEqual(lists.flat());
        expect(flatMap(lists, (list) => list.toReversed())).toEqual(lists.flatMap((list) => list.toReversed()));
      }),
      RUNS,
    );
  });
});
