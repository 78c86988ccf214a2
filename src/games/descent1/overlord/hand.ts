import { draw, shuffleIn } from '../../../kernel/deck';
import { drawAmong, type Flow, NOTHING } from '../../../kernel/flow';
import { maxBy, must, removeOne, sumBy, unique } from '../../../kernel/lists';
import { listed, plural } from '../../../kernel/words';
import type { Offer, WindowTable } from '../model/hooks';
import { OVERLORD } from '../model/overlord';
import { type Asking, type Chooser, choose } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { changeConquest, loseIfSpent } from '../rules/outcome';
import { gainThreat } from '../rules/threat';
import { openWindow } from '../rules/windows';
import { leastWanted } from './advice';
import { cardOf, overlordOf, plotOf, swayOf } from './table';

export const HAND_LIMIT = 8;
const EMPTY_DECK_CONQUEST = 3;

/** Brings the public counts up to date with the secret cards. */
export function recount({ state }: Dungeon): void {
  const plot = plotOf(state);
  plot.armed = plot.armed.filter((id) => plot.hand.includes(id));
  Object.assign(overlordOf(state), { handSize: plot.hand.length, deckSize: sumBy(plot.deck, (cards) => cards.length) });
}

/** The top card. Drawing the last one costs the party, and the discards are the new deck. */
export function* takeTopCard(game: Dungeon): Flow<string | undefined> {
  const { deck } = plotOf(game.state);
  const overlord = overlordOf(game.state);
  if (overlord.deckless) return undefined;
  // Only the referee leaves the deck empty.
  if (deck.length === 0) shuffleIn(deck, overlord.discards.splice(0));
  const id = game.state.outcome ? undefined : yield* draw(deck, OVERLORD);
  if (deck.length === 0) {
    shuffleIn(deck, overlord.discards.splice(0));
    if (id) {
      changeConquest(game, -EMPTY_DECK_CONQUEST - swayOf(game, 'emptyDeck'), "as the overlord's deck runs out");
      yield* openWindow(game, 'deckSpent', { figure: must(game.state.heroes[0], 'a hero') });
    }
    loseIfSpent(game);
  }
  recount(game);
  return id;
}

export function* drawCards(game: Dungeon, count: number): Flow<string[]> {
  const drawn: string[] = [];
  for (let id; drawn.length < count && (id = yield* takeTopCard(game)); ) {
    drawn.push(id);
    plotOf(game.state).hand.push(id);
  }
  recount(game);
  if (game.quiet || drawn.length === 0) return drawn;
  game.note(`The overlord draws ${plural(drawn.length, 'card')}.`);
  game.emit({ type: 'note', text: `You draw ${listed(drawn.map((id) => cardOf(game, id).name))}.` }, [OVERLORD]);
  return drawn;
}

export function takeFromHand(game: Dungeon, id: string): void {
  removeOne(plotOf(game.state).hand, id);
  recount(game);
}

export function discard(game: Dungeon, id: string, { pays = true } = {}): void {
  const { name, value } = cardOf(game, id);
  takeFromHand(game, id);
  overlordOf(game.state).discards.push(id);
  game.note(`The overlord discards ${name}${pays ? ` for ${value} threat` : ''}.`);
  if (pays) gainThreat(game, value);
}

export function discardOffers(game: Dungeon, among = plotOf(game.state).hand): Offer[] {
  return unique(among).map((id) => {
    const { name, value } = cardOf(game, id);
    return {
      key: `discard:${id}`,
      label: game.quiet ? '' : `Discard ${name} for ${value} threat`,
      action: { type: 'discard', card: id, threat: value },
      run() {
        discard(game, id);
        return NOTHING;
      },
    };
  });
}

/** The overlord must discard one of some cards in hand. */
export function* discardOne(game: Dungeon, prompt: string, among = plotOf(game.state).hand): Flow {
  const least = `discard:${leastWanted(game, plotOf(game.state).hand, among) ?? ''}`;
  const offers = discardOffers(game, among);
  for (const offer of offers) offer.advised = offer.key === least;
  yield* (yield* choose(game, OVERLORD, { topic: 'discard', prompt, routine: 'discards' }, offers)).run();
}

export function* keepHandLimit(game: Dungeon): Flow {
  while (plotOf(game.state).hand.length > HAND_LIMIT && !game.state.outcome)
    yield* discardOne(game, `You may hold ${HAND_LIMIT} cards. Which is discarded?`);
}

/** Pays threat, with discards for whatever is lacking. */
export function* payThreat(game: Dungeon, cost: number): Flow {
  const overlord = overlordOf(game.state);
  while (overlord.threat < cost && plotOf(game.state).hand.length > 0)
    yield* discardOne(game, `It takes ${cost - overlord.threat} more threat. Which card is discarded?`);
  gainThreat(game, -cost);
}

/** The threat in hand, and all that discarding could add. */
export function fundsOf(game: Dungeon): number {
  return overlordOf(game.state).threat + sumBy(plotOf(game.state).hand, (id) => cardOf(game, id).value);
}

export function* chooseOverlordCard(
  game: Dungeon,
  chooser: Chooser,
  asking: Asking,
  ids: readonly string[],
  best?: string,
): Flow<string> {
  const choices = unique(ids).map((card) => ({
    key: `card:${card}`,
    label: cardOf(game, card).name,
    action: { type: 'overlord-card', card } as const,
    advised: card === best,
  }));
  return (yield* choose(game, chooser, asking, choices)).action.card;
}

/** A hero's card lays some of the hand bare, and one of those is discarded. */
export function* beSpiedOn(game: Dungeon, { figure, cards, picker, pays }: WindowTable['spying']): Flow {
  const { hand } = plotOf(game.state);
  const unseen = [...hand];
  const shown = cards >= hand.length ? unseen.splice(0) : [];
  while (shown.length < cards && unseen.length > 0) {
    const id = yield* drawAmong('overlord-hand', unseen);
    removeOne(unseen, id);
    shown.push(id);
  }
  if (shown.length === 0) return;
  const text = `${game.nameOf(figure)} sees the overlord's ${listed(shown.map((id) => cardOf(game, id).name))}.`;
  game.emit({ type: 'note', text, discloses: true }, picker === 'hero' ? [figure.id, OVERLORD] : 'all');
  const least = leastWanted(game, hand, shown);
  const worst = maxBy(shown, (id) => (cardOf(game, id).kind === 'spawn' ? 10 : 0) - cardOf(game, id).value);
  const asking = {
    topic: 'spying',
    prompt: `${game.nameOf(figure)} has spied on the overlord's hand. Which card is discarded?`,
  };
  const byHero = picker === 'hero';
  discard(game, yield* chooseOverlordCard(game, byHero ? figure : OVERLORD, asking, shown, byHero ? worst : least), {
    pays,
  });
}
