import { sumBy, unique } from '../../kernel/lists';
import { capitalised, percent } from '../../kernel/words';
import { type Histogram, quantile, rateOf, sizeOf } from '../balance/statistics';
import { type Results, resultsOf } from '../balance/summary';
import type { Tally } from '../balance/tally';
import { bandChart, barChart, rateBar, type Series, seriesClass, stepFor } from './charts';
import { type Html, html } from './html';
import { counted, partyName, type Words, whole } from './words';

const endedIn = ({ games, unfinished, errors }: Results): number => games - unfinished - errors;

const interval = (wins: number, of: number): string => {
  const { low, high } = rateOf(wins, of);
  return `${Math.floor(low * 100 + 1e-9)}–${Math.ceil(high * 100 - 1e-9)}%`;
};

export function winsSection(tally: Tally): Html {
  const { sizes } = tally.run;
  const all = resultsOf(tally);
  const [first = '', ...others] = Object.keys(all.wins);
  const groups = sizes.map((size) => ({ name: partyName(size), results: resultsOf(tally, size) }));
  if (sizes.length > 1) groups.push({ name: 'All games', results: all });
  const extras = (['draws', 'unfinished', 'errors'] as const).filter((key) => all[key] > 0);

  const rateCell = (results: Results, side: string): Html => {
    const [wins, of] = [results.wins[side] ?? 0, endedIn(results)];
    return of === 0
      ? html`<td>–</td>`
      : html`<td><strong>${percent(wins / of)}</strong> <small>${interval(wins, of)}</small></td>`;
  };
  return html`<section><h2>Who wins</h2>
    <p class="aside">Of the games that ended, each with its 95% confidence interval. More games narrow it.</p>
    <div class="scroll"><table class="wins"><thead><tr><th scope="col">Party</th><th scope="col">Games</th>
      <th scope="col">Won by ${first}</th><th class="scale" aria-hidden="true"><span><i>0%</i><i>50%</i><i>100%</i></span></th>
      ${others.map((side) => html`<th scope="col">Won by ${side}</th>`)}
      ${extras.map((key) => html`<th scope="col">${capitalised(key)}</th>`)}</tr></thead><tbody>
      ${groups.map(
        ({ name, results }) => html`<tr><th scope="row">${name}</th><td>${whole(results.games)}</td>
          ${rateCell(results, first)}
          <td aria-hidden="true">${endedIn(results) > 0 && rateBar(rateOf(results.wins[first] ?? 0, endedIn(results)))}</td>
          ${others.map((side) => rateCell(results, side))}
          ${extras.map((key) => html`<td>${whole(results[key])}</td>`)}</tr>`,
      )}</tbody></table></div></section>`;
}

const MOST_BARS = 24;

function binned(histogram: Histogram, width: number): Histogram {
  const startOf = (value: number): number => value - (value % width);
  return unique(histogram.map(({ value }) => startOf(value))).map((start) => ({
    value: start,
    count: sumBy(histogram, ({ value, count }) => (startOf(value) === start ? count : 0)),
  }));
}

export function lengthSection(tally: Tally, words: Pick<Words, 'round'>): Html | undefined {
  const rows = tally.counts.rows('lengths');
  if (rows.length === 0) return undefined;
  const rounds = rows.map(({ key }) => key[1]);
  const [least, most] = [Math.min(...rounds), Math.max(...rounds)];
  const width = stepFor(most - least + 1, MOST_BARS);
  const groups = tally.run.sizes
    .map((size) => {
      const lengths = rows.filter(({ key }) => key[0] === size).map(({ key, count }) => ({ value: key[1], count }));
      return { size, lengths, bars: binned(lengths, width) };
    })
    .filter(({ lengths }) => lengths.length > 0);
  const unit = `${words.round}s`;
  const across = {
    min: least - (least % width) - 0.5,
    max: most - (most % width) + width - 0.5,
    label: capitalised(unit),
  };
  const up = { min: 0, max: Math.max(...groups.flatMap(({ bars }) => bars.map(({ count }) => count))), label: 'Games' };
  return html`<section><h2>How long it takes</h2><div class="figures">
    ${groups.map(({ size, lengths, bars }) => {
      const [low, middle, high] = [quantile(lengths, 0.1), quantile(lengths, 0.5), quantile(lengths, 0.9)];
      return html`<figure><figcaption><strong>${partyName(size)}</strong>
        <small>Median ${counted(middle, words.round)}${low < high && `; the middle 80% take ${low} to ${high}`}</small></figcaption>
        ${barChart(`Length in ${unit}, ${partyName(size)}`, bars, width, across, up)}</figure>`;
    })}</div></section>`;
}

