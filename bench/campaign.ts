import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CatalogEntry } from '../src/games/catalog';
import type { Scenario } from '../src/games/scenario';
import { Engine } from '../src/kernel/engine';
import { must, sumBy } from '../src/kernel/lists';
import { begin } from '../src/match/begin';
import { solve } from '../src/match/bots';
import { type Chunk, lastSequence, snapshotAt } from '../src/match/history';
import type { Draft } from '../src/match/ledger';
import { Match, type Services } from '../src/match/match';
import { summaryOf } from '../src/match/outlook';
import { SAVE_FORMAT, SAVE_VERSION, type Save, saveOf } from '../src/match/save';
import { completeConfig } from '../src/match/setup';
import { allSides, capFor, playOut, STANDARD } from '../src/sim/play';
import { saveText } from '../src/sim/save-file';
import { openSqliteStore } from '../src/store/sqlite';
import type { Store } from '../src/store/store';

const GAME = 'campaign';
const SEED = 1;
const MB = 2 ** 20;

export interface CampaignFigures {
  weeks: number;
  answers: number;
  /** A whole campaign between standard bots, without checkpoints or events. */
  playSeconds: number;
  databaseMb: number;
  saveFileMb: number;
  /** From opening the database to a match that has sent its first view. */
  openMs: number;
  /** The mean time to play, record and store one answer, without the bot's thinking. */
  firstWeekAnswerMs: number;
  lastWeekAnswerMs: number;
}

const rounded = (value: number, places = 1): number => Number(value.toFixed(places));

function servicesOn(store: Store, scenario: Scenario, fail: (error: unknown) => void): Services {
  return {
    append: (commit, summary) => store.append(GAME, commit, summary),
    chunkAt: (sequence) => store.chunkAt(GAME, sequence),
    think: (puzzle) => Promise.resolve(solve(scenario, puzzle)),
    rest: () => Promise.resolve(),
    report: fail,
  };
}

/** Bots play a served game to its end. Returns the time that each answer took, by week. */
async function serve(store: Store, scenario: Scenario): Promise<number[][]> {
  const seats = scenario.rules.seats(scenario.rules.setup(completeConfig(scenario.settings, {})));
  const holders = Object.fromEntries(seats.map(({ id }) => [id, STANDARD]));
  const [setup, ledger] = begin(scenario, { seed: SEED, holders });
  await store.create(GAME, saveOf(setup, ledger), summaryOf(scenario, ledger.engine.state));
  const failures: unknown[] = [];
  const weeks: number[][] = [];
  const plain = servicesOn(store, scenario, (error) => failures.push(error));
  let thought = 0;
  const match = await Match.open(scenario, setup, ledger.chunk, {
    ...plain,
    async think(puzzle) {
      const answer = await plain.think(puzzle);
      thought = performance.now();
      return answer;
    },
    async append(commit, summary) {
      await plain.append(commit, summary);
      (weeks[scenario.round((commit as Draft).engine.state)] ??= []).push(performance.now() - thought);
      thought = performance.now();
    },
  });
  await match.watch(() => undefined);
  await match.settled();
  if (failures.length > 0) throw failures[0];
  return weeks;
}

async function wholeSave(store: Store): Promise<Save> {
  const { setup, chunk } = must(await store.open(GAME), 'the game');
  const history: Chunk[] = [chunk];
  for (let first = chunk.first; first > 0; first = must(history[0], 'a chunk').first)
    history.unshift(await store.chunkAt(GAME, first - 1));
  return { format: SAVE_FORMAT, version: SAVE_VERSION, setup, ...snapshotAt(chunk, lastSequence(chunk)), history };
}

/** What a whole campaign costs. The first, unserved playing also warms Node up, lest the first week seem slow. */
export async function measureCampaign(entry: CatalogEntry): Promise<CampaignFigures> {
  const scenario = await entry.load();
  const plan = {
    config: completeConfig(scenario.settings, {}),
    seed: SEED,
    levels: allSides(scenario, STANDARD),
    cap: capFor(scenario),
  };
  const began = performance.now();
  playOut(scenario, plan, Engine.start(scenario.rules, plan.config, SEED, { rollout: true }));
  const playSeconds = (performance.now() - began) / 1000;
  const folder = mkdtempSync(join(tmpdir(), 'torchfall-bench-'));
  try {
    const writing = await openSqliteStore(folder);
    const weeks = await serve(writing, scenario);
    await writing.close();
    const databaseMb = sumBy(readdirSync(folder), (file) => statSync(join(folder, file)).size) / MB;
    const opening = performance.now();
    const store = await openSqliteStore(folder);
    const { setup, chunk } = must(await store.open(GAME), 'the game');
    const reloaded = await entry.load(setup.files);
    await (
      await Match.open(
        reloaded,
        setup,
        chunk,
        servicesOn(store, reloaded, () => undefined),
      )
    ).watch(() => undefined);
    const openMs = performance.now() - opening;
    const saveFileMb = saveText(await wholeSave(store)).length / MB;
    await store.close();
    const mean = (times: readonly number[] = []): number => rounded(sumBy(times, (time) => time) / times.length, 2);
    return {
      weeks: weeks.length - 1,
      answers: weeks.flat().length,
      playSeconds: rounded(playSeconds),
      databaseMb: rounded(databaseMb),
      saveFileMb: rounded(saveFileMb),
      openMs: Math.round(openMs),
      firstWeekAnswerMs: mean(weeks[1]),
      lastWeekAnswerMs: mean(weeks.at(-1)),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
