import type { EffectCard, GearCard, Make, Melee, Missile } from '../model/cards';
import { named } from './card';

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
  };
}

export const firearms: readonly GearCard[] = [
  gun('Pistol', 'pistol', 50, { grip: 'sidearm', damage: -1 }, { range: 10 }, 'In a fight it serves as a dagger.'),
  gun('Musket', 'musket', 100, { grip: 'two-handed', damage: 0 }, { range: 24 }, 'One to a figure, and no shield.'),
  gun('Blunderbuss', 'blunderbuss', 100, { grip: 'makeshift', damage: -1 }, { range: 14, spread: 1 }, 'No shield.'),
];

const ANY_GUN = ['pistol', 'musket', 'blunderbuss'];

function upgrade(name: string, price: number, text: string, fits = ANY_GUN): EffectCard {
  return { ...named(name), kind: 'upgrade', needs: 'blackPowder', boon: true, price, fits, text };
}

export const gunUpgrades: readonly EffectCard[] = [
  upgrade(
    'Double-barrelled',
    400,
    'Holds two shots, each fired and reloaded by an action of its own. +2 on misfire rolls.',
  ),
  upgrade('Axe-gun', 250, 'In a fight it serves as a hand weapon.', ['pistol', 'blunderbuss']),
  upgrade('Superior craftsmanship', 300, '-1 on misfire rolls.'),
  upgrade('Silver bullets', 250, 'Against werewolves and vampires its shots are magic, and deal 2 more damage.'),
];
