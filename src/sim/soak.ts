import type { Scenario } from '../games/scenario';
import { RANDOM } from '../match/bots';
import type { Trial } from './conformance';
import { DECISION_CAP, STANDARD } from './play';
import type { Tasks } from './tasks';
import { inLanes } from './workers';

/** Random bots may wander for ever. */
const RANDOM_CAP = 3000;

export interface Soak {
  games: number;
  seed: number;
  threads: number;
  onProgress?(played: number): void;
}

export interface SoakReport {
  scenario: string;
  games: number;
  ended: number;
  decisions: number;
  faults: { seed: number; level: string; fault: string }[];
  /** Cards, abilities and triggers that never came into play. */
  unseen: string[];
}

/** A fifth of the games are random, and a ninth thorough. The seed decides, so a fault can be had again from it. */
export function trialFor(seed: number): Trial {
  const isRandom = seed % 5 === 0;
  const level = isRandom ? RANDOM : STANDARD;
  return { seed, level, cap: isRandom ? RANDOM_CAP : DECISION_CAP, whole: true, thorough: seed % 9 === 1 };
}

/** The conformance suite over whole games of one scenario. */
export async function soak(tasks: Tasks, scenario: Scenario, run: Soak): Promise<SoakReport> {
  const { id } = scenario.info;
  const report: SoakReport = { scenario: id, games: 0, ended: 0, decisions: 0, faults: [], unseen: [] };
  const unseen = new Set(scenario.coverage.all());
  await inLanes(run.games, run.threads, async (index) => {
    const trial = trialFor(run.seed + index);
    const { fault, seen, decisions, ended } = await tasks.conform({ source: { scenario: id }, trial });
    if (fault !== undefined) report.faults.push({ seed: trial.seed, level: trial.level, fault });
    for (const name of seen) unseen.delete(name);
    report.games++;
    report.ended += Number(ended);
    report.decisions += decisions;
    run.onProgress?.(report.games);
  });
  return { ...report, faults: report.faults.sort((a, b) => a.seed - b.seed), unseen: [...unseen] };
}
