import type { Action, Choice, Price } from '../../../../games/descent1/model/actions';
import type { Door, Figure } from '../../../../games/descent1/model/state';
import { promiseOf } from '../../../../games/descent1/rules/forecast';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { cellsUnder, cornerOf } from '../../../../grid/base';
import { type Cell, spacesBetween } from '../../../../grid/cell';
import type { Barred } from '../../../../kernel/decision';
import { maxBy, minBy } from '../../../../kernel/lists';
import { type Box, boxOfCell, boxOfDoorway } from '../../../board/geometry';
import { boxOfFigure } from './layout';

/** Something on the map that can be pointed at. */
export interface Place {
  id: string;
  box: Box;
  cell?: Cell;
  figure?: Figure;
  door?: Door;
}

export interface Spot extends Place {
  /** What a click on it chooses. */
  choice?: Choice | undefined;
  /** Its other options, which get small buttons. */
  extras: Choice[];
  barred: Barred<Action>[];
}

export type Spots = ReadonlyMap<string, Spot>;

export interface Offered {
  choices: readonly Choice[];
  barred: readonly Barred<Action>[];
  actor?: Figure | undefined;
  weapon?: string | undefined;
  suggested?: string | undefined;
}

export const figureSpotId = (id: string): string => `figure:${id}`;
export const doorSpotId = (id: string): string => `door:${id}`;
export const placeOfCell = (cell: Cell): Place => ({ id: `cell:${cell}`, box: boxOfCell(cell), cell });
export const placeOfDoor = (door: Door): Place => ({ id: doorSpotId(door.id), box: boxOfDoorway(door), door });

export function placeOfFigure(scene: Scene, figure: Figure | undefined): Place | undefined {
  const box = boxOfFigure(scene, figure);
  return figure && box && { id: figureSpotId(figure.id), box, figure };
}

export const priceOf = (action: Action): Price | undefined => ('price' in action ? action.price : undefined);

function glyphFor(scene: Scene, actor: Figure | undefined, price: Price): Cell | undefined {
  const end = price.path?.at(-1) ?? actor?.at ?? undefined;
  if (end === undefined) return undefined;
  const lit = scene.state.markers.filter((marker) => marker.kind === 'glyph' && marker.active);
  return minBy(lit, ({ cell }) => spacesBetween(cell, end))?.cell ?? end;
}

/** Where an action can be picked, its home first. An action that is not about the map has no place. */
export function placesOf(scene: Scene, actor: Figure | undefined, action: Action): Place[] {
  const onFigure = (id: string | undefined): Place[] => [placeOfFigure(scene, scene.figure(id)) ?? []].flat();
  switch (action.type) {
    case 'move':
      return [placeOfCell(cornerOf(action.to))];
    case 'spawn':
      return cellsUnder(scene.content.monsters[action.card]?.size ?? '1x1', action.to).map(placeOfCell);
    case 'attack': {
      const { area, target, cell } = action.plan;
      if (!area) return target === undefined ? [placeOfCell(cell)] : onFigure(target);
      return area.flatMap((covered) => {
        const figure = scene.figureAt(covered);
        if (!figure) return [placeOfCell(covered)];
        return actor && scene.areEnemies(actor, figure) ? onFigure(figure.id) : [];
      });
    }
    case 'door':
      return scene.state.map.doors.filter(({ id }) => id === action.door).map(placeOfDoor);
    case 'to-town':
      return [glyphFor(scene, actor, action.price) ?? []].flat().map(placeOfCell);
    case 'chest':
    case 'take':
    case 'from-town':
    case 'cell':
      return [placeOfCell(action.cell)];
    case 'figure':
    case 'activate':
      return onFigure(action.figure);
    case 'choice':
      return action.cell === undefined ? [] : [placeOfCell(action.cell)];
    case 'use':
    case 'play':
      return action.cell === undefined ? onFigure(action.figure) : [placeOfCell(action.cell)];
    default:
      return [];
  }
}

/** Which action gets the click when several share a place, the strongest first. */
const PRECEDENCE: readonly Action['type'][] = [
  'figure',
  'activate',
  'cell',
  'spawn',
  'door',
  'chest',
  'from-town',
  'move',
  'attack',
  'use',
];

/** A stray click must not leave the dungeon, shut a door, or use a card on the hero whose sheet was wanted. */
function needsButton(action: Action, place: Place, actor: Figure | undefined): boolean {
  if (action.type === 'door') return !action.open;
  if (action.type === 'use') return place.figure !== undefined && place.figure.id === actor?.id;
  return !PRECEDENCE.includes(action.type);
}

function strongest(scene: Scene, claims: readonly Choice[], { actor, weapon, suggested }: Offered): Choice | undefined {
  const type = PRECEDENCE.find((first) => claims.some(({ action }) => action.type === first));
  const rivals = claims.filter(({ action }) => action.type === type);
  if (rivals.length < 2) return rivals[0];
  const armed = rivals.filter(({ action }) => action.type === 'attack' && action.plan.weapon === weapon);
  return maxBy(armed.length > 0 ? armed : rivals, ({ key, action }) => {
    const worth =
      action.type === 'attack' && actor ? promiseOf(scene, actor, action.plan) : -(priceOf(action)?.movement ?? 0);
    return worth + (key === suggested ? 1e-6 : 0);
  });
}

/** Every space under a large base can place it, but a space is first of all the top left corner of one. */
function preferringCorner({ cell }: Place, claims: readonly Choice[]): readonly Choice[] {
  const cornered = claims.filter(({ action }) => action.type === 'spawn' && cornerOf(action.to) === cell);
  return cornered.length > 0 ? cornered : claims;
}

/** Lays options out on the map. Each that has a place is either a spot's click or one of its buttons. */
export function spotsOf(scene: Scene, offered: Offered): Spots {
  const { choices, barred, actor } = offered;
  const spots = new Map<string, Spot>();
  const spotAt = (place: Place): Spot => {
    const spot = spots.get(place.id) ?? { ...place, extras: [], barred: [] };
    spots.set(place.id, spot);
    return spot;
  };
  const placed = choices.map((choice) => ({ choice, places: placesOf(scene, actor, choice.action) }));
  const claims = new Map<Spot, Choice[]>();
  for (const { choice, places } of placed)
    for (const spot of places.filter((place) => !needsButton(choice.action, place, actor)).map(spotAt))
      claims.set(spot, [...(claims.get(spot) ?? []), choice]);

  // A figure with an option of its own covers the spaces under it.
  const coverOf = ({ cell }: Place): Spot | undefined => {
    const figure = cell === undefined ? undefined : scene.figureAt(cell);
    const spot = figure && spots.get(figureSpotId(figure.id));
    return spot && claims.has(spot) ? spot : undefined;
  };
  for (const [spot, rivals] of claims)
    if (!coverOf(spot)) spot.choice = strongest(scene, preferringCorner(spot, rivals), offered);

  const clickable = new Set([...spots.values()].map(({ choice }) => choice));
  for (const { choice, places } of placed)
    if (places[0] && !clickable.has(choice)) (coverOf(places[0]) ?? spotAt(places[0])).extras.push(choice);
  for (const option of barred)
    for (const place of placesOf(scene, actor, option.action).slice(0, 1)) spotAt(place).barred.push(option);
  return spots;
}
