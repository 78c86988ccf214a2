import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CatalogEntry } from '../src/games/catalog';
import type { Scenario } from '../src/games/scenario';
import { Engine } from '../src/kernel/engine';
import { must, sumBy } from '../src/kernel/lists';
import { begin } from '../src/match/begin';
import { explain, solve } from '../src/match/bots';
import { lastSequence } from '../src/match/history';
import type { Draft } from '../src/match/ledger';
import { Match } from '../src/match/match';
import { summaryOf } from '../src/match/outlook';
import { saveOf } from '../src/match/save';
import type { Services } from '../src/match/services';
import { completeConfig } from '../src/match/setup';
import { deedsOf } from '../src/match/story/deeds';
import { outlineOf } from '../src/match/story/replay';
import { cursorsFor } from '../src/server/cursors';
import { allSides, capFor, playOut, STANDARD } from '../src/sim/play';
import { historyIn, packSave, saveText } from '../src/sim/save-file';
import { openStore } from '../src/store/open';
import type { Store } from '../src/store/store';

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
  /** To read the whole history for a replay's rounds and turns, and for the ending's deeds. */
  replayMs: number;
  deedsMs: number;
  /** The mean time to play, record and store one answer, without the bot's thinking. */
  firstWeekAnswerMs: number;
  lastWeekAnswerMs: number;
}

const SPECTATOR = { player: null, send: () => undefined };

const rounded = (value: number, places = 1): number => Number(value.toFixed(places));

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return Math.round(performance.now() - began);
}

function servicesOn(store: Store, id: string, scenario: Scenario, fail: (error: unknown) => void): Services {
  return {
    append: (commit, summary) => store.append(id, commit, summary),
    chunkAt: (sequence) => store.chunkAt(id, sequence),
    entriesAfter: (sequence) => store.entriesAfter(id, sequence),
    freshRandom: () => [1, 2, 3, 4],
    cursors: cursorsFor(id),
    moved: () => undefined,
    think: (puzzle) => Promise.resolve(solve(scenario, puzzle)),
    explain: (puzzle) => Promise.resolve(explain(scenario, puzzle)),
    rest: () => Promise.resolve(),
    report: fail,
  };
}

/** Bots play a served game to its end. Returns its id, and the time that each answer took, by week. */
async function serve(store: Store, scenario: Scenario): Promise<[string, number[][]]> {
  const seats = scenario.rules.seats(scenario.rules.setup(completeConfig(scenario.settings, {})));
  const holders = Object.fromEntries(seats.map(({ id }) => [id, STANDARD]));
  const [setup, ledger] = begin(scenario, { seed: SEED, holders });
  const { game } = await store.create({ save: packSave(saveOf(setup, ledger)), summary: summaryOf(scenario, ledger) });
  const failures: unknown[] = [];
  const weeks: number[][] = [];
  const plain = servicesOn(store, game.id, scenario, (error) => failures.push(error));
  let thought = 0;
  const match = await Match.open(scenario, setup, ledger.chunk, {
    ...plain,
    async think(puzzle) {
      const answer = await plain.think(puzzle);
      thought = performance.now();
      return answer;
    },
    async append(commit, summary, enclosures) {
      await plain.append(commit, summary, enclosures);
      (weeks[scenario.round((commit as Draft).engine.state)] ??= []).push(performance.now() - thought);
      thought = performance.now();
    },
  });
  await match.watch(SPECTATOR);
  await match.settled();
  if (failures.length > 0) throw failures[0];
  return [game.id, weeks];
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
    const writing = await openStore({ folder });
    const [id, weeks] = await serve(writing, scenario);
    await writing.close();
    const databaseMb = sumBy(readdirSync(folder), (file) => statSync(join(folder, file)).size) / MB;
    const opening = performance.now();
    const store = await openStore({ folder });
    const { setup, chunk } = must(await store.open(id), 'the game');
    const reloaded = await entry.load(setup.files);
    await (
      await Match.open(
        reloaded,
        setup,
        chunk,
        servicesOn(store, id, reloaded, () => undefined),
      )
    ).watch(SPECTATOR);
    const openMs = performance.now() - opening;
    const save = await store.read(id, lastSequence(chunk));
    const saveFileMb = saveText(save).length / MB;
    const replayMs = await timed(() => outlineOf(reloaded, ...historyIn(save), []));
    const deedsMs = await timed(() => deedsOf(reloaded, ...historyIn(save)));
    await store.close();
    const mean = (times: readonly number[] = []): number => rounded(sumBy(times, (time) => time) / times.length, 2);
    return {
      weeks: weeks.length - 1,
      answers: weeks.flat().length,
      playSeconds: rounded(playSeconds),
      databaseMb: rounded(databaseMb),
      saveFileMb: rounded(saveFileMb),
      openMs: Math.round(openMs),
      replayMs,
      deedsMs,
      firstWeekAnswerMs: mean(weeks[1]),
      lastWeekAnswerMs: mean(weeks.at(-1)),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
