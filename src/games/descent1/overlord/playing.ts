import { PASS_KEY, type PickOne } from '../../../kernel/decision';
import { ask, type Flow, NOTHING } from '../../../kernel/flow';
import { maxBy, overlap, removeOne, sumBy, unique } from '../../../kernel/lists';
import type { Action } from '../model/actions';
import type { Offer, WindowName, WindowTable } from '../model/hooks';
import { OVERLORD, type OverlordCard, type Play, type Plays } from '../model/overlord';
import type { Figure } from '../model/state';
import { offerFor, optionOf } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { slotOf } from '../rules/hook-index';
import type { Scene } from '../rules/scene';
import { hostiles } from '../rules/spawn';
import { openWindow, promptFor } from '../rules/windows';
import { surplusOf } from './advice';
import { discardOffers, fundsOf, payThreat, takeFromHand } from './hand';
import { cardOf, lawOf, overlordOf, plotOf, powersInPlay, swayOf } from './table';

export interface PlayOffer extends Offer {
  card: OverlordCard;
  /** It is a use of a power in play, not a card from the hand. */
  inPlay: boolean;
}

const SURCHARGE = slotOf('modify', 'cardSurcharge');

/** What a card costs now. Trapmaster and Trickster make traps cheaper, and a hero may make any dearer. */
export function priceOf(scene: Scene, card: OverlordCard, printed = Number(card.cost), setOffBy?: Figure): number {
  let price = printed;
  for (const figure of scene.state.heroes)
    if (scene.hasHooks(SURCHARGE, figure)) price += scene.modify('cardSurcharge', 0, { figure });
  if (card.kind !== 'trap') return price;
  const tricks = sumBy(hostiles(scene), (monster) => scene.rank(monster, 'trickster'));
  const more = setOffBy?.kind === 'hero' ? scene.modify('trapSurcharge', 0, { figure: setOffBy }) : 0;
  return Math.max(0, price + more - tricks - swayOf(scene, 'trapDiscount'));
}

function* isPrevented(game: Dungeon, card: OverlordCard, cost: number): Flow<boolean> {
  for (const figure of game.state.heroes) {
    const facts = { figure, card: card.id, cost, cancelled: false };
    yield* openWindow(game, 'cardPlayed', facts);
    if (facts.cancelled) return true;
  }
  return false;
}

function* playCard(game: Dungeon, card: OverlordCard, play: Play, cost: number): Flow {
  const { id, name, origin, text: rules } = card;
  const { discards } = overlordOf(game.state);
  takeFromHand(game, id);
  // An order to spring a trap is for one copy.
  removeOne(plotOf(game.state).armed, id);
  const text = `The overlord plays ${name}, for ${cost} threat.`;
  game.emit({ type: 'card', deck: OVERLORD, card: id, name, rules, origin, text, detail: rules });
  if (yield* isPrevented(game, card, cost)) {
    discards.push(id);
    game.note(`${name} comes to nothing.`);
    return;
  }
  yield* payThreat(game, cost);
  if (card.kind === 'power') {
    game.state.laws.push(lawOf(id));
    game.reindex();
  } else discards.push(id);
  yield* play.run();
}

function* usePower(game: Dungeon, card: OverlordCard, play: Play, cost: number): Flow {
  yield* payThreat(game, cost);
  game.note(`The overlord pays ${cost} threat for ${card.name}.`);
  yield* play.run();
}

