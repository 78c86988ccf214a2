import { legsOf, type Route } from '../../../grid/search';
import type { PickOne, Seat } from '../../../kernel/decision';
import { deciding, type Flow, NOTHING, type Reply } from '../../../kernel/flow';
import { append, removeOne } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
import type { Action, Choice } from '../model/actions';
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
  if (!isInTown(hero) || forbidden(game, hero, 'shop')) return [];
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

function addHeroOffers(offers: Offer[], game: Dungeon, hero: Hero, turn: Turn, routes: readonly Route[]): void {
  // A hero who cannot declare an action has no movement actions either.
  if (forbidden(game, hero, 'declare')) return;
  const preparing = turn.stage === 'prepare';
  if (preparing) append(offers, declareOffers(game, hero, turn));
  else {
    append(offers, orderOffers(game, turn, hero));
    append(offers, taskOffers(game, hero, turn));
    if (hero.equipped.length > 0) append(offers, drinkOffers(game, hero, turn));
    append(offers, markerOffers(game, hero, turn, routes));
    append(offers, travelOffers(game, hero, turn, routes));
    append(offers, shopOffers(game, hero, turn));
  }
  if (hero.equipped.length + hero.pack.length === 0) return;
  append(offers, equipOffers(game, hero, turn));
  append(offers, dropOffers(game, hero));
  append(offers, preparing ? drinkOffers(game, hero, turn) : giveOffers(game, hero, turn));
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
  /** Why this seat cannot have the figure take an offer. */
  bars?(offer: Offer): string | undefined;
}

function turnOffers(game: Dungeon, figure: Figure, turn: Turn, routes: readonly Route[], control: Control): Offer[] {
  const offers: Offer[] = [];
  if (control.extra) append(offers, control.extra);
  append(offers, attackOffers(game, figure, turn));
  if (figure.kind === 'hero') addHeroOffers(offers, game, figure, turn, routes);
  if (turn.stage === 'act') append(offers, doorOffers(game, figure, turn, routes));
  for (const offer of offersIn(game, 'turn', { figure, turn })) if (offer.seat === control.seat) offers.push(offer);
  if (control.bars) for (const offer of offers) offer.reason ??= control.bars(offer);
  return offers;
}

function routesInTurn(game: Dungeon, figure: Figure, turn: Turn): readonly Route[] {
  const budget = budgetOf(game, figure, turn);
  const routes = routesFor(game, figure, budget);
  if (budget === 0) return routes;
  const most = game.modify('mostSteps', Number.POSITIVE_INFINITY, { figure });
  return Number.isFinite(most) ? routes.filter((route) => legsOf(route).length <= Math.max(0, most)) : routes;
}

function turnDecision(
  game: Dungeon,
  figure: Figure,
  turn: Turn,
  control: Control,
  offers: readonly Offer[],
  routes: readonly Route[],
): PickOne<Action> {
  const acting = turn.stage === 'act';
  const { options, barred } = menuOf(game, offers);
  // No plain move is ever advised.
  const advised = options.find((option) => option.advised);
  for (const route of routes) if (route.before) options.push(moveChoice(game, turn, route));
  options.push(END);
  const suggested = control.suggest?.(options) ?? (advised ?? (acting ? END : options[0]) ?? END).key;
  const topic = figure.kind === 'hero' ? 'turn' : 'monster';
  const asking = { topic, prompt: game.quiet ? '' : promptFor(game, figure, turn), routine: control.routine };
  return pickOne(control.seat, asking, options, suggested, barred);
}

const routeFor = (routes: readonly Route[], key: unknown): Route | undefined =>
  routes.find(({ pose }) => moveKey(pose) === key);

function carryOut(
  game: Dungeon,
  figure: Figure,
  turn: Turn,
  offer: Offer | undefined,
  route: Route | undefined,
): Flow<unknown> {
  if (turn.busy && !(offer && KEEPS_BUSY.test(offer.key))) turn.busy = undefined;
  if (offer?.action.type !== 'use') removeOne(turn.notes, 'fresh');
  if (offer) return offer.run();
  if (route) return walk(game, figure, turn, route);
  turn.stage = 'end';
  return NOTHING;
}

/** One step of a turn that a seat plays: it is asked what to do next, and that is done. */
export function* playOwnTurn(game: Dungeon, figure: Figure, turn: Turn, control: Control): Flow {
  const routes = turn.stage === 'act' ? routesInTurn(game, figure, turn) : [];
  const offers = turnOffers(game, figure, turn, routes, control);
  const { answer } = (yield deciding([turnDecision(game, figure, turn, control, offers, routes)])) as Reply;
  const offer = offerFor(offers, answer);
  const route = offer || answer === END.key ? undefined : routeFor(routes, answer);
  const deed = carryOut(game, figure, turn, offer, route);
  if (deed !== NOTHING) yield* deed;
}
