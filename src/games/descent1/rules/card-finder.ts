import { must } from '../../../kernel/lists';
import { memoized } from '../../../kernel/memo';
import { NameCache } from '../../../kernel/name-cache';
import type { Content } from '../model/cards';

/** Finds the cards that are asked for at every decision. */
export const cardFinder = memoized((content: Content) => ({
  heroes: new NameCache((id) => must(content.heroes[id], `hero ${id}`)),
  items: new NameCache((id) => must(content.items[id], `item ${id}`)),
  overlordCards: new NameCache((id) => must(content.overlordCards[id], `the overlord card ${id}`)),
  monsters: new NameCache((id) => content.monsters[id]),
}));

export type CardFinder = ReturnType<typeof cardFinder>;
