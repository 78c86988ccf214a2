import { type Body, distance, type Point } from '../../../../games/frostgrave/geometry/point';
import { Shape } from '../../../../games/frostgrave/geometry/shape';
import type { Mark } from '../../../../games/frostgrave/model/state';
import type { Scene } from '../../../../games/frostgrave/rules/scene';
import { minBy } from '../../../../kernel/lists';

/** Whatever an option can name as its target: a figure, a treasure or a marker. */
export interface Thing {
  id: string;
  name: string;
  body: Body;
}

/** However small a thing is, a pointer this near its middle is on it. */
const LEAST_REACH = 55;
/** A door has no size in the rules, and is drawn this far to either side. */
export const DOOR_REACH = 90;

export function thingsOn(scene: Scene): Thing[] {
  return [
    ...scene.figures.map((body) => ({ id: body.id, name: body.name, body })),
    ...scene.looseTreasures.map((body) => ({ id: body.id, name: 'Treasure', body })),
    ...scene.field.marks.flatMap(({ id, ref, at, radius = 0 }) =>
      ref && at && radius <= LEAST_REACH && scene.effect(id).kind === 'marker'
        ? { id: ref, name: scene.effect(id).name, body: { at, radius } }
        : [],
    ),
  ];
}

export const thingNamed = (scene: Scene, id: string | undefined): Thing | undefined =>
  id === undefined ? undefined : thingsOn(scene).find((thing) => thing.id === id);

export const reachOf = ({ radius }: Body): number => (radius === 0 ? DOOR_REACH : Math.max(LEAST_REACH, radius));

export function thingAt(scene: Scene, point: Point): Thing | undefined {
  const under = thingsOn(scene).filter(({ body }) => distance(body.at, point) <= reachOf(body));
  return minBy(under, ({ body }) => distance(body.at, point) / reachOf(body));
}

/** The marks on the table that cover a point. */
export function marksAt({ field }: Scene, point: Point): Mark[] {
  return field.marks.filter(({ at, radius = 0, outline }) =>
    outline ? new Shape(outline).holds(point, 10) : at && distance(at, point) <= reachOf({ at, radius }),
  );
}
