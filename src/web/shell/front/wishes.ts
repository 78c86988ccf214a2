import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Length } from '../../../games/scenario';
import type { NewGame, ScenarioListing } from '../../../match/protocol';

export type Company = 'alone' | 'together' | 'online';

/** What kind of game the person is after. Whatever is left out does not matter to them. */
export interface Wishes {
  company?: Company | undefined;
  /** How many are playing, if not alone. */
  players: number;
  length?: Length | undefined;
}

/** It lasts as long as the tab, so that it survives a look at a setup page. */
export const useWishes = create<Wishes>()(
  persist((): Wishes => ({ players: 2 }), {
    name: 'torchfall.wishes',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

const headcount = ({ company, players }: Wishes): number => (company && company !== 'alone' ? players : 1);

export function suits({ billing }: ScenarioListing, wishes: Wishes): boolean {
  if (!billing) return true;
  return headcount(wishes) <= billing.players && (!wishes.length || billing.lengths.includes(wishes.length));
}

/** A new game with a seat for everyone. */
export function gameFor({ id, billing, settings }: ScenarioListing, wishes: Wishes): NewGame {
  const size = settings.find(({ key }) => key === billing?.sizedBy);
  const players = headcount(wishes);
  return size?.kind === 'number' && players > size.default
    ? { scenario: id, config: { [size.key]: players } }
    : { scenario: id };
}
