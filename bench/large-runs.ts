import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Summary } from '../src/sim/balance/summary';

const GAMES = [200, 2000];

export interface LargeRun {
  games: number;
  workers: number;
  gamesPerSecond: number;
  /** Processor time over time taken. What one worker uses beyond 1 is compiling and collecting garbage on another core. */
  coresBusy: number;
  peakMemoryMb: number;
}

const COMMAND = fileURLToPath(new URL('./cli.js', import.meta.url));
/** Loaded before the command, it tells what the whole process has used. */
const PROBE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify({ ...process.resourceUsage(), uptime: process.uptime() })));
`)}`;

const rounded = (value: number): number => Number(value.toFixed(2));

/** The real command in a process of its own, with a report and a CSV, since those keep the most. */
function measureRun(scenario: string, games: number, workers: number, folder: string): LargeRun {
  const flags = [
    '--games',
    `${games}`,
    '--workers',
    `${workers}`,
    '--report',
    join(folder, 'report.html'),
    '--csv',
    join(folder, 'games.csv'),
  ];
  const { status, output } = spawnSync(
    process.execPath,
    ['--import', PROBE, COMMAND, 'simulate', scenario, ...flags, '--json'],
    {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
    },
  );
  if (status !== 0) throw new Error(`The run of ${games} games of ${scenario} failed.`);
  const { seconds } = JSON.parse(output[1] ?? '') as Summary;
  const used = JSON.parse(output[3] ?? '') as NodeJS.ResourceUsage & { uptime: number };
  return {
    games,
    workers,
    gamesPerSecond: rounded(games / seconds),
    coresBusy: rounded((used.userCPUTime + used.systemCPUTime) / 1e6 / used.uptime),
    peakMemoryMb: Math.round(used.maxRSS / 1024),
  };
}

/** `speedUp` is two workers' games a second over one's, by the number of games. */
export function measureLargeRuns(scenario: string): { runs: LargeRun[]; speedUp: Record<number, number> } {
  const folder = mkdtempSync(join(tmpdir(), 'torchfall-bench-'));
  try {
    const pairs = GAMES.map(
      (games) => [measureRun(scenario, games, 1, folder), measureRun(scenario, games, 2, folder)] as const,
    );
    const speedUps = pairs.map(([one, two]) => [one.games, rounded(two.gamesPerSecond / one.gamesPerSecond)] as const);
    return { runs: pairs.flat(), speedUp: Object.fromEntries(speedUps) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
