import type { Gear } from '../../model/state';
import type { Item, Member, Warband } from '../../model/warband';
import { type Cards, gearCard } from '../band';
import { whyNotCarry } from '../carrying';
import { isPlain } from '../items';

/** Gear without what it gathered in a game. */
export function itemOf({ id, spell, charges, upgrades, arrows, blooded }: Gear): Item {
  return {
    id,
    ...(spell && { spell }),
    ...(charges !== undefined && { charges }),
    ...(upgrades?.length && { upgrades: [...upgrades] }),
    ...(arrows && { arrows: [...arrows] }),
    ...(blooded && { blooded }),
  };
}

/** Gives an item to a member who can carry it, and otherwise puts it in the vault if it is worth keeping. */
export function stowAway(cards: Cards, band: Warband, item: Item, member?: Member): void {
  if (member && !whyNotCarry(cards, member, item)) member.items.push(item);
  else if (!isPlain(gearCard(cards, item.id))) band.vault.push(item);
}
