import type { ReactElement } from 'react';
import { FURTHEST } from '../../../games/armoury';
import { plural } from '../../../kernel/words';
import type { Entrant } from './entrant';
import { shapeOf } from './Mark';

interface DistanceChartProps {
  title: string;
  entrants: readonly Entrant[];
  /** The one to pick out. */
  distance: number;
  measure: 'hit' | 'kill' | 'mean';
  /** The top of the scale is a multiple of this. */
  step: number;
  format: (value: number) => string;
}

const [WIDTH, HEIGHT] = [320, 230];
const PLOT = { left: 40, right: WIDTH - 4, top: 10, bottom: HEIGHT - 38 };
const COLUMN = (PLOT.right - PLOT.left) / FURTHEST;
const RULES = 4;
/** Marks stand a little apart, so that equal odds do not hide each other. */
const APART = 3.5;

export function DistanceChart({ title, entrants, distance, measure, step, format }: DistanceChartProps): ReactElement {
  const values = entrants.flatMap(({ byDistance }) => byDistance.map((chances) => chances?.[measure] ?? 0));
  const top = Math.ceil(Math.max(step, ...values) / step) * step;
  const xOf = (spaces: number): number => PLOT.left + (spaces - 0.5) * COLUMN;
  const yOf = (value: number): number => PLOT.bottom - (value / top) * (PLOT.bottom - PLOT.top);
  const levels = Array.from({ length: RULES + 1 }, (_, index) => (top * index) / RULES);

  return (
    <figure>
      <figcaption>
        <h3>{title}</h3>
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}, by distance`}>
        <rect
          className="odds-picked"
          x={xOf(distance - 0.5)}
          y={PLOT.top}
          width={COLUMN}
          height={PLOT.bottom - PLOT.top}
        />
        {levels.map((level) => (
          <g key={level}>
            <path className="odds-rule" d={`M${PLOT.left} ${yOf(level)}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={yOf(level) + 4} textAnchor="end">
              {format(level)}
            </text>
          </g>
        ))}
        {Array.from({ length: FURTHEST }, (_, index) => (
          <text key={index} x={xOf(index + 1)} y={PLOT.bottom + 18} textAnchor="middle">
            {index + 1}
          </text>
        ))}
        <text x={(PLOT.left + PLOT.right) / 2} y={HEIGHT - 3} textAnchor="middle">
          Distance
        </text>
        {entrants.map(({ weapon, slot, byDistance }, place) => {
          const shift = (place - (entrants.length - 1) / 2) * APART;
          const points = byDistance.flatMap((chances, index) =>
            chances
              ? { spaces: index + 1, value: chances[measure], x: xOf(index + 1) + shift, y: yOf(chances[measure]) }
              : [],
          );
          return (
            <g key={weapon.id} className={`odds-line odds-slot-${slot}`}>
              <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
              {points.map(({ spaces, value, x, y }) => (
                <path key={spaces} d={shapeOf(slot)} transform={`translate(${x} ${y}) scale(0.9)`}>
                  <title>{`${weapon.name} from ${plural(spaces, 'space')}: ${format(value)}`}</title>
                </path>
              ))}
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
