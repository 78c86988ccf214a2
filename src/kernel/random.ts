import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { must } from './lists';

export type RandomState = readonly number[];

export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  static seeded(seed: number): Random {
    const generator = xoroshiro128plus(seed);
    // Without the jump, neighbouring seeds give patterned first rolls.
    generator.jump();
    return new Random(generator);
  }

  static restore(state: RandomState): Random {
    return new Random(xoroshiro128plusFromState(state));
  }

  save(): RandomState {
    return this.generator.getState();
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  pick<T>(items: readonly T[]): T {
    return must(items[this.below(items.length)], 'an item to pick');
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
