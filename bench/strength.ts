// The program behind `npm run strength` and `npm run tune`. It plays on one thread, and is not shipped.
import type { Command } from 'commander';
import { printJson, printTable, progressBar } from '../src/cli/output';
import { examples, newProgram, runCommand, wholeNumber } from '../src/cli/run';
import { sumBy } from '../src/kernel/lists';
import { STRONG } from '../src/match/bots';
import { STANDARD } from '../src/sim/play';
import { type Bout, duelsOf, inTurn, playBout } from './duel';
import { tune } from './tuning';

interface Flags {
  games: number;
  seed: number;
  json?: boolean;
}

const rounded = (value: number, places = 0): number => Number(value.toFixed(places));

function figuresOf(bouts: readonly Bout[]): Record<'winPercent' | 'margin' | 'meanRoundMs' | 'p95RoundMs', number> {
  const times = bouts.flatMap(({ roundsMs }) => roundsMs).sort((a, b) => a - b);
  return {
    winPercent: rounded((100 * sumBy(bouts, ({ won }) => Number(won))) / bouts.length, 1),
    margin: rounded(sumBy(bouts, ({ margin }) => margin) / bouts.length, 3),
    meanRoundMs: rounded(sumBy(times, (ms) => ms) / Math.max(1, times.length)),
    p95RoundMs: rounded(times[Math.floor(0.95 * times.length)] ?? 0),
  };
}

async function compare(
  id: string,
  side: string,
  { games, seed, json, level }: Flags & { level?: string[] },
): Promise<void> {
  const duels = await duelsOf(id, side);
  const levels = level ?? [STANDARD, STRONG];
  const showProgress = progressBar(levels.length * games);
  let played = 0;
  const rows = levels.map((each) => {
    const bouts = Array.from({ length: games }, (_, game) => {
      showProgress(++played);
      return playBout(inTurn(duels, game), each, seed + game);
    });
    return { level: each, ...figuresOf(bouts) };
  });
  if (json) printJson({ scenario: id, side, games, seed, levels: rows });
  else
    printTable([
      ['Level', 'Wins, %', 'Mean margin', 'Search a round, ms', 'p95, ms'],
      ...rows.map((row) => Object.values(row).map(String)),
    ]);
}

async function tuneWeights(id: string, side: string, flags: Flags & { only?: string[] }): Promise<void> {
  printJson(tune(await duelsOf(id, side), { ...flags, onProgress: progressBar(flags.games) }));
}

const program = newProgram('npm run').description('Measure and tune the strong bots.');
const duelCommand = (name: string, firstSeed: number): Command =>
  program
    .command(name)
    .argument('<SCENARIO>', 'a scenario, or a family such as nerekhall/ to play its scenarios in turn')
    .argument('<SIDE>')
    .option('--games <N>', 'how many games', wholeNumber(2, 1_000_000), 200)
    .option('--seed <N>', 'the seed of the first game; each later one adds 1', wholeNumber(0, 2 ** 31), firstSeed);

duelCommand('strength', 1)
  .description('Play one side at each level against standard bots, on the same seeds.')
  .option('--level <LEVEL...>', 'the levels to compare (default: standard and strong)')
  .option('--json', 'print JSON')
  .addHelpText('after', examples('npm run strength -- nerekhall/civil-war heroes'))
  .action(compare);
// Its seeds begin far from those that strength is measured on.
duelCommand('tune', 100_000)
  .description("Look for better weights for one side's strong bot, and print them.")
  .option('--only <WEIGHT...>', 'change only these weights')
  .addHelpText('after', examples('npm run tune -- nerekhall/ heroes --games 5000'))
  .action(tuneWeights);

await runCommand(program, process.argv.slice(2));
