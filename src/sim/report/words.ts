import type { Observer } from '../../games/observer';
import { plural } from '../../kernel/words';

export type Words = Observer<unknown>['words'];

export const whole = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;

export function mean(total: number, games: number): string {
  const each = total / Math.max(1, games);
  if (each > 0 && each < 0.005) return '<0.01';
  return each.toFixed(each >= 100 || each === 0 ? 0 : each >= 1 ? 1 : 2);
}

export const partyName = (heroes: number): string => (heroes === 0 ? 'All games' : plural(heroes, 'hero', 'heroes'));
