import { capitalised } from '../../../kernel/words';
import type { Fields, Path } from '../text/data';

export interface Option {
  value: string | number | boolean;
  label: string;
  group?: string | undefined;
}

/** How the menus speak of one field. All that a schema cannot say is here. A list and its items share a word. */
export interface Word {
  label?: string;
  help?: string;
  /** The heading that it is listed under in a menu of fields. */
  group?: string;
  /** A pick-list of names that the file itself defines. */
  options?: (data: Fields, path: Path) => Option[];
  /** A new name may be typed as well. */
  free?: true;
  /** What to call each value of a fixed set. */
  names?: (value: string) => string | undefined;
  /** What one item of the list is, with its article. */
  item?: string;
  /** Optional fields that are shown even while they are empty. */
  shown?: readonly string[];
  /** What the menu of its other fields is called. */
  more?: string;
  /** A new item starts as one of these fields, picked from a menu. */
  starters?: (field: string) => boolean;
  /** An item has that one field, and no more. */
  single?: true;
  /** A new value, where the schema's least would not do. */
  start?: (data: Fields, path: Path) => unknown;
  /** An item in a sentence. It can then be folded away. */
  summary?: (value: unknown, data: Fields) => string | undefined;
  /** The words for its own fields. */
  each?: (field: string) => Word | undefined;
  /** Whether it means anything beside these other fields. */
  fits?: (siblings: Fields) => boolean;
  /** The labels of a fixed row of numbers. */
  parts?: readonly string[];
  /** The schema lets it be left out, but the rules do not. */
  kept?: true;
  /** A switch that is on when it is left out. */
  onByDefault?: true;
}

/** By the last few names of a path, joined by dots. The longest wins, and `^` stands for the top of the file. */
export type Vocabulary = Readonly<Record<string, Word>>;

/** The user chooses the keys under these. */
const RECORDS: readonly unknown[] = ['legend', 'areas', 'places'];

export const humanised = (name: string): string =>
  capitalised(
    name
      .replace(/([a-z])([A-Z])/g, (_, before: string, after: string) => `${before} ${after.toLowerCase()}`)
      .replaceAll('-', ' '),
  );

/** What was typed, as a name that triggers can use. */
export const asName = (typed: string): string =>
  typed
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\s_]/g, '-')
    .replace(/[^a-z0-9-]|^-+/g, '');

export const optionsOf = (names: readonly string[], group?: string): Option[] =>
  [...new Set(names)].map((value) => ({ value, label: humanised(value), group }));

function lookUp(vocabulary: Vocabulary, names: readonly string[]): Word {
  const key = names.map((_, from) => names.slice(from).join('.')).find((each) => Object.hasOwn(vocabulary, each));
  return vocabulary[key ?? ''] ?? {};
}

export function wordFor(vocabulary: Vocabulary, path: Path): Word & { label: string } {
  const names = [
    '^',
    ...path.filter((key, depth): key is string => typeof key === 'string' && !RECORDS.includes(path[depth - 1])),
  ];
  const name = names.at(-1) ?? '';
  return {
    label: humanised(name),
    ...(lookUp(vocabulary, names.slice(0, -1)).each?.(name) ?? lookUp(vocabulary, names)),
  };
}