/** Every way to play a card or use a power at a moment. `barred` says why a kind of card cannot be played now. */
export function playOffers(
  game: Dungeon,
  moment: keyof Plays,
  facts: unknown,
  barred: (kind: OverlordCard['kind']) => string | undefined,
): PlayOffer[] {
  const { hand } = plotOf(game.state);
  const about = (facts as { figure?: Figure } | undefined)?.figure;
  const offers: (PlayOffer & { surplus: number })[] = [];
  const offer = (id: string, inPlay: boolean): void => {
    const card = cardOf(game, id);
    const playing = (inPlay ? card.uses : card.plays)?.[moment] as
      | ((game: Dungeon, facts: unknown) => Play | Play[] | undefined)
      | undefined;
    if (!playing) return;
    const refusal = inPlay ? undefined : barred(card.kind);
    // Only the turn's own menu shows a barred card. A trigger that has been answered may have lost its hero.
    if (refusal && (game.quiet || moment !== 'ownTurn')) return;
    const funds = fundsOf(game) - (inPlay ? 0 : card.value);
    if (game.quiet && !inPlay && typeof card.cost === 'number' && priceOf(game, card) > funds) return;
    const made = playing(game, facts);
    if (!made) return;
    for (const play of Array.isArray(made) ? made : [made]) {
      const cost = inPlay ? (play.cost ?? 0) : priceOf(game, card, play.cost, about);
      const { figure, cell } = play;
      const reason =
        refusal ??
        play.reason ??
        (cost > funds ? `It costs ${cost} threat, more than discarding could raise.` : undefined);
      offers.push({
        key: `play:${id}${play.variant ? `:${play.variant}` : ''}`,
        label: game.quiet ? '' : `${card.name}${play.label ? `: ${play.label}` : ''} (${cost} threat)`,
        action: { type: 'play', card: id, cost, figure, cell },
        reason,
        card,
        inPlay,
        surplus: reason ? 0 : surplusOf(game, inPlay ? [] : hand, card, cost, play.worth),
        run: () => (inPlay ? usePower : playCard)(game, card, play, cost),
      });
    }
  };
  for (const id of unique(hand)) offer(id, false);
  for (const id of unique(powersInPlay(game.state))) offer(id, true);
  const best = maxBy(offers, ({ surplus }) => surplus);
  if (best && best.surplus > 0) best.advised = true;
  return offers;
}

const PASS = { key: PASS_KEY, label: 'Pass', action: { type: 'pass' } } as const;

/** Lets the overlord answer one trigger, with at most one event and one trap. */
export function cardsAt<Name extends WindowName>(
  name: Name,
  cards: readonly OverlordCard[],
): (game: Dungeon, facts: WindowTable[Name]) => Flow {
  const playable = cards.filter(({ plays }) => plays?.[name]).map(({ id }) => id);
  const usable = cards.filter(({ uses }) => uses?.[name]).map(({ id }) => lawOf(id));
  return (game, facts) =>
    overlap(playable, plotOf(game.state).hand) || overlap(usable, game.state.laws)
      ? askForCards(game, name, facts)
      : NOTHING;
}

function* askForCards<Name extends WindowName>(game: Dungeon, name: Name, facts: WindowTable[Name]): Flow {
  const played: string[] = [];
  const spent = (kind: string): string | undefined =>
    played.includes(kind) ? 'Only one for each trigger.' : undefined;
  while (!game.state.outcome) {
    const plays = playOffers(game, name, facts, spent).filter(
      ({ reason, inPlay, card }) => reason === undefined && !(inPlay && played.includes(card.id)),
    );
    if (plays.length === 0) return;
    const armed = plays.filter(({ card }) => plotOf(game.state).armed.includes(card.id));
    const sprung = armed.find(({ advised }) => advised) ?? armed[0];
    const suggested = (sprung ?? plays.find(({ advised }) => advised) ?? PASS).key;
    const unasked = sprung?.key ?? PASS.key;
    const offers = [...plays, ...discardOffers(game)];
    const key = yield* ask<PickOne<Action>>({
      kind: 'one',
      seat: OVERLORD,
      topic: 'overlord-react',
      prompt: game.quiet ? '' : promptFor(game, name, facts, 'Play a card?'),
      options: [...offers.map(optionOf), PASS],
      suggested,
      standing: {
        order: plays.some(({ card }) => card.kind === 'trap') ? 'traps' : 'events',
        answers: { auto: suggested, never: unasked, ...(suggested === unasked && { sensible: unasked }) },
      },
    });
    const play = plays.find((offer) => offer.key === key);
    if (play) played.push(play.inPlay ? play.card.id : play.card.kind);
    const taken = offerFor(offers, key);
    if (!taken) return;
    yield* taken.run();
  }
}
