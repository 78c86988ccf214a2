import type { ErrandOrders } from '../../../../games/descent2/errands';
import { type DoorPlan } from '../../../../games/descent2/map/layout';
import type { Choice } from '../../../../games/descent2/model/action';
import type { Attack, Scene } from '../../../../games/descent2/model/powers';
import { type Figure, OFF_MAP } from '../../../../games/descent2/model/state';
import { offersFor } from '../../../../games/descent2/rules/deeds';
import { cellsOf } from '../../../../games/descent2/rules/figures';
import { worthOf } from '../../../../games/descent2/rules/odds';
import { cellsUnder } from '../../../../grid/base';
import { type Cell, EAST, spacesBetween } from '../../../../grid/cell';
import { maxBy, minBy } from '../../../../kernel/lists';
import {
  type Box,
  boxOfBase,
  boxOfCell,
  boxOfCells,
  distanceBetween,
  middleOf,
  type Point,
} from '../../../board/geometry';
import { isPlainAttack } from '../play/choices';

/** Something on the map that can be pointed at, with the choices that are aimed at it. */
export interface Spot {
  id: string;
  box: Box;
  cell?: Cell;
  door?: number;
  figure?: Figure;
  choices: Choice[];
}

const DOOR_DEPTH = 24;

export const boxOfFigure = (figure: Figure): Box => boxOfCells(cellsOf(figure));

export function boxOfDoor({ cells, facing }: DoorPlan): Box {
  const { x, y, width, height } = boxOfCells(cells);
  return facing === EAST
    ? { x: x + width - DOOR_DEPTH / 2, y, width: DOOR_DEPTH, height }
    : { x, y: y + height - DOOR_DEPTH / 2, width, height: DOOR_DEPTH };
}

export const baseOf = ({ action: { pose, size = '1x1' } }: Choice): Box | undefined =>
  pose === undefined ? undefined : boxOfBase(size, pose);

/** The knocked-out come first, so that whoever stands on their tokens is drawn on top. */
export const figuresOnMap = ({ state }: Scene): Figure[] =>
  state.figures.filter(({ pose }) => pose !== OFF_MAP).sort((a, b) => Number(b.down) - Number(a.down));

/** From the bottom up: spaces, doors, figures. A figure also takes the choices aimed at the spaces under it. */
export function spotsOf(game: Scene, choices: readonly Choice[]): Spot[] {
  const { layout } = game.board;
  const spaces = new Map(
    layout.cells.map((cell): [Cell, Spot] => [cell, { id: `cell:${cell}`, box: boxOfCell(cell), cell, choices: [] }]),
  );
  const doors = layout.doors.map(
    (plan, door): Spot => ({ id: `door:${door}`, box: boxOfDoor(plan), door, choices: [] }),
  );
  const figures = figuresOnMap(game).map(
    (figure): Spot => ({ id: `figure:${figure.id}`, box: boxOfFigure(figure), figure, choices: [] }),
  );
  for (const choice of choices) {
    const { figure, door, token, pose, size = '1x1' } = choice.action;
    const cell = choice.action.cell ?? game.field.tokens.find(({ id }) => id === token)?.cell;
    const cells = pose === undefined ? (cell === undefined ? [] : [cell]) : cellsUnder(size, pose);
    const named = door === undefined ? figures.find((spot) => spot.figure?.id === figure) : doors[door];
    const covering = figures.filter((spot) => spot.figure && cellsOf(spot.figure).some((own) => cells.includes(own)));
    for (const spot of named ? [named] : [...cells.flatMap((each) => spaces.get(each) ?? []), ...covering])
      spot.choices.push(choice);
  }
  return [...spaces.values(), ...doors.filter((_, door) => !game.field.doors[door]?.gone), ...figures];
}

/** The attack that one of the acting figure's options would make. */
export function attackOf(game: Scene, actor: Figure | undefined, { key, action }: Choice): Attack | undefined {
  if (!actor || action.type !== 'deed') return undefined;
  const offer = offersFor(game, actor).find((each) => each.key === key);
  return offer?.deed.plan?.(offer.aim, actor, game);
}

/**
 * What a click at a point means. A deed comes before a move, and of several bases the one centred nearest wins.
 * With `quick`, plain attacks come down to one: a free one if there is any, with the best weapon.
 */
export function meaningOf(
  game: Scene,
  actor: Figure | undefined,
  { choices }: Spot,
  point: Point,
  quick: boolean,
): Choice[] {
  const deeds = choices.filter((choice) => !baseOf(choice));
  if (deeds.length === 0) {
    const nearest = minBy(choices, (choice) => distanceBetween(point, middleOf(baseOf(choice) ?? boxOfCell(0))));
    return nearest ? [nearest] : [];
  }
  const attacks = quick ? deeds.filter(isPlainAttack) : [];
  const free = attacks.filter(({ action }) => !action.acts);
  const best = maxBy(free.length > 0 ? free : attacks, (choice) => {
    const attack = attackOf(game, actor, choice);
    return attack ? worthOf(game, attack) : 0;
  });
  return deeds.filter((choice) => choice === best || !attacks.includes(choice));
}

/** The march that a click would order. A space beside a hero is more likely a slip than a goal. */
export function marchTo(game: Scene, { cell, door, figure, choices }: Spot): ErrandOrders | undefined {
  if (figure || choices.length > 0) return undefined;
  if (door !== undefined) return { type: 'march', door };
  if (cell === undefined || game.heroes.some(({ pose }) => pose !== OFF_MAP && spacesBetween(pose, cell) <= 1))
    return undefined;
  return { type: 'march', to: cell };
}
