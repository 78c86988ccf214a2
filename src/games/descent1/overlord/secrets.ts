import { deckOf } from '../../../kernel/deck';
import { removeOne } from '../../../kernel/lists';
import type { Random } from '../../../kernel/random';
import type { Content } from '../model/cards';
import type { Plot } from '../model/overlord';
import type { State } from '../model/state';
import { overlordOf, powersInPlay } from './table';
import { basicDeck } from './treachery';

export function emptyPlot(): Plot {
  return { hand: [], deck: [], armed: [], bought: [], removed: [], glyphPool: [], darkGlyphs: {} };
}

/** The overlord's secrets as a hero might suppose them: the basic cards that have not been seen, and no dark glyph. */
export function imaginePlot(content: Content, state: State, random: Random): Plot {
  const { handSize, deckSize, discards } = overlordOf(state);
  const unseen = basicDeck(content, overlordOf(state));
  for (const id of [...discards, ...powersInPlay(state)]) removeOne(unseen, id);
  const cards = random.shuffled(unseen);
  return { ...emptyPlot(), hand: cards.slice(0, handSize), deck: deckOf(cards.slice(handSize, handSize + deckSize)) };
}

export function checkPlot(content: Content, state: State): void {
  const { plot, phases } = state;
  const { threat, handSize, deckSize, discards, deckless } = overlordOf(state);
  if (threat < 0) throw new Error('The overlord owes threat');
  if (plot?.hand.length !== handSize || plot.deck.flat().length !== deckSize)
    throw new Error("The overlord's cards are miscounted");
  const cards = handSize + deckSize + discards.length + powersInPlay(state).length;
  if (
    !state.outcome &&
    !deckless &&
    !phases.some(({ type }) => type === 'treachery') &&
    cards !== basicDeck(content, overlordOf(state)).length
  )
    throw new Error(`The overlord has ${cards} cards`);
}
