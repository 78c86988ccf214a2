// Reading a field is several times quicker where every object has the same fields in the same order.
import type { Cost, Deed, Power, Reaction } from '../model/powers';

/** Makes copies that have every one of some fields, `undefined` where the original has none. */
function withEvery<T extends object>(fields: Record<keyof T, 0>): (original: T) => T {
  const names = Object.keys(fields) as (keyof T)[];
  return (original) => Object.fromEntries(names.map((name) => [name, original[name]])) as T;
}

const COST: Record<keyof Cost, 0> = { fatigue: 0, exhaust: 0, once: 0, usesUp: 0 };

export const uniformDeed = withEvery<Deed>({
  id: 0,
  label: 0,
  card: 0,
  action: 0,
  attacks: 0,
  whileDown: 0,
  cures: 0,
  ...COST,
  toll: 0,
  when: 0,
  aims: 0,
  plan: 0,
  worth: 0,
  run: 0,
});

const uniformReaction = withEvery<Reaction>({
  window: 0,
  any: 0,
  forced: 0,
  offered: 0,
  again: 0,
  label: 0,
  ...COST,
  when: 0,
  advised: 0,
  run: 0,
});

/** Copies of some powers, each with every field that any of them has. */
export function uniformPowers(powers: readonly Power[]): Power[] {
  const fields = Object.fromEntries(powers.flatMap(Object.keys).map((name) => [name, 0]));
  const uniform = withEvery<Power>(fields as Record<keyof Power, 0>);
  return powers.map((power) =>
    uniform({
      ...power,
      ...(power.deeds && { deeds: power.deeds.map(uniformDeed) }),
      ...(power.reactions && { reactions: power.reactions.map(uniformReaction) }),
    }),
  );
}
