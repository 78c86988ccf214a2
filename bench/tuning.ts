import type { Weights } from '../src/games/planning';
import { BadRequest } from '../src/games/scenario';
import { Random } from '../src/kernel/random';
import { STRONG } from '../src/match/bots';
import { type Duel, inTurn, playBout } from './duel';

/** How far each weight is nudged for a trial, as a logarithm. */
const NUDGE = 0.4;
/** About how far the dice alone can carry a weight in a whole run. A longer run takes shorter steps, lest it drift further. */
const DRIFT = 0.4;

export interface Tuning {
  games: number;
  seed: number;
  only?: readonly string[];
  onProgress: (games: number) => void;
}

/**
 * Simultaneous perturbation: every weight is nudged up or down at random, that set and its mirror each play the same
 * seed, and the weights move toward whichever did better. They are scaled, so a sign never changes and a zero stays.
 */
export function tune(duels: readonly Duel[], { games, seed, only, onProgress }: Tuning): Weights {
  const { scenario, side } = inTurn(duels, 0);
  const own = scenario.planner?.weights[side] ?? {};
  const stranger = only?.find((name) => !(name in own));
  if (stranger)
    throw new BadRequest(`There is no weight "${stranger}". The weights are ${Object.keys(own).join(', ')}.`);
  const random = Random.seeded(seed);
  let weights = Object.entries(own).filter(([name]) => only?.includes(name) ?? true);
  const pairs = Math.floor(games / 2);
  for (let pair = 0; pair < pairs; pair++) {
    const signs = weights.map(() => random.pick([-1, 1]));
    const scaled = (step: number): [string, number][] =>
      weights.map(([name, value], index) => [name, value * Math.exp(step * (signs[index] ?? 0))]);
    const marginAt = (step: number): number =>
      playBout(inTurn(duels, pair), STRONG, seed + pair, Object.fromEntries(scaled(step))).margin;
    weights = scaled((DRIFT / Math.sqrt(pairs)) * (marginAt(NUDGE) - marginAt(-NUDGE)));
    onProgress(2 * (pair + 1));
  }
  return { ...own, ...Object.fromEntries(weights.map(([name, value]) => [name, Number(value.toPrecision(3))])) };
}
