import type { GearCard } from '../model/cards';
import { named } from './card';

function arrow(name: string, price: number, text: string): GearCard {
  return { ...named(name), kind: 'arrow', price, text };
}

/** The magazine gives these no price. */
function trueArrow(bonus: number, price: number): GearCard {
  return {
    ...arrow(`Magic arrow (+${bonus} Shoot)`, price, `+${bonus} Shoot for its one shot.`),
    id: `arrow-shoot-${bonus}`,
    origin: 'house',
  };
}

export const arrows: readonly GearCard[] = [
  trueArrow(1, 30),
  trueArrow(3, 80),
  arrow('Arrow of Undead Slaying', 250, 'An undead creature that takes any damage from it is destroyed.'),
  arrow('Arrow of Force', 100, 'A hit throws the target 10" straight back, through figures but not through terrain.'),
  arrow('Arrow of Crumbling', 100, 'Shot at a spot. A Shoot roll of 10 works Crumble there.'),
  arrow('Explosive Arrow', 150, 'Shot at a spot. A Shoot roll of 10 sets off a Grenade there.'),
  arrow(
    'Webcaster Arrow',
    100,
    'A figure that it hits has no actions until it makes a Fight roll of 18 on activating.',
  ),
];
