import type { ItemCard } from '../../model/cards';
import type { Hero } from '../../model/state';
import { MOST_POWER_DICE, rollPowerDie } from '../../rules/dice';
import { addBoon, setPotion } from '../../rules/holdings';
import { regainFatigue } from '../../rules/paying';
import { turnOf } from '../../rules/phases';
import type { Scene } from '../../rules/scene';
import { armorOf, spareFatigue, woundsLeft } from '../../rules/stats';
import { heal } from '../../rules/wounds';
import { use } from '../offers';
import { deck } from './item';

const { item } = deck('potion');
const cost = 50;
const HEALING = 3;

const foesNear = (scene: Scene, hero: Hero): number =>
  scene.enemiesOf(hero).filter((enemy) => scene.within(hero, enemy, 6)).length;
const isHardPressed = (scene: Scene, hero: Hero): boolean =>
  !hero.potion && foesNear(scene, hero) >= 2 && woundsLeft(scene, hero) <= 8;

export const potions: readonly ItemCard[] = [
  item('potion', 'Healing Potion', {
    cost,
    text: 'Heal 3 wounds.',
    potion: {
      advised: (scene, hero) => hero.wounds >= HEALING && woundsLeft(scene, hero) <= 9,
      *drink(game, hero) {
        heal(game, hero, HEALING);
      },
    },
  }),
  item('potion', 'Vitality Potion', {
    cost,
    text: 'Regain all fatigue. Any that you had left first buys movement.',
    potion: {
      advised: (scene, hero) => hero.fatigue === 0 && foesNear(scene, hero) > 0,
      *drink(game, hero) {
        // At the table a hero would spend it just before drinking, and it can do no harm.
        const turn = turnOf(game.state, hero);
        const left = spareFatigue(game, hero);
        if (turn && left > 0) {
          turn.movement += left;
          game.note(`${game.nameOf(hero)} first spends ${left} fatigue on movement.`);
        }
        regainFatigue(game, hero);
      },
    },
  }),
  item('potion', 'Power Potion', {
    cost,
    text: 'Your next attack rolls all 5 power dice.',
    potion: {
      lasts: true,
      advised: (scene, hero) =>
        !hero.potion && foesNear(scene, hero) > 0 && (turnOf(scene.state, hero)?.attacks ?? 0) > 0,
    },
    hooks: {
      modify: { attack: (ranks) => ({ ...ranks, powerDice: MOST_POWER_DICE }) },
      on: {
        *attacked(game, _, hero) {
          setPotion(game, hero, null);
        },
      },
    },
  }),
  item('potion', 'Invisibility Potion', {
    cost,
    text: 'Gain Stealth. Roll a power die as each of your turns starts: a surge ends it.',
    potion: { lasts: true, advised: isHardPressed },
    hooks: {
      modify: { stealth: (rank) => rank + 1 },
      on: {
        *turnStart(game, _, hero) {
          if ((yield* rollPowerDie(game, 'invisibility', hero)) !== 'surge') return;
          setPotion(game, hero, null);
          game.used(hero, 'invisibility-potion', 'can be seen again');
        },
      },
    },
  }),
  item('potion', 'Invulnerability Potion', {
    cost,
    origin: 'inferred',
    text: 'It lasts until you spend it, before an attack on you is rolled, for +10 armor against that attack.',
    potion: { lasts: true, advised: isHardPressed },
    hooks: {
      may: {
        targeted: (game, { attacker }, hero) =>
          use(game, hero, 'invulnerability-potion', {
            label: '+10 armor',
            advised: woundsLeft(game, hero) + armorOf(game, hero) <= 9 || game.sizeOf(attacker) !== '1x1',
            *run() {
              setPotion(game, hero, null);
              addBoon(game, hero, { card: 'invulnerability-potion', until: 'attack', gives: { armor: 10 } });
            },
          }),
      },
    },
  }),
];
