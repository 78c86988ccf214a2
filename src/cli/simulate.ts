import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { cardsOf, isPack, type Pack, withPacks } from '../games/packs/pack';
import { BadRequest, everySide, type Scenario } from '../games/scenario';
import { plural } from '../kernel/words';
import { botLevels } from '../match/bots';
import { messageOf } from '../match/errors';
import type { ScenarioSource } from '../match/scenarios';
import { configFromText, LARGEST_SEED } from '../match/setup';
import { describeFault } from '../script/fault';
import { didYouMean } from '../script/spelling';
import { HEROES, newRun, partySizesOf, type Run, type Shard, spanOf } from '../sim/balance/run';
import { type Summary, summaryOf } from '../sim/balance/summary';
import type { Row, Tally } from '../sim/balance/tally';
import { withModuleBots } from '../sim/library/module-bots';
import { digestOf, MOST_GAMES_IN_A_PART, type PartHeading, PartWriter } from '../sim/part';
import { allSides, capFor, type GamePlan, isModule, STANDARD } from '../sim/play';
import { simulate } from '../sim/simulate';
import { startWorkers } from '../sim/workers';
import type { Context } from './context';
import { progressBar } from './output';
import { type PackFlags, packOption, packsAt } from './pack-files';
import { EXIT_BAD_INPUT, EXIT_INTERRUPTED, examples, type Pairs, pairs, wholeNumber } from './run';
import { type OutputFlags, printSummary, RunFiles, withOutputFlags } from './run-outputs';
import { readScenarioStream } from './scenario-file';
import { fileFault, readUserFile } from './user-file';
import { isSaveText } from './validate';

interface Flags extends OutputFlags, PackFlags {
  games: number;
  seed: number;
  heroes?: number[] | typeof EVERY_SIZE;
  bot?: Pairs;
  option?: Pairs;
  workers?: number;
  cap?: number;
  save?: string;
  shard?: Shard;
}

const EVERY_SIDE = 'all';
const EVERY_SIZE = 'all';
const MOST_SHARDS = 10_000;

async function findScenario(name: string, packs: readonly Pack[], context: Context): Promise<ScenarioSource> {
  const isId = context.scenarios.catalog.some(({ info }) => info.id === name);
  if (isId || !(existsSync(name) || /\.\w+$/.test(name))) return { scenario: name };
  const text = await readUserFile(name).catch((error: unknown) => {
    throw new BadRequest(`${name}: ${messageOf(error)}`);
  });
  if (isSaveText(text)) throw new BadRequest(`${name} is a saved game. Give a scenario's id or its YAML file.`);
  if (isPack(text)) throw new BadRequest(`${name} is a pack. Name a scenario, and add --pack ${name}.`);
  const read = await readScenarioStream(text, (part) => context.readScenarioFile(part, (game) => cardsOf(packs, game)));
  if (!('faults' in read)) return { scenario: read.id, files: read.files };
  const faults = read.faults.map((fault) => describeFault(name, fault));
  throw new BadRequest([`${name} has ${plural(faults.length, 'fault')}.`, ...faults].join('\n'));
}

/** A scenario's own file outranks the maps of a pack. */
async function packedScenario(name: string, flags: PackFlags, context: Context): Promise<ScenarioSource> {
  const packs = await packsAt(flags.pack);
  const source = await findScenario(name, packs, context);
  if (packs.length === 0) return source;
  context.scenarios.entry(source.scenario);
  const { scenario, unused } = await withPacks(source, packs, source.files !== undefined);
  if (unused.length > 0) console.error(`Not played in this scenario: ${unused.join(', ')}.`);
  return { scenario: source.scenario, files: scenario.files };
}

