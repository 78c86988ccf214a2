import { cards } from '../../cards';
import type { Item, Member, Warband } from '../../model/warband';
import { enlist, foundBand, STARTING_GOLD } from '../band';
import { costOf } from '../prices';

/** A profile, alone or with what sets the member apart. They get the ids m2, m3 and so on: the wizard is m1. */
export type Hired = string | [string, Partial<Member>];

const SPELLS = ['elemental-bolt', 'wall', 'elemental-shield', 'fleet-feet', 'strength', 'leap', 'heal', 'bone-dart'];

export const items = (ids: string): Item[] => ids.split(' ').flatMap((id) => (id ? { id } : []));

/** An elementalist's new warband, with no Out of Game spell. */
export function fresh(...hired: Hired[]): Warband {
  const band = foundBand('The Testers', 'elementalist', SPELLS);
  for (const one of hired) enlist(band, ...((typeof one === 'string' ? [one] : one) as [string, Partial<Member>?]));
  band.gold = STARTING_GOLD - costOf(cards, band);
  return band;
}

/** The same after one game, with an empty purse. */
export function veteran(more: Partial<Warband> = {}, ...hired: Hired[]): Warband {
  return { ...fresh(...hired), games: 1, gold: 0, ...more };
}
