import { draw, shuffleIn } from '../../../kernel/deck';
import { drawAmong, type Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import type { Quest } from '../model/powers';
import { OVERLORD } from '../model/state';
import { openWindow } from './windows';

export function reshuffle({ state: { overlord } }: Quest): void {
  shuffleIn(overlord.deck, overlord.discards.splice(0));
}

/** Takes the top card without putting it anywhere. Taking the last one shuffles the discards into a new deck. */
export function* takeTop(game: Quest): Flow<string | undefined> {
  const { deck } = game.state.overlord;
  if (deck.length === 0) reshuffle(game);
  const card = yield* draw(deck, 'overlord');
  if (deck.length === 0) reshuffle(game);
  return card;
}

export function addToHand(game: Quest, card: string): void {
  game.state.overlord.hand.push(card);
  game.handChanged();
}

export function* drawCards(game: Quest, count = 1): Flow<string[]> {
  const cards: string[] = [];
  while (cards.length < count) {
    const card = yield* takeTop(game);
    if (card === undefined) break;
    cards.push(card);
    addToHand(game, card);
    game.say('The overlord draws a card.');
    if (!game.quiet) game.say(`It is ${game.power(card).name}.`, { audience: [OVERLORD], card });
    yield* openWindow(game, 'drawn', { figure: game.state.overlord.self, card });
  }
  return cards;
}

export function discard(game: Quest, card: string): void {
  const { hand, discards } = game.state.overlord;
  if (!removeOne(hand, card)) return;
  discards.push(card);
  game.handChanged();
  game.say(`The overlord discards ${game.power(card).name}.`, { card });
}

export function* discardAtRandom(game: Quest): Flow {
  const { hand } = game.state.overlord;
  if (hand.length > 0) discard(game, yield* drawAmong('hand', hand));
}
