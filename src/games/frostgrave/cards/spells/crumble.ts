import type { Flow } from '../../../../kernel/flow';
import { minBy, must } from '../../../../kernel/lists';
import type { Laid } from '../../geometry/board';
import type { Piece } from '../../geometry/piece';
import { along, bearing, between, distance, INCH, type Point } from '../../geometry/point';
import { centreOf, cutAt, isConvex, oblong, signedArea } from '../../geometry/shape';
import type { Cast, Intent } from '../../model/cards';
import type { Figure } from '../../model/state';
import type { Battle } from '../../rules/battle';
import { fallDamage } from '../../rules/harm';
import { importanceOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { errandOf } from './errands';
import { hostility } from './reckoning';
import { reshape } from './reshaping';
import type { Workings } from './spell';

/** Wide enough for the largest base. */
const DOOR_WIDTH = 1.7 * INCH;
const DOOR_DEPTH = 2 * INCH;
/** In square hundredths. What is left of a piece comes down too if it is smaller than this. */
const SLIVER = 400;
/** A bot breaks walls that are this near to a figure that they hold up. */
const IN_THE_WAY = 4 * INCH;

const isSound = (outline: readonly Point[]): boolean => outline.length > 2 && Math.abs(signedArea(outline)) >= SLIVER;

/** The convex parts of a piece that lie outside a convex hole. */
function carve(piece: Piece, hole: readonly Point[], newId: () => string): Piece[] {
  const parts: Point[][] = [];
  let inside = piece.outline;
  for (const [index, corner] of hole.entries()) {
    const middle = between(corner, must(hole[(index + 1) % hole.length], 'a corner'), 0.5);
    const outward = bearing(centreOf(hole), middle);
    parts.push(cutAt(inside, middle, outward));
    inside = cutAt(inside, middle, outward + Math.PI);
    if (inside.length < 3) return [piece];
  }
  return parts
    .filter((outline) => isSound(outline) && isConvex(outline))
    .map((outline) => ({ ...piece, id: newId(), outline }));
}

function* breach(battle: Battle, hole: readonly Point[], by: Figure): Flow {
  const built = new Set(battle.board.solids.flatMap(({ piece, rules }) => (rules.built ? piece : [])));
  const pieces = battle.field.terrain.pieces.flatMap((piece) =>
    built.has(piece) ? carve(piece, hole, () => battle.newId('ruin')) : piece,
  );
  yield* reshape(battle, pieces, by);
}

const wallAt = (scene: Scene, point: Point): Laid | undefined =>
  minBy(
    scene.board.solids.filter(({ rules, shape }) => rules.built && shape.holds(point, INCH / 2)),
    ({ shape }) => shape.clearance(point),
  );

function* crumble(battle: Battle, { caster, target, at }: Cast): Flow {
  if (target !== caster) {
    battle.say(`The floor gives way under ${target.name}.`);
    const side = 2 * target.radius + INCH / 2;
    return yield* breach(battle, oblong(target.at, side, side), caster);
  }
  const wall = wallAt(battle, at);
  if (!wall) {
    battle.say('There is nothing built there to crumble.');
    return;
  }
  const outward = wall.shape.outward(at);
  const face = along(at, outward, -wall.shape.clearance(at));
  battle.say(`A gap opens in the ${wall.rules.name.toLowerCase()}.`);
  yield* breach(
    battle,
    oblong(along(face, outward, 10 - DOOR_DEPTH / 2), DOOR_DEPTH + 20, DOOR_WIDTH, outward),
    caster,
  );
}

/** Where friends on the ground meet a high, thin wall on the straight way to where they are going. */
function hindrances(scene: Scene, caster: Figure): Point[] {
  return [caster, ...scene.friendsOf(caster)].flatMap((friend) => {
    const { at } = friend;
    const near = scene.board.solids.filter(
      ({ rules, shape, height }) => rules.built && height > INCH && shape.holds(at, IN_THE_WAY),
    );
    const goal =
      near.length > 0 && at.z === 0 ? minBy(errandOf(scene, friend).goals, (to) => distance(to, at)) : undefined;
    if (!goal) return [];
    return near.flatMap(({ shape }) => {
      const [enter, leave] = shape.span(at, goal, 0) ?? [0, 1];
      const isThin = enter > 0 && leave < 1 && (leave - enter) * distance(at, goal) < DOOR_DEPTH;
      return isThin ? along(between(at, goal, enter), bearing(goal, at), 10) : [];
    });
  });
}

function worth(scene: Scene, { caster, target, at }: Intent): number {
  if (target !== caster) return hostility(caster, target) * importanceOf(scene, target) * (1 + fallDamage(target.at.z));
  const helped = [caster, ...scene.friendsOf(caster)].filter((friend) => distance(friend.at, at) < 1.5 * IN_THE_WAY);
  return helped.some((friend) => scene.treasureOf(friend)) ? 3.5 : Math.min(2, helped.length);
}

export const CRUMBLE: Workings = {
  casting: {
    picks: 'point',
    aim: () => ({ onTerrain: 'built' }),
    suits: (scene, caster, target) => target !== caster && scene.board.topAt(target.at)?.rules.built === true,
    will: true,
    effect: crumble,
    worth,
    tries: (scene, caster) => hindrances(scene, caster).slice(0, 4),
  },
};
