import { type Cell, mightHold, sieveOf } from '../../../grid/cell';
import type { Route } from '../../../grid/search';
import type { Flow } from '../../../kernel/flow';
import { flatMap, overlap, removeOne } from '../../../kernel/lists';
import type { Action, Choice, Price } from '../model/actions';
import type { Offer } from '../model/hooks';
import type { Figure, Hero, Marker, Turn } from '../model/state';
import { the } from '../text/names';
import { doorFault, straddles, workDoor } from './doors';
import type { Dungeon } from './dungeon';
import { standingRoom } from './footing';
import { keysFor } from './keys';
import { glyphLandings, goToTown, takeItem } from './markers';
import { enter, walk } from './movement';
import { budgetOf, costOf, payMovement, priceOf, shortOf } from './paying';
import { forbidden, isInTown } from './stats';
import { openWindow } from './windows';

export const moveKey = keysFor('move');

const fromTownKey = keysFor('from-town');

export function moveChoice(game: Dungeon, turn: Turn, route: Route): Choice {
  const action = { type: 'move', to: route.pose, price: priceOf(game, turn, 0, route) } as const;
  return { key: moveKey(route.pose), label: 'Move here', action };
}

export interface Visit {
  key: string;
  label: string;
  /** It is done from any of these spaces. */
  from: readonly Cell[];
  cost: number;
  fault?: string | undefined;
  action(price: Price): Action;
  perform(): Flow;
}

const drawbackOf = ({ risk, cost }: Route): number => risk * 100 + cost;

/** The safest route that ends on any of some spaces within a budget, and of those the cheapest. */
function bestRouteTo(
  game: Dungeon,
  figure: Figure,
  routes: readonly Route[],
  cells: readonly Cell[],
  budget: number,
): Route | undefined {
  const small = game.sizeOf(figure) === '1x1';
  let best: Route | undefined;
  const sieve = sieveOf(cells);
  for (const route of routes) {
    const { pose, cost } = route;
    if (cost > budget || (small && !mightHold(sieve, pose))) continue;
    if (best && drawbackOf(route) >= drawbackOf(best)) continue;
    if (small ? cells.includes(pose) : overlap(game.cellsOf(figure, pose), cells)) best = route;
  }
  return best;
}

function* makeVisit(game: Dungeon, figure: Figure, turn: Turn, route: Route | undefined, visit: Visit): Flow {
  if (!route || !(yield* walk(game, figure, turn, route)) || budgetOf(game, figure, turn) < visit.cost) return;
  payMovement(game, figure, turn, visit.cost);
  yield* visit.perform();
}

/** An offer to walk the best way to somewhere and pay for a deed there. Out of reach, it is shown dimmed. */
export function walkAnd(game: Dungeon, figure: Figure, turn: Turn, routes: readonly Route[], visit: Visit): Offer[] {
  const route = bestRouteTo(game, figure, routes, visit.from, budgetOf(game, figure, turn) - visit.cost);
  return game.quiet && !route ? [] : visitBy(game, figure, turn, route, visit);
}

function visitBy(game: Dungeon, figure: Figure, turn: Turn, route: Route | undefined, visit: Visit): Offer[] {
  const { key, label, cost, fault } = visit;
  const reason =
    fault ??
    (route && turn.stage === 'act' ? undefined : (shortOf(game, figure, turn, cost) ?? 'It is too far this turn.'));
  if (reason && game.quiet) return [];
  const run = (): Flow => makeVisit(game, figure, turn, route, visit);
  return [{ key, label, action: visit.action(priceOf(game, turn, cost, route)), reason, run }];
}

