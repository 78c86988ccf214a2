import { must } from '../../../kernel/lists';
import { NameCache } from '../../../kernel/name-cache';
import type { Content, Hook, Power, Reaction, Scene } from '../model/powers';
import type { Figure } from '../model/state';

export type Modifier = (subject: never, me: Figure, game: Scene) => void;
export type Rule = Modifier | Reaction;

/** A power, with each of its hooks under the slot of its question or window. */
export interface Entry {
  power: Power;
  filed: readonly { slot: number; rule: Rule; any: boolean }[];
}

const names: string[] = [];
/** An index with nothing in it. It grows as names are met. */
export const NO_HOOKS: (Hook<Rule>[] | undefined)[] = [];

export const slots = new NameCache((name) => {
  if (!names.includes(name)) NO_HOOKS[names.push(name) - 1] = undefined;
  return names.indexOf(name);
});

function entryOf(power: Power): Entry {
  const file = (name: string, rule: Rule, any: boolean): Entry['filed'][number] => ({
    slot: slots.get(name),
    rule,
    any,
  });
  const filed = [
    ...Object.entries(power.own ?? {}).map(([name, rule]) => file(name, rule, false)),
    ...Object.entries(power.any ?? {}).map(([name, rule]) => file(name, rule, true)),
    ...(power.reactions ?? []).map((rule) => file(rule.window, rule, rule.any === true)),
  ];
  return { power, filed };
}

const known = new WeakMap<Content, NameCache<Entry>>();

/** By the power's id. */
export function entriesOf(content: Content): NameCache<Entry> {
  let cache = known.get(content);
  if (!cache) {
    const made = new Map<string, Entry>();
    cache = new NameCache((id) => {
      const entry = made.get(id) ?? entryOf(must(content.powers[id], `the card ${id}`));
      made.set(id, entry);
      return entry;
    });
    known.set(content, cache);
  }
  return cache;
}
