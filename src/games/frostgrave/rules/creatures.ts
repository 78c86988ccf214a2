import type { Flow } from '../../../kernel/flow';
import { minBy } from '../../../kernel/lists';
import { slide } from '../geometry/placing';
import { bearing, distance, gap, INCH, type Point, touching } from '../geometry/point';
import { cutShort, type Route, stretchesOf } from '../geometry/route';
import type { Activation, Figure, Phase } from '../model/state';
import { beginActivation, endActivation, pay } from './activation';
import type { Battle } from './battle';
import { randomDirection } from './dice';
import { fight } from './fighting';
import { move } from './moving';
import { hasDeedLeft } from './offers';
import { allowanceOf, Planner } from './routes';
import type { Scene } from './scene';

const SIGHT = 10 * INCH;

/** The closest figure of any warband that it can see within 10 inches, unless a card names another. */
export function quarryOf(scene: Scene, creature: Figure): Figure | undefined {
  const named = scene.answers(creature, ({ quarry }) => quarry, {}).find(({ answer }) => answer)?.answer;
  const seen = (enemy: Figure): boolean =>
    gap(creature, enemy) <= SIGHT && !scene.shield(enemy, creature, 'attack') && scene.sees(creature, enemy);
  return named ?? minBy(scene.enemiesOf(creature).filter(seen), (enemy) => gap(creature, enemy));
}

/** A move in a straight line that stops at the first obstacle, and at the brink of any drop. */
export function straightOn(scene: Scene, figure: Figure, angle: number, allowance: number): Route | undefined {
  const planner = new Planner(scene, figure);
  const blockers = [...scene.others(figure), ...scene.obstaclesTo(figure)];
  const clears = planner.gait.ghosts ? Number.POSITIVE_INFINITY : 0;
  const stop = slide(scene.board, figure, angle, allowance, blockers, { clears });
  if (planner.gait.ghosts) return planner.to(stop, allowance);
  const way = stretchesOf(scene.board, planner.gait, figure.at, stop) ?? [];
  const drop = way.findIndex(({ height }) => height !== figure.at.z);
  return cutShort(planner.gait, figure.at, drop < 0 ? way : way.slice(0, drop), allowance, (at) =>
    planner.canStand(at),
  );
}

/** The route that brings a figure into contact with another, or else as near as it can get. */
export function pursuit(scene: Scene, figure: Figure, quarry: Figure, allowance: number): Route | undefined {
  const planner = new Planner(scene, figure);
  const goals: Point[] = [...planner.placesTouching(quarry).slice(0, 1), quarry.at];
  let route = planner.intoContact(quarry, allowance);
  for (const goal of goals) route ??= distance(goal, figure.at) > 0 ? planner.toward(goal, allowance) : undefined;
  return route ?? straightOn(scene, figure, bearing(figure.at, quarry.at), allowance);
}

/** One action of an uncontrolled creature. Says whether it has more to do. `heading` is shared by a pack. */
function* act(battle: Battle, creature: Figure, activation: Activation, heading: { angle?: number }): Flow<boolean> {
  const engaged = battle.foesOf(creature);
  const quarry = engaged.length > 0 ? undefined : quarryOf(battle, creature);
  // What it hunts may be something that is never in combat, but can be fought.
  const foes = quarry && touching(creature, quarry) ? [quarry] : engaged;
  if (foes.length > 0) {
    const prey = minBy(
      foes.filter((foe) => !battle.shield(foe, creature, 'attack')),
      ({ health }) => health,
    );
    if (!prey || !hasDeedLeft(activation) || battle.bar(creature, 'fight')) return false;
    yield* fight(battle, creature, prey);
    pay(activation, 'action');
    return true;
  }
  if (battle.bar(creature, 'move') || (!quarry && activation.spent > 0)) return false;
  const allowance = allowanceOf(battle, creature);
  if (!quarry) heading.angle ??= yield* randomDirection();
  const route = quarry
    ? pursuit(battle, creature, quarry, allowance)
    : straightOn(battle, creature, heading.angle ?? 0, allowance);
  if (route) yield* move(battle, creature, route);
  pay(activation, 'move');
  return true;
}

const isWaiting = (scene: Scene, figure: Figure): boolean =>
  figure.side === null && !figure.activated && !scene.bar(figure, 'activate');

/** Pack hunters of a kind that touch each other act as one. */
function packOf(scene: Scene, creature: Figure): Figure[] {
  const pack = new Set([creature]);
  if (!scene.is(creature, 'pack-hunter')) return [creature];
  for (const member of pack)
    for (const other of scene.figures)
      if (other.profile === creature.profile && isWaiting(scene, other) && touching(member, other)) pack.add(other);
  return [...pack];
}

export function* activateCreature(battle: Battle, creature: Figure): Flow {
  const pack = packOf(battle, creature);
  const busy = new Map<Figure, Activation>();
  for (const member of pack) {
    const activation = yield* beginActivation(battle, member);
    let own: Flow | undefined;
    for (const { hooks, source, holder } of activation.actions > 0 && battle.isHere(member)
      ? battle.listeners(member)
      : [])
      own ??= hooks.behaviour?.({ battle, figure: member, source: source as never, holder });
    if (own) yield* own;
    else busy.set(member, activation);
  }
  const heading = {};
  while (busy.size > 0)
    for (const [member, activation] of busy) {
      const able = battle.isHere(member) && member.side === null && activation.spent < activation.actions;
      if (!able || !(yield* act(battle, member, activation, heading))) busy.delete(member);
    }
  for (const member of pack) yield* endActivation(battle, member);
}

/** The creature phase: one creature, or one pack, a step. */
export function* runCreatures(battle: Battle, phase: Phase): Flow {
  battle.field.stage = 'creature';
  const creature = battle.figures.find((figure) => isWaiting(battle, figure));
  if (creature) return yield* activateCreature(battle, creature);
  battle.finish(phase);
  yield* battle.announce('creaturesActed', {});
}
