import type { Command } from 'commander';
import { BadRequest, type Scenario } from '../games/scenario';
import { must } from '../kernel/lists';
import { messageOf } from '../match/errors';
import { summaryOf } from '../sim/balance/summary';
import { Tally } from '../sim/balance/tally';
import { digestOf, inOrder, PART_BYTES, type Part, type PartHeading, readPart } from '../sim/part';
import type { Context } from './context';
import { EXIT_INTERRUPTED, examples } from './run';
import { type OutputFlags, printSummary, RunFiles, withOutputFlags } from './run-outputs';
import { readUserFile } from './user-file';

async function partIn(name: string): Promise<Part> {
  const text = await readUserFile(name, PART_BYTES).catch((error: unknown) => {
    throw new BadRequest(`${name}: ${messageOf(error)}`);
  });
  return readPart(name, text);
}

/** A report draws the maps, so they must be those that were played on. */
async function scenarioOf({ run, content, release }: PartHeading, context: Context): Promise<Scenario> {
  const scenario = await context.scenarios.load(run.source);
  if (digestOf(scenario) === content) return scenario;
  throw new BadRequest(
    `"${run.source.scenario}" has changed since the parts were played. Merge with release ${release}.`,
  );
}

/** Each part is read twice, so that only one is in memory at a time. */
async function merge(names: readonly string[], flags: OutputFlags, context: Context): Promise<void> {
  const headings: (PartHeading & { name: string })[] = [];
  for (const name of names) {
    const { release, content, named, packs, run, shard } = await partIn(name);
    headings.push({ name, release, content, named, packs, run, shard });
  }
  const parts = inOrder(headings);
  const first = must(parts[0], 'a part');
  const scenario = flags.report === undefined ? undefined : await scenarioOf(first, context);
  const tally = new Tally(first.run);
  const files = new RunFiles(first.run, flags, names);
  process.once('SIGINT', () => {
    files.discard();
    process.exit(EXIT_INTERRUPTED);
  });
  let seconds = 0;
  try {
    for (const { name } of parts) {
      const part = await partIn(name);
      for (const row of part.rows) {
        tally.add(row);
        files.add(row);
      }
      tally.observations.addAll(part.observations);
      seconds += part.seconds;
    }
    printSummary(summaryOf(tally, seconds), flags);
    files.keep(scenario, tally, first);
  } finally {
    files.discard();
  }
}

export function addMerge(program: Command, context: Context): void {
  const command = program
    .command('merge')
    .description('Join the parts of a sharded simulation into the result of one run.')
    .argument('<parts...>', 'the files that `simulate --shard` printed, in any order');
  withOutputFlags(command)
    .addHelpText('after', examples('torchfall merge part-*.json --report report.html --csv games.csv'))
    .action((names: string[], flags: OutputFlags) => merge(names, flags, context));
}
