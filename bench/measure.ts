import type { Scenario } from '../src/games/scenario';
import { Engine, type EngineOptions } from '../src/kernel/engine';
import { sumBy } from '../src/kernel/lists';
import { copyUnder } from '../src/kernel/rule-set';
import { RANDOM } from '../src/match/bots';
import { completeConfig } from '../src/match/setup';
import { allSides, capFor, type GamePlan, type GameResult, playOut, STANDARD } from '../src/sim/play';

const HEROES = 4;
/** A random game is cut off here, so that one long wander does not make the figure. */
const RANDOM_CAP = 2000;
const SAMPLE_GAMES = 8;
/** Node takes over half a minute to compile a game's rules, so its first figure warms up this many times as long. */
const FIRST_WARM_UP = 4;

export interface Figures {
  rolloutDecisionsPerSecond: number;
  checkpointDecisionsPerSecond: number;
  roundsPerSecond: number;
  clonesPerSecond: number;
  /** The mean size, as JSON, of the states that were cloned. */
  stateBytes: number;
  /** The mean time of a whole game between standard bots. */
  standardGameMs: number;
}

function planFor(scenario: Scenario, level: string, cap: number): Omit<GamePlan, 'seed'> {
  const party = scenario.settings.some(({ key }) => key === 'heroes');
  const config = completeConfig(scenario.settings, party ? { heroes: HEROES } : {});
  return { config, levels: allSides(scenario, level), cap };
}

function play(scenario: Scenario, plan: GamePlan, options: EngineOptions): GameResult & { state: unknown } {
  const engine = Engine.start(scenario.rules, plan.config, plan.seed, options);
  const result = playOut(scenario, plan, engine);
  if (result.ending.type === 'error') throw new Error(`Seed ${plan.seed} failed: ${result.ending.message}`);
  return { ...result, state: engine.state };
}

/** Repeats `work` for the given time, after a time to warm up. */
function timed<T>(seconds: number, work: (round: number) => T, warmUp = seconds): { results: T[]; seconds: number } {
  let round = 0;
  const runFor = (span: number): { results: T[]; seconds: number } => {
    const began = performance.now();
    const results: T[] = [];
    do results.push(work(round++));
    while (performance.now() - began < span * 1000);
    return { results, seconds: (performance.now() - began) / 1000 };
  };
  runFor(warmUp);
  return runFor(seconds);
}

/** Setting up each game is part of the time. */
function randomPlay(
  scenario: Scenario,
  options: EngineOptions,
  span: number,
  warmUp = span,
): { decisions: number; rounds: number } {
  const plan = planFor(scenario, RANDOM, RANDOM_CAP);
  const { results, seconds } = timed(
    span,
    (seed) => {
      const { decisions, rounds } = play(scenario, { ...plan, seed }, options);
      return { decisions, rounds };
    },
    warmUp,
  );
  return {
    decisions: Math.round(sumBy(results, ({ decisions }) => decisions) / seconds),
    rounds: Math.round(sumBy(results, ({ rounds }) => rounds) / seconds),
  };
}

/** States from halfway through standard games. */
function midGameStates(scenario: Scenario): unknown[] {
  return Array.from({ length: SAMPLE_GAMES }, (_, seed) => {
    const plan = { ...planFor(scenario, STANDARD, 2 * RANDOM_CAP), seed };
    const { decisions } = play(scenario, plan, { rollout: true });
    return play(scenario, { ...plan, cap: Math.ceil(decisions / 2) }, { rollout: true }).state;
  });
}

function clonesPerSecond({ rules }: Scenario, states: readonly unknown[], span: number): number {
  const batch = Array.from({ length: 25 }, () => states).flat();
  const { results, seconds } = timed(span, () => batch.map((state) => copyUnder(rules, state)).length);
  return Math.round(sumBy(results, (count) => count) / seconds);
}

function standardGameMs(scenario: Scenario, span: number): number {
  const plan = planFor(scenario, STANDARD, capFor(scenario));
  const { results, seconds } = timed(span, (seed) => play(scenario, { ...plan, seed }, { rollout: true }).rounds);
  return Math.round((1000 * seconds) / results.length);
}

export function measure(scenario: Scenario, seconds: number): Figures {
  const rollouts = randomPlay(scenario, { rollout: true }, seconds, seconds * FIRST_WARM_UP);
  const checkpointed = randomPlay(scenario, {}, seconds);
  const states = midGameStates(scenario);
  return {
    rolloutDecisionsPerSecond: rollouts.decisions,
    checkpointDecisionsPerSecond: checkpointed.decisions,
    roundsPerSecond: rollouts.rounds,
    clonesPerSecond: clonesPerSecond(scenario, states, seconds),
    stateBytes: Math.round(sumBy(states, (state) => JSON.stringify(state).length) / states.length),
    standardGameMs: standardGameMs(scenario, seconds),
  };
}
