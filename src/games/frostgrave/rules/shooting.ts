import type { Flow } from '../../../kernel/flow';
import { must, removeOne, sumBy, unique } from '../../../kernel/lists';
import { dot, gap, INCH, type Spot, shortBy, within } from '../geometry/point';
import { shelterOf } from '../geometry/sight';
import type { Attack, Offer } from '../model/hooks';
import type { Figure, Gear } from '../model/state';
import { barrelsOf } from './arms';
import type { Battle } from './battle';
import { chanceToReach } from './chances';
import { arithmetic, passed, statRoll } from './dice';
import { dares } from './intercept';
import { shotOdds, shotWorth } from './odds';
import { type Scene, total } from './scene';
import { shootAt, shootingWorth, strike } from './shots';
import { rollParts } from './stats';

/** The Shoot roll that puts an arrow on a spot. */
const SPOT_NUMBER = 10;

/** Why a figure cannot do something that takes a free hand and a moment's peace. */
export function busy(scene: Scene, figure: Figure, deed: 'shoot' | 'cast' | 'use'): string | undefined {
  return scene.combatBar(figure) ?? scene.bar(figure, deed);
}

/** Why a target is out of range or out of sight. */
export function outOfShot(scene: Scene, shooter: Figure, target: Figure, range: number): string | undefined {
  const over = gap(shooter, target) - range * INCH;
  if (over > 0) return `${target.name} is out of range: ${shortBy(over)}.`;
  return scene.sees(shooter, target) ? undefined : `${shooter.name} cannot see ${target.name}.`;
}

export const isReady = (gear: Gear): boolean => gear.loaded !== 0 && !gear.fouled;

export function missilesOf(scene: Scene, figure: Figure): Gear[] {
  return figure.gear.filter((gear) => !gear.spoiled && scene.gearCard(gear).missile);
}

/** The kinds of magic arrow that a figure has, loose or in a quiver. */
export function arrowsOf(scene: Scene, { gear }: Figure): string[] {
  return unique(gear.flatMap((item) => (scene.gearCard(item).kind === 'arrow' ? item.id : (item.arrows ?? []))));
}

function loose(figure: Figure, weapon: Gear, arrow: string | undefined): void {
  if (weapon.loaded) weapon.loaded--;
  const single = figure.gear.find(({ id }) => id === arrow);
  if (single) removeOne(figure.gear, single);
  else if (arrow) figure.gear.some(({ arrows = [] }) => removeOne(arrows, arrow));
}

export function caughtBySpread(scene: Scene, { by, target, weapon }: Attack): Figure[] {
  const spread = weapon && scene.gearCard(weapon).missile?.spread;
  return spread ? scene.others(target).filter((other) => other !== by && within(target, other, spread)) : [];
}

/** A shooting action with a weapon. It is not made if the target frightens the shooter off. */
export function* shoot(battle: Battle, by: Figure, weapon: Gear, target: Figure, arrow?: string): Flow<boolean> {
  if (!(yield* dares(battle, by, target, 'attack'))) return false;
  loose(by, weapon, arrow);
  const attack: Attack = { kind: 'shot', by, target, weapon, arrow };
  const near = caughtBySpread(battle, attack);
  // A spread catches everyone near its target anyway, so it has no need to pick a victim.
  const first = yield* (battle.gearCard(weapon).missile?.spread ? strike : shootAt)(battle, attack);
  const rolls = [first.roll];
  for (const other of first.lost ? [] : near)
    if (battle.isHere(other)) rolls.push((yield* strike(battle, { ...attack, target: other, extra: true })).roll);
  yield* battle.open('shot', by, { weapon, rolls });
  return true;
}

function weaponWorth(scene: Scene, by: Figure, attack: Attack): number {
  const near = caughtBySpread(scene, attack);
  const plain =
    near.length > 0
      ? sumBy([attack.target, ...near], (target) => shotWorth(scene, by.side, { ...attack, target }))
      : shootingWorth(scene, by.side, attack);
  if (!attack.arrow) return plain;
  const arrow = scene.gearCard({ id: attack.arrow });
  // An arrow is gone once it is shot, so it must do clearly better than a plain one, unless it is only lent.
  const thrift = by.gear.some(({ issued, arrows }) => issued && arrows) ? 0.08 : 0.3;
  return plain + shotOdds(scene, attack).hit * (arrow.worth?.(scene, by, attack.target) ?? 0) - thrift;
}

