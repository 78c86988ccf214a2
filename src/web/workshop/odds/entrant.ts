import type { Chances, WeaponListing } from '../../../games/armoury';

export const MOST_WEAPONS = 6;

/** A weapon in the comparison. */
export interface Entrant {
  weapon: WeaponListing;
  /** Which shape and colour it has. It keeps them while others come and go. */
  slot: number;
  /** From a distance of 1. */
  byDistance: readonly (Chances | undefined)[];
}

/** Only the impossible is 0%, and only the certain is 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return '<1%';
  return rounded === 100 && chance < 1 - 1e-9 ? '>99%' : `${rounded}%`;
}