/** A line stops where fewer games are left than this, as it would say little. */
const fewestLeft = (games: number): number => Math.max(games / 10, Math.min(games, 3));

function seriesOf(tally: Tally, sides: readonly string[], size: number): Series[] {
  const ended = endedIn(resultsOf(tally, size));
  const bySide = new Map<string, Map<number, { value: number; count: number }[]>>();
  for (const { key, count } of tally.observations.rows('scores')) {
    const [heroes, side, round, value] = key;
    if (heroes !== size) continue;
    const rounds = bySide.get(side) ?? new Map<number, { value: number; count: number }[]>();
    bySide.set(side, rounds.set(round, [...(rounds.get(round) ?? []), { value, count }]));
  }
  return sides.flatMap((side) => {
    const points = [...(bySide.get(side) ?? [])]
      .filter(([, scores]) => sizeOf(scores) >= fewestLeft(ended))
      .sort(([a], [b]) => a - b)
      .map(([at, scores]) => ({
        at,
        low: quantile(scores, 0.1),
        middle: quantile(scores, 0.5),
        high: quantile(scores, 0.9),
      }));
    return points.length > 0 ? { name: capitalised(side), points } : [];
  });
}

export function scoreSection(tally: Tally, words: Words): Html | undefined {
  const scores = tally.observations.rows('scores');
  // A side that wins by other means than its score would only add a flat line.
  const scorers = tally.run.sides.filter((side) => scores.some(({ key }) => key[1] === side && key[3] !== 0));
  const idle = tally.run.sides.filter((side) => !scorers.includes(side) && scores.some(({ key }) => key[1] === side));
  const groups = tally.run.sizes
    .map((size) => ({ size, series: seriesOf(tally, scorers, size) }))
    .filter(({ series }) => series[0]);
  const points = groups.flatMap(({ series }) => series.flatMap((each) => each.points));
  const label = capitalised(words.score);
  if (points.length === 0)
    return idle.length > 0
      ? html`<section><h2>${label} over time</h2><p>Nobody scored in any game.</p></section>`
      : undefined;
  const across = { min: 0, max: Math.max(1, ...points.map(({ at }) => at)), label: capitalised(words.round) };
  const up = {
    min: Math.min(0, ...points.map(({ low }) => low)),
    max: Math.max(1, ...points.map(({ high }) => high)),
    label,
  };
  return html`<section><h2>${label} over time</h2>
    <p class="aside">At the end of each ${words.round}, over the games that lasted so long. The line is the median, and
    the band holds the middle 80%. ${idle.length > 0 && `Never scored: ${idle.join(', ')}.`}</p>
    <ul class="key">${groups[0]?.series.map(
      ({ name }, index) =>
        html`<li><svg class="${seriesClass(index)}" viewBox="0 0 36 10" width="36" aria-hidden="true"><path class="line" d="M0 5H36"/></svg>${name}</li>`,
    )}</ul>
    <div class="figures">${groups.map(
      ({ size, series }) => html`<figure><figcaption><strong>${partyName(size)}</strong></figcaption>
        ${bandChart(`${label} over time, ${partyName(size)}`, series, across, up)}</figure>`,
    )}</div></section>`;
}
