import type { ReferenceEntry } from './game-module';

/** The entries that hold every word of the query, those named for it first. */
export function searchReference(entries: readonly ReferenceEntry[], query: string): ReferenceEntry[] {
  const phrase = query.trim().toLowerCase();
  const words = phrase.split(/\s+/);
  const closeness = (entry: ReferenceEntry): number => {
    const name = entry.name.toLowerCase();
    return (
      Number(name === phrase) + Number(name.startsWith(phrase)) + Number(words.every((word) => name.includes(word)))
    );
  };
  return entries
    .filter(({ name, section, lines }) => {
      const text = [name, section, ...lines].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .sort((a, b) => closeness(b) - closeness(a));
}
