export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** "A, B and C". */
export function listed(words: readonly string[], joiner = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1) ?? ''}`;
}

/** The parts of a sentence whose conditions held. */
export const partsOf = (parts: readonly (string | false | 0 | undefined)[]): string[] =>
  parts.filter((part): part is string => !!part);

/** Only none is 0%, and only all is 100%. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  if (rounded === 0 && share > 1e-9) return '<1%';
  return rounded === 100 && share < 1 - 1e-9 ? '>99%' : `${rounded}%`;
}

/** A card's id, from its name. Saves hold these, so no name may come to give another. */
export const idOf = (name: string): string =>
  name
    .normalize('NFD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
