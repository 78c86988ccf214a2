import type { Scenario } from '../games/scenario';
import { must, repeat } from '../kernel/lists';
import { RANDOM } from '../match/bots';
import type { Trial } from './conformance';
import { capFor, STANDARD } from './play';
import type { Tasks } from './tasks';
import { inLanes } from './workers';

/** Random bots may wander for ever. */
const RANDOM_CAP = 3000;

export const USUAL_GAMES = 2000;

export interface Soak {
  /** Without it, the usual number, of which a long scenario takes no more than it declares. */
  games?: number;
  seed: number;
  threads: number;
  onProgress?(played: number): void;
}

export interface SoakReport {
  scenario: string;
  games: number;
  ended: number;
  decisions: number;
  faults: { scenario: string; seed: number; level: string; fault: string }[];
  /** Cards, abilities and triggers that never came into play. */
  unseen: string[];
}

/** A fifth of the games are random, and a ninth thorough. The seed decides, so a fault can be had again from it. */
export function trialFor(seed: number, scenario: Pick<Scenario, 'longest'> = {}): Trial {
  const isRandom = seed % 5 === 0;
  const level = isRandom ? RANDOM : STANDARD;
  return { seed, level, cap: isRandom ? RANDOM_CAP : capFor(scenario), whole: true, thorough: seed % 9 === 1 };
}

/** The scenario of each game. Each gets a run of seeds, so that it meets every kind of trial. */
export function scheduleOf<Member extends Pick<Scenario, 'coverage'>>(
  series: readonly Member[],
  games?: number,
): Member[] {
  const firstOf = (place: number): number => Math.ceil((place * (games ?? USUAL_GAMES)) / series.length);
  return series.flatMap((member, place) => {
    const share = firstOf(place + 1) - firstOf(place);
    return repeat(member, Math.min(share, games ?? member.coverage.soakGames ?? share));
  });
}

/** The conformance suite over whole games of one scenario, or of a series in turn. What one of them shows counts for all. */
export async function soak(tasks: Tasks, series: readonly Scenario[], run: Soak): Promise<SoakReport> {
  const { info } = must(series[0], 'a scenario');
  const report: SoakReport = {
    scenario: (series.length > 1 && info.series) || info.id,
    games: 0,
    ended: 0,
    decisions: 0,
    faults: [],
    unseen: [],
  };
  const unseen = new Set(series.flatMap(({ coverage }) => coverage.all()));
  const schedule = scheduleOf(series, run.games);
  await inLanes(schedule.length, run.threads, async (index) => {
    const scenario = must(schedule[index], 'a scenario');
    const { id } = scenario.info;
    const trial = trialFor(run.seed + index, scenario);
    const { fault, seen, decisions, ended } = await tasks.conform({ source: { scenario: id }, trial });
    if (fault !== undefined) report.faults.push({ scenario: id, seed: trial.seed, level: trial.level, fault });
    for (const name of seen) unseen.delete(name);
    report.games++;
    report.ended += Number(ended);
    report.decisions += decisions;
    run.onProgress?.(report.games);
  });
  return { ...report, faults: report.faults.sort((a, b) => a.seed - b.seed), unseen: [...unseen] };
}
