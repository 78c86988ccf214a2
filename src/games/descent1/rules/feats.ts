import { draw, shuffleIn } from '../../../kernel/deck';
import type { Flow } from '../../../kernel/flow';
import { maxBy, must, removeOne, sumBy, unique } from '../../../kernel/lists';
import type { FeatCard, Law } from '../model/cards';
import type { Offer, Offers, WindowName } from '../model/hooks';
import { DISCIPLINES, type Discipline } from '../model/keywords';
import type { Figure, Hero } from '../model/state';
import { choose, chooseCard } from './choose';
import type { Dungeon } from './dungeon';
import { wantsRedraw } from './treasure';

const PLAYED = 'feat';

const featOf = (game: Dungeon, id: string): FeatCard => must(game.content.feats[id], `feat ${id}`);
const handOf = (game: Dungeon, hero: Hero): string[] => (game.state.hands[hero.id] ??= []);

export function changeHand(game: Dungeon, hero: Hero, change: (hand: string[]) => unknown): void {
  change(handOf(game, hero));
  hero.feats = handOf(game, hero).length;
}

function discardFeat(game: Dungeon, hero: Hero, id: string): void {
  changeHand(game, hero, (hand) => removeOne(hand, id));
  game.state.featDiscards.push(id);
}

/** An empty deck is made again from its own discards. */
function restock(game: Dungeon, discipline: Discipline): boolean {
  const { state } = game;
  const deck = state.decks[`${discipline}-feats`];
  if (deck.length === 0) {
    shuffleIn(
      deck,
      state.featDiscards.filter((id) => featOf(game, id).discipline === discipline),
    );
    state.featDiscards = state.featDiscards.filter((id) => featOf(game, id).discipline !== discipline);
  }
  return deck.length > 0;
}

function* drawFrom(game: Dungeon, hero: Hero, discipline: Discipline): Flow {
  const deck = game.state.decks[`${discipline}-feats`];
  const refused: string[] = [];
  for (let id; (id = yield* draw(deck, `${discipline}-feats`)); ) {
    const card = featOf(game, id);
    if (yield* wantsRedraw(game, hero, card)) {
      refused.push(id);
      continue;
    }
    changeHand(game, hero, (hand) => hand.push(card.id));
    game.emit(
      { type: 'gained', figure: hero.id, card: id, text: `${game.nameOf(hero)} draws the feat ${card.name}.` },
      [hero.id],
    );
    break;
  }
  shuffleIn(deck, refused);
  restock(game, discipline);
}

/** Draws from a deck in which the hero started with a skill, then discards down to the hand limit. */
export function* drawFeat(game: Dungeon, hero: Hero): Flow {
  const { skills } = game.sheet(hero);
  const allowed = DISCIPLINES.filter((discipline) => skills[discipline] > 0 && restock(game, discipline));
  if (allowed.length === 0 || !game.state.laws.includes('feats')) return;
  const choices = allowed.map((discipline) => ({
    key: discipline,
    label: `A ${discipline} feat`,
    action: { type: 'choice' } as const,
    advised: discipline === maxBy(allowed, (each) => skills[each]),
  }));
  const asking = {
    topic: 'feat-deck',
    prompt: `Which deck does ${game.nameOf(hero)} draw from?`,
    routine: 'feat-deck',
  };
  yield* drawFrom(game, hero, (yield* choose(game, hero, asking, choices)).key);
  while (hero.feats > game.rank(hero, 'featLimit')) {
    const cards = handOf(game, hero).map((id) => featOf(game, id));
    const discarding = { prompt: `${game.nameOf(hero)} holds too many feats. Which is discarded?` };
    discardFeat(game, hero, yield* chooseCard(game, hero, discarding, cards, (id) => featOf(game, id).copies));
  }
}

