// The program behind `npm run soak`. It is not shipped.
import { availableParallelism } from 'node:os';
import { catalog } from '../games/catalog';
import { unique } from '../kernel/lists';
import { plural } from '../kernel/words';
import { Scenarios } from '../match/scenarios';
import { type SoakReport, scheduleOf, soak, USUAL_GAMES } from '../sim/soak';
import { startWorkers } from '../sim/workers';
import { printJson, progressBar } from './output';
import { EXIT_BAD_INPUT, examples, newProgram, runCommand, wholeNumber } from './run';

interface Flags {
  games?: number;
  seed: number;
  workers: number;
  scenario?: string;
  json?: boolean;
}

function printReport({ scenario, games, ended, decisions, faults, unseen }: SoakReport): void {
  console.log(`${scenario}: ${plural(games, 'game')}, ${ended} played to the end, ${decisions} decisions`);
  console.log(faults.length > 0 ? `${plural(faults.length, 'fault')}:` : 'No faults.');
  for (const each of faults) console.log(`  ${each.scenario}, seed ${each.seed} (${each.level}): ${each.fault}`);
  console.log(unseen.length > 0 ? `${unseen.length} never came into play:` : 'Everything came into play.');
  for (const name of unseen) console.log(`  ${name}`);
}

async function soakCatalog({ games, seed, workers: threads, scenario: only = '', json }: Flags): Promise<void> {
  const scenarios = new Scenarios(catalog);
  const chosen = catalog
    .map(({ info }) => info)
    .filter(({ id }) => id === only || only === '' || id.startsWith(`${only}/`));
  if (chosen.length === 0) scenarios.entry(only);
  const workers = startWorkers(new URL('./worker.js', import.meta.url), threads);
  const reports: SoakReport[] = [];
  try {
    for (const name of unique(chosen.map(({ id, series }) => series ?? id))) {
      const members = chosen.filter(({ id, series }) => (series ?? id) === name);
      const loaded = await Promise.all(members.map(({ id }) => scenarios.load({ scenario: id })));
      const onProgress = progressBar(scheduleOf(loaded, games).length);
      const report = await soak(workers, loaded, { games, seed, threads, onProgress });
      reports.push(report);
      // A whole run is long, and may be stopped before its end.
      if (!json) printReport(report);
    }
  } finally {
    await workers.close();
  }
  if (json) printJson(reports);
  if (reports.some(({ faults, unseen }) => faults.length + unseen.length > 0)) process.exitCode = EXIT_BAD_INPUT;
}

const program = newProgram('npm run soak --')
  .description('Run the conformance suite over whole games of every scenario.')
  .option(
    '--games <N>',
    `how many games of each scenario; the quests of a series share them (default: ${USUAL_GAMES}, and fewer of a campaign)`,
    wholeNumber(1, 100_000_000),
  )
  .option('--scenario <ID>', 'only this scenario, or this series')
  .option('--seed <N>', 'the seed of the first game; each later one adds 1', wholeNumber(0, 2 ** 31), 1)
  .option('--workers <N>', 'how many threads play', wholeNumber(1, 256), availableParallelism())
  .option('--json', 'print JSON')
  .addHelpText('after', examples('npm run soak -- --scenario descent-quest --games 1 --seed 1234'))
  .action(soakCatalog);

await runCommand(program, process.argv.slice(2));
