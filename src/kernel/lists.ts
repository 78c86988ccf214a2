/** A value that the rules guarantee. Its absence is a bug, reported by name. */
export function must<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

/** A loop that only ever meets arrays is much quicker than one that meets any iterable. */
const listOf = <T>(items: Iterable<T>): readonly T[] => (Array.isArray(items) ? (items as T[]) : [...items]);

/** The item with the highest score; the earliest wins a tie. */
export function maxBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Number.NEGATIVE_INFINITY;
  for (const item of listOf(items)) {
    const value = score(item);
    if (best === undefined || value > bestScore) {
      best = item;
      bestScore = value;
    }
  }
  return best;
}

export function minBy<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = Number.POSITIVE_INFINITY;
  for (const item of listOf(items)) {
    const value = score(item);
    if (best === undefined || value < bestScore) {
      best = item;
      bestScore = value;
    }
  }
  return best;
}

/** The first few items of a stable sort by score, without sorting the rest. */
export function lowest<T>(items: readonly T[], count: number, score: (item: T) => number): T[] {
  const kept: T[] = [];
  const scores: number[] = [];
  for (const item of items) {
    const value = score(item);
    let place = kept.length;
    while (place > 0 && value < (scores[place - 1] as number)) place--;
    if (place === count) continue;
    for (let later = Math.min(kept.length, count - 1); later > place; later--) {
      kept[later] = kept[later - 1] as T;
      scores[later] = scores[later - 1] as number;
    }
    kept[place] = item;
    scores[place] = value;
  }
  return kept;
}

export function sumBy<T>(items: Iterable<T>, amount: (item: T) => number): number {
  let total = 0;
  for (const item of listOf(items)) total += amount(item);
  return total;
}

export function countOf<T>(items: readonly T[], item: T): number {
  let count = 0;
  for (const other of items) if (other === item) count++;
  return count;
}

export function countWhere<T>(items: readonly T[], matches: (item: T) => boolean): number {
  let count = 0;
  for (const item of items) if (matches(item)) count++;
  return count;
}

/** As counting its keys, but it makes no list. */
export function isEmpty(record: object | undefined): boolean {
  for (const _ in record) return false;
  return true;
}

/** Whether two lists hold the same items in the same order. */
export function areSame<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a.length !== b.length) return false;
  for (let place = 0; place < a.length; place++) if (a[place] !== b[place]) return false;
  return true;
}

export function overlap<T>(a: readonly T[], b: readonly T[]): boolean {
  for (const item of a) for (const other of b) if (item === other) return true;
  return false;
}

export function isSorted<T>(items: readonly T[], compare: (a: T, b: T) => number): boolean {
  for (let place = 1; place < items.length; place++)
    if (compare(items[place - 1] as T, items[place] as T) > 0) return false;
  return true;
}

/** Some lists end to end. It is several times quicker than spreading them, `concat` or `flat`. */
export function joined<T>(lists: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

/** Adds some items to the end of a list. */
export function append<T>(list: T[], items: readonly T[]): void {
  for (const item of items) list.push(item);
}

/** As the method `map`, whose lists change their inner form once it is compiled, so that all that reads them is compiled again. */
export function mapped<T, U>(items: readonly T[], each: (item: T) => U): U[] {
  const all: U[] = [];
  for (const item of items) all.push(each(item));
  return all;
}

/** As the method `flatMap`, but several times quicker. */
export function flatMap<T, U>(items: readonly T[], each: (item: T) => readonly U[]): U[] {
  const all: U[] = [];
  for (const item of items) for (const made of each(item)) all.push(made);
  return all;
}

/** Removes one copy, and says whether there was one. */
export function removeOne<T>(items: T[], item: T): boolean {
  const index = items.indexOf(item);
  if (index < 0) return false;
  for (let later = index + 1; later < items.length; later++) items[later - 1] = items[later] as T;
  items.pop();
  return true;
}

export function repeat<T>(item: T, times: number): T[] {
  const items: T[] = [];
  while (items.length < times) items.push(item);
  return items;
}

export function unique<T>(items: readonly T[]): T[] {
  if (items.length < 2) return items.slice();
  const distinct: T[] = [];
  for (const item of items) if (!distinct.includes(item)) distinct.push(item);
  return distinct;
}