/** Several heroes draw at once. The order matters only if a deck could run dry, and then the heroes pick it. */
export function* drawFeats(game: Dungeon, countFor: (hero: Hero) => number): Flow {
  const { heroes, decks, featDiscards, laws } = game.state;
  const waiting = laws.includes('feats') ? heroes.filter((hero) => countFor(hero) > 0) : [];
  const left = (discipline: Discipline): number =>
    sumBy(decks[`${discipline}-feats`], (segment) => segment.length) +
    featDiscards.filter((id) => featOf(game, id).discipline === discipline).length;
  const isScarce = DISCIPLINES.some(
    (discipline) =>
      left(discipline) > 0 &&
      left(discipline) < sumBy(waiting, (hero) => (game.sheet(hero).skills[discipline] > 0 ? countFor(hero) : 0)),
  );
  for (let first; (first = waiting[0]); ) {
    const choices = (isScarce ? waiting : [first]).map((hero) => ({
      key: hero.id,
      label: game.nameOf(hero),
      action: { type: 'figure', figure: hero.id } as const,
    }));
    const hero = game.hero(
      (yield* choose(game, first, { topic: 'feat-order', prompt: 'Feats are running out. Who draws next?' }, choices))
        .key,
    );
    removeOne(waiting, hero);
    for (let count = countFor(hero); count > 0; count--) yield* drawFeat(game, hero);
  }
}

type Offering = (game: Dungeon, facts: { figure: Figure }, hero: Hero) => Offer | readonly Offer[] | undefined;

interface Listening {
  id: string;
  offer: Offering;
}

function offeringOf(cards: readonly Listening[], id: string): Offering | undefined {
  for (const card of cards) if (card.id === id) return card.offer;
  return undefined;
}

/** A pack's feat makes the offers of the one that it is like, under its own name. */
function asOwn(game: Dungeon, id: string, offer: Offer): Offer {
  const { like, name } = featOf(game, id);
  if (like === undefined) return offer;
  const { key, label, action } = offer;
  return {
    ...offer,
    key: key.replace(like, id),
    label: label.replace(featOf(game, like).name, () => name),
    action: 'card' in action ? { ...action, card: id } : action,
  };
}

function playing(game: Dungeon, hero: Hero, id: string, offer: Offer): Offer {
  const { key, label, action, advised, reason, repeatable } = asOwn(game, id, offer);
  return {
    key,
    label,
    action,
    reason,
    advised,
    repeatable,
    seat: hero.id,
    habit: 'feats',
    run() {
      hero.notes.push(PLAYED);
      discardFeat(game, hero, id);
      game.used(hero, id, `plays ${featOf(game, id).name}`);
      return offer.run();
    },
  };
}

/** The offers of the feats in hand, in one window. */
function featOffers(
  cards: readonly FeatCard[],
  window: WindowName,
): (game: Dungeon, facts: { figure: Figure }) => Offer[] | undefined {
  const listening = (form: 'may' | 'mayAny'): Listening[] =>
    cards.flatMap(({ id, play }) => (play[form]?.[window] ? [{ id, offer: play[form][window] as Offering }] : []));
  const forAnyone = listening('mayAny');
  // A card that listens in both forms is offered in the wider one.
  const forItsHero = [...forAnyone, ...listening('may')];
  return (game, facts) => {
    let offers: Offer[] | undefined;
    if (forAnyone.length === 0 && facts.figure.kind !== 'hero') return undefined;
    for (const hero of game.state.heroes) {
      const offerings = facts.figure === hero ? forItsHero : forAnyone;
      if (offerings.length === 0 || hero.feats === 0 || hero.charmed || hero.notes.includes(PLAYED)) continue;
      for (const id of handOf(game, hero)) {
        const made = offeringOf(offerings, id)?.(game, facts, hero);
        if (made)
          for (const offer of 'key' in made ? [made] : made) (offers ??= []).push(playing(game, hero, id, offer));
      }
    }
    return offers;
  };
}

/** The rules of feats, listening in just the windows that these cards use. */
export function featsLaw(cards: readonly FeatCard[]): Law {
  const windows = unique(cards.flatMap(({ play }) => Object.keys({ ...play.may, ...play.mayAny }) as WindowName[]));
  const may: Offers<undefined> = {};
  for (const window of windows) may[window] = featOffers(cards, window);
  return {
    id: 'feats',
    name: 'Feats',
    origin: 'printed',
    text: 'Each hero starts with a secret feat for each starting skill, and draws another whenever a glyph is lit. A hero plays at most one in any turn, and holds at most four.',
    hooks: {
      may,
      on: {
        *joined(game, { figure }) {
          for (const discipline of DISCIPLINES)
            for (let count = game.sheet(figure).skills[discipline]; count > 0; count--)
              yield* drawFrom(game, figure, discipline);
        },
        glyphLit: (game) => drawFeats(game, (hero) => game.rank(hero, 'glyphFeats')),
      },
    },
  };
}
