import type { Observer } from '../../games/observer';
import { plural } from '../../kernel/lists';

export type Words = Observer<unknown>['words'];

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const whole = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Only none is 0%, and only all is 100%. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  if (rounded === 0 && share > 1e-9) return '<1%';
  return rounded === 100 && share < 1 - 1e-9 ? '>99%' : `${rounded}%`;
}

export function mean(total: number, games: number): string {
  const each = total / Math.max(1, games);
  if (each > 0 && each < 0.005) return '<0.01';
  return each.toFixed(each >= 100 || each === 0 ? 0 : each >= 1 ? 1 : 2);
}

export const partyName = (heroes: number): string => (heroes === 0 ? 'All games' : plural(heroes, 'hero', 'heroes'));
