import { resolve } from 'node:path';
import type { Command } from 'commander';
import { BadRequest, type Scenario } from '../games/scenario';
import { plural } from '../kernel/words';
import { csvHeading, csvLine } from '../sim/balance/csv';
import type { Run } from '../sim/balance/run';
import type { Summary } from '../sim/balance/summary';
import type { Row, Tally } from '../sim/balance/tally';
import { reportPage } from '../sim/report/report';
import type { Naming } from '../sim/report/telling';
import { printJson, printTable } from './output';
import { OutputFile } from './output-file';
import { EXIT_BAD_INPUT, printable } from './run';

export interface OutputFlags {
  report?: string;
  csv?: string;
  json?: boolean;
}

const SEEDS_SHOWN = 10;

export function withOutputFlags(command: Command): Command {
  return command
    .option('--report <FILE>', 'write the balance report, as one HTML page')
    .option('--csv <FILE>', 'write a row for each game')
    .option('--json', 'print JSON');
}

function printSummaryTable(summary: Summary): void {
  const { byHeroes = [] } = summary;
  const columns = [summary, ...byHeroes];
  const shares = (label: string, countIn: (results: (typeof columns)[number]) => number): string[] => [
    label,
    ...columns.flatMap((each) => [`${countIn(each)}`, `${((countIn(each) / (each.games || 1)) * 100).toFixed(1)}%`]),
  ];
  console.log(`${summary.scenario}: ${plural(summary.games, 'game')} from seed ${summary.seed}`);
  printTable([
    ...(byHeroes.length > 0
      ? [['', 'All', '', ...byHeroes.flatMap(({ heroes }) => [plural(heroes, 'hero', 'heroes'), ''])]]
      : []),
    ...Object.keys(summary.wins).map((side) => shares(`Won by ${side}`, ({ wins }) => wins[side] ?? 0)),
    shares('Draws', ({ draws }) => draws),
    shares('Unfinished', ({ unfinished }) => unfinished),
    shares('Errors', ({ errors }) => errors),
    ['Mean rounds', ...columns.flatMap(({ meanRounds }) => [meanRounds.toFixed(1), ''])],
    ['Decisions', `${summary.decisions}`],
    ['Seconds', summary.seconds.toFixed(1)],
  ]);
  if (summary.unfinished > 0)
    console.log(`The first unfinished seeds: ${summary.unfinishedSeeds.slice(0, SEEDS_SHOWN).join(', ')}`);
  for (const { seed, heroes, message } of summary.failures)
    console.log(printable(`Seed ${seed}${heroes ? `, --heroes ${heroes}` : ''}: ${message}`));
}

export function printSummary(summary: Summary, { json }: OutputFlags): void {
  if (json) printJson(summary);
  else printSummaryTable(summary);
  if (summary.errors > 0) process.exitCode = EXIT_BAD_INPUT;
}

/** The report and the CSV of a run. They are opened first, so that a bad path wastes no games. */
export class RunFiles {
  private readonly csv: OutputFile | undefined;
  private readonly report: OutputFile | undefined;

  constructor(
    private readonly run: Run,
    { csv, report }: OutputFlags,
    inputs: readonly string[],
  ) {
    const taken = inputs.map((path) => resolve(path));
    for (const path of [csv, report]) {
      if (path === '') throw new BadRequest('Give --report and --csv the name of a file.');
      if (path === undefined) continue;
      if (taken.includes(resolve(path))) throw new BadRequest(`${path} is named twice, and would be overwritten.`);
      taken.push(resolve(path));
    }
    try {
      this.csv = csv === undefined ? undefined : new OutputFile(csv, '--csv');
      this.report = report === undefined ? undefined : new OutputFile(report, '--report');
      this.csv?.write(csvHeading(run));
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  add(row: Row): void {
    this.csv?.write(csvLine(this.run, row));
  }

  keep(scenario: Scenario | undefined, tally: Tally, naming: Naming): void {
    this.csv?.keep();
    if (scenario) this.report?.write(reportPage(scenario, tally, naming));
    this.report?.keep();
  }

  discard(): void {
    this.csv?.discard();
    this.report?.discard();
  }
}
