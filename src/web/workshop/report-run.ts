import { create } from 'zustand';
import { catalog, readScenarioFile } from '../../games/catalog';
import type { Scenario } from '../../games/scenario';
import { messageOf } from '../../match/errors';
import { type ScenarioSource, Scenarios } from '../../match/scenarios';
import { completeConfig } from '../../match/setup';
import { conduct } from '../../sim/balance/conduct';
import { csvHeading, csvLine } from '../../sim/balance/csv';
import { newRun, type Run, spanOf } from '../../sim/balance/run';
import { Tally } from '../../sim/balance/tally';
import { allSides, capFor, STANDARD } from '../../sim/play';
import { reportFragment } from '../../sim/report/report';
import { fileNameOf } from '../editor/text/heading';
import { WorkerPool } from './worker-pool';

export const scenarios = new Scenarios(catalog);

export interface Report {
  scenario: Scenario;
  tally: Tally;
  markup: string;
  csv: string;
}

interface ReportRun {
  running?: { played: number; games: number; secondsLeft: number | undefined; cancel: () => void } | undefined;
  report?: Report;
  problem?: string | undefined;
}

/** It outlives the screen, so that a report is still there after one of its games has been watched. */
export const useReportRun = create<ReportRun>(() => ({}));

const MOST_THREADS = 8;
/** The first games are slow, while the rules are compiled. */
const GAMES_BEFORE_A_GUESS = 8;

async function play(scenario: Scenario, run: Run): Promise<void> {
  const { games } = run;
  const threads = Math.min(games, MOST_THREADS, navigator.hardwareConcurrency || 1);
  const pool = new WorkerPool(run.source, threads);
  const stop = new AbortController();
  const cancel = (): void => {
    stop.abort();
    pool.close();
  };
  const tally = new Tally(run);
  const lines = [csvHeading(run)];
  const began = performance.now();
  const showProgress = (): void => {
    const played = tally.games;
    const each = (performance.now() - began) / 1000 / played;
    const secondsLeft = played < GAMES_BEFORE_A_GUESS ? undefined : each * (games - played);
    useReportRun.setState({ running: { played, games, secondsLeft, cancel } });
  };
  try {
    showProgress();
    await conduct(tally, {
      span: spanOf(run),
      threads,
      signal: stop.signal,
      play: (plan) => pool.play(plan),
      onRow(row) {
        lines.push(csvLine(run, row));
        showProgress();
      },
    });
  } finally {
    pool.close();
  }
  if (tally.games > 0)
    useReportRun.setState({
      report: { scenario, tally, markup: reportFragment(scenario, tally), csv: lines.join('') },
    });
}

export async function runReport(
  scenario: Scenario,
  wanted: Pick<Run, 'source' | 'config' | 'games' | 'sizes' | 'seed'>,
): Promise<void> {
  if (useReportRun.getState().running) return;
  useReportRun.setState({ problem: undefined });
  try {
    const config = completeConfig(scenario.settings, wanted.config);
    await play(
      scenario,
      newRun(scenario, { ...wanted, config, levels: allSides(scenario, STANDARD), cap: capFor(scenario) }),
    );
  } catch (error) {
    useReportRun.setState({ problem: messageOf(error) });
  } finally {
    useReportRun.setState({ running: undefined });
  }
}

/**
 * The scenario as a command would name it: its id if it is a built-in one unchanged, and else the file that Export
 * gives. It has no name if that file alone would make other games, as with packs.
 */
export async function commandName({ scenario: id, files }: ScenarioSource): Promise<string | undefined> {
  if (!files) return id;
  const isListed = catalog.some(({ info }) => info.id === id);
  const builtIn = isListed ? (await scenarios.load({ scenario: id })).files : {};
  if (JSON.stringify(builtIn) === JSON.stringify(files)) return id;
  const [, own = ''] = Object.entries(files).find(([name, text]) => text !== builtIn[name]) ?? [];
  const read = await readScenarioFile(own);
  return 'files' in read && JSON.stringify(read.files) === JSON.stringify(files) ? fileNameOf(own) : undefined;
}
