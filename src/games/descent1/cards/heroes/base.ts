import type { HeroCard } from '../../model/cards';
import { regainFatigue } from '../../rules/paying';
import { heal } from '../../rules/wounds';
import { plus } from '../offers';
import { hero } from './hero';

export const baseHeroes: readonly HeroCard[] = [
  hero('Andira Runehand', [12, 5, 1, 5], [0, 0, 3], [0, 0, 3], 3, {
    text: 'Her magic attacks on an adjacent enemy have Pierce 2.',
    hooks: {
      modify: {
        attack: (ranks, { figure, plan, target }, scene) =>
          plus(ranks, plan.type === 'magic' && !!target && scene.within(figure, target, 1), { pierce: 2 }),
      },
    },
  }),
  hero('Battlemage Jaes', [12, 4, 2, 4], [1, 0, 2], [1, 0, 2], 4, {
    text: 'Armor never bars his Runes.',
    hooks: { modify: { barsRunes: () => false } },
  }),
  hero('Ispher', [12, 4, 0, 5], [1, 2, 0], [1, 2, 0], 3, {
    text: 'Heals 1 wound as his turn starts.',
    immune: ['poison'],
    hooks: {
      on: {
        *turnStart(game, _, me) {
          heal(game, me, 1);
        },
      },
    },
  }),
  hero('Landrec the Wise', [12, 5, 0, 3], [0, 0, 3], [0, 1, 2], 2, { gives: { surges: 2 } }),
  hero('Mad Carthos', [8, 3, 1, 4], [0, 0, 3], [0, 0, 3], 2, { attacks: { magic: { damage: 2 } } }),
  hero('Mordrog', [16, 3, 2, 3], [3, 0, 0], [3, 0, 0], 4, {
    text: 'Regains 1 fatigue whenever he is wounded.',
    hooks: {
      on: {
        *wounded(game, _, me) {
          regainFatigue(game, me, 1);
        },
      },
    },
  }),
  hero('Sir Valadir', [16, 3, 1, 4], [2, 0, 1], [1, 1, 1], 3, { gives: { fatigueDice: 1 } }),
  hero('Varikas the Dead', [16, 4, 2, 3], [2, 0, 1], [2, 0, 1], 4, {
    text: 'Regains 1 fatigue as his turn starts.',
    hooks: {
      on: {
        *turnStart(game, _, me) {
          regainFatigue(game, me, 1);
        },
      },
    },
  }),
];
