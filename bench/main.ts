// The program behind `npm run bench`. Everything but the large runs is played on this one thread.
import { cpus } from 'node:os';
import { Option } from 'commander';
import { printJson, printTable } from '../src/cli/output';
import { examples, newProgram, runCommand, wholeNumber } from '../src/cli/run';
import { catalog } from '../src/games/catalog';
import { nerekhallInfo } from '../src/games/descent2/info';
import { unique } from '../src/kernel/lists';
import { type CampaignFigures, measureCampaign } from './campaign';
import { measureLargeRuns } from './large-runs';
import { type Figures, measure } from './measure';

const LABELS: Record<keyof Figures, string> = {
  rolloutDecisionsPerSecond: 'Decisions a second, random rollouts',
  checkpointDecisionsPerSecond: 'Decisions a second, with checkpoints',
  roundsPerSecond: 'Rounds a second, random rollouts',
  clonesPerSecond: 'Clones a second, mid-game states',
  stateBytes: 'Bytes in such a state',
  standardGameMs: 'Milliseconds a whole standard game',
};
const CAMPAIGN = 'road-to-legend';
const CAMPAIGN_LABELS: Record<keyof CampaignFigures, string> = {
  weeks: 'Weeks in a campaign',
  answers: 'Answers in it',
  playSeconds: 'Seconds to play it',
  databaseMb: 'Megabytes in the database',
  saveFileMb: 'Megabytes as a save file',
  openMs: 'Milliseconds to open it',
  firstWeekAnswerMs: 'Milliseconds an answer, first week',
  lastWeekAnswerMs: 'Milliseconds an answer, last week',
};
const FIGURES = Object.keys(LABELS) as (keyof Figures)[];

const machine = `${cpus()[0]?.model ?? process.arch}, Node ${process.versions.node}`;

function benchLargeRuns(scenario: string, json = false): void {
  const { runs, speedUp } = measureLargeRuns(scenario);
  if (json) {
    printJson({ scenario, runs, speedUp, machine });
    return;
  }
  printTable([
    ['Games', 'Workers', 'Games a second', 'Cores busy', 'Peak memory, MB'],
    ...runs.map((run) => [run.games, run.workers, run.gamesPerSecond, run.coresBusy, run.peakMemoryMb].map(String)),
  ]);
  for (const [games, times] of Object.entries(speedUp))
    console.log(`Over ${games} games of ${scenario}, two workers are ${times} times as quick as one.`);
  console.log(`${cpus().length} cores of ${machine}.`);
}

async function bench({ seconds, game: only, json }: { seconds: number; game?: string; json?: boolean }): Promise<void> {
  // Each game is measured on the first of its scenarios that is no campaign.
  const byGame = new Map<string, Figures>();
  for (const entry of catalog.filter(({ info }) => info.id !== nerekhallInfo.id))
    if (!byGame.has(entry.info.game) && (only ?? entry.info.game) === entry.info.game)
      byGame.set(entry.info.game, measure(await entry.load(), seconds));

  const longest = catalog.find(({ info }) => info.id === CAMPAIGN);
  const campaign = longest && (only ?? CAMPAIGN) === CAMPAIGN ? await measureCampaign(longest) : undefined;

  const keyedByGame = (figure: keyof Figures): Record<string, number> =>
    Object.fromEntries([...byGame].map(([game, figures]) => [game, figures[figure]]));
  const peakMemoryMb = Math.round(process.resourceUsage().maxRSS / 1024);

  if (json) {
    printJson({
      ...Object.fromEntries(FIGURES.map((figure) => [figure, keyedByGame(figure)])),
      campaign,
      peakMemoryMb,
      machine,
    });
    return;
  }
  const row = (figure: keyof Figures): string[] =>
    Object.values(keyedByGame(figure)).map((n) => n.toLocaleString('en'));
  if (byGame.size > 0)
    printTable([['', ...byGame.keys()], ...FIGURES.map((figure) => [LABELS[figure], ...row(figure)])]);
  if (campaign)
    printTable([
      ['', CAMPAIGN],
      ...Object.entries(CAMPAIGN_LABELS).map(([figure, label]) => [
        label,
        campaign[figure as keyof CampaignFigures].toLocaleString('en'),
      ]),
    ]);
  console.log(`Peak memory: ${peakMemoryMb} MB. One core of ${machine}.`);
}

const program = newProgram('npm run bench --')
  .description('Measure the engine on one core.')
  .option('--seconds <N>', 'how long to warm up and then to time each figure', wholeNumber(1, 600), 10)
  .addOption(
    new Option('--game <GAME>', 'only this game, or the campaign').choices([
      ...unique(catalog.map(({ info }) => info.game)),
      CAMPAIGN,
    ]),
  )
  .option('--large-runs [SCENARIO]', 'instead, time whole simulations on 1 and 2 workers (default: descent-quest)')
  .option('--json', 'print JSON')
  .addHelpText('after', examples('npm run bench -- --json'))
  .action(({ largeRuns, ...flags }: Parameters<typeof bench>[0] & { largeRuns?: string | true }) =>
    largeRuns ? benchLargeRuns(largeRuns === true ? 'descent-quest' : largeRuns, flags.json) : bench(flags),
  );

await runCommand(program, process.argv.slice(2));
