import type { Bot, Scenario } from '../games/scenario';
import { type Answer, type Decision, randomAnswer } from '../kernel/decision';
import { must } from '../kernel/lists';
import { Random } from '../kernel/random';

export const RANDOM = 'random';

/** All that a bot is told. It is plain data, so that it can be sent to another thread. */
export interface Puzzle {
  level: string;
  view: unknown;
  decision: Decision;
  seed: number;
}

export function botLevels(scenario: Scenario): string[] {
  return [RANDOM, ...Object.keys(scenario.bots)];
}

export function botFor(scenario: Scenario, level: string): Bot {
  if (level === RANDOM) return (_view, decision, random) => randomAnswer(decision, random);
  return must(scenario.bots[level], `the bot "${level}"`);
}

export function solve(scenario: Scenario, { level, view, decision, seed }: Puzzle): Answer {
  return botFor(scenario, level)(view, decision, Random.seeded(seed));
}

/** A seed for one named use of a game's seed, so that nothing else draws on the generator behind the dice. */
export function seedFor(gameSeed: number, use: string): number {
  let hash = 0x811c9dc5;
  for (const letter of `${gameSeed}/${use}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}
