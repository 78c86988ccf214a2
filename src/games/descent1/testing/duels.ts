import type { Ranks } from '../model/keywords';
import type { Play } from './play';
import { type TableOptions, table } from './table';

type Legend = NonNullable<Parameters<typeof table>[1]>;
type Entry = Legend[string];

/** A monster with no armor and wounds to spare, to count damage on. */
export const dummy = (gives: Ranks = {}): Entry => ({ monster: 'skeleton', gives: { maxWounds: 90, ...gives } });

/** With a lone hero it has 2 wounds, and never more than 4, so any plain hit with a sword kills it. */
export const weakling: Entry = { monster: 'skeleton' };

/** Unscripted, these deal an unarmored hero beside them 5, 4 and 6 wounds. The archer has Pierce 1. */
export const ATTACKERS = {
  melee: { monster: 'beastman', gives: { maxWounds: 90 } },
  ranged: dummy(),
  magic: { monster: 'sorcerer', gives: { maxWounds: 90 } },
} as const;

/** A table with the hero `A`, a tester unless the entry says otherwise. */
export function solo(drawing: string, hero: Entry, others: Legend = {}, options: TableOptions = {}): Play {
  return table(drawing, { A: { hero: 'tester', ...hero }, ...others }, options);
}

/** The wounds that one attack with the hero's first weapon deals a dummy so many spaces away. */
export function woundsDealt(hero: Entry, { distance = 1, faces = {}, target = dummy() } = {}): number | undefined {
  const play = solo(`A${'.'.repeat(distance - 1)}m`, hero, { m: target });
  return play.declare('battle').roll(faces).attack('m').monster('m')?.wounds;
}

/** The monsters' turn against a hero who has passed, up to the first question. */
export function attacked(hero: Entry, monster: Entry = ATTACKERS.melee, faces: Record<string, string> = {}): Play {
  return solo('Am', hero, { m: monster }).roll(faces).endRound();
}

/** The keys of the options that a bot would take. */
export function advised(play: Play): string[] {
  return play.options.flatMap((option) => (option.advised ? option.key : []));
}
