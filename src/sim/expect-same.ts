import { diff, type Patch } from '../match/patch';

export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

function firstPath(patch: Patch): string[] {
  if ('set' in patch) return [];
  const [key, inner] = Object.entries('fields' in patch ? patch.fields : patch.items)[0] ?? [];
  if (key !== undefined && inner) return [key, ...firstPath(inner)];
  return 'fields' in patch ? (patch.drop ?? []).slice(0, 1) : ['length'];
}

export function isSame(a: unknown, b: unknown): boolean {
  return diff(a, b) === undefined;
}

/** Throws `complaint`, with the first place where two pieces of JSON differ. The order of keys counts. */
export function expectSame(a: unknown, b: unknown, complaint: string): void {
  const patch = diff(a, b);
  if (!patch) return;
  const path = firstPath(patch);
  const [first, second] = [a, b].map((whole) => {
    const part = path.reduce((value, key) => (value as Record<string, unknown>)[key], whole);
    return part === undefined ? 'nothing' : JSON.stringify(part).slice(0, 200);
  });
  throw new Error(`${complaint}. At ${path.join('.') || 'the top'}: ${first ?? ''} against ${second ?? ''}`);
}
