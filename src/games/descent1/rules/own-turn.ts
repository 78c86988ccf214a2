import type { Route } from '../../../grid/search';
import type { PickOne, Seat } from '../../../kernel/decision';
import { askAny, type Flow } from '../../../kernel/flow';
import { plural, removeOne } from '../../../kernel/lists';
import type { Action, Choice } from '../model/actions';
import type { Offer } from '../model/hooks';
import { ORDERS } from '../model/keywords';
import type { Figure, Hero, Turn } from '../model/state';
import { attackOffers } from './attack-offers';
import { menuOf, offerFor, questionFor } from './choose';
import { declareOffers } from './declaring';
import type { Dungeon } from './dungeon';
import { drinkOffers, dropOffers, equipOffers, giveOffers } from './gear-offers';
import { placeOrder } from './holdings';
import { doorOffers, markerOffers, moveChoices, moveKey, travelOffers } from './map-offers';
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
      *run() {
        turn.orders--;
        turn.spent.orders++;
        game.used(taker, order, `takes the order ${name}`);
        yield* placeOrder(game, taker, order);
      },
    };
  });
}

function shopOffers(game: Dungeon, hero: Hero, turn: Turn): Offer[] {
  if (!isInTown(hero)) return [];
  if (turn.busy === 'shop') return townOffers(game, hero);
  const cost = costOf(game, hero, 'shop');
  const run = function* (): Flow {
    payMovement(game, hero, turn, cost);
    turn.busy = 'shop';
    turn.notes.push('shopped');
  };
  const action = { type: 'shop', price: priceOf(game, turn, cost) } as const;
  return [{ key: 'shop', label: 'Visit the market', action, reason: shortOf(game, hero, turn, cost), run }];
}

function heroOffers(game: Dungeon, hero: Hero, turn: Turn, routes: readonly Route[]): Offer[] {
  // A hero who cannot declare an action has no movement actions either.
  if (forbidden(game, hero, 'declare')) return [];
  const gear = [...equipOffers(game, hero, turn), ...dropOffers(game, hero)];
  if (turn.stage === 'prepare') return [...declareOffers(game, hero, turn), ...gear, ...drinkOffers(game, hero, turn)];
  return [
    ...orderOffers(game, turn, hero),
    ...taskOffers(game, hero, turn),
    ...drinkOffers(game, hero, turn),
    ...markerOffers(game, hero, turn, routes),
    ...travelOffers(game, hero, turn, routes),
    ...shopOffers(game, hero, turn),
    ...gear,
    ...giveOffers(game, hero, turn),
  ];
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

/** One step of a turn that a seat plays: it is asked what to do next, and that is done. */
export function* playOwnTurn(game: Dungeon, figure: Figure, turn: Turn, control: Control): Flow {
  const acting = turn.stage === 'act';
  const routes = acting ? routesFor(game, figure, budgetOf(game, figure, turn)) : [];
  const offers = [
    ...(control.extra ?? []),
    ...attackOffers(game, figure, turn),
    ...(figure.kind === 'hero' ? heroOffers(game, figure, turn, routes) : []),
    ...(acting ? doorOffers(game, figure, turn, routes) : []),
    ...offersIn(game, 'turn', { figure, turn }).filter((offer) => offer.seat === control.seat),
  ];
  const menu = menuOf(game, offers);
  const options = menu.options.concat(moveChoices(game, turn, routes), END);
  const fallback = acting ? END : options[0];
  const suggested = control.suggest?.(options) ?? (options.find((option) => option.advised) ?? fallback ?? END).key;
  const topic = figure.kind === 'hero' ? 'turn' : 'monster';
  const asking = { topic, prompt: game.quiet ? '' : promptFor(game, figure, turn), routine: control.routine };
  const decision: PickOne<Action> = {
    kind: 'one',
    ...questionFor(control.seat, asking, suggested),
    options,
    barred: menu.barred,
    suggested,
  };
  const { answer } = yield* askAny([decision]);

  const offer = offerFor(offers, answer);
  const route = offer ? undefined : routes.find(({ pose }) => moveKey(pose) === answer);
  if (!offer || !KEEPS_BUSY.test(offer.key)) delete turn.busy;
  if (offer?.action.type !== 'use') removeOne(turn.notes, 'fresh');
  if (offer) yield* offer.run();
  else if (route) yield* walk(game, figure, turn, route);
  else turn.stage = 'end';
}
