import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { completeConfig } from '../../match/setup';
import { toy } from '../../match/testing/toy';
import { allSides, playRollout } from '../play';
import { conduct } from './conduct';
import { csvHeading, csvLine } from './csv';
import { newRun, partySizesOf, planOf, spanOf } from './run';
import { quantile, rateOf } from './statistics';
import { summaryOf } from './summary';
import { Tally } from './tally';

const scenario = toy();
const runOf = (games, given = {}, sizes = [2, 3]) =>
  newRun(scenario, {
    source: { scenario: 'toy' },
    config: completeConfig(scenario.settings, given),
    levels: allSides(scenario, 'standard'),
    sizes,
    seed: 1,
    cap: 1000,
    games,
  });

/** Games with odd seeds finish late. */
async function play(run, { threads = 1, stopAt } = {}) {
  const [tally, rows, signal] = [new Tally(run), [], { aborted: false }];
  await conduct(tally, {
    span: spanOf(run),
    threads,
    signal,
    async play(plan) {
      for (let wait = (plan.seed % 2) * 5; wait > 0; wait--) await Promise.resolve();
      return playRollout(scenario, plan);
    },
    onRow(row) {
      signal.aborted ||= rows.push(row) === stopAt;
    },
  });
  return { tally, rows };
}

describe('a run', () => {
  it('lets its party sizes take turns, each game on a seed of its own', () => {
    const run = { ...runOf(9, {}, [4, 2, 4]), seed: 2 ** 32 - 2 };
    const games = [0, 1, 2].map((game) => planOf(run, game)).map(({ seed, config }) => [seed, config.heroes]);
    expect(games).toEqual([
      [2 ** 32 - 2, 2],
      [2 ** 32 - 1, 4],
      [0, 2],
    ]);
  });

  it('offers only the party sizes that can be played', () => {
    expect(partySizesOf(scenario, completeConfig(scenario.settings, { goal: 3 }))).toEqual([1, 2, 3]);
  });

  it('is cut into shards that lie end to end', () => {
    const cuts = fc.property(fc.integer({ min: 1, max: 1e8 }), fc.integer({ min: 1, max: 50 }), (games, of) => {
      const spans = Array.from({ length: of }, (_, index) => spanOf({ games }, { number: index + 1, of }));
      expect([...spans.map(({ first }) => first), games]).toEqual([0, ...spans.map(({ end }) => end)]);
    });
    fc.assert(cuts, { seed: 1 });
  });

  it('gives its rows in order, whichever game finishes first', async () => {
    const { rows } = await play(runOf(20), { threads: 3 });
    expect(rows.map(({ game }) => game)).toEqual([...Array(20).keys()]);
  });

  it('equals a shorter run when it is stopped', async () => {
    const { tally } = await play(runOf(500), { threads: 3, stopAt: 10 });
    expect(tally.games).toBeLessThan(20);
    expect(summaryOf(tally, 0)).toEqual(summaryOf((await play(runOf(tally.games))).tally, 0));
  });

  it('picks the earliest of the shortest and of the longest games', async () => {
    const { tally, rows } = await play(runOf(40));
    const byLength = (sign) => rows.toSorted((a, b) => sign * (a.rounds - b.rounds))[0];
    expect([tally.pick('shortest'), tally.pick('longest')]).toEqual([byLength(1), byLength(-1)]);
    expect(tally.pick('won mine')).toBe(rows.find(({ ending }) => ending.side === 'mine'));
  });

  it('keeps counts for each result, and none for each game', async () => {
    const { tally } = await play(runOf(600));
    expect(tally.counts.entries().length).toBeLessThan(30);
  });
});

describe('the CSV', () => {
  const run = runOf(1);
  const row = { game: 0, seed: 7, heroes: 2, ending: { type: 'won', side: 'mine' }, rounds: 3, decisions: 9 };
  const lineWith = (text) => csvLine(run, { ...row, details: { wounds: 4, deaths: 1, scores: { heroes: -2 }, text } });

  it('has a column for each side’s score, and leaves a negative number a number', () => {
    expect(csvHeading(run) + lineWith('Flooded')).toBe(
      'game,seed,heroes,result,winner,rounds,decisions,wounds,deaths,score_heroes,score_mine,ending\r\n' +
        '1,7,2,won,mine,3,9,4,1,-2,,Flooded\r\n',
    );
  });

  it.each([
    ['=1+1', "'=1+1"],
    ['  @SUM(A1)', "'  @SUM(A1)"],
    ['-2+3', "'-2+3"],
    ['\t+1', `"'\t+1"`],
    ['a;=1', '"a;=1"'],
    ['He said "no", and\nleft', '"He said ""no"", and\nleft"'],
  ])('keeps %j as text', (text, field) => {
    expect(lineWith(text)).toBe(`1,7,2,won,mine,3,9,4,1,-2,,${field}\r\n`);
  });
});

it.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [81, 263, 0.2553, 0.3662],
])('gives %i of %i its Wilson interval', (wins, games, low, high) => {
  expect(rateOf(wins, games)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

it('finds quantiles in a histogram', () => {
  const histogram = [
    { value: 10, count: 1 },
    { value: 2, count: 1 },
    { value: 5, count: 8 },
  ];
  expect([0, 0.1, 0.5, 0.9, 1].map((share) => quantile(histogram, share))).toEqual([2, 2, 5, 5, 10]);
});
