import { areSame } from '../kernel/lists';

/** How one piece of plain JSON became another. */
export type Patch =
  | { set: unknown }
  | { fields: Record<string, Patch>; drop?: string[] }
  | { items: Record<string, Patch>; length: number };

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

// JSON has no `undefined`, so such a field is not there.
const keysOf = (fields: Fields): string[] => Object.keys(fields).filter((key) => fields[key] !== undefined);

/** Nothing, if they are equal. The patch may share objects with `after`. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (Array.isArray(before) && Array.isArray(after)) return diffItems(before, after);
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  return { set: after ?? null };
}

function diffItems(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let items: Record<string, Patch> | undefined;
  for (let index = 0; index < after.length; index++) {
    const patch = diff(before[index], after[index]);
    if (!patch) continue;
    items ??= {};
    items[index] = patch;
  }
  return items || before.length !== after.length ? { items: items ?? {}, length: after.length } : undefined;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  const keys = Object.keys(after);
  if (!areSame(Object.keys(before), keys)) return diffReshaped(before, after);
  const [olds, news] = [Object.values(before), Object.values(after)];
  let changed: [string, Patch][] | undefined;
  for (let place = 0; place < keys.length; place++) {
    if (olds[place] === news[place]) continue;
    if (olds[place] === undefined || news[place] === undefined) return diffReshaped(before, after);
    const patch = diff(olds[place], news[place]);
    if (patch) (changed ??= []).push([keys[place] as string, patch]);
  }
  return changed && { fields: Object.fromEntries(changed) };
}

/** The slow way, for an object that may have gained or lost a field. */
function diffReshaped(before: Fields, after: Fields): Patch | undefined {
  const keys = keysOf(after);
  const drop: string[] = [];
  const changed: [string, Patch][] = [];
  let kept = 0;
  for (const key of keysOf(before)) {
    if (!Object.hasOwn(after, key) || after[key] === undefined) drop.push(key);
    // Rules may loop over an object's keys, so their order is part of the state.
    else if (keys[kept++] !== key) return { set: after };
  }
  for (const [index, key] of keys.entries()) {
    const patch = index < kept ? diff(before[key], after[key]) : { set: after[key] };
    if (patch) changed.push([key, patch]);
  }
  if (changed.length === 0 && drop.length === 0) return undefined;
  return { fields: Object.fromEntries(changed), ...(drop.length > 0 && { drop }) };
}

/** What a patch to an object does to one of its fields. */
export function patchOfField(patch: Patch | undefined, key: string): Patch | undefined {
  if (!patch || 'items' in patch) return undefined;
  return 'set' in patch ? { set: (patch.set as Fields)[key] } : patch.fields[key];
}

/** Changes nothing that it is given: the result shares whatever stayed the same. */
export function patched<T>(before: T, patch: Patch | undefined): T {
  if (!patch) return before;
  if ('set' in patch) return patch.set as T;
  if ('items' in patch) {
    if (!Array.isArray(before) || patch.length > before.length + Object.keys(patch.items).length)
      throw new Error('A patch does not fit its list');
    return Array.from({ length: patch.length }, (_, index): unknown => patched(before[index], patch.items[index])) as T;
  }
  if (!isFields(before)) throw new Error('A patch does not fit its object');
  const fields = new Map(keysOf(before).map((key) => [key, before[key]]));
  for (const key of patch.drop ?? []) fields.delete(key);
  for (const [key, inner] of Object.entries(patch.fields)) fields.set(key, patched(fields.get(key), inner));
  return Object.fromEntries(fields) as T;
}
