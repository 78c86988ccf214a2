import { gap, INCH, touching } from '../geometry/point';
import { endOf, type Route } from '../geometry/route';
import type { Offer } from '../model/hooks';
import type { Activation, Figure } from '../model/state';
import { routeAt } from './aiming';
import { armsChoices, armsOf } from './arms';
import { castOffers } from './casting';
import { fightOffers } from './fighting';
import { leave, move } from './moving';
import { allowanceOf, Planner } from './routes';
import type { Scene } from './scene';
import { reloadOffers, shootOffers } from './shooting';
import { treasureOffers } from './treasure';

const WAYS = { walk: ['move', 'Move'], toward: ['toward', 'Head for a spot'], jump: ['jump', 'Jump'] } as const;

function moveOffers(scene: Scene, figure: Figure): Offer[] {
  const allowance = allowanceOf(scene, figure);
  const barred =
    scene.combatBar(figure) ??
    scene.bar(figure, 'move') ??
    (allowance === 0 ? `${figure.name} has no Move.` : undefined);
  const action = { type: 'move', figure: figure.id } as const;
  if (barred) return [{ key: 'move', label: 'Move', action, cost: 'move', barred, run: () => undefined }];

  const planner = new Planner(scene, figure);
  const mayJump =
    !scene.bar(figure, 'jump') &&
    (figure.at.z > 0 || scene.board.roughs.some(({ shape }) => shape.holds(figure.at, allowance)));
  const aimed = (mayJump ? (['walk', 'toward', 'jump'] as const) : (['walk', 'toward'] as const)).map((by): Offer => {
    const travel = { figure: figure.id, allowance, by };
    return {
      key: WAYS[by][0],
      label: WAYS[by][1],
      action: { ...action, aim: { travel } },
      cost: 'move',
      run: (battle, point) =>
        move(battle, figure, routeAt(battle, travel, point) as Route, by === 'jump' ? by : 'walk'),
    };
  });
  const fixed = (key: string, label: string, route: Route | undefined, more: Partial<Offer['action']>): Offer[] =>
    route
      ? [
          {
            key,
            label,
            action: { ...action, at: endOf(route), ...more },
            cost: 'move',
            run: (battle) => (more.leaves ? leave : move)(battle, figure, route),
          },
        ]
      : [];
  const engage = scene
    .enemiesOf(figure)
    .filter((enemy) => gap(figure, enemy) <= allowance + INCH && !scene.shield(enemy, figure, 'attack'))
    .flatMap((enemy) =>
      fixed(`engage:${enemy.id}`, `Move into combat with ${enemy.name}`, planner.intoContact(enemy, allowance), {
        target: enemy.id,
      }),
    );
  const fetch = scene.looseTreasures
    .filter((treasure) => !touching(figure, treasure))
    .flatMap((treasure) =>
      fixed(`fetch:${treasure.id}`, 'Move to the treasure', planner.intoContact(treasure, allowance), {
        target: treasure.id,
      }),
    );
  const exit = scene.bar(figure, 'leave') ? undefined : planner.offTable(allowance);
  const label = scene.treasureOf(figure) ? 'Carry the treasure off the table' : 'Leave the table for good';
  return [...aimed, ...engage, ...fetch, ...fixed('leave', label, exit, { leaves: true })];
}

function wieldOffers(scene: Scene, figure: Figure): Offer[] {
  const held = armsOf(scene, figure);
  return armsChoices(scene, figure).flatMap(({ weapon, name, fight, damage, wards }) => {
    // A weapon that is worse in every way is not worth a button.
    const special = wards || (weapon && (scene.gearCard(weapon).enchanted || weapon.wielded === false));
    if (!weapon || weapon.id === held.weapon?.id || (fight <= held.fight && damage <= held.damage && !special))
      return [];
    return {
      key: `wield:${weapon.key}`,
      label: `Fight with the ${name.toLowerCase()}`,
      action: { type: 'use', figure: figure.id, gear: weapon.key },
      cost: 'free',
      run(battle) {
        if (held.weapon) held.weapon.wielded = false;
        weapon.wielded = true;
        battle.say(`${figure.name} takes up the ${name.toLowerCase()}.`);
      },
    };
  });
}

/** Of two actions one must be a move, or stand in for one. A figure with one action may spend it on anything. */
export function hasDeedLeft({ actions, spent, deeds }: Activation): boolean {
  return spent < actions && deeds < Math.max(1, actions - 1);
}

/** All that a figure can do now besides its plain moves, and what it might look for but cannot. */
export function deedsFor(scene: Scene, figure: Figure, activation: Activation, movesOnly = false): Offer[] {
  const mayAct = !movesOnly && hasDeedLeft(activation);
  const deeds = mayAct
    ? [fightOffers, shootOffers, castOffers, treasureOffers].flatMap((offersOf) => offersOf(scene, figure))
    : [];
  const others = [...reloadOffers(scene, figure), ...wieldOffers(scene, figure), ...scene.gathered('offers', figure)];
  return [...deeds, ...others.filter(({ cost }) => mayAct || cost !== 'action')];
}

/** The same, with its moves. In a group's first half it may only move. */
export function offersFor(scene: Scene, figure: Figure, activation: Activation, movesOnly = false): Offer[] {
  return [...moveOffers(scene, figure), ...deedsFor(scene, figure, activation, movesOnly)];
}
