import type { Bot, Imagine, Plan, Planner, Situation, Weights } from '../games/planning';
import type { Scenario } from '../games/scenario';
import { type Answer, type Decision, randomAnswer, type Seat } from '../kernel/decision';
import type { Engine } from '../kernel/engine';
import { must } from '../kernel/lists';
import { Random } from '../kernel/random';
import type { RuleSet } from '../kernel/rule-set';

export const RANDOM = 'random';
export const STRONG = 'strong';

/** All that a bot is told. It is plain data, so that it can be sent to another thread. */
export interface Puzzle {
  level: string;
  view: unknown;
  decision: Decision;
  seed: number;
  /** For a bot that searches, between steps: a state in which all that its seat cannot know has been dealt again. */
  imagined?: unknown;
}

export function botLevels(scenario: Scenario): string[] {
  return [RANDOM, ...Object.keys(scenario.bots), ...(scenario.planner ? [STRONG] : [])];
}

const plannerOf = ({ planner }: Scenario): Planner => must(planner, 'the strong bot');

export function botFor(scenario: Scenario, level: string, weights?: Weights): Bot {
  if (level === RANDOM) return (_view, decision, random) => randomAnswer(decision, random);
  if (level !== STRONG) return must(scenario.bots[level], `the bot "${level}"`);
  return (view, decision, random, imagine) => plannerOf(scenario).answer({ view, decision, random, imagine }, weights);
}

/** The only thing that is made from the true state. Every state that a bot is handed is imagined from this one. */
export function firstImagining(rules: RuleSet, state: unknown, seat: Seat, seed: number): unknown {
  return rules.imagine(state, seat, Random.seeded(seedFor(seed, 'first')));
}

export function puzzleFor(
  { rules, state, betweenSteps }: Engine,
  decision: Decision,
  level: string,
  seed: number,
): Puzzle {
  const puzzle = { level, view: rules.view(state, [decision.seat]), decision, seed };
  return level === STRONG && betweenSteps
    ? { ...puzzle, imagined: firstImagining(rules, state, decision.seat, seed) }
    : puzzle;
}

export function imaginerFor(rules: RuleSet, first: () => unknown, seat: Seat, seed: number): Imagine<unknown> {
  let source: { state: unknown; random: Random } | undefined;
  return () => {
    source ??= { state: first(), random: Random.seeded(seedFor(seed, 'imagine')) };
    return rules.imagine(source.state, seat, source.random);
  };
}

function situationIn({ rules }: Scenario, { view, decision, seed, imagined }: Puzzle): Situation<unknown, unknown> {
  const imagine = imagined === undefined ? undefined : imaginerFor(rules, () => imagined, decision.seat, seed);
  return { view, decision, random: Random.seeded(seed), imagine };
}

export function solve(scenario: Scenario, puzzle: Puzzle): Answer {
  const { view, decision, random, imagine } = situationIn(scenario, puzzle);
  return botFor(scenario, puzzle.level)(view, decision, random, imagine);
}

export function explain(scenario: Scenario, puzzle: Puzzle): Plan {
  return plannerOf(scenario).explain(situationIn(scenario, puzzle));
}

/** A seed for one named use of a game's seed, so that nothing else draws on the generator behind the dice. */
export function seedFor(gameSeed: number, use: string): number {
  let hash = 0x811c9dc5;
  for (const letter of `${gameSeed}/${use}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}
