import { join } from 'node:path';
import type { ScenarioInfo } from '../games/scenario';
import type { ScenarioSource } from '../match/scenarios';
import { LARGEST_SEED } from '../match/setup';
import type { GamePlan } from './play';
import type { Tasks } from './tasks';
import { inLanes } from './workers';

export interface Simulation extends GamePlan {
  source: ScenarioSource;
  info: ScenarioInfo;
  games: number;
  threads: number;
  saveFolder?: string;
  onProgress?(played: number): void;
}

/** The JSON of `torchfall simulate`. */
export interface Report {
  scenario: string;
  games: number;
  wins: Record<string, number>;
  draws: number;
  unfinished: number;
  errors: number;
  /** Over the games that ended. */
  meanRounds: number;
  decisions: number;
  seconds: number;
  /** Of the first game; each later one adds 1. */
  seed: number;
  failures: { seed: number; message: string }[];
  unfinishedSeeds: number[];
}

/** Each game depends on its seed alone, and only whole numbers are added up, so threads cannot change the result. */
export async function simulate(tasks: Tasks, simulation: Simulation): Promise<Report> {
  const { source, info, games, config, levels, cap, saveFolder } = simulation;
  const wins = Object.fromEntries(info.sides.map((side) => [side, 0]));
  const failures: Report['failures'] = [];
  const unfinishedSeeds: number[] = [];
  const total = { played: 0, draws: 0, rounds: 0, decisions: 0, began: Number.POSITIVE_INFINITY, ended: 0 };

  await inLanes(games, simulation.threads, async (index) => {
    const seed = (simulation.seed + index) % (LARGEST_SEED + 1);
    const saveAs = saveFolder && join(saveFolder, `${info.id.replaceAll('/', '-')}-${seed}.json`);
    const { ending, ...result } = await tasks.play({ source, plan: { config, levels, cap, seed }, saveAs });
    if (ending.type === 'error') failures.push({ seed, message: ending.message });
    else if (ending.type === 'unfinished') unfinishedSeeds.push(seed);
    else {
      if (ending.type === 'won') wins[ending.side] = (wins[ending.side] ?? 0) + 1;
      else total.draws++;
      total.rounds += result.rounds;
    }
    total.decisions += result.decisions;
    total.began = Math.min(total.began, result.began);
    total.ended = Math.max(total.ended, result.ended);
    total.played++;
    simulation.onProgress?.(total.played);
  });

  const finished = games - failures.length - unfinishedSeeds.length;
  return {
    scenario: info.id,
    games,
    wins,
    draws: total.draws,
    unfinished: unfinishedSeeds.length,
    errors: failures.length,
    meanRounds: finished > 0 ? Number((total.rounds / finished).toFixed(2)) : 0,
    decisions: total.decisions,
    seconds: Number(((total.ended - total.began) / 1000).toFixed(3)),
    seed: simulation.seed,
    failures: failures.sort((a, b) => a.seed - b.seed),
    unfinishedSeeds: unfinishedSeeds.sort((a, b) => a - b),
  };
}
