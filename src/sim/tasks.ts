import { writeFileSync } from 'node:fs';
import type { CatalogEntry } from '../games/catalog';
import type { Plan } from '../games/planning';
import type { KeptKind } from '../games/scenario';
import type { Answer, Seat } from '../kernel/decision';
import { must } from '../kernel/lists';
import { explain, type Puzzle, solve } from '../match/bots';
import { messageOf } from '../match/errors';
import type { Deeds } from '../match/protocol';
import type { PackedSave } from '../match/save';
import { type ScenarioSource, Scenarios } from '../match/scenarios';
import { deedsOf } from '../match/story/deeds';
import { type Outline, outlineOf } from '../match/story/replay';
import { type Played, playObserved } from './balance/observe';
import { checkGame, type Findings, type Trial } from './conformance';
import { type Imported, importSave } from './import-save';
import { withModuleBots } from './library/module-bots';
import { type GamePlan, playRecorded, playRollout } from './play';
import { historyIn, packSave, saveText } from './save-file';

/** With the times, in milliseconds since 1970, between which it was played. */
export type TimedResult = Played & { began: number; ended: number };

/** The work that is done on worker threads. Each task takes and gives plain data. */
export interface Tasks {
  think: (job: { source: ScenarioSource; puzzle: Puzzle }) => Promise<Answer>;
  explain: (job: { source: ScenarioSource; puzzle: Puzzle }) => Promise<Plan>;
  play: (job: { source: ScenarioSource; plan: GamePlan; observed?: boolean; saveAs?: string }) => Promise<TimedResult>;
  conform: (job: { source: ScenarioSource; trial: Trial }) => Promise<Findings>;
  importSave: (job: { text: string }) => Promise<Imported>;
  outline: (job: { save: PackedSave; seats: readonly Seat[] }) => Promise<Outline>;
  deeds: (job: { save: PackedSave }) => Promise<Deeds>;
  faultInFiles: (source: ScenarioSource) => Promise<string | undefined>;
  tidy: (job: { kind: string; text: string }) => Promise<{ text: string } | { fault: string }>;
}

const now = (): number => performance.timeOrigin + performance.now();

/** The tasks themselves, to run on this thread. A worker's entry file exports these. */
export function tasksFor(catalog: readonly CatalogEntry[], kinds: readonly KeptKind[] = []): Tasks {
  const scenarios = new Scenarios(catalog);
  return {
    think: async ({ source, puzzle }) => solve(await scenarios.load(source), puzzle),
    explain: async ({ source, puzzle }) => explain(await scenarios.load(source), puzzle),
    conform: async ({ source, trial }) => checkGame(await scenarios.load(source), trial),
    faultInFiles: (source) => scenarios.load(source).then(() => undefined, messageOf),
    tidy: ({ kind, text }) =>
      must(
        kinds.find(({ id }) => id === kind),
        `the shelf "${kind}"`,
      )
        .tidy(text)
        .then(
          (tidied) => ({ text: tidied }),
          (error: unknown) => ({ fault: messageOf(error) }),
        ),
    importSave: ({ text }) => importSave(scenarios, text),
    outline: async ({ save, seats }) => outlineOf(await scenarios.load(save.setup), ...historyIn(save), seats),
    deeds: async ({ save }) => deedsOf(await scenarios.load(save.setup), ...historyIn(save)),
    async play({ source, plan, observed, saveAs }) {
      const scenario = await withModuleBots(await scenarios.load(source), plan.levels);
      const began = now();
      const play: typeof playRecorded = saveAs === undefined ? playRollout : playRecorded;
      const { save, ...result } = observed ? playObserved(scenario, plan, play) : play(scenario, plan);
      const ended = now();
      // In one call, so that a thread that is stopped leaves no half of a file.
      if (save && saveAs) writeFileSync(saveAs, saveText(packSave(save)));
      return { ...result, began, ended };
    },
  };
}