function spotOffer(scene: Scene, figure: Figure, weapon: Gear, arrow: string): Offer {
  const card = scene.gearCard({ id: arrow });
  const rule = must(card.atSpot, 'an arrow for a spot');
  const most = must(scene.gearCard(weapon).missile, 'a missile weapon').range * INCH;
  const ranges = [{ from: figure.at, radius: figure.radius, most, of: figure.name }];
  const inTheWay = (at: Spot): { name: string; amount: number }[] => {
    const { intervening } = shelterOf(scene.board, scene.others(figure), figure, dot(at));
    return intervening > 0 ? [{ name: 'in the way', amount: -intervening }] : [];
  };
  return {
    key: `shoot:${weapon.key}:${arrow}`,
    label: card.name,
    action: {
      type: 'shoot',
      figure: figure.id,
      gear: weapon.key,
      arrow,
      aim: { ...rule.aim, ranges, seenBy: { figure: figure.id } },
    },
    cost: 'action',
    *run(battle, point) {
      const at = battle.board.spotAt(point);
      loose(figure, weapon, arrow);
      const roll = yield* statRoll(battle, figure, 'shoot', SPOT_NUMBER, { parts: inTheWay(at) });
      battle.say(
        `${figure.name}’s ${card.name} ${passed(roll) ? 'finds its mark' : 'goes wide'}.`,
        `${arithmetic(roll)}, against ${SPOT_NUMBER}`,
      );
      if (passed(roll)) yield* rule.effect(battle, figure, at);
    },
    worth(point) {
      const at = scene.board.spotAt(must(point, 'a point'));
      return (
        chanceToReach(SPOT_NUMBER, total([...rollParts(scene, figure, 'shoot'), ...inTheWay(at)])) *
        rule.worth(scene, figure, at)
      );
    },
    tries: () => rule.tries(scene, figure),
  };
}

function shotsWith(scene: Scene, figure: Figure, weapon: Gear): Offer[] {
  const { name, make, missile } = scene.gearCard(weapon);
  const arrows = make === 'bow' ? arrowsOf(scene, figure) : [];
  const isForSpot = (id: string): boolean => scene.gearCard({ id }).atSpot !== undefined;
  const atFigures = scene.enemiesOf(figure).flatMap((target) => {
    const barred = outOfShot(scene, figure, target, missile?.range ?? 0) ?? scene.shield(target, figure, 'attack');
    return [undefined, ...(barred ? [] : arrows.filter((id) => !isForSpot(id)))].map(
      (arrow): Offer => ({
        key: ['shoot', weapon.key, ...(arrow ? [arrow] : []), target.id].join(':'),
        label: `${arrow ? scene.gearCard({ id: arrow }).name : name} at ${target.name}`,
        action: { type: 'shoot', figure: figure.id, target: target.id, gear: weapon.key, ...(arrow && { arrow }) },
        cost: 'action',
        barred,
        run: (battle) => shoot(battle, figure, weapon, target, arrow),
        worth: () => weaponWorth(scene, figure, { kind: 'shot', by: figure, target, weapon, arrow }),
      }),
    );
  });
  return [...atFigures, ...arrows.filter(isForSpot).map((arrow) => spotOffer(scene, figure, weapon, arrow))];
}

/** Shots with each weapon that is ready. Of several alike, the first is used. */
export function shootOffers(scene: Scene, figure: Figure): Offer[] {
  const weapons = missilesOf(scene, figure);
  const isAlike = (a: Gear, b: Gear): boolean =>
    a.id === b.id && !a.upgrades && !b.upgrades && isReady(a) === isReady(b);
  return weapons
    .filter((weapon, index) => !weapons.slice(0, index).some((earlier) => isAlike(earlier, weapon)))
    .flatMap((weapon) => {
      const { name } = scene.gearCard(weapon);
      const barred =
        busy(scene, figure, 'shoot') ?? (isReady(weapon) ? undefined : `The ${name.toLowerCase()} is not loaded.`);
      if (!barred) return shotsWith(scene, figure, weapon);
      const action = { type: 'shoot', figure: figure.id, gear: weapon.key } as const;
      return { key: `shoot:${weapon.key}`, label: name, action, cost: 'action', barred, run: () => undefined };
    });
}

export function reloadOffers(scene: Scene, figure: Figure): Offer[] {
  const weapons = missilesOf(scene, figure);
  return weapons
    .filter((weapon) => weapon.fouled || (weapon.loaded !== undefined && weapon.loaded < barrelsOf(scene, weapon)))
    .map((weapon) => {
      const name = scene.gearCard(weapon).name.toLowerCase();
      const verb = weapon.fouled ? 'clean' : 'reload';
      return {
        key: `${verb}:${weapon.key}`,
        label: `${weapon.fouled ? 'Clean' : 'Reload'} the ${name}`,
        action: { type: 'use', figure: figure.id, gear: weapon.key },
        cost: weapon.fouled ? 'action' : 'stand-in',
        barred: scene.combatBar(figure),
        run(battle) {
          battle.say(`${figure.name} ${verb}s the ${name}.`);
          if (weapon.fouled) delete weapon.fouled;
          else weapon.loaded = (weapon.loaded ?? 0) + 1;
        },
        worth: () => (weapons.some(isReady) ? 0.3 : 1.2),
      };
    });
}
