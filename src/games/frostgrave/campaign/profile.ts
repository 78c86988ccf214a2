import { capitalised } from '../../../kernel/words';
import { type Member, STATS, type StatName, type Stats, type Warband } from '../model/warband';
import { type Cards, profileCard, withRole } from './band';

export const WIZARD_CAPS: Readonly<Partial<Stats>> = { fight: 5, shoot: 5, will: 8, health: 20 };

/** A new captain takes one of these. */
export const CAPTAIN_GIFTS: Readonly<Partial<Stats>> = { move: 1, fight: 1, shoot: 1, will: 1, health: 2 };
/** How many of a captain's levels each stat can take. */
export const CAPTAIN_LEVELS: Readonly<Partial<Stats>> = { health: 2, will: 1 };
export const STARTING_TRICKS = 2;

export const statsIn = (some: Partial<Stats>): StatName[] => STATS.filter((stat) => some[stat]);

export const statName = (stat: StatName): string => capitalised(stat);

/** The real stats: the first value of a split stat. Injuries and items are not in them. */
export function statsOf(cards: Cards, band: Warband, member: Member): Stats {
  const stats = { ...profileCard(cards, member.profile).stats };
  for (const id of member.effects) Object.assign(stats, cards.effects[id]?.replaces);
  const gains = member.role === 'apprentice' ? withRole(band, 'wizard')?.gains : member.gains;
  for (const stat of STATS) stats[stat] += gains?.[stat] ?? 0;
  return stats;
}

export function slotsOf(cards: Cards, member: Member): number {
  const widened = member.effects.map((id) => cards.effects[id]?.slots).find((slots) => slots !== undefined);
  return widened ?? profileCard(cards, member.profile).slots;
}

/** Whether a captain can have these gains: one gift, and the rest bought with levels. Says how many levels that takes. */
export function levelsInGains(gains: Partial<Stats>): number | undefined {
  for (const gift of statsIn(CAPTAIN_GIFTS)) {
    const rest = STATS.map((stat) => (gains[stat] ?? 0) - (stat === gift ? (CAPTAIN_GIFTS[gift] ?? 0) : 0));
    if (STATS.every((stat, index) => (rest[index] ?? 0) >= 0 && (rest[index] ?? 0) <= (CAPTAIN_LEVELS[stat] ?? 0)))
      return rest.reduce((sum, amount) => sum + amount);
  }
  return undefined;
}
