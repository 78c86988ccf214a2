import { maxBy, minBy } from '../../../kernel/lists';
import { type Body, distance, gap, INCH, type Point } from '../geometry/point';
import type { Figure } from '../model/state';
import { cardOf } from '../rules/battle-phase';
import { fightEdge } from '../rules/odds';
import type { Planner } from '../rules/routes';
import type { Scene } from '../rules/scene';
import { missilesOf } from '../rules/shooting';
import { statOf } from '../rules/stats';
import { cannotCarry } from '../rules/treasure';

const rides = (scene: Scene, { gear }: Figure): boolean => gear.some((item) => scene.gearCard(item).kind === 'horse');

export const fightsFromAfar = (scene: Scene, figure: Figure): boolean =>
  scene.isCaster(figure) || missilesOf(scene, figure).some((gear) => (scene.gearCard(gear).missile?.range ?? 0) > 10);

/** In turns: how loath a warband is to send this figure for treasure. */
function reluctance(scene: Scene, figure: Figure): number {
  const rank = { wizard: 7, apprentice: 4, captain: 1, soldier: 0, creature: 0 }[figure.role];
  return (
    rank + (fightsFromAfar(scene, figure) ? 1 : 0) + (rides(scene, figure) ? 2 : 0) + (scene.inCombat(figure) ? 2 : 0)
  );
}

/** The treasure, hatch or door that a figure is sent for. The quickest pairs of figure and prize are matched first. */
export function prizeFor(scene: Scene, figure: Figure): Body | undefined {
  const { fakes } = scene.field;
  const alone = cardOf(scene).alone;
  const treasures = scene.looseTreasures.filter(
    (token) => token.id !== fakes[figure.side ?? ''] && (!alone || gap(figure, token) < 4 * INCH),
  );
  const prizes = [...treasures, ...(cardOf(scene).goals?.(scene) ?? [])];
  const runners = [figure, ...scene.friendsOf(figure)].filter(
    (runner) =>
      !scene.is(runner, 'animal') && !scene.treasureOf(runner) && (!cannotCarry(scene, runner) || rides(scene, runner)),
  );
  const pairs = runners.flatMap((runner) => {
    const pace = Math.max(1, statOf(scene, runner, 'move')) * 1.5 * INCH;
    const delay = reluctance(scene, runner);
    return prizes.map((prize) => ({
      runner,
      prize,
      turns: delay + (gap(runner, prize) + 2 * Math.abs(prize.at.z - runner.at.z)) / pace,
    }));
  });
  const taken = new Set<Body>();
  for (const { runner, prize } of pairs.sort((a, b) => a.turns - b.turns)) {
    if (taken.has(runner) || taken.has(prize)) continue;
    // A spellcaster has better things to do while there are soldiers to come back for it.
    const isSpared =
      scene.isCaster(runner) &&
      gap(runner, prize) > 3 * INCH &&
      runners.filter((other) => !scene.isCaster(other)).length > 1;
    if (isSpared) continue;
    if (runner === figure) return prize;
    taken.add(runner).add(prize);
  }
  return undefined;
}

/** The enemy that a figure with no prize goes after: a near one, a weak one, and above all one with treasure. */
export function preyFor(scene: Scene, figure: Figure): Figure | undefined {
  const near = scene
    .enemiesOf(figure)
    .filter(
      (enemy) => !scene.shield(enemy, figure, 'attack') && (!scene.is(enemy, 'bystander') || scene.treasureOf(enemy)),
    )
    .map((enemy) => ({
      enemy,
      away: gap(figure, enemy) / INCH - (scene.treasureOf(enemy) ? 9 : 0) + (enemy.side === null ? 5 : 0),
    }))
    .sort((a, b) => a.away - b.away)
    .slice(0, 3);
  return maxBy(near, ({ enemy, away }) => fightEdge(scene, figure, enemy) - away)?.enemy;
}

/** The place on an edge that is quickest and safest to get to. */
export function wayOut(scene: Scene, figure: Figure, planner: Planner): Point | undefined {
  const enemies = scene.enemiesOf(figure);
  const risk = (point: Point): number => enemies.filter(({ at }) => distance(at, point) < 8 * INCH).length * 2 * INCH;
  const doors = planner.exits.flatMap(
    (edge) =>
      planner.placesOn(edge).find((point) => !planner.endFault(point) && scene.board.spotAt(point).z === 0) ?? [],
  );
  const near = doors.sort((a, b) => distance(a, figure.at) + risk(a) - distance(b, figure.at) - risk(b)).slice(0, 2);
  return minBy(near, (point) => (planner.cheapest(point)?.cost ?? Number.POSITIVE_INFINITY) + risk(point));
}
