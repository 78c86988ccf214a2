import { plural } from '../../../kernel/words';
import type { DoerDeeds } from '../../../match/protocol';

export interface Fortune {
  /** How many standard deviations above the expectation. Nothing, if the dice could not have fallen otherwise. */
  standing: number | undefined;
  word: string;
  detail: string;
}

const FEWEST_ROLLS = 5;
/** By the normal curve, one run of dice in 20 is charmed and one cursed, and half are fair. */
const WORDS = [
  { above: 1.645, word: 'Charmed dice' },
  { above: 0.674, word: 'Lucky dice' },
  { above: -0.674, word: 'Fair dice' },
  { above: -1.645, word: 'Unlucky dice' },
];

export function fortuneOf({ rolls, rolled, expected, deviation }: DoerDeeds['luck']): Fortune {
  if (rolls === 0) return { standing: undefined, word: 'No rolls', detail: '' };
  // Over many rolls, a small difference is a lot of luck.
  const each = (total: number): string => (total / rolls).toFixed(rolls < 100 ? 1 : 2);
  const detail = `Averaged ${each(rolled)} in ${plural(rolls, 'roll')}, with ${each(expected)} expected.`;
  const standing = deviation > 0 ? (rolled - expected) / deviation : undefined;
  if (rolls < FEWEST_ROLLS || standing === undefined) return { standing, word: 'Too few rolls to tell', detail };
  return { standing, word: WORDS.find(({ above }) => standing > above)?.word ?? 'Cursed dice', detail };
}
