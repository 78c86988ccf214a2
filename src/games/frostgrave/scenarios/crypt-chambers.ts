import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import { effectsOf } from '../cards/effect';
import { along, bearing, distance, INCH, type Point } from '../geometry/point';
import { oblong, Shape } from '../geometry/shape';
import type { EffectCard } from '../model/cards';
import type { Windows } from '../model/hooks';
import type { Mark } from '../model/state';
import type { Battle } from '../rules/battle';
import { settle } from '../rules/moving';
import type { Scene } from '../rules/scene';
import { CEILING } from '../tables/generate';

const LENGTH = 6 * INCH;
const WIDTH = 4 * INCH;
const ROCKFALL = INCH / 2;

/** A chamber runs straight in from the nearest edge of the table, with its door at that end. */
function inwardFrom({ field: { terrain } }: Scene, door: Point): number {
  const edges = [
    { ...door, x: 0 },
    { ...door, x: terrain.width },
    { ...door, y: 0 },
    { ...door, y: terrain.depth },
  ];
  const nearest = edges.reduce((a, b) => (distance(b, door) < distance(a, door) ? b : a));
  const centre = { x: terrain.width / 2, y: terrain.depth / 2 };
  return nearest.x === 0 || nearest.x === terrain.width
    ? bearing(nearest, { ...nearest, x: centre.x })
    : bearing(nearest, { ...nearest, y: centre.y });
}

export function chamberOf(scene: Scene, door: Point): Point[] {
  const angle = inwardFrom(scene, door);
  return oblong(along(door, angle, LENGTH / 2), LENGTH, WIDTH, angle);
}

export function isSealedIn({ field }: Scene, point: Point): boolean {
  return field.marks.some(
    ({ id, outline }) => id === 'sealed-chamber' && outline && new Shape(outline).holds(point, 1),
  );
}

/** An Arrow of Crumbling that lands in a chamber brings its roof down across the mouth. */
export function* collapse(battle: Battle, shut: readonly Mark[], event: Windows['crumbling']): Flow {
  const door = battle.field.places.doors?.find((point) =>
    new Shape(chamberOf(battle, point)).holds(event.at, INCH / 4),
  );
  if (!door || isSealedIn(battle, door)) return;
  event.done = true;
  const angle = inwardFrom(battle, door);
  const rocks = oblong(along(door, angle, LENGTH - ROCKFALL / 2), ROCKFALL, WIDTH, angle);
  battle.relay([
    ...battle.field.terrain.pieces,
    { id: battle.newId('rockfall'), kind: 'bedrock', outline: rocks, height: CEILING },
  ]);
  for (const mark of shut) if (mark.at && distance(mark.at, door) === 0) removeOne(battle.field.marks, mark);
  battle.field.marks.push({ id: 'sealed-chamber', outline: chamberOf(battle, door) });
  battle.say('The roof comes down, and seals the chamber.');
  yield* settle(battle);
}

export const chamberEffects: readonly EffectCard[] = [
  effectsOf('marker')('Sealed chamber', 'Its door is lost, and only what is ethereal can get in or out.'),
];