export function doorOffers(game: Dungeon, figure: Figure, turn: Turn, routes: readonly Route[]): Offer[] {
  if (figure.at === null || figure.kind === 'familiar') return [];
  const cost = costOf(game, figure, 'door');
  const budget = budgetOf(game, figure, turn);
  if (game.quiet && budget < cost) return [];
  const reach = budget + 3;
  // Far doors are worth no search; a shut one is still shown, dimmed.
  const doors = game.state.map.doors.filter(
    (door) => !(door.open || game.quiet) || game.isNear(figure, door.cells[0], reach),
  );
  return flatMap(doors, (door) => {
    const from = game.board.beside(door);
    const mayBlockIt = door.open && game.sizeOf(figure) !== '1x1';
    const ways = mayBlockIt ? routes.filter(({ pose }) => !straddles(game.cellsOf(figure, pose), door)) : routes;
    const route = bestRouteTo(game, figure, ways, from, budget - cost);
    if (game.quiet && !route) return [];
    return visitBy(game, figure, turn, route, {
      key: `door:${door.id}`,
      label: door.open ? 'Close the door' : 'Open the door',
      from,
      cost,
      fault: doorFault(game, figure, door),
      action: (price) => ({ type: 'door', door: door.id, open: !door.open, price }),
      perform: () => workDoor(game, figure, door),
    });
  });
}

export function markerOffers(game: Dungeon, hero: Hero, turn: Turn, routes: readonly Route[]): Offer[] {
  if (hero.at === null) return [];
  const isOfUse = ({ kind, cell }: Marker): boolean =>
    kind === 'chest' ? !game.quiet || routes.some(({ pose }) => pose === cell) : kind === 'item' && cell === hero.at;
  return flatMap(game.state.markers.filter(isOfUse), (marker): Offer[] => {
    const { cell } = marker;
    if (marker.kind === 'item') {
      const { item } = marker;
      const label = `Pick up ${the(game.item(item))}`;
      const reason = forbidden(game, hero, 'take', { item });
      return [
        {
          key: `take:${item}`,
          label,
          action: { type: 'take', cell, item },
          reason,
          run: () => takeItem(game, hero, marker),
        },
      ];
    }
    if (marker.kind !== 'chest') return [];
    return walkAnd(game, hero, turn, routes, {
      key: `chest:${cell}`,
      label: 'Open the chest',
      from: [cell],
      cost: costOf(game, hero, 'chest'),
      fault: game.figureAt(cell, hero) ? 'Another figure is on the chest.' : undefined,
      action: (price) => ({ type: 'chest', cell, price }),
      perform() {
        removeOne(game.state.markers, marker);
        game.note(`${game.nameOf(hero)} opens a chest.`);
        return openWindow(game, 'chestOpened', { figure: hero, cell, chest: marker.chest });
      },
    });
  });
}

export function travelOffers(game: Dungeon, hero: Hero, turn: Turn, routes: readonly Route[]): Offer[] {
  if (hero.swallowedBy) return [];
  const cost = costOf(game, hero, 'glyph');
  const fault = turn.notes.includes('travelled') ? 'A glyph can be used once a turn.' : forbidden(game, hero, 'glyph');
  if (game.quiet && (fault ?? budgetOf(game, hero, turn) < cost)) return [];
  const landings = glyphLandings(game);
  if (!isInTown(hero))
    return walkAnd(game, hero, turn, routes, {
      key: 'to-town',
      label: 'Go to town',
      from: landings.cells,
      cost,
      fault,
      action: (price) => ({ type: 'to-town', price }),
      perform() {
        turn.notes.push('travelled');
        return goToTown(game, hero, landings.centres.get(hero.at ?? 0) ?? 0);
      },
    });
  const reason = fault ?? shortOf(game, hero, turn, cost);
  return landings.cells.filter(standingRoom(game, hero)).map((cell) => ({
    key: fromTownKey(cell),
    label: 'Return to the dungeon',
    action: { type: 'from-town', cell, price: priceOf(game, turn, cost) },
    reason,
    run() {
      payMovement(game, hero, turn, cost);
      turn.notes.push('travelled');
      turn.trail.push(cell);
      return returnFromTown(game, hero, cell, landings.centres.get(cell) ?? cell);
    },
  }));
}

function* returnFromTown(game: Dungeon, hero: Hero, cell: Cell, glyph: Cell): Flow {
  game.note(`${game.nameOf(hero)} returns from town.`);
  yield* enter(game, hero, cell, 'walk');
  yield* openWindow(game, 'returned', { figure: hero, cell: glyph });
}
