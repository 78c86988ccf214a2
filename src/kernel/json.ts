/**
 * Copies plain JSON data. `structuredClone` is about ten times slower on game states. A frozen object is one that is
 * only ever replaced whole, so it is shared, and whatever is cached on it stays good.
 */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return cloneList(value) as T;
  return Object.isFrozen(value) ? value : deepened({ ...value });
}

/** Makes a shallow copy a whole one. */
export function deepened<T extends object>(copy: T): T {
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === 'object' && field !== null) copy[key] = clone(field);
  }
  return copy;
}

function cloneList(list: readonly unknown[]): readonly unknown[] {
  // Many lists are empty, and asking whether one is frozen is slow.
  if (list.length === 0) return [];
  if (Object.isFrozen(list)) return list;
  const copy = list.slice();
  for (let place = 0; place < copy.length; place++)
    if (typeof copy[place] === 'object') copy[place] = clone(copy[place]);
  return copy;
}

/** Whether JSON nests deeper than this. It reads the text, so that nothing recursive need ever meet it. */
export function nestsDeeper(json: string, levels: number): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length; index++) {
    const letter = json[index];
    if (inString) {
      if (letter === '\\') index++;
      else inString = letter !== '"';
    } else if (letter === '"') inString = true;
    else if (letter === ']' || letter === '}') depth--;
    else if ((letter === '[' || letter === '{') && ++depth > levels) return true;
  }
  return false;
}
