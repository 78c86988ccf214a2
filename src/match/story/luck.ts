import type { Cast } from '../../games/chronicler';
import { sumBy } from '../../kernel/lists';

/** What a roll came to, with the exact mean and variance of all that it could have come to. */
export function reckon(dice: readonly Cast[]): { rolled: number; expected: number; variance: number } {
  let [unspoilt, mean, variance] = [1, 0, 0];
  for (const { worth } of dice) {
    const sound = worth.filter((value) => value !== null);
    if (sound.length === 0) return { rolled: 0, expected: 0, variance: 0 };
    const average = sumBy(sound, (value) => value) / sound.length;
    unspoilt *= sound.length / worth.length;
    mean += average;
    variance += sumBy(sound, (value) => (value - average) ** 2) / sound.length;
  }
  const shown = dice.map(({ worth, face }) => worth[face]);
  const expected = unspoilt * mean;
  return {
    rolled: shown.includes(null) ? 0 : sumBy(shown, (value) => value ?? 0),
    expected,
    variance: Math.max(0, unspoilt * (variance + mean ** 2) - expected ** 2),
  };
}
