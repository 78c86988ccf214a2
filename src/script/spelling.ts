import { minBy } from '../kernel/lists';

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min((row[j] ?? 0) + (a[i] === b[j] ? 0 : 1), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    row = next;
  }
  return row[b.length] ?? 0;
}

const LONGEST_NAME = 80;
const MOST_LISTED = 16;

/** A sentence that points from a mistyped name to the right one, or lists the names if they are few. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const word = typed.slice(0, LONGEST_NAME).toLowerCase();
  const distance = (name: string): number => editDistance(word, name.toLowerCase());
  const nearest = minBy(names, distance);
  if (nearest !== undefined && distance(nearest) <= Math.max(2, word.length / 3)) return `Did you mean "${nearest}"?`;
  const listed = names.slice(0, MOST_LISTED).join(', ');
  return `Use one of: ${listed}${names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : ''}.`;
}

/** A name as an id: "Widow's Ford" is `widows-ford`. */
export function slugOf(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join('-');
}

/** The same for every way of writing a name, whatever its case, spacing and accents. */
export const looseName = (name: string): string => slugOf(name).replaceAll('-', '');
