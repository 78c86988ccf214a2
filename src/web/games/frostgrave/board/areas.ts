import { distance, INCH, type Point } from '../../../../games/frostgrave/geometry/point';
import type { Aim } from '../../../../games/frostgrave/model/actions';
import { aimFault } from '../../../../games/frostgrave/rules/aiming';
import { allowanceOf, Planner } from '../../../../games/frostgrave/rules/routes';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { type Box, grown } from '../../../board/geometry';
import type { Asked } from '../play/plans';
import { actionsLeft, afterMove } from '../play/scenes';

/** A part of the table to light, in the table's own units. */
export interface Area {
  look: 'near' | 'far' | 'aim';
  box: Box;
  step: number;
  holds: (point: Point) => boolean;
}

const WALK_STEP = 56;
/** About this many points are tried for an aim, however large its area. */
const AIM_POINTS = 3500;
/** A search may overrate a way by a part of an inch of hard going. */
const SEARCH_MARGIN = 2 * INCH;

const around = ({ x, y }: Point, reach: number): Box => grown({ x, y, width: 0, height: 0 }, Math.ceil(reach));

/** Where one move gets to and, with `twice`, where two do. Friends are no obstacle, so they leave no holes. */
function walkAreas(scene: Scene, { figure: id, allowance }: NonNullable<Aim['travel']>, twice: boolean): Area[] {
  const figure = scene.figure(id);
  const then = afterMove(scene, id, figure.at);
  const furthest = allowance + (twice ? allowanceOf(then, then.figure(id)) : 0);
  const planner = new Planner(scene, figure);
  const enemies = scene.enemiesOf(figure);
  const costs = new Map<string, number | undefined>();
  const costTo = (point: Point, most: number): number => {
    const name = `${point.x} ${point.y}`;
    costs.set(name, costs.get(name) ?? planner.cheapest(point, most + SEARCH_MARGIN)?.cost);
    return costs.get(name) ?? Number.POSITIVE_INFINITY;
  };
  const areaWithin = (look: Area['look'], most: number): Area => ({
    look,
    // Both areas are tried at the same points, so a way that is found serves for both.
    box: around(figure.at, Math.ceil(most / WALK_STEP) * WALK_STEP),
    step: WALK_STEP,
    holds: (point) =>
      distance(figure.at, point) <= most &&
      !scene.board.standingFault(point, figure.radius) &&
      enemies.every(({ at, radius }) => distance(at, point) >= radius + figure.radius) &&
      costTo(point, most) <= most,
  });
  return [areaWithin('near', allowance), ...(furthest > allowance ? [areaWithin('far', furthest)] : [])];
}

function boxOfAim(scene: Scene, { travel, ranges = [], zone, radius = 0 }: Aim): Box {
  const { width, depth } = scene.field.terrain;
  const range = ranges.find(({ most }) => most !== undefined && most < width / 2);
  if (travel) return around(scene.figure(travel.figure).at, travel.allowance);
  if (range) return around(range.from, (range.most ?? 0) + range.radius + radius);
  const { left = 0, top = 0, right = width, bottom = depth } = zone?.box ?? {};
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The same aim for the middle of what is placed. Its area has no hole round each wall and base, which would be a tangle. */
function ofMiddle({ radius = 0, ranges, anyRange, ...aim }: Aim): Aim {
  const widened = (all: Aim['ranges']): Aim['ranges'] =>
    all?.map((range) => ({ ...range, radius: range.radius + radius }));
  return { ...aim, ranges: widened(ranges), anyRange: widened(anyRange), outOfCombat: undefined };
}

/** The points at which a click is of use. */
export function areasOf({ scene, decision, tools, tool }: Asked): Area[] {
  const inHand = tool ?? (decision.topic === 'act' ? tools.find(({ id }) => id === 'move') : undefined);
  const aim = inHand?.aimed?.action.aim;
  if (!aim) return [];
  const { travel } = aim;
  if (travel && travel.by !== 'jump')
    return walkAreas(scene, travel, !tool && actionsLeft(scene, scene.figure(travel.figure)) > 1);
  const box = boxOfAim(scene, aim);
  const step = Math.ceil(Math.max(INCH / 5, Math.sqrt((box.width * box.height) / AIM_POINTS)));
  const bare = ofMiddle(aim);
  return [{ look: 'aim', box, step, holds: (point) => !aimFault(scene, bare, point) }];
}