/** A side that is named outranks `all`, whichever comes first. */
function levelsFrom(scenario: Scenario, given: Pairs): GamePlan['levels'] {
  const sides = [...everySide(scenario.info), EVERY_SIDE];
  const levels = botLevels(scenario);
  for (const [side, level] of given) {
    if (!sides.includes(side)) throw new BadRequest(`There is no side "${side}". ${didYouMean(side, sides)}`);
    if (!levels.includes(level) && !isModule(level))
      throw new BadRequest(`There is no bot level "${level}". ${didYouMean(level, levels)}`);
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

function partySizes(text: string): Flags['heroes'] {
  if (text.trim().toLowerCase() === EVERY_SIZE) return EVERY_SIZE;
  if (/^\s*\+?\d{1,4}\s*(,\s*\d{1,4}\s*)*$/.test(text)) return text.split(',').map(Number);
  throw new InvalidArgumentError(`Give a whole number, several joined by commas, or "${EVERY_SIZE}".`);
}

function shardIn(text: string): Shard {
  const [, number = 0, of = 0] = (/^(\d+)\/(\d+)$/.exec(text.trim()) ?? []).map(Number);
  if (number >= 1 && number <= of && of <= MOST_SHARDS) return { number, of };
  throw new InvalidArgumentError(`Write it like 2/4, counting from 1, with at most ${MOST_SHARDS} shards.`);
}

function runFrom(scenario: Scenario, source: ScenarioSource, flags: Flags): Run {
  const { games, seed, cap = capFor(scenario), option = [] } = flags;
  // `--heroes` outranks `--option heroes=N`, and a report covers every size unless either is given.
  const isSet = option.some(([key]) => key === HEROES);
  const heroes = flags.heroes ?? (flags.report !== undefined && !isSet ? EVERY_SIZE : []);
  const config = configFromText(scenario.settings, option);
  const sizes = heroes === EVERY_SIZE ? partySizesOf(scenario, config) : heroes;
  return newRun(scenario, { source, config, sizes, levels: levelsFrom(scenario, flags.bot ?? []), games, seed, cap });
}

/** Plays on worker threads until the games are done, or Ctrl+C is pressed. */
async function play(
  run: Run,
  flags: Flags,
  context: Context,
  onRow: (row: Row) => void,
): Promise<{ tally: Tally; summary: Summary }> {
  const span = spanOf(run, flags.shard);
  const games = span.end - span.first;
  const threads = Math.max(1, Math.min(flags.workers ?? availableParallelism(), games));
  // Left to itself, Node lets garbage pile up to several times the live heap in a long run.
  setFlagsFromString('--heap-growing-percent=15');
  // With a thread on every core, none is spare to help another collect its garbage.
  if (threads >= availableParallelism()) setFlagsFromString('--no-parallel-scavenge');
  const workers = startWorkers(context.worker, threads);
  const stop = new AbortController();
  const interrupt = (): void => {
    stop.abort();
    void workers.close();
  };
  process.once('SIGINT', interrupt);
  const showProgress = progressBar(games);
  try {
    showProgress(0);
    const { tally, seconds } = await simulate(workers, run, {
      span,
      threads,
      signal: stop.signal,
      observed: (flags.report ?? flags.csv ?? flags.shard) !== undefined,
      saveFolder: flags.save,
      onRow(row) {
        onRow(row);
        showProgress(row.game + 1 - span.first);
      },
    });
    return { tally, summary: summaryOf(tally, seconds, tally.games < games) };
  } finally {
    showProgress(games);
    await workers.close();
    process.off('SIGINT', interrupt);
  }
}

async function playShard(heading: PartHeading, flags: Flags, context: Context): Promise<Summary> {
  const shards = Math.ceil(heading.run.games / MOST_GAMES_IN_A_PART);
  if (heading.shard.of < shards)
    throw new BadRequest(`A shard may hold up to ${MOST_GAMES_IN_A_PART} games. Split the run into ${shards} or more.`);
  const part = new PartWriter(heading, (text) => process.stdout.write(text));
  const { tally, summary } = await play(heading.run, flags, context, (row) => part.add(row));
  part.end(tally, summary);
  if (summary.errors > 0) process.exitCode = EXIT_BAD_INPUT;
  return summary;
}

async function playWhole(
  scenario: Scenario,
  named: string,
  run: Run,
  flags: Flags,
  context: Context,
): Promise<Summary> {
  const files = new RunFiles(run, flags, run.source.files ? [named, ...(flags.pack ?? [])] : []);
  try {
    const { tally, summary } = await play(run, flags, context, (row) => files.add(row));
    printSummary(summary, flags);
    if (tally.games > 0) files.keep(scenario, tally, { named, packs: flags.pack });
    return summary;
  } finally {
    files.discard();
  }
}

async function runSimulation(named: string, flags: Flags, context: Context): Promise<void> {
  const source = await packedScenario(named, flags, context);
  const scenario = await context.scenarios.load(source);
  const run = runFrom(scenario, source, flags);
  // A bot that cannot be loaded is refused here, not counted as an error in every game.
  await withModuleBots(scenario, run.levels);
  if (flags.save !== undefined) prepareFolder(flags.save);
  const { shard } = flags;
  const { stopped, games } = shard
    ? await playShard(
        { release: version, content: digestOf(scenario), named, packs: flags.pack, run, shard },
        flags,
        context,
      )
    : await playWhole(scenario, named, run, flags, context);
  if (!stopped) return;
  console.error(`Stopped after ${plural(games, 'game')}.`);
  process.exitCode = EXIT_INTERRUPTED;
}

export function addSimulate(program: Command, context: Context): void {
  const command = program
    .command('simulate')
    .description('Have bots play a scenario many times.')
    .argument('<scenario>', 'an id from `torchfall list`, or a scenario file')
    .option('--games <N>', 'how many games to play', wholeNumber(1, 100_000_000), 100)
    .option('--seed <N>', 'the seed of the first game; each later one adds 1', wholeNumber(0, LARGEST_SEED), 1)
    .option(
      '--heroes <N,…>',
      'the size of the party, or sizes that take turns, or "all" (as with --report)',
      partySizes,
    )
    .option(
      '--bot <SIDE=LEVEL>',
      `a side's bot, or every side's with "all": a level, or a module's path (repeatable)`,
      pairs('heroes=random'),
    )
    .option('--option <KEY=VALUE>', 'a setting of the scenario (repeatable)', pairs('objective=corpse-run'))
    .option('--workers <N>', 'how many threads play (default: one a core)', wholeNumber(1, 256))
    .option(
      '--cap <N>',
      'stop a game as unfinished after this many answers (by default, many times a real game)',
      wholeNumber(1, 100_000_000),
    )
    .addOption(packOption('a pack of cards and maps to play with'))
    .option('--save <DIR>', "write each game's save file to this folder")
    .addOption(
      new Option('--shard <I/N>', 'play the Ith of N parts of the run, and print it for `torchfall merge`')
        .argParser(shardIn)
        .conflicts(['report', 'csv']),
    );
  withOutputFlags(command)
    .addHelpText(
      'after',
      examples(
        'torchfall simulate descent-quest --games 200 --heroes 2 --json',
        'torchfall simulate nerekhall/civil-war --bot heroes=./my-bot.js --bot overlord=strong',
        'torchfall simulate my-lair.yaml --bot all=random --save saves',
        'torchfall simulate my-quest.yaml --games 600 --report report.html --csv games.csv',
        'torchfall simulate nerekhall --games 4000 --heroes all --shard 1/4 > part-1.json',
      ),
    )
    .action((name: string, flags: Flags) => runSimulation(name, flags, context));
}
