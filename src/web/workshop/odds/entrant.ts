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
