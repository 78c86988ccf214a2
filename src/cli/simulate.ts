import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { BadRequest, everySide, type Scenario } from '../games/scenario';
import { plural, unique } from '../kernel/lists';
import { botLevels } from '../match/bots';
import { messageOf } from '../match/errors';
import type { ScenarioSource } from '../match/scenarios';
import { configFromText, LARGEST_SEED } from '../match/setup';
import { describeFault } from '../script/fault';
import { didYouMean } from '../script/spelling';
import { allSides, capFor, type GamePlan, STANDARD } from '../sim/play';
import { type Report, simulate } from '../sim/simulate';
import { startWorkers } from '../sim/workers';
import type { Context } from './context';
import { printJson, printTable, progressBar } from './output';
import { EXIT_BAD_INPUT, examples, type Pairs, pairs, printable, wholeNumber } from './run';
import { readScenarioStream } from './scenario-file';
import { fileFault, readUserFile } from './user-file';
import { isSaveText } from './validate';

interface Flags {
  games: number;
  seed: number;
  heroes?: number;
  bot?: Pairs;
  option?: Pairs;
  workers?: number;
  cap?: number;
  save?: string;
  json?: boolean;
}

const EVERY_SIDE = 'all';
const SEEDS_SHOWN = 10;

async function findScenario(name: string, context: Context): Promise<ScenarioSource> {
  const isId = context.scenarios.catalog.some(({ info }) => info.id === name);
  if (isId || !(existsSync(name) || /\.\w+$/.test(name))) return { scenario: name };
  const text = await readUserFile(name).catch((error: unknown) => {
    throw new BadRequest(`${name}: ${messageOf(error)}`);
  });
  if (isSaveText(text)) throw new BadRequest(`${name} is a saved game. Give a scenario's id or its YAML file.`);
  const read = await readScenarioStream(text, context.readScenarioFile);
  if (!('faults' in read)) return { scenario: read.id, files: read.files };
  const faults = read.faults.map((fault) => describeFault(name, fault));
  throw new BadRequest([`${name} has ${plural(faults.length, 'fault')}.`, ...faults].join('\n'));
}

/** A side that is named outranks `all`, whichever comes first. */
function levelsFrom(scenario: Scenario, given: Pairs): GamePlan['levels'] {
  const sides = [...everySide(scenario.info), EVERY_SIDE];
  const levels = botLevels(scenario);
  for (const [side, level] of given) {
    if (!sides.includes(side)) throw new BadRequest(`There is no side "${side}". ${didYouMean(side, sides)}`);
    if (!levels.includes(level)) throw new BadRequest(`There is no bot level "${level}". ${didYouMean(level, levels)}`);
  }
  const { [EVERY_SIDE]: general = STANDARD, ...named } = Object.fromEntries(given);
  return { ...allSides(scenario, general), ...named };
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new BadRequest(`Cannot save games in ${folder}. ${fileFault(error)} Give --save another folder.`);
  }
}

function printReport(report: Report): void {
  const share = (count: number): string[] => [`${count}`, `${((count / report.games) * 100).toFixed(1)}%`];
  console.log(`${report.scenario}: ${plural(report.games, 'game')} from seed ${report.seed}`);
  printTable([
    ...Object.entries(report.wins).map(([side, wins]) => [`Won by ${side}`, ...share(wins)]),
    ['Draws', ...share(report.draws)],
    ['Unfinished', ...share(report.unfinished)],
    ['Errors', ...share(report.errors)],
    ['Mean rounds', report.meanRounds.toFixed(1)],
    ['Decisions', `${report.decisions}`],
    ['Seconds', report.seconds.toFixed(1)],
  ]);
  if (report.unfinished > 0)
    console.log(`The first unfinished seeds: ${report.unfinishedSeeds.slice(0, SEEDS_SHOWN).join(', ')}`);
  for (const { seed, message } of report.failures) console.log(printable(`Seed ${seed}: ${message}`));
}

async function runSimulation(name: string, flags: Flags, context: Context): Promise<void> {
  const source = await findScenario(name, context);
  const scenario = await context.scenarios.load(source);
  const heroes: Pairs = flags.heroes === undefined ? [] : [['heroes', `${flags.heroes}`]];
  const config = configFromText(scenario.settings, [...(flags.option ?? []), ...heroes]);
  const levels = levelsFrom(scenario, flags.bot ?? []);
  // A mix of settings that cannot be played is refused once here, not counted as an error in every game.
  const seats = scenario.rules.seats(scenario.rules.setup(config));
  const sides = unique([...scenario.info.sides, ...seats.map(({ side }) => side)]);
  if (flags.save !== undefined) prepareFolder(flags.save);

  const { games, seed, cap = capFor(scenario) } = flags;
  const threads = Math.min(flags.workers ?? availableParallelism(), games);
  const workers = startWorkers(context.worker, threads);
  try {
    const plan = { source, info: { ...scenario.info, sides }, config, levels, seed, cap, games, threads };
    const report = await simulate(workers, { ...plan, saveFolder: flags.save, onProgress: progressBar(games) });
    if (flags.json) printJson(report);
    else printReport(report);
    if (report.errors > 0) process.exitCode = EXIT_BAD_INPUT;
  } finally {
    await workers.close();
  }
}

export function addSimulate(program: Command, context: Context): void {
  program
    .command('simulate')
    .description('Have bots play a scenario many times.')
    .argument('<scenario>', 'an id from `torchfall list`, or a scenario file')
    .option('--games <N>', 'how many games to play', wholeNumber(1, 100_000_000), 100)
    .option('--seed <N>', 'the seed of the first game; each later one adds 1', wholeNumber(0, LARGEST_SEED), 1)
    .option('--heroes <N>', 'the size of the party', wholeNumber(0, 1000))
    .option('--bot <SIDE=LEVEL>', `a side's bot, or every side's with "all" (repeatable)`, pairs('heroes=random'))
    .option('--option <KEY=VALUE>', 'a setting of the scenario (repeatable)', pairs('objective=corpse-run'))
    .option('--workers <N>', 'how many threads play (default: one a core)', wholeNumber(1, 256))
    .option(
      '--cap <N>',
      'stop a game as unfinished after this many answers (by default, many times a real game)',
      wholeNumber(1, 100_000_000),
    )
    .option('--save <DIR>', "write each game's save file to this folder")
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'torchfall simulate descent-quest --games 200 --heroes 2 --json',
        'torchfall simulate my-lair.yaml --bot all=random --save saves',
      ),
    )
    .action((name: string, flags: Flags) => runSimulation(name, flags, context));
}
