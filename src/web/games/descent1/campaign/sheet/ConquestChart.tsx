import type { ReactElement } from 'react';
import { campaignOf, scoreOf, type WeekRecord } from '../../../../../games/descent1/campaign/table';
import type { Table } from '../../../../../games/descent1/model/state';

const [WIDTH, HEIGHT] = [900, 230];
const MARGIN = { left: 38, right: 110, top: 12, bottom: 24 };
const LABEL_ROOM = 16;
const SIDES = { heroes: 'Heroes', overlord: 'Overlord' } as const;

/** Round numbers from 0 to at least `most`, in no more than five steps. */
function ticksTo(most: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100, 200].find((size) => most <= 5 * size) ?? 500;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, tick) => tick * step);
}

/** Each side's conquest at the end of each week. */
export function ConquestChart({ weeks }: { weeks: readonly WeekRecord[] }): ReactElement | null {
  const last = weeks.at(-1);
  if (!last) return null;
  const across = ticksTo(last.week).filter((week) => week <= last.week);
  const up = ticksTo(Math.max(...weeks.flatMap(({ heroes, overlord }) => [heroes, overlord])));
  const xOf = (week: number): number =>
    MARGIN.left + (week / Math.max(1, last.week)) * (WIDTH - MARGIN.left - MARGIN.right);
  const yOf = (conquest: number): number =>
    HEIGHT - MARGIN.bottom - (conquest / (up.at(-1) ?? 1)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const crowding = Math.max(0, LABEL_ROOM - Math.abs(yOf(last.heroes) - yOf(last.overlord))) / 2;
  const leader = last.heroes >= last.overlord ? 'heroes' : 'overlord';
  return (
    <svg
      className="conquest-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Conquest by week. In week ${last.week} the heroes have ${last.heroes}, and the overlord ${last.overlord}.`}
    >
      {up.map((conquest) => (
        <g key={conquest} transform={`translate(${MARGIN.left} ${yOf(conquest)})`}>
          <path d={`M0 0H${WIDTH - MARGIN.left - MARGIN.right}`} />
          <text x="-6" y="4" textAnchor="end">
            {conquest}
          </text>
        </g>
      ))}
      {across.map((week) => (
        <text key={week} x={xOf(week)} y={HEIGHT - 5} textAnchor="middle">
          {week === 0 ? 'Start' : `Week ${week}`}
        </text>
      ))}
      {(['heroes', 'overlord'] as const).map((side) => (
        <g key={side} data-side={side}>
          <polyline points={weeks.map((record) => `${xOf(record.week)},${yOf(record[side])}`).join(' ')} />
          <circle cx={xOf(last.week)} cy={yOf(last[side])} r="4" />
          <text
            x={xOf(last.week) + 9}
            y={yOf(last[side]) + 5 + (side === leader ? -crowding : crowding)}
          >{`${SIDES[side]} ${last[side]}`}</text>
        </g>
      ))}
    </svg>
  );
}

/** The finished weeks, and the one under way. */
export function weeksOf(table: Table): WeekRecord[] {
  const { chronicle, week, news, final } = campaignOf(table);
  if (table.outcome) return [...chronicle];
  const { heroes, overlord } = scoreOf(table);
  const now = { week, news, heroes: heroes + (final?.heroes ?? 0), overlord: overlord + (final?.overlord ?? 0) };
  return [...chronicle, now];
}
