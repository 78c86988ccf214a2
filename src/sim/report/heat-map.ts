import type { Ground, MapSketch } from '../../games/observer';
import type { Point } from '../../kernel/decision';
import { capitalised } from '../../kernel/words';
import { type Html, html } from './html';
import { placeLabels } from './labels';
import { type Words, whole } from './words';

export interface Heat extends Point {
  wounds: number;
  deaths: number;
}

/** A square's side in the drawing, and the most pixels that it is shown at. */
const SIDE = 20;
const LARGEST_SQUARE = 30;
const SHADES = 5;
/** More numbers than this would hide the map under them. */
const DEATHS_NUMBERED = 12;

const keyOf = ({ x, y }: Point): string => `${x} ${y}`;
const at = ({ x, y }: Point): Html => html`${x * SIDE} ${y * SIDE}`;
const square = ({ x, y }: Point): Html => html`x="${x * SIDE}" y="${y * SIDE}" width="${SIDE}" height="${SIDE}"`;

/** The most wounds that each shade stands for. They rise by squares, so that one bloody doorway does not flatten the rest. */
function shadeLimits(most: number): number[] {
  return Array.from({ length: SHADES }, (_, shade) => Math.floor(most * ((shade + 1) / SHADES) ** 2));
}

function walls(squares: readonly Point[]): Html {
  const floor = new Set(squares.map(keyOf));
  const edges = squares.map(({ x, y }) => [
    !floor.has(keyOf({ x, y: y - 1 })) && html`M${at({ x, y })}h${SIDE}`,
    !floor.has(keyOf({ x, y: y + 1 })) && html`M${at({ x, y: y + 1 })}h${SIDE}`,
    !floor.has(keyOf({ x: x - 1, y })) && html`M${at({ x, y })}v${SIDE}`,
    !floor.has(keyOf({ x: x + 1, y })) && html`M${at({ x: x + 1, y })}v${SIDE}`,
  ]);
  return html`<path class="wall" d="${edges}"/>`;
}

const MARKS: Readonly<Record<Ground['kind'], string>> = {
  solid: 'm3 3h14v14h-14z',
  rough: 'm2 9l7 -7m-7 16l16 -16m-7 16l7 -7',
};

const groundMark = (point: Point, { kind }: Ground): Html =>
  html`<path class="${kind}" d="M${at(point)}${MARKS[kind]}"/>`;

function deathMark({ x, y, deaths }: Heat): Html {
  const text = deaths < 1000 ? `${deaths}` : `${Math.round(deaths / 1000)}k`;
  return html`<g class="death" transform="translate(${at({ x: x + 0.5, y: y + 0.5 })})"><circle r="7.2"/>
    <text font-size="${11 - 1.5 * text.length}" dy="0.35em">${text}</text></g>`;
}

const deathDot = ({ x, y }: Point): Html =>
  html`<circle class="death-dot" cx="${(x + 0.5) * SIDE}" cy="${(y + 0.5) * SIDE}" r="2.4"/>`;

const swatch = (drawing: Html): Html =>
  html`<svg viewBox="0 0 ${SIDE} ${SIDE}" width="18" aria-hidden="true">${drawing}</svg>`;

function shadeKey(limits: readonly number[]): Html {
  const shades = limits.flatMap((limit, shade) => {
    const from = Math.max(0, ...limits.slice(0, shade)) + 1;
    const range = from === limit ? whole(limit) : `${whole(from)}–${whole(limit)}`;
    return limit < from
      ? []
      : html`<li>${swatch(html`<rect class="heat-${shade}" ${square({ x: 0, y: 0 })}/>`)}${range}</li>`;
  });
  return html`${shades.length > 0 && html`<ul class="key">${shades}</ul>`}`;
}

/** What the marks on every map mean. */
export function mapKey(words: Words): Html {
  const origin = { x: 0, y: 0 };
  const floor = html`<rect class="floor" ${square(origin)}/>`;
  return html`<ul class="key">
    <li>${swatch(html`<rect class="heat-4" ${square(origin)}/>`)}${capitalised(words.wounds)}, from dark to bright</li>
    <li>${swatch(deathMark({ ...origin, wounds: 0, deaths: 3 }))}${swatch(deathDot(origin))}${capitalised(words.deaths)}, counted on the worst squares</li>
    <li>${swatch(html`${floor}${groundMark(origin, { kind: 'rough', name: '' })}`)}Terrain</li>
    <li>${swatch(html`${floor}${groundMark(origin, { kind: 'solid', name: '' })}`)}Obstacle</li>
    <li>${swatch(html`<path class="door" d="M1 10h18"/>`)}Door</li></ul>`;
}

/** The pixels that a map needs for its numbers to be read. */
export function leastWidth({ squares }: MapSketch): number {
  const xs = squares.map(({ x }) => x);
  return (Math.max(...xs) - Math.min(...xs) + 3) * SIDE;
}

export function heatMap(name: string, sketch: MapSketch, heat: readonly Heat[], words: Words): Html {
  const { squares, pieces = [], doors = [] } = sketch;
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  const corner = { x: Math.min(...xs) - 1, y: Math.min(...ys) - 1 };
  const size = { x: Math.max(...xs) + 2 - corner.x, y: Math.max(...ys) + 2 - corner.y };
  const limits = shadeLimits(Math.max(0, ...heat.map(({ wounds }) => wounds)));
  const heatAt = new Map(heat.map((spot) => [keyOf(spot), spot]));

  const floor = squares.map((point) => {
    const { wounds = 0, deaths = 0 } = heatAt.get(keyOf(point)) ?? {};
    const shade = wounds === 0 ? 'floor' : `heat-${limits.findIndex((limit) => wounds <= limit)}`;
    const toll =
      wounds + deaths > 0 && `${capitalised(words.wounds)} ${whole(wounds)}, ${words.deaths} ${whole(deaths)}`;
    const tip = [point.ground?.name, toll].filter(Boolean).join('. ');
    return html`<rect class="${shade}" ${square(point)}>${tip !== '' && html`<title>${tip}</title>`}</rect>`;
  });
  const deadly = heat.filter(({ deaths }) => deaths > 0).sort((a, b) => b.deaths - a.deaths || b.wounds - a.wounds);
  const labelled = placeLabels(sketch).map(
    ({ x, y, text }) => html`<text class="label" x="${x * SIDE}" y="${(y + 0.68) * SIDE}">${text}</text>`,
  );
  return html`<svg class="map" viewBox="${at(corner)} ${at(size)}" width="${size.x * LARGEST_SQUARE}" role="img"
    aria-label="${capitalised(words.wounds)} and ${words.deaths}: ${name}">
    ${floor}${squares.map((point) => point.ground && groundMark(point, point.ground))}
    ${pieces.map(({ outline, ground }) => html`<polygon class="piece ${ground.kind}" points="${outline.map((point) => html`${at(point)} `)}"/>`)}
    ${walls(squares)}<path class="door" d="${doors.map(([from, to]) => html`M${at(from)}L${at(to)}`)}"/>
    ${labelled}${deadly.map((spot, rank) => (rank < DEATHS_NUMBERED ? deathMark(spot) : deathDot(spot)))}
  </svg>${shadeKey(limits)}`;
}
