// The program behind `npm run bench:server`. It is not shipped.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { printJson, printTable, progressBar } from '../../src/cli/output';
import { EXIT_BAD_INPUT, examples, newProgram, runCommand, wholeNumber } from '../../src/cli/run';
import { must, sumBy } from '../../src/kernel/lists';
import { Random } from '../../src/kernel/random';
import { Player } from './player';
import { Served } from './served';

const SCENARIOS = ['descent-quest', 'tomb-of-ice/cauldron-of-tears', 'nerekhall/civil-war', 'frostgrave/skirmish'];
/** Answers in the first seconds are not timed: Node is still compiling the rules. */
const WARMING_SECONDS = 10;
const IDLE_SECONDS = 1;
/** Each kill comes at a random moment within this long of every game answering as fast as it can. */
const LONGEST_LIFE_MS = 400;

interface Flags {
  command: string;
  games: number;
  seconds: number;
  kills: number;
  database?: string;
  json?: boolean;
}

/** The games in play. One that ends gives its place to a new one. */
class Tables {
  readonly all: Player[] = [];
  readonly playing: Player[] = [];
  private started = 0;

  constructor(private readonly server: Served) {}

  async at(place: number): Promise<Player> {
    const sitting = this.playing[place];
    if (sitting && !sitting.isOver) return sitting;
    sitting?.hangUp();
    const player = await Player.start(
      this.server,
      must(SCENARIOS[place % SCENARIOS.length], 'a scenario'),
      ++this.started,
    );
    this.all.push(player);
    return (this.playing[place] = player);
  }
}

/** Each game answers once a second, by the clock, so a slow server is not given an easier time. */
async function playSteadily(
  server: Served,
  tables: Tables,
  { games, seconds }: Flags,
): Promise<{ times: number[]; rssMb: number }> {
  const times: number[] = [];
  const random = Random.seeded(1);
  const began = performance.now();
  const total = WARMING_SECONDS + seconds;
  const play = async (place: number, offsetMs: number): Promise<void> => {
    for (let second = 0; second < total; second++) {
      await sleep(began + second * 1000 + offsetMs - performance.now());
      const time = await (await tables.at(place)).answer();
      if (time !== undefined && second >= WARMING_SECONDS) times.push(time);
    }
  };
  let rssMb = 0;
  const weigh = async (): Promise<void> => {
    while (performance.now() - began < total * 1000) {
      await sleep(1000);
      rssMb = Math.max(rssMb, await server.rssMb());
    }
  };
  await Promise.all([weigh(), ...Array.from({ length: games }, (_, place) => play(place, random.below(1000)))]);
  return { times: times.sort((a, b) => a - b), rssMb };
}

async function killInMidPlay(server: Served, tables: Tables, delayMs: number): Promise<void> {
  for (const place of tables.playing.keys()) await tables.at(place);
  const rushing = tables.playing.map(async (player) => {
    while ((await player.answer()) !== undefined);
  });
  await Promise.all([...rushing, sleep(delayMs).then(() => server.kill())]);
  await server.start();
  await Promise.all(tables.playing.map((player) => player.connect()));
}

async function measure(server: Served, flags: Flags): Promise<Record<string, number>> {
  const { games, kills } = flags;
  const tables = new Tables(server);
  for (let place = 0; place < games; place++) await tables.at(place);
  const { times, rssMb } = await playSteadily(server, tables, flags);

  const random = Random.seeded(2);
  const showProgress = progressBar(kills);
  for (let killed = 1; killed <= kills; killed++) {
    await killInMidPlay(server, tables, random.below(LONGEST_LIFE_MS));
    showProgress(killed);
  }

  const audits = [];
  for (const player of tables.all) audits.push(await player.audit());
  for (const player of tables.playing) player.hangUp();
  await sleep((IDLE_SECONDS + 2) * 1000);
  const percentile = (share: number): number => Number((times[Math.floor((times.length - 1) * share)] ?? 0).toFixed(1));
  return {
    games,
    answersPerSecond: Math.round(times.length / flags.seconds),
    p50Ms: percentile(0.5),
    p95Ms: percentile(0.95),
    p99Ms: percentile(0.99),
    rssMb: Math.round(rssMb),
    kills,
    acknowledgedAnswers: sumBy(tables.all, ({ acknowledged }) => acknowledged.length),
    lostAnswers: sumBy(audits, ({ lost }) => lost),
    doubledAnswers: sumBy(audits, ({ doubled }) => doubled),
    gamesInMemoryWhenIdle: ((await server.get('/healthz')) as { gamesInMemory: number }).gamesInMemory,
  };
}

async function bench(flags: Flags): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'torchfall-bench-'));
  // Every game comes from one address here, so the limit on one client's rate is lifted.
  const serving = ['--data', folder, '--rate', '1000000', '--idle', `${IDLE_SECONDS}`];
  const server = new Served(
    flags.command,
    flags.database === undefined ? serving : [...serving, '--database', flags.database],
  );
  try {
    await server.start();
    const figures = await measure(server, flags);
    if (flags.json) printJson(figures);
    else printTable(Object.entries(figures).map(([name, value]) => [name, `${value}`]));
    if (figures.lostAnswers !== 0 || figures.doubledAnswers !== 0) process.exitCode = EXIT_BAD_INPUT;
  } finally {
    await server.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

const program = newProgram('npm run bench:server --')
  .description('Play many games on one server, then kill it again and again, and count what was lost.')
  .requiredOption('--command <FILE>', 'the built torchfall command')
  .option('--games <N>', 'how many are played at once', wholeNumber(1, 400), 200)
  .option('--seconds <N>', 'for how long answers are timed', wholeNumber(1, 3600), 60)
  .option('--kills <N>', 'how often the server is killed', wholeNumber(0, 1000), 50)
  .option('--database <URL>', 'an empty PostgreSQL database to use, in place of SQLite')
  .option('--json', 'print JSON')
  .addHelpText('after', examples('npm run bench:server -- --kills 5 --json'))
  .action(bench);

await runCommand(program, process.argv.slice(2));
