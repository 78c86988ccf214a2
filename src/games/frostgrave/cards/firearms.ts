import { within } from '../geometry/point';
import type { EffectCard, GearCard, Make, Melee, Missile } from '../model/cards';
import type { Asked, Attack, Hooks } from '../model/hooks';
import type { Gear, Mark } from '../model/state';
import { encounter } from '../rules/spawn';
import { named } from './card';
import type { EffectRules } from './effect';
import { forbidsEncounters } from './laws';
import { misfire } from './misfires';

const LEAST_ARMOUR = 10;

const isFiredFrom = ({ kind, weapon }: Attack, key: string | undefined): boolean =>
  kind === 'shot' && weapon?.key === key;

const gunRules = (range: number): Hooks<Gear> => ({
  add: {
    piercing: ({ figure, source, attack, armour }) =>
      isFiredFrom(attack, source.key) && within(figure, attack.target, range / 2) && armour > LEAST_ARMOUR
        ? -Math.min(2, armour - LEAST_ARMOUR)
        : 0,
  },
  on: {
    shooting({ battle, figure, source, event }) {
      if (!isFiredFrom(event.attack, source.key) || event.attack.extra || event.roll.die !== 1) return undefined;
      event.lost = true;
      return misfire(battle, figure, source);
    },
    shot({ battle, source, event: { weapon, rolls } }) {
      if (weapon !== source || !rolls.some(({ die }) => die === 20) || forbidsEncounters(battle)) return undefined;
      battle.say('The report rolls far through the ruins.');
      return encounter(battle);
    },
  },
});

const POWDER =
  'Within half range the target has -2 Armour, but no less than 10. A natural 1 misfires, and a natural 20 draws a random encounter.';

function gun(
  name: string,
  make: Make,
  price: number,
  melee: Melee,
  reach: Pick<Missile, 'range' | 'spread'>,
  text: string,
): GearCard {
  return {
    ...named(name),
    kind: 'weapon',
    needs: 'blackPowder',
    price,
    make,
    melee,
    missile: { ...reach, damage: 2, shoot: -1, reloads: true },
    text: `${text} ${POWDER}`,
    ...gunRules(reach.range),
  };
}

export const firearms: readonly GearCard[] = [
  gun('Pistol', 'pistol', 50, { grip: 'sidearm', damage: -1 }, { range: 10 }, 'In a fight it serves as a dagger.'),
  gun('Musket', 'musket', 100, { grip: 'two-handed', damage: 0 }, { range: 24 }, 'One to a figure, and no shield.'),
  gun('Blunderbuss', 'blunderbuss', 100, { grip: 'makeshift', damage: -1 }, { range: 14, spread: 1 }, 'No shield.'),
];

const ANY_GUN = ['pistol', 'musket', 'blunderbuss'];

function upgrade(name: string, price: number, text: string, rules: EffectRules): EffectCard {
  return { ...named(name), kind: 'upgrade', needs: 'blackPowder', boon: true, price, fits: ANY_GUN, text, ...rules };
}

const silverTells = ({ scene, source, attack }: Asked<Mark> & { attack: Attack }): boolean =>
  isFiredFrom(attack, source.ref) && scene.is(attack.target, 'fears-silver');

export const gunUpgrades: readonly EffectCard[] = [
  upgrade(
    'Double-barrelled',
    400,
    'Holds two shots, each fired and reloaded by an action of its own. +2 on misfire rolls.',
    { barrels: 2, mishap: 2 },
  ),
  upgrade('Axe-gun', 250, 'In a fight it serves as a hand weapon.', {
    fits: ['pistol', 'blunderbuss'],
    melee: { grip: 'hand', damage: 0 },
  }),
  upgrade('Superior craftsmanship', 300, '-1 on misfire rolls.', { mishap: -1 }),
  upgrade('Silver bullets', 250, 'Against werewolves and vampires its shots are magic, and deal 2 more damage.', {
    magic: silverTells,
    add: { damage: (asked) => (silverTells(asked) ? 2 : 0) },
  }),
];
