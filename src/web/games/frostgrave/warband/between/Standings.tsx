import type { ReactElement } from 'react';
import { leagueOf } from '../../../../../games/frostgrave/campaign/league';
import { fixturesOf, POINTS, standingsOf } from '../../../../../games/frostgrave/campaign/standings';
import type { View } from '../../../../../games/frostgrave/model/state';
import { must } from '../../../../../kernel/lists';
import { SCHOOL_ICONS } from '../../cards';
import { Badge } from '../Badge';
import { summaryOf } from '../words';

const COLUMNS = {
  played: 'Played',
  won: 'Won',
  drawn: 'Drawn',
  lost: 'Lost',
  secured: 'Treasure',
  conceded: 'Conceded',
  points: 'Points',
} as const;

export function Standings({ view }: { view: View }): ReactElement {
  const { bands, results } = view;
  const seats = Object.keys(bands);
  const columns = Object.entries(COLUMNS) as [keyof typeof COLUMNS, string][];
  return (
    <div className="band-sections">
      <table className="panel standings" aria-label="Standings">
        <caption className="faint">
          A win is worth {POINTS.won} points and a draw {POINTS.drawn}. Treasure parts equals.
        </caption>
        <thead>
          <tr>
            <th scope="col" aria-label="Place" />
            <th scope="col">Warband</th>
            {columns.map(([key, title]) => (
              <th key={key} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standingsOf(seats, results).map((row) => {
            const band = must(bands[row.seat], 'a warband');
            return (
              <tr key={row.seat}>
                <td>{row.place}</td>
                <th scope="row">
                  <div>
                    <Badge icon={SCHOOL_ICONS[band.school]} hue={band.school} />
                    <span>
                      {band.name}
                      <small className="faint">{summaryOf(band)}</small>
                    </span>
                  </div>
                </th>
                {columns.map(([key]) => (
                  <td key={key}>{row[key]}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <section className="stack" aria-label="Games">
        <h3>Games</h3>
        <ol className="fixtures">
          {fixturesOf(seats, leagueOf(view)?.rounds ?? 0).map(({ round, seats: [home, away] }, index) => {
            const secured = results[index]?.secured;
            return (
              <li key={index} aria-current={index === results.length}>
                <span className="faint">Round {round}</span>
                <span>{bands[home]?.name}</span>
                <strong>
                  {secured ? `${secured[home] ?? 0} – ${secured[away] ?? 0}` : index === results.length ? 'next' : 'v'}
                </strong>
                <span>{bands[away]?.name}</span>
              </li>
            );
          })}
        </ol>
      </section>
    </div>
  );
}
