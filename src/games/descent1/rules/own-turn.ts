import type { Route } from '../../../grid/search';
import type { Seat } from '../../../kernel/decision';
import { askAny, type Flow, NOTHING } from '../../../kernel/flow';
import { joined, plural, removeOne } from '../../../kernel/lists';
import type { Choice } from '../model/actions';
import type { Offer } from '../model/hooks';
import { ORDERS } from '../model/keywords';
import type { Figure, Hero, Turn } from '../model/state';
import { attackOffers } from './attack-offers';
import { menuOf, offerFor, pickOne } from './choose';
import { declareOffers } from './declaring';
import type { Dungeon } from './dungeon';
import { drinkOffers, dropOffers, equipOffers, giveOffers } from './gear-offers';
import { placeOrder } from './holdings';
import { doorOffers, markerOffers, moveChoice, moveKey, travelOffers } from './map-offers';
import { walk } from './movement';
import { budgetOf, costOf, payMovement, priceOf, shortOf } from './paying';
import { routesFor } from './routes';
import { forbidden, isInTown } from './stats';
import { taskOffers } from './tasks';
import { townOffers } from './town';
import { offersIn } from './windows';

/** Offers to place the turn's order on a hero. */
export function orderOffers(game: Dungeon, turn: Turn, taker: Hero): Offer[] {
  if (turn.orders === 0) return [];
  const own = taker.id === turn.figure;
  return ORDERS.map((order) => {
    const { name } = game.content.orders[order];
    return {
      key: own ? `order:${order}` : `order:${order}:${taker.id}`,
      label: own ? name : `${name} for ${game.nameOf(taker)}`,
      action: { type: 'order', order, to: taker.id },
      reason: taker.order ? 'A hero holds only one order.' : undefined,
      run() {
        turn.orders--;
        turn.spent.orders++;
        game.used(taker, order, `takes the order ${name}`);
        return placeOrder(game, taker, order);
      },
    };
  });
}

function shopOffers(game: Dungeon, hero: Hero, turn: Turn): Offer[] {
  if (!isInTown(hero)) return [];
  if (turn.busy === 'shop') return townOffers(game, hero);
  const cost = costOf(game, hero, 'shop');
  const run = (): Flow => {
    payMovement(game, hero, turn, cost);
    turn.busy = 'shop';
    turn.notes.push('shopped');
    return NOTHING;
  };
  const action = { type: 'shop', price: priceOf(game, turn, cost) } as const;
  return [{ key: 'shop', label: 'Visit the market', action, reason: shortOf(game, hero, turn, cost), run }];
}

function heroOffers(game: Dungeon, hero: Hero, turn: Turn, routes: readonly Route[]): Offer[] {
  // A hero who cannot declare an action has no movement actions either.
  if (forbidden(game, hero, 'declare')) return [];
  const gear = joined([equipOffers(game, hero, turn), dropOffers(game, hero)]);
  if (turn.stage === 'prepare') return joined([declareOffers(game, hero, turn), gear, drinkOffers(game, hero, turn)]);
  return joined([
    orderOffers(game, turn, hero),
    taskOffers(game, hero, turn),
    drinkOffers(game, hero, turn),
    markerOffers(game, hero, turn, routes),
    travelOffers(game, hero, turn, routes),
    shopOffers(game, hero, turn),
    gear,
    giveOffers(game, hero, turn),
  ]);
}

function promptFor(game: Dungeon, figure: Figure, turn: Turn): string {
  const name = game.nameOf(figure);
  if (turn.stage === 'prepare') return `${name} may change equipment, and must declare an action.`;
  if (turn.busy === 'shop') return `${name} has ${figure.kind === 'hero' ? figure.coins : 0} coins to spend.`;
  const left = [
    turn.movement > 0 && `${turn.movement} movement`,
    turn.attacks > 0 && plural(turn.attacks, 'attack'),
    turn.orders > 0 && 'an order',
  ].filter(Boolean);
  return left.length > 0 ? `${name} has ${left.join(', ')} left.` : `${name} is done, unless there is more to spend.`;
}

const END: Choice = { key: 'end', label: 'End the turn', action: { type: 'end' } };
/** What a hero can do without ending a visit to the market, or a change of equipment. */
const KEEPS_BUSY = /^(buy|sell|treasure|skill|train|shop|equip|stow|drop)\b/;

export interface Control {
  seat: Seat;
  /** More offers, ahead of the rest. */
  extra?: Offer[];
  /** Picks the suggested answer. By default it is the first advised option, or else to end the turn. */
  suggest?(options: readonly Choice[]): string | undefined;
  routine?: string;
}

function turnOffers(game: Dungeon, figure: Figure, turn: Turn, routes: readonly Route[], control: Control): Offer[] {
  return joined([
    control.extra ?? [],
    attackOffers(game, figure, turn),
    figure.kind === 'hero' ? heroOffers(game, figure, turn, routes) : [],
    turn.stage === 'act' ? doorOffers(game, figure, turn, routes) : [],
    offersIn(game, 'turn', { figure, turn }).filter((offer) => offer.seat === control.seat),
  ]);
}

/** One step of a turn that a seat plays: it is asked what to do next, and that is done. */
export function* playOwnTurn(game: Dungeon, figure: Figure, turn: Turn, control: Control): Flow {
  const acting = turn.stage === 'act';
  const routes = acting ? routesFor(game, figure, budgetOf(game, figure, turn)) : [];
  const offers = turnOffers(game, figure, turn, routes, control);
  const { options, barred } = menuOf(game, offers);
  // No plain move is ever advised.
  const advised = options.find((option) => option.advised);
  for (const route of routes) if (route.before) options.push(moveChoice(game, turn, route));
  options.push(END);
  const suggested = control.suggest?.(options) ?? (advised ?? (acting ? END : options[0]) ?? END).key;
  const topic = figure.kind === 'hero' ? 'turn' : 'monster';
  const asking = { topic, prompt: game.quiet ? '' : promptFor(game, figure, turn), routine: control.routine };
  const decision = pickOne(control.seat, asking, options, suggested);
  decision.barred = barred;
  const { answer } = yield* askAny([decision]);

  const offer = offerFor(offers, answer);
  const route = offer || answer === END.key ? undefined : routes.find(({ pose }) => moveKey(pose) === answer);
  if (turn.busy && !(offer && KEEPS_BUSY.test(offer.key))) turn.busy = undefined;
  if (offer?.action.type !== 'use') removeOne(turn.notes, 'fresh');
  if (offer) yield* offer.run();
  else if (route) yield* walk(game, figure, turn, route);
  else turn.stage = 'end';
}
