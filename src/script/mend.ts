import type { z } from 'zod';
import { SLUG } from './fields';
import { looseName, slugOf } from './spelling';

type Issue = z.core.$ZodIssue;
type Holder = Record<PropertyKey, unknown>;
type Path = readonly PropertyKey[];

/** One repair can uncover another, within a field that it renamed. */
const MOST_PASSES = 8;
const NUMBER = /^\s*[+-]?\d+(\.\d+)?\s*$/;

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>((value, part) => (value as Holder | undefined)?.[part], data);
}

function soleMatch<Value>(typed: string, values: readonly Value[]): Value | undefined {
  if (NUMBER.test(typed)) return values.find((value) => value === Number(typed));
  const wanted = looseName(typed);
  const matches = values.filter((value) => wanted !== '' && looseName(String(value)) === wanted);
  return matches.length === 1 ? matches[0] : undefined;
}

/** What a text can only have meant, where the schema wants something else. */
function meant(issue: Issue, typed: string, field: PropertyKey | undefined): unknown {
  if (issue.code === 'invalid_value') return soleMatch(typed, issue.values);
  if (issue.code === 'invalid_format')
    // An id is the author's own word, which other files may have to spell the same way.
    return issue.pattern === String(SLUG) && field !== 'id' && SLUG.test(slugOf(typed)) ? slugOf(typed) : undefined;
  if (issue.code !== 'invalid_type') return undefined;
  if (issue.expected === 'boolean') return soleMatch(typed, [true, false]);
  return ['number', 'int'].includes(issue.expected) && NUMBER.test(typed) ? Number(typed) : undefined;
}

/** A keyword is a field's name, as in `Quick Shot: 1`. */
function renames(holder: Holder, keys: readonly string[], known: readonly string[]): (() => void)[] {
  return keys.flatMap((key) => {
    const name = soleMatch(key, known);
    if (name === undefined || name in holder) return [];
    return () => {
      if (name in holder) return;
      holder[name] = holder[key];
      Reflect.deleteProperty(holder, key);
    };
  });
}

function repairsFor(data: unknown, issue: Issue, base: Path): (() => void)[] {
  const path = [...base, ...issue.path];
  const found = valueAt(data, path);
  if (issue.code === 'invalid_union') {
    const branches = issue.errors.map((issues) => issues.map((each) => repairsFor(data, each, path)));
    return branches.find((repairs) => repairs.every(({ length }) => length > 0))?.flat() ?? [];
  }
  if (issue.code === 'unrecognized_keys')
    return path.length > 0 && found ? renames(found as Holder, issue.keys, issue.message.split(' ')) : [];
  const field = path.at(-1);
  const value = typeof found === 'string' ? meant(issue, found, field) : undefined;
  if (value === undefined || field === undefined) return [];
  return [() => void ((valueAt(data, path.slice(0, -1)) as Holder)[field] = value)];
}

/** Checks data, first putting right in place what has one meaning: a number in quotes, a name's case or spacing. */
export function parseLeniently<Value>(schema: z.ZodType<Value>, data: unknown): z.ZodSafeParseResult<Value> {
  for (let pass = 1; ; pass++) {
    const result = schema.safeParse(data);
    const repairs = (result.error?.issues ?? []).flatMap((issue) => repairsFor(data, issue, []));
    if (repairs.length === 0 || pass === MOST_PASSES) return result;
    for (const repair of repairs) repair();
  }
}
