import { sumBy } from '../../kernel/lists';

/** How often each value came up. */
export type Histogram = readonly { value: number; count: number }[];

export interface Rate {
  share: number;
  low: number;
  high: number;
}

const Z_95 = 1.959964;

/** A share with its 95% Wilson interval, which holds up for few games and near 0 and 1. */
export function rateOf(successes: number, trials: number): Rate {
  if (trials === 0) return { share: 0, low: 0, high: 1 };
  const share = successes / trials;
  const pull = Z_95 ** 2 / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return { share, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

export const sizeOf = (histogram: Histogram): number => sumBy(histogram, ({ count }) => count);

/** The least value that this share of all are at or under. */
export function quantile(histogram: Histogram, share: number): number {
  let left = Math.max(1, Math.ceil(share * sizeOf(histogram)));
  for (const { value, count } of histogram.toSorted((a, b) => a.value - b.value)) {
    left -= count;
    if (left <= 0) return value;
  }
  return 0;
}
