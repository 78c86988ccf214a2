import { must } from '../../../../kernel/lists';
import type { Casting, Intent } from '../../model/cards';
import type { Figure, Gear, Mark } from '../../model/state';
import { armsOf } from '../../rules/arms';
import type { Scene } from '../../rules/scene';
import { markTarget } from './marks';
import { brawling, isEnemy, isFriend } from './reckoning';
import type { Workings } from './spell';

const HAMMER_DAMAGE = 5;
/** Follows a weapon's key in the `ref` of a mark that is on one missile for it. */
const MISSILE = '/missile';

type Variants = ReturnType<NonNullable<Casting['variants']>>;

const weaponsOf = (scene: Scene, { gear }: Figure): Gear[] =>
  gear.filter((item) => !item.spoiled && scene.gearCard(item).kind === 'weapon');

const variantOf = (scene: Scene, gear: Gear): Variants[number] => ({
  choice: gear.key,
  label: scene.gearCard(gear).name.toLowerCase(),
});

const bears = ({ marks }: Figure, spell: string, ref: string): boolean =>
  marks.some((mark) => mark.id === spell && mark.ref === ref);

const isMagicWeapon = (scene: Scene, owner: Figure, gear: Gear): boolean =>
  scene.gearCard(gear).enchanted === true || bears(owner, 'enchant-weapon', gear.key);

const weaponNamed = ({ target, choice }: Intent): Gear =>
  must(
    target.gear.find(({ key }) => key === choice.replace(MISSILE, '')),
    'the weapon',
  );

/** From 0 to 1: how much its owner will use a weapon. */
function useOf(scene: Scene, intent: Intent): number {
  const { target } = intent;
  const weapon = weaponNamed(intent);
  if (scene.is(target, 'bystander')) return 0;
  if (scene.gearCard(weapon).missile) return scene.isCaster(target) ? 0.2 : 0.9;
  return armsOf(scene, target).weapon === weapon ? brawling(scene, target) : 0;
}

export const DECAY: Workings = {
  casting: {
    picks: 'figure',
    suits: isEnemy,
    variants: (scene, _, target) =>
      weaponsOf(scene, target)
        .filter((gear) => !isMagicWeapon(scene, target, gear))
        .map((gear) => variantOf(scene, gear)),
    effect(battle, cast) {
      const weapon = weaponNamed(cast);
      weapon.spoiled = true;
      battle.say(`${cast.target.name}’s ${battle.gearCard(weapon).name.toLowerCase()} falls to pieces.`);
    },
    worth: (scene, intent) => 5 * useOf(scene, intent),
  },
};

export const ELEMENTAL_HAMMER: Workings = {
  casting: {
    picks: 'figure',
    suits: isFriend,
    variants: (scene, _, target) =>
      weaponsOf(scene, target)
        .filter(({ key }) => !bears(target, 'elemental-hammer', key))
        .map((gear) => variantOf(scene, gear)),
    effect: (_, cast) => markTarget(cast, { ref: cast.choice }),
    worth: (scene, intent) => 3.2 * useOf(scene, intent),
  },
  lasting: {
    boon: true,
    on: {
      *striking({ battle, figure, source, event }) {
        if (event.damage <= 0 || event.attack.weapon?.key !== source.ref) return;
        event.damage += HAMMER_DAMAGE;
        yield* battle.unmark(figure, source);
      },
    },
  },
};

function enchantments(scene: Scene, target: Figure, gear: Gear): Variants {
  const whole = variantOf(scene, gear);
  const missile = { choice: gear.key + MISSILE, label: `one missile for the ${whole.label}` };
  return [
    ...(isMagicWeapon(scene, target, gear) ? [] : [whole]),
    ...(scene.gearCard(gear).missile && !bears(target, 'enchant-weapon', missile.choice) ? [missile] : []),
  ];
}

const isOnMissileOf = ({ ref }: Mark, weapon: Gear | undefined): boolean =>
  weapon !== undefined && ref === weapon.key + MISSILE;

/** A gun is enchanted as a bow is, and so gains nothing as a club. */
const isOnBlade = (scene: Scene, { ref }: Mark, weapon: Gear | undefined): boolean =>
  weapon !== undefined && ref === weapon.key && !scene.gearCard(weapon).missile;

export const ENCHANT_WEAPON: Workings = {
  casting: {
    picks: 'figure',
    suits: isFriend,
    variants: (scene, _, target) => weaponsOf(scene, target).flatMap((gear) => enchantments(scene, target, gear)),
    effect: (_, cast) => markTarget(cast, { ref: cast.choice }),
    worth(scene, intent) {
      const isMissile = intent.choice.endsWith(MISSILE);
      const isMagic = isMissile || !scene.gearCard(weaponNamed(intent)).missile;
      const isNeeded = isMagic && scene.enemiesOf(intent.target).some((enemy) => scene.is(enemy, 'magic-only'));
      return useOf(scene, intent) * ((isMissile ? 0.4 : 2.2) + (isNeeded ? 3 : 0));
    },
  },
  lasting: {
    boon: true,
    add: {
      stat: ({ scene, figure, source, stat }) =>
        Number(stat === 'fight' && isOnBlade(scene, source, armsOf(scene, figure).weapon)),
      attackRoll: ({ source, attack: { kind, weapon } }) =>
        Number(kind === 'shot' && (source.ref === weapon?.key || isOnMissileOf(source, weapon))),
    },
    magic: ({ scene, source, attack: { kind, weapon } }) =>
      kind === 'fight' ? isOnBlade(scene, source, weapon) : isOnMissileOf(source, weapon),
    on: {
      shot: ({ battle, figure, source, event }) =>
        isOnMissileOf(source, event.weapon) ? battle.unmark(figure, source) : undefined,
    },
  },
};
