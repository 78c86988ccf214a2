import { draftOf } from '../draft/read';
import type { Draft, Outcome } from '../format';
import { type Fields, isFields, isList, type Path, valueAt } from '../text/data';
import { withValue } from '../text/edit';
import { type Vocabulary, wordFor } from './vocabulary';

/** One keystroke in a form. */
export interface Typing {
  /** Names the box, for as long as it is typed in. */
  source: string;
  was: string;
  is: string;
}

/** A list of one may be written bare, so the text can come before the end of the path. */
function textAt(value: unknown, [key, ...rest]: Path): string {
  if (typeof value === 'string') return value;
  return key === undefined ? '' : textAt(valueAt(value, [key]), rest);
}

/** `within` leads from a form's value to the box. */
export function typingIn(source: string, within: Path, old: unknown, value: unknown): Typing {
  return { source, was: textAt(old, within), is: textAt(value, within) };
}

function pathsTo(name: string, value: unknown, path: Path = []): Path[] {
  if (isList(value)) return value.flatMap((item, index) => pathsTo(name, item, [...path, index]));
  if (isFields(value)) return Object.entries(value).flatMap(([key, part]) => pathsTo(name, part, [...path, key]));
  return value === name ? [path] : [];
}

/**
 * Carries a new name into the fields that picked the old one from a list. They are found at the first keystroke and then
 * held, because a half-typed name may be empty, or that of something else.
 */
export class Renamer {
  private held: { source: string; text: string; name: string; uses: readonly Path[] } | undefined;

  follow(vocabulary: Vocabulary, before: Draft, outcome: Outcome, { source, was, is }: Typing): Outcome {
    const offers = (data: Fields, path: Path, name: string): boolean => {
      const { options, free } = wordFor(vocabulary, path);
      return !free && (options?.(data, path).some(({ value }) => value === name) ?? false);
    };
    const { held } = this;
    const goesOn = held?.source === source && held.text === before.text && held.name === was;
    const picked = goesOn ? held.uses : pathsTo(was, before.data).filter((path) => offers(before.data, path, was));
    const after = picked.length > 0 ? draftOf(outcome)?.data : undefined;
    // While something else still has the old name, the fields that use it stay as they are.
    const uses = after ? picked.filter((path) => goesOn || !offers(after, path, was)) : [];
    const text = uses
      .filter((path) => is !== '' && after && offers(after, path, is))
      .reduce((now, path) => withValue(now, path, is), outcome.text);
    this.held = { source, text, name: is, uses };
    return { ...outcome, text };
  }
}
