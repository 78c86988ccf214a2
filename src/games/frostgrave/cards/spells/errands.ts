import { minBy } from '../../../../kernel/lists';
import { along, type Body, bearing, distance, gap, INCH, type Point, type Spot } from '../../geometry/point';
import type { Figure } from '../../model/state';
import { cardOf } from '../../rules/battle-phase';
import type { Scene } from '../../rules/scene';
import { roomFor } from './reckoning';

// Where a figure would like a spell to move it, for bots and for suggestions.

/** Enemies further off than this many inches are no worry. */
const SAFE = 8;

/** The nearest point at which a body could leave the table. */
function exitFor(scene: Scene, { side, radius }: Figure, { x, y }: Point): Point {
  const { width, depth } = scene.field.terrain;
  const exits = { north: { x, y: 0 }, south: { x, y: depth }, west: { x: 0, y }, east: { x: width, y } };
  const own = scene.options.exits === 'own' ? scene.field.edges[side ?? ''] : undefined;
  const exit = own ? exits[own] : minBy(Object.values(exits), (point) => distance(point, { x, y }));
  return scene.board.keptOn(exit ?? { x, y }, radius);
}

/** The treasures that are not known to be false, and that no other friend is about to reach. */
function prizesFor(scene: Scene, figure: Figure, judge: Figure['side']): Body[] {
  if (scene.is(figure, 'animal', 'bystander') || cardOf(scene).alone) return [];
  const runners = scene.friendsOf(figure).filter((friend) => !scene.treasureOf(friend));
  return scene.looseTreasures.filter(
    (token) => token.id !== scene.field.fakes[judge ?? ''] && !runners.some((friend) => gap(friend, token) < 4 * INCH),
  );
}

export interface Errand {
  /** Where it would most like to be. */
  goals: Point[];
  /** What it gains by being at a spot instead, in points of an enemy's Health. */
  gain(at: Spot): number;
}

/**
 * A carrier wants the edge, a hurt or cornered spellcaster wants room, and anyone else wants a treasure.
 * Only what `judge` knows is used, so that advice to him gives away no rival's Fool's Gold.
 */
export function errandOf(scene: Scene, figure: Figure, judge = figure.side): Errand {
  const { radius } = figure;
  const safety = (at: Spot): number => Math.min(SAFE, roomFor(scene, figure, { at, radius }));
  const by = (goals: Point[], merit: (at: Spot) => number): Errand => {
    const now = merit(figure.at);
    return { goals, gain: (at) => merit(at) - now };
  };
  if (scene.treasureOf(figure))
    return by(
      [exitFor(scene, figure, figure.at)],
      (at) => (-0.7 * (distance(at, exitFor(scene, figure, at)) + 2 * at.z)) / INCH + 0.3 * safety(at),
    );
  if (scene.isCaster(figure) && safety(figure.at) < (figure.health <= 6 ? SAFE : 3))
    return by(
      [exitFor(scene, figure, figure.at), ...scene.friendsOf(figure).map(({ at }) => along(at, 0, 1.5 * INCH))],
      (at) => 0.8 * safety(at),
    );
  const prizes = figure.role === 'wizard' ? [] : prizesFor(scene, figure, judge);
  const caution = scene.isCaster(figure) ? 0.8 : 0;
  return by(
    prizes.map(({ at }) => along(at, bearing(at, figure.at), at.z > 0 ? 0 : radius)),
    (at) => -0.4 * Math.min(30, ...prizes.map((token) => gap({ at, radius }, token) / INCH)) + caution * safety(at),
  );
}
