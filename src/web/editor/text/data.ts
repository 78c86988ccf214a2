export type Key = string | number;
export type Path = readonly Key[];

/** A set of fields as it was typed, so nothing in it can be trusted to have the right type. */
export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

export const listOf = (value: unknown): readonly unknown[] => (isList(value) ? value : []);

export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? (value as Fields)[key] : undefined,
    data,
  );
}

/** The order of fields makes no difference. */
export function areEqual(a: unknown, b: unknown): boolean {
  if (isList(a) && isList(b)) return a.length === b.length && a.every((each, index) => areEqual(each, b[index]));
  if (!isFields(a) || !isFields(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => areEqual(valueAt(a, [key]), valueAt(b, [key])));
}

export function without(fields: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}

/** With no value, the field goes. */
export const withField = (fields: Fields, key: string, value: unknown): Fields =>
  value === undefined ? without(fields, [key]) : { ...fields, [key]: value };

/** A copy with another value at a path or, with no value, with none. */
export function withValueAt(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const part = withValueAt(valueAt(data, [key]), rest, value);
  if (isFields(data) || (!isList(data) && typeof key === 'string')) return withField(fieldsOf(data), String(key), part);
  return listOf(data).toSpliced(Number(key), 1, ...(part === undefined ? [] : [part]));
}

/** As `withField`, but a new field comes after the last one that precedes it in `order`. */
export function withFieldInOrder(fields: Fields, key: string, value: unknown, order: readonly string[]): Fields {
  if (value === undefined || key in fields) return withField(fields, key, value);
  const entries = Object.entries(fields);
  const earlier = order.slice(0, order.indexOf(key));
  return Object.fromEntries(
    entries.toSpliced(entries.findLastIndex(([name]) => earlier.includes(name)) + 1, 0, [key, value]),
  );
}

export const startsWith = (path: Path, start: Path): boolean =>
  start.length <= path.length && start.every((key, index) => String(key) === String(path[index]));

/** The value of every field called `key`, however deep it lies. */
export function valuesUnder(data: unknown, key: string): unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data as Fields).flatMap(([name, value]) => [
    ...(name === key ? [value] : []),
    ...valuesUnder(value, key),
  ]);
}

export const textsUnder = (data: unknown, key: string): string[] =>
  valuesUnder(data, key).filter((value) => typeof value === 'string');
