import { sumBy } from '../../../kernel/lists';
import type { Item, Member, Warband } from '../model/warband';
import { type Cards, gearCard, isCaster, profileCard } from './band';
import { holdingsOf } from './bases';
import { priceOf } from './items';

const APPRENTICE_PRICE_A_LEVEL = 10;

export function hiringPrice(cards: Cards, band: Warband, profile: string): number {
  const { kind, price = 0 } = profileCard(cards, profile);
  if (profile === 'apprentice') return price + band.level * APPRENTICE_PRICE_A_LEVEL;
  return kind === 'soldier' ? price - sumBy(holdingsOf(band), ({ discount = 0 }) => discount) : price;
}

/** One item of each list comes free. */
function freeGear(member: Member): string[][] {
  if (isCaster(member)) return [['staff', 'hand-weapon']];
  return member.role === 'captain' ? [['hand-weapon'], ['leather-armour']] : [];
}

/** What it would cost the member to hold these items. */
export function gearCost(cards: Cards, member: Member, items: readonly Item[] = member.items): number {
  const free = freeGear(member).flatMap((ids) => items.find(({ id }) => ids.includes(id)) ?? []);
  return sumBy(items, (item) => priceOf(cards, item)) - sumBy(free, ({ id }) => gearCard(cards, id).price);
}

export function costOf(cards: Cards, band: Warband): number {
  return (
    sumBy(band.members, (member) => (profileCard(cards, member.profile).price ?? 0) + gearCost(cards, member)) +
    sumBy(band.vault, (item) => priceOf(cards, item))
  );
}
