import type { Flow } from '../../../../kernel/flow';
import { sumBy } from '../../../../kernel/lists';
import { INCH } from '../../geometry/point';
import type { Casting, Intent } from '../../model/cards';
import type { Attack } from '../../model/hooks';
import type { Battle } from '../../rules/battle';
import { shotWorth } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { type Burst, burst, burstAttacks, burstWorth, shootAt, shootingWorth, strike } from '../../rules/shots';
import { crowds, isEnemy } from './reckoning';
import type { Workings } from './spell';

export const AT_AN_ENEMY = { picks: 'figure', suits: isEnemy, hostile: true } as const satisfies Partial<Casting>;

/** A shot at one enemy, with the spell's bonus in place of Shoot. */
export function shot(spell: string, bonus: number, more?: Partial<Attack>): Workings {
  const attackOf = ({ caster, target }: Intent): Attack => ({
    kind: 'shot',
    by: caster,
    target,
    spell,
    bonus,
    ...more,
  });
  return {
    casting: {
      ...AT_AN_ENEMY,
      shot: bonus,
      *effect(battle, cast) {
        yield* shootAt(battle, attackOf(cast));
      },
      worth: (scene, intent) => shootingWorth(scene, intent.caster.side, attackOf(intent)),
    },
  };
}

/** The effect and the worth of several attacks, which are all named before any is rolled. */
export function volley(
  attacksOf: (scene: Scene, intent: Intent) => Attack[],
): Pick<Casting, 'attacks' | 'effect' | 'worth'> {
  return {
    attacks: attacksOf,
    *effect(battle: Battle, cast): Flow {
      for (const attack of attacksOf(battle, cast)) if (battle.isHere(attack.target)) yield* strike(battle, attack);
    },
    worth: (scene, intent) => sumBy(attacksOf(scene, intent), (attack) => shotWorth(scene, intent.caster.side, attack)),
  };
}

const GRENADE_RANGE = 12;
const GRENADE_RADIUS = 1.5;

const grenadeOf = ({ caster, at }: Intent): Burst => ({
  by: caster,
  spell: 'grenade',
  bonus: 3,
  at,
  radius: GRENADE_RADIUS,
});

export const GRENADE: Workings = {
  casting: {
    picks: 'point',
    range: GRENADE_RANGE,
    aim: () => ({ blast: GRENADE_RADIUS * INCH }),
    shot: 3,
    attacks: (scene, intent) => burstAttacks(scene, grenadeOf(intent)),
    effect: (battle, cast) => burst(battle, grenadeOf(cast)),
    worth: (scene, intent) => burstWorth(scene, intent.caster.side, grenadeOf(intent)),
    tries: (scene, caster) => crowds(scene, caster, GRENADE_RANGE, GRENADE_RADIUS),
  },
};
