import { sumBy } from '../../../../kernel/lists';
import { within } from '../../geometry/point';
import { isScreened } from '../../geometry/sight';
import type { Intent, SpellCard } from '../../model/cards';
import type { Attack } from '../../model/hooks';
import type { Figure, Gear } from '../../model/state';
import { importanceOf } from '../../rules/odds';
import type { Scene } from '../../rules/scene';
import { shootAt, shootingWorth } from '../../rules/shots';
import { AT_AN_ENEMY, shot, volley } from './attacks';
import { WALL } from './barriers';
import { markTable, markTarget } from './marks';
import { hostility, isEnemy } from './reckoning';
import { spellsOf, type Workings } from './spell';
import { ELEMENTAL_HAMMER } from './weaponry';

const spell = spellsOf('elementalist');

const MOST_STORMS = 10;

const isStrung = (scene: Scene, gear: Gear): boolean => ['bow', 'crossbow'].includes(scene.gearCard(gear).make ?? '');

const CALL_STORM: Workings = {
  casting: {
    picks: 'nothing',
    barred: ({ field }) =>
      field.marks.filter(({ id }) => id === 'call-storm').length >= MOST_STORMS
        ? 'The storm can get no worse.'
        : undefined,
    effect: (battle, cast) => markTable(battle, cast),
    worth: (scene, { caster }) =>
      sumBy(scene.figures, (figure) =>
        figure.gear.some((gear) => !gear.spoiled && isStrung(scene, gear)) ? 1.2 * hostility(caster, figure) : 0,
      ),
  },
  lasting: {
    watch: {
      add: {
        attackRoll: ({ scene, attack: { kind, weapon } }) =>
          kind === 'shot' && weapon && isStrung(scene, weapon) ? -1 : 0,
      },
    },
  },
};

const DESTRUCTIVE_SPHERE: Workings = {
  casting: {
    picks: 'nothing',
    ...volley((scene, { caster }) =>
      scene
        .others(caster)
        .filter((figure) => within(caster, figure, 3))
        .map((target) => ({ kind: 'blast', by: caster, target, spell: 'destructive-sphere', bonus: 5 })),
    ),
  },
};

function ballAttacks(scene: Scene, { caster, target }: Intent): Attack[] {
  const ball: Attack = { kind: 'shot', by: caster, target, spell: 'elemental-ball', bonus: 5 };
  const near = scene.others(target).filter((figure) => within(target, figure, 1.5) && scene.sees(target, figure));
  return [ball, ...near.map((figure) => ({ ...ball, target: figure, from: target }))];
}

const ELEMENTAL_BALL: Workings = {
  casting: {
    ...AT_AN_ENEMY,
    range: 24,
    suits: (scene, caster, target) =>
      isEnemy(scene, caster, target) &&
      !isScreened(
        scene.others(caster).filter((figure) => figure !== target),
        caster,
        target,
      ),
    shot: 5,
    ...volley(ballAttacks),
  },
};

const ELEMENTAL_SHIELD: Workings = {
  casting: {
    picks: 'nothing',
    barred: (scene, caster) => scene.markOn(caster, 'elemental-shield') && `${caster.name} is already shielded.`,
    effect: (_, cast) => markTarget(cast, { count: 3 }),
    worth: (scene, { caster }) => 1.2 * importanceOf(scene, caster),
  },
  lasting: {
    boon: true,
    on: {
      *harming({ battle, figure, source, event: { harm } }) {
        const soaked = Math.min(harm.amount, source.count ?? 0);
        harm.amount -= soaked;
        source.count = (source.count ?? 0) - soaked;
        battle.say(`${figure.name}’s Elemental Shield soaks up ${soaked} damage.`);
        if (source.count === 0) yield* battle.unmark(figure, source);
      },
    },
  },
};

function scattered(scene: Scene, caster: Figure): Attack[] {
  return scene
    .enemiesOf(caster)
    .filter((enemy) => within(caster, enemy, 12) && scene.sees(caster, enemy) && !scene.shield(enemy, caster, 'spell'))
    .map((target) => ({ kind: 'shot', by: caster, target, spell: 'scatter-shot', bonus: 0 }));
}

const SCATTER_SHOT: Workings = {
  casting: {
    picks: 'nothing',
    attacks: (scene, { caster }) => scattered(scene, caster),
    *effect(battle, { caster }) {
      for (const attack of scattered(battle, caster)) if (battle.isHere(attack.target)) yield* shootAt(battle, attack);
    },
    worth: (scene, { caster }) =>
      sumBy(scattered(scene, caster), (attack) => shootingWorth(scene, caster.side, attack)),
  },
};

export const elementalist: readonly SpellCard[] = [
  spell(
    'Call Storm',
    12,
    'area',
    'Bows and crossbows shoot at -1 for the rest of the game. It stacks, as far as -10.',
    CALL_STORM,
  ),
  spell('Destructive Sphere', 12, 'area', 'A +5 attack on every other figure within 3".', DESTRUCTIVE_SPHERE),
  spell(
    'Elemental Ball',
    12,
    'sight',
    'A +5 shot at an unscreened enemy within 24", and at everyone within 1½" of it.',
    ELEMENTAL_BALL,
  ),
  spell('Elemental Bolt', 12, 'sight', 'A +8 shot.', shot('elemental-bolt', 8)),
  spell('Elemental Hammer', 10, 'sight', "One weapon's next hit that deals damage deals 5 more.", ELEMENTAL_HAMMER),
  spell('Elemental Shield', 10, 'self', 'Soaks up the next 3 damage, whatever its cause.', ELEMENTAL_SHIELD),
  spell('Scatter Shot', 12, 'area', 'A +0 shot at every enemy and creature in sight within 12".', SCATTER_SHOT),
  spell(
    'Wall',
    10,
    'sight',
    'Raises a wall 6" long and 3" high on the ground within 6". From the next turn on, it falls on 17+ as each turn ends.',
    WALL,
  ),
];
