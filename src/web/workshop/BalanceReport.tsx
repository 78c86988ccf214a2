import './balance-report.css';
import { type MouseEvent, type ReactElement, useCallback } from 'react';
import type { Config } from '../../kernel/rule-set';
import { plural } from '../../kernel/words';
import type { ScenarioSource } from '../../match/scenarios';
import { servedGame } from '../../sim/balance/served';
import { reportPage } from '../../sim/report/report';
import { useStart } from '../shell/front/use-start';
import { download } from '../shell/library/files';
import { toastError } from '../shell/toasts';
import { useLoaded } from '../shell/use-loaded';
import { Button } from '../ui/Button';
import { RunForm } from './RunForm';
import { commandName, type Report, runReport, scenarios, useReportRun } from './report-run';

function timeLeft(seconds: number): string {
  return seconds < 90
    ? plural(Math.max(5, Math.ceil(seconds / 5) * 5), 'second')
    : plural(Math.round(seconds / 60), 'minute');
}

function Progress(): ReactElement | null {
  const running = useReportRun((state) => state.running);
  if (!running) return null;
  const { played, games, secondsLeft, cancel } = running;
  return (
    <div className="row run-progress">
      <progress aria-label="Games played" value={played} max={games} />
      <span>
        {played} of {plural(games, 'game')}
        {secondsLeft !== undefined && <span className="faint">, about {timeLeft(secondsLeft)} left</span>}
      </span>
      <Button onClick={cancel} tip="The games played so far make the report.">
        Cancel
      </Button>
    </div>
  );
}

function Results({ report, isStale }: { report: Report; isStale: boolean }): ReactElement {
  const { scenario, tally, markup, csv } = report;
  const [start] = useStart({ keepsBots: true });
  const watch = ({ nativeEvent }: MouseEvent): void => {
    const game = (nativeEvent.composedPath()[0] as HTMLElement).dataset.game;
    if (game !== undefined) start(servedGame(scenario, tally.run, Number(game)));
  };
  // The renderer escapes all text. In a shadow root, the page's styles and the report's leave each other alone.
  const show = useCallback(
    (host: HTMLElement | null) => {
      if (host) (host.shadowRoot ?? host.attachShadow({ mode: 'open' })).innerHTML = markup;
    },
    [markup],
  );
  const save = (kind: 'html' | 'csv'): void =>
    void commandName(tally.run.source).then((named) => {
      const name = `${(named ?? tally.run.source.scenario).replace(/\.yaml$/, '').replaceAll('/', '-')}-report.${kind}`;
      download(name, kind === 'csv' ? csv : reportPage(scenario, tally, named === undefined ? undefined : { named }));
    }, toastError);
  return (
    <section className="stack" aria-label="Balance report">
      <div className="row">
        <h2>{scenario.info.title}</h2>
        <span className="spacer" />
        <Button onClick={() => save('html')}>Download HTML</Button>
        <Button onClick={() => save('csv')}>Download CSV</Button>
      </div>
      {isStale && (
        <p className="problem">The scenario has changed since these games were played. Run the report again.</p>
      )}
      <div ref={show} onClick={watch} />
    </section>
  );
}

export interface BalanceReportProps {
  scenario: string;
  /** With none, the built-in ones. */
  files: Record<string, string>;
  /** Settings to begin with, such as the one fight of a campaign that is being edited. */
  config?: Config;
}

const namesIn = ({ scenario, files = {} }: ScenarioSource): string => JSON.stringify([scenario, Object.keys(files)]);

export function BalanceReport({ scenario: id, files, config }: BalanceReportProps): ReactElement {
  // By value, so that a caller need not keep `files` the same object.
  const text = JSON.stringify({ scenario: id, ...(Object.keys(files).length > 0 && { files }) });
  const { value: loaded, error } = useLoaded(
    useCallback(async () => {
      const source = JSON.parse(text) as ScenarioSource;
      return { source, scenario: await scenarios.load(source) };
    }, [text]),
  );
  const busy = useReportRun((state) => state.running !== undefined);
  const report = useReportRun((state) => state.report);
  const problem = useReportRun((state) => state.problem) ?? error;
  const played = report?.tally.run.source;

  return (
    <div className="stack balance-report">
      {loaded && (
        <RunForm
          key={id}
          scenario={loaded.scenario}
          config={config}
          busy={busy}
          onRun={(choices) => void runReport(loaded.scenario, { ...choices, source: loaded.source })}
        />
      )}
      {!loaded && !error && <p className="faint">Loading the rules…</p>}
      <Progress />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {report && played && namesIn(played) === namesIn({ scenario: id, files }) ? (
        <Results report={report} isStale={JSON.stringify(played) !== text} />
      ) : (
        !busy && (
          <p className="faint">
            Bots play the scenario many times, here in your browser. The report shows who wins, how long it takes, where
            it hurts and what never happens.
          </p>
        )
      )}
    </div>
  );
}
