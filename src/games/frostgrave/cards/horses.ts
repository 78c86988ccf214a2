import type { EffectCard, GearCard } from '../model/cards';
import { named } from './card';
import { effectsOf, HORNS, TWO_HEADS } from './effect';
import { bolt, seizeOffers, stumble, throwRider } from './horse-mishaps';
import { dismountOffers, horseGearOf, horseOffers, horseUnder, unseat } from './riding';

export const horses: readonly GearCard[] = [
  {
    ...named('Horse'),
    kind: 'horse',
    needs: 'horses',
    price: 200,
    gives: { move: 2, fight: 1, shoot: -2 },
    tags: ['large', 'unburdened'],
    text: 'Its rider is a Large target, cannot climb, may stumble on rough ground, and carries treasure at full speed.',
    offers: dismountOffers,
    bars({ figure, deed }) {
      if (deed === 'climb') return 'A rider cannot climb.';
      return deed === 'lift' ? `${figure.name} must dismount to pick up treasure.` : undefined;
    },
    watch: { offers: seizeOffers },
    on: {
      moved: ({ battle, figure, source, event }) => stumble(battle, figure, source, event),
      departed({ battle, figure, source, event }) {
        if (event.fate === 'fell') unseat(battle, figure, horseUnder(battle, figure, source));
      },
    },
  },
];

function training(name: string, price: number, text: string, more: Partial<EffectCard> = {}): EffectCard {
  return { ...named(name), kind: 'training', needs: 'horses', boon: true, fits: ['horse'], price, text, ...more };
}

export const trainings: readonly EffectCard[] = [
  training('Melee Training', 200, 'Enemies count one supporting figure fewer.', TWO_HEADS),
  training('Sure-footed', 250, '-2 on stumble rolls.', { mishap: -2 }),
  training('Aggressive', 400, 'Ridden or not.', { gives: { fight: 1 } }),
  training('Loyal', 400, '+3 Will when it rolls for itself. If it is stolen, it finds its way home.', {
    add: { stat: ({ figure, stat }) => (stat === 'will' && horseGearOf(figure)?.idle ? 3 : 0) },
  }),
  training('Barding', 600, 'Ridden or not.', { gives: { armour: 2, move: -2 } }),
  training('Charger', 500, '+2 Fight for one attack in the activation in which it moves into combat.', HORNS),
];

export const unridden: EffectCard = effectsOf('condition')(
  'Unridden',
  'It waits where it was left, and anyone who touches it can mount it. Once its rider has fallen, it runs for home.',
  {
    tags: ['aloof', 'bystander', 'unburdened'],
    bars({ scene, figure, deed }) {
      if (deed === 'climb') return 'A horse cannot climb.';
      return deed === 'activate' && !scene.isControlled(figure) ? 'Nobody is riding it.' : undefined;
    },
    watch: { offers: horseOffers },
    on: { seized: ({ battle, figure }) => throwRider(battle, figure) },
    at: { creaturesActed: ({ battle, holder, source }) => holder && bolt(battle, holder, source.by) },
  },
);
