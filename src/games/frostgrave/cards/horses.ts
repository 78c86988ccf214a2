import type { EffectCard, GearCard } from '../model/cards';
import { named } from './card';

export const horses: readonly GearCard[] = [
  {
    ...named('Horse'),
    kind: 'horse',
    needs: 'horses',
    price: 200,
    gives: { move: 2, fight: 1, shoot: -2 },
    tags: ['large', 'unburdened'],
    text: 'Its rider is a Large target, cannot climb, may stumble on rough ground, and carries treasure at full speed.',
  },
];

function training(name: string, price: number, text: string, more: Partial<EffectCard> = {}): EffectCard {
  return { ...named(name), kind: 'training', needs: 'horses', boon: true, fits: ['horse'], price, text, ...more };
}

export const trainings: readonly EffectCard[] = [
  training('Melee Training', 200, 'Enemies count one supporting figure fewer.'),
  training('Sure-footed', 250, '-2 on stumble rolls.'),
  training('Aggressive', 400, 'Ridden or not.', { gives: { fight: 1 } }),
  training('Loyal', 400, '+3 Will when it rolls for itself. If it is stolen, it finds its way home.'),
  training('Barding', 600, 'Ridden or not.', { gives: { armour: 2, move: -2 } }),
  training('Charger', 500, '+2 Fight for one attack in the activation in which it moves into combat.'),
];
