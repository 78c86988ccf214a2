import type { Histogram, Rate } from '../balance/statistics';
import { type Content, type Html, html } from './html';

const [WIDTH, HEIGHT] = [330, 190];
const PLOT = { left: 46, right: WIDTH - 12, top: 12, bottom: HEIGHT - 38 };

export interface Axis {
  min: number;
  max: number;
  label: string;
}

/** Whole steps of 1, 2 or 5 times a power of ten, that cut a length into at most so many. */
export function stepFor(length: number, most: number): number {
  for (let power = 1; ; power *= 10)
    for (const step of [power, 2 * power, 5 * power]) if (length / step <= most) return step;
}

function ticksOf({ min, max }: Axis, most: number): number[] {
  const step = stepFor(max - min, most);
  const first = Math.ceil(min / step);
  return Array.from({ length: Math.floor(max / step) - first + 1 }, (_, index) => (first + index) * step);
}

type Scale = (value: number) => number;

function chart(name: string, across: Axis, up: Axis, draw: (x: Scale, y: Scale) => Content): Html {
  const scale =
    ({ min, max }: Axis, from: number, to: number): Scale =>
    (value) =>
      from + ((value - min) / (max - min || 1)) * (to - from);
  const [x, y] = [scale(across, PLOT.left, PLOT.right), scale(up, PLOT.bottom, PLOT.top)];
  return html`<svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${name}">
    ${ticksOf(up, 5).map(
      (tick) => html`<path class="rule" d="M${PLOT.left} ${y(tick)}H${PLOT.right}"/>
        <text x="${PLOT.left - 5}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
    )}
    ${ticksOf(across, 7).map((tick) => html`<text x="${x(tick)}" y="${PLOT.bottom + 16}" text-anchor="middle">${tick}</text>`)}
    <text x="${(PLOT.left + PLOT.right) / 2}" y="${HEIGHT - 5}" text-anchor="middle">${across.label}</text>
    <text transform="translate(10 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)" text-anchor="middle">${up.label}</text>
    ${draw(x, y)}
  </svg>`;
}

/** `bars` each begin at their value, and are `width` values wide. */
export function barChart(name: string, bars: Histogram, width: number, across: Axis, up: Axis): Html {
  return chart(name, across, up, (x, y) =>
    bars.map(({ value, count }) => {
      const span = width === 1 ? `${value}` : `${value} to ${value + width - 1}`;
      return html`<rect class="bar" x="${x(value - 0.5) + 0.5}" y="${y(count)}" width="${x(width) - x(0) - 1}"
        height="${y(0) - y(count)}"><title>${across.label} ${span}: ${count}</title></rect>`;
    }),
  );
}

export interface Series {
  name: string;
  points: readonly { at: number; low: number; middle: number; high: number }[];
}

/** Each line has a dash of its own, as well as a colour. */
export const seriesClass = (index: number): string => `series-${index % 4}`;

export function bandChart(name: string, series: readonly Series[], across: Axis, up: Axis): Html {
  return chart(name, across, up, (x, y) =>
    series.map(({ name: side, points }, index) => {
      const trace = (part: 'low' | 'middle' | 'high'): Html[] =>
        points.map((point) => html`${x(point.at)},${y(point[part])} `);
      return html`<g class="${seriesClass(index)}"><title>${side}</title>
        <polygon class="band" points="${trace('high')}${trace('low').reverse()}"/>
        <polyline class="line" points="${trace('middle')}"/>
        ${points.slice(-1).map(({ at, middle }) => html`<circle cx="${x(at)}" cy="${y(middle)}" r="3"/>`)}</g>`;
    }),
  );
}

/** A rate on a line from none to all, with its interval and a mark at one half. */
export function rateBar({ share, low, high }: Rate): Html {
  return html`<span class="rate" aria-hidden="true"><i style="left:${low * 100}%;width:${(high - low) * 100}%"></i><b
    style="left:${share * 100}%"></b></span>`;
}

export function shareBar(share: number): Html {
  return html`<span class="share" aria-hidden="true"><i style="width:${share * 100}%"></i></span>`;
}
