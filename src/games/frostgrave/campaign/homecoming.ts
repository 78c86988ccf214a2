import { sumBy } from '../../../kernel/lists';
import { cards as builtIn } from '../cards';
import type { Warband } from '../model/warband';
import { allItems, type Cards } from './band';
import { priceOf } from './items';
import { withoutUnknowns } from './unknowns';

/**
 * A warband as the library can keep it, which knows no pack. A pack's soldiers and items are turned back into their price,
 * and what those soldiers carried goes to the vault.
 */
export function withoutPackCards(cards: Cards, band: Warband): Warband {
  const leaving = band.members.filter(({ profile }) => !Object.hasOwn(builtIn.profiles, profile));
  const home = withoutUnknowns(builtIn, { ...band, vault: [...band.vault, ...leaving.flatMap(({ items }) => items)] });
  const worthOfItems = (owner: Warband): number => sumBy(allItems(owner), (item) => priceOf(cards, item));
  const wages = sumBy(leaving, ({ profile }) => cards.profiles[profile]?.price ?? 0);
  return { ...home, gold: band.gold + wages + worthOfItems(band) - worthOfItems(home) };
}
