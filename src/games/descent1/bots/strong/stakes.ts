import { sumBy } from '../../../../kernel/lists';
import type { Hero } from '../../model/state';
import { readyCopies } from '../../rules/inventory';
import type { Scene } from '../../rules/scene';
import { conquestValue, woundsLeft } from '../../rules/stats';
import type { StakeWeights } from './weights';

/** The chance of each number of wounds, from 0. */
export type Spread = readonly number[];

export const UNHURT: Spread = [1];

/** The wounds after one more blow, which comes with some chance. Any beyond `most` count as `most`. */
export function afterBlow(before: Spread, blow: Spread, most: number, chance = 1): Spread {
  const after = new Array<number>(Math.min(most, before.length + blow.length - 2) + 1).fill(0);
  for (let had = 0; had < before.length; had++) {
    const odds = before[had] ?? 0;
    if (odds === 0) continue;
    for (let dealt = 0; dealt < blow.length; dealt++) {
      const total = Math.min(most, had + dealt);
      after[total] = (after[total] ?? 0) + odds * (chance * (blow[dealt] ?? 0) + (dealt === 0 ? 1 - chance : 0));
    }
  }
  return after;
}

export function meanOf(spread: Spread, most = spread.length): number {
  let mean = 0;
  for (let wounds = 1; wounds < spread.length; wounds++) mean += Math.min(wounds, most) * (spread[wounds] ?? 0);
  return mean;
}

/** What some wounds on one figure are worth. */
export interface Stake {
  /** The wounds that would kill it. */
  left: number;
  of(spread: Spread): number;
}

/** The last wounds of a hero's count for more than the first. */
const CONVEXITY = 1.4;

function costOfDeath(scene: Scene, hero: Hero, weights: StakeWeights): number {
  const { conquest, tally } = scene.state;
  const value = conquestValue(scene, hero);
  if (tally) return value;
  return value >= conquest ? weights.lastDeath : value * (1 + weights.scarcity / (conquest - value));
}

/** The conquest that the party stands to lose by a hero's wounds. Its shields count as wounds to spare. */
export function stakeIn(scene: Scene, hero: Hero, weights: StakeWeights): Stake {
  const death = costOfDeath(scene, hero, weights);
  const shields = sumBy(hero.equipped, (id) => (readyCopies(hero, id) > 0 && scene.item(id).shield?.cancels) || 0);
  const left = Math.max(1, woundsLeft(scene, hero)) + shields;
  const owed = (more: number): number =>
    more < left ? death * weights.wound * ((hero.wounds + more) / (hero.wounds + left)) ** CONVEXITY : death;
  const costs = Array.from({ length: left + 1 }, (_, more) => owed(more) - owed(0));
  return {
    left,
    of(spread) {
      let total = 0;
      for (let wounds = 1; wounds < spread.length; wounds++)
        total += (spread[wounds] ?? 0) * (costs[Math.min(left, wounds)] ?? 0);
      return total;
    },
  };
}
