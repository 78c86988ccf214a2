// The program behind `npm run bench`. Everything but the large runs and the page is played on this one thread.
import { cpus } from 'node:os';
import { Option } from 'commander';
import { printJson, printTable } from '../src/cli/output';
import { examples, newProgram, runCommand, wholeNumber } from '../src/cli/run';
import { catalog } from '../src/games/catalog';
import { Scenarios } from '../src/match/scenarios';
import { type CampaignFigures, measureCampaign } from './campaign';
import { measureLargeRuns } from './large-runs';
import { type Figures, measure } from './measure';
import { measurePage, type PageFigures } from './page/measure';

const LABELS: Record<keyof Figures, string> = {
  rolloutDecisionsPerSecond: 'Decisions a second, random rollouts',
  checkpointDecisionsPerSecond: 'Decisions a second, with checkpoints',
  roundsPerSecond: 'Rounds a second, random rollouts',
  clonesPerSecond: 'Clones a second, mid-game states',
  stateBytes: 'Bytes in such a state',
  standardGameMs: 'Milliseconds a whole standard game',
};
/** In each of these every figure is moved by a seat's decisions, so the games can be compared. */
const USUAL_SCENARIOS = {
  descent1: 'tomb-of-ice/cauldron-of-tears',
  descent2: 'nerekhall/a-demonstration',
  frostgrave: 'frostgrave/skirmish',
};
const PAGE = 'page';
const CAMPAIGN = 'road-to-legend';
const CAMPAIGN_LABELS: Record<keyof CampaignFigures, string> = {
  weeks: 'Weeks in a campaign',
  answers: 'Answers in it',
  playSeconds: 'Seconds to play it',
  databaseMb: 'Megabytes in the database',
  saveFileMb: 'Megabytes as a save file',
  openMs: 'Milliseconds to open it',
  replayMs: 'Milliseconds to open its replay',
  deedsMs: 'Milliseconds to count its deeds',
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

interface Flags {
  seconds: number;
  clicks: number;
  game?: string;
  scenario?: string;
  json?: boolean;
  command?: string;
  chromium?: string;
}

async function benchPage({ command, chromium, clicks }: Flags): Promise<PageFigures | null> {
  if (command !== undefined && chromium !== undefined) return measurePage(command, chromium, clicks);
  console.error('The page is not measured: no Chromium was found. Install it, or set CHROMIUM to its path.');
  return null;
}

function printPage({ frontScriptKb, tableScriptKb, otherHosts, clickP95Ms, clicks, browser }: PageFigures): void {
  const games = Object.values(clicks);
  printTable([
    ['', ...Object.keys(clicks)],
    ['Kilobytes of script at its table', ...Object.values(tableScriptKb).map(String)],
    ['Milliseconds from a click to the move, median', ...games.map(({ p50Ms }) => `${p50Ms}`)],
    ['The same, 95th percentile', ...games.map(({ p95Ms }) => `${p95Ms}`)],
  ]);
  console.log(`Over all clicks, the 95th percentile is ${clickP95Ms} ms, in ${browser}.`);
  console.log(`The front page fetches ${frontScriptKb} KB of compressed script.`);
  console.log(`Other hosts asked: ${otherHosts.join(', ') || 'none'}.`);
}

async function bench(flags: Flags): Promise<void> {
  const { seconds, scenario, json } = flags;
  const scenarios = new Scenarios(catalog);
  const only = scenario === undefined ? flags.game : scenarios.entry(scenario).info.game;
  const byGame = new Map<string, Figures>();
  for (const [game, usual] of Object.entries(USUAL_SCENARIOS))
    if ((only ?? game) === game)
      byGame.set(game, measure(await scenarios.load({ scenario: scenario ?? usual }), seconds));

  const longest = catalog.find(({ info }) => info.id === CAMPAIGN);
  const campaign = longest && (only ?? CAMPAIGN) === CAMPAIGN ? await measureCampaign(longest) : undefined;

  const keyedByGame = (figure: keyof Figures): Record<string, number> =>
    Object.fromEntries([...byGame].map(([game, figures]) => [game, figures[figure]]));
  const peakMemoryMb = Math.round(process.resourceUsage().maxRSS / 1024);

  const page = (only ?? PAGE) === PAGE ? await benchPage(flags) : undefined;

  if (json) {
    printJson({
      ...Object.fromEntries(FIGURES.map((figure) => [figure, keyedByGame(figure)])),
      campaign,
      page,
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
  if (page) printPage(page);
  console.log(`Peak memory: ${peakMemoryMb} MB. One core of ${machine}.`);
}

const program = newProgram('npm run bench --')
  .description('Measure the engine on one core, and the page in a browser.')
  .option('--seconds <N>', 'how long to time each figure, after a warm-up', wholeNumber(1, 600), 10)
  .addOption(
    new Option('--game <GAME>', 'only this game, the campaign or the page').choices([
      ...Object.keys(USUAL_SCENARIOS),
      CAMPAIGN,
      PAGE,
    ]),
  )
  .addOption(new Option('--scenario <ID>', "only this scenario, in place of its game's usual one").conflicts('game'))
  .option('--clicks <N>', 'how many moves to time on the page, in each game', wholeNumber(1, 1000), 60)
  .addOption(new Option('--command <FILE>', 'the built command, which serves the page').hideHelp())
  .addOption(new Option('--chromium <FILE>', 'the browser').hideHelp())
  .option('--large-runs [SCENARIO]', 'instead, time whole simulations on 1 and 2 workers (default: descent-quest)')
  .option('--json', 'print JSON')
  .addHelpText('after', examples('npm run bench -- --json'))
  .action(({ largeRuns, ...flags }: Flags & { largeRuns?: string | true }) =>
    largeRuns ? benchLargeRuns(largeRuns === true ? 'descent-quest' : largeRuns, flags.json) : bench(flags),
  );

await runCommand(program, process.argv.slice(2));
