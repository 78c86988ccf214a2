import { drawAmong, type Flow } from './flow';
import { joined, removeOne } from './lists';

/**
 * Segments from top to bottom, with no order inside a segment. A card is picked only as it is drawn,
 * so there is no shuffled order for a view, a save or a bot to leak.
 */
export type Deck = string[][];

export function deckOf(cards: readonly string[]): Deck {
  return cards.length > 0 ? [[...cards]] : [];
}

export function* draw(deck: Deck, name: string): Flow<string | undefined> {
  const top = deck[0];
  if (!top) return undefined;
  const card = yield* drawAmong(name, top);
  takeFrom(deck, card);
  return card;
}

/** Takes out the topmost copy of a named card, and says whether there was one. */
export function takeFrom(deck: Deck, card: string): boolean {
  const segment = deck.find((cards) => cards.includes(card));
  if (!segment) return false;
  removeOne(segment, card);
  if (segment.length === 0) removeOne(deck, segment);
  return true;
}

export function bury(deck: Deck, card: string): void {
  deck.push([card]);
}

export function shuffleIn(deck: Deck, cards: readonly string[]): void {
  const all = joined([...deck, cards]);
  deck.length = 0;
  if (all.length > 0) deck.push(all);
}
