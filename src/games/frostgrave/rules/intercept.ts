import type { Flow } from '../../../kernel/flow';
import { fits } from '../geometry/placing';
import { bearing, distance, gap, INCH, ring, type Spot, touching } from '../geometry/point';
import { stretchesOf } from '../geometry/route';
import type { Tripwire } from '../model/hooks';
import type { Figure } from '../model/state';
import { confirm } from './asking';
import type { Battle } from './battle';
import { fightEdge } from './odds';
import type { Scene } from './scene';

const FORCING_RANGE = INCH;

/** Lets the cards of a figure that is about to be attacked or touched frighten the other off. */
export function* dares(battle: Battle, by: Figure, target: Figure, deed: 'attack' | 'contact'): Flow<boolean> {
  return !(yield* battle.open('threatened', target, { by, deed, refused: false })).refused;
}

/** Where an enemy steps to force combat. It neither climbs nor passes through a wall to get there. */
function meetingPlace(scene: Scene, enemy: Figure, mover: Figure): Spot | undefined {
  const { board } = scene;
  const { at, radius } = enemy;
  const gait = { radius, climb: 'normal', strides: true, ghosts: false } as const;
  const forbidden = scene.obstaclesTo(enemy);
  return ring(mover.at, mover.radius + radius + 2, 12, bearing(mover.at, at))
    .filter((point) => distance(point, at) <= 2 * FORCING_RANGE)
    .sort((a, b) => distance(a, at) - distance(b, at))
    .map((point) => board.spotAt(point))
    .find(
      (spot) =>
        fits(board, spot, radius, [...scene.others(enemy), ...forbidden]) &&
        touching({ at: spot, radius }, mover) &&
        (scene.is(enemy, 'ethereal') || stretchesOf(board, gait, at, spot)?.every(({ height }) => height === at.z)),
    );
}

function mayIntercept(scene: Scene, enemy: Figure, mover: Figure): boolean {
  return (
    !scene.foesOf(enemy).some((foe) => foe !== mover) &&
    !scene.is(enemy, 'aloof') &&
    !scene.bar(enemy, 'intercept') &&
    !scene.bar(enemy, 'move') &&
    !scene.shield(mover, enemy, 'attack')
  );
}

function* intercept(battle: Battle, enemy: Figure, mover: Figure): Flow<boolean> {
  const place = battle.isHere(enemy) && gap(enemy, mover) <= 1.5 * FORCING_RANGE && meetingPlace(battle, enemy, mover);
  if (!place) return false;
  const advised =
    enemy.side === null ||
    (!battle.treasureOf(enemy) &&
      !battle.isCaster(enemy) &&
      fightEdge(battle, enemy, mover) > (battle.treasureOf(mover) ? -3 : -1));
  const prompt = `${mover.name} is moving within 1″ of ${enemy.name}. Force combat?`;
  const asking = { seat: enemy.side, topic: 'intercept', prompt, order: 'intercept' } as const;
  if (!(yield* confirm(asking, 'Force combat', advised, { figure: enemy.id, target: mover.id }))) return false;
  if (!(yield* dares(battle, enemy, mover, 'contact'))) return false;
  const path = [enemy.at, place];
  enemy.at = place;
  battle.emit(
    { type: 'moved', figure: enemy.id, path, how: 'forced' },
    `${enemy.name} forces combat on ${mover.name}.`,
  );
  return true;
}

/** All that could stop a figure's own move: enemies who can force combat, and what cards have laid. */
export function tripwiresFor(scene: Scene, mover: Figure, most = Number.POSITIVE_INFINITY): Tripwire[] {
  const enemies = scene.is(mover, 'aloof') ? [] : scene.enemiesOf(mover);
  const guards = enemies
    .filter((enemy) => gap(enemy, mover) <= most + FORCING_RANGE && mayIntercept(scene, enemy, mover))
    .map((enemy) => ({
      body: enemy,
      reach: FORCING_RANGE,
      danger: 2,
      warning: `${enemy.name} ${enemy.side === null ? 'will' : 'may'} force combat`,
      trip: (battle: Battle) => intercept(battle, enemy, mover),
    }));
  return [...guards, ...scene.gathered('tripwires', mover)];
}
