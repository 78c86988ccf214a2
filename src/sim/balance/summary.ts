import { sumBy } from '../../kernel/lists';
import type { Failure, Tally } from './tally';

export interface Results {
  games: number;
  wins: Record<string, number>;
  draws: number;
  unfinished: number;
  errors: number;
  /** Over the games that ended. */
  meanRounds: number;
}

/** The JSON of `torchfall simulate` and `torchfall merge`. */
export interface Summary extends Results {
  scenario: string;
  decisions: number;
  seconds: number;
  /** Of the run's first game; each later one adds 1. */
  seed: number;
  failures: Failure[];
  unfinishedSeeds: number[];
  /** Only in a run of several party sizes. */
  byHeroes?: (Results & { heroes: number })[];
  /** It was stopped early, and `games` counts those that were played. */
  stopped?: true;
}

/** For one party size, or for all. */
export function resultsOf({ run, counts }: Tally, heroes?: number): Results {
  const isCounted = ({ key: [size] }: { key: readonly unknown[] }): boolean => (heroes ?? size) === size;
  const games = counts.rows('games').filter(isCounted);
  const count = (wanted: string, side = ''): number =>
    sumBy(games, ({ key: [, ending, winner], count: some }) => (ending === wanted && winner === side ? some : 0));
  const winners = games.flatMap(({ key: [, ending, winner] }) => (ending === 'won' ? winner : []));
  const lengths = counts.rows('lengths').filter(isCounted);
  const ended = sumBy(lengths, (row) => row.count);
  const rounds = sumBy(lengths, (row) => row.key[1] * row.count);
  return {
    games: sumBy(games, (row) => row.count),
    wins: Object.fromEntries([...run.sides, ...winners].map((side) => [side, count('won', side)])),
    draws: count('drawn'),
    unfinished: count('unfinished'),
    errors: count('error'),
    meanRounds: ended > 0 ? Number((rounds / ended).toFixed(2)) : 0,
  };
}

export function summaryOf(tally: Tally, seconds: number, stopped = false): Summary {
  const { source, seed, sizes } = tally.run;
  return {
    scenario: source.scenario,
    ...resultsOf(tally),
    decisions: tally.counts.of('decisions', []),
    seconds: Number(seconds.toFixed(3)),
    seed,
    failures: tally.failures.toSorted((a, b) => a.seed - b.seed),
    unfinishedSeeds: tally.unfinishedSeeds.toSorted((a, b) => a - b),
    ...(sizes.length > 1 && { byHeroes: sizes.map((heroes) => ({ heroes, ...resultsOf(tally, heroes) })) }),
    ...(stopped && { stopped }),
  };
}
