import { type Flow, NOTHING } from '../../../kernel/flow';
import type { Content } from '../model/cards';
import type { Offer } from '../model/hooks';
import { addRanks } from '../model/keywords';
import type { Figure, Hero } from '../model/state';
import { extraAttackOffers } from '../rules/attack-offers';
import type { Dungeon } from '../rules/dungeon';
import { setOrder } from '../rules/holdings';
import { regainFatigue } from '../rules/paying';
import { isMonstersTurn } from '../rules/phases';
import { forbidden } from '../rules/stats';
import { plansFor } from '../rules/targets';
import { breakOff } from '../rules/tasks';
import { openWindow } from '../rules/windows';

function* expire(game: Dungeon, _: unknown, hero: Hero): Flow {
  setOrder(game, hero, null);
}

function* lose(game: Dungeon, _: unknown, hero: Hero): Flow {
  if (hero.order) game.note(`${game.nameOf(hero)} loses the order ${game.content.orders[hero.order].name}.`);
  setOrder(game, hero, null);
}

/** `urgent`: the monster is attacking or has stopped, so waiting longer is unlikely to give a better shot. */
function guardOffers(game: Dungeon, monster: Figure, hero: Hero, urgent: boolean, underAttack = false): Offer[] {
  if (monster.kind !== 'monster' || game.withHeroes(monster) || !isMonstersTurn(game.state)) return [];
  const plans = plansFor(game, hero);
  const advised = urgent && (underAttack || plans.some((plan) => !plan.target || plan.target === monster.id));
  const pay = (): void => setOrder(game, hero, null);
  const offers = extraAttackOffers(game, hero, plans, { card: 'guard', title: 'Guard', advised, pay });
  for (const offer of offers) offer.habit = 'guard';
  return offers;
}

export const orders: Content['orders'] = {
  aim: {
    id: 'aim',
    name: 'Aim',
    origin: 'printed',
    text: 'Use it before an attack roll to re-roll any of the dice once. Lost on moving, on taking a wound or on changing equipment.',
    hooks: {
      on: { entered: lose, travelling: lose, wounded: lose, regeared: lose },
      may: {
        aiming: (game, { attack }, hero) => ({
          key: 'aim',
          label: 'Use Aim',
          action: { type: 'use', card: 'aim' },
          habit: 'aim',
          advised: true,
          reason: hero.charmed ? "The overlord cannot spend a hero's order." : forbidden(game, hero, 'aim'),
          run() {
            setOrder(game, hero, null);
            addRanks(attack.bonus, { aimed: 1 });
            game.used(hero, 'aim', 'takes aim');
            return NOTHING;
          },
        }),
      },
    },
  },
  dodge: {
    id: 'dodge',
    name: 'Dodge',
    origin: 'printed',
    text: 'Until your next turn, have any dice of each attack on you re-rolled once.',
    gives: { dodge: 1 },
    hooks: { on: { waking: expire } },
  },
  guard: {
    id: 'guard',
    name: 'Guard',
    origin: 'printed',
    text: "Make one attack at any moment of the monsters' turn. Lost on taking a wound, and when your next turn starts.",
    hooks: {
      on: { waking: expire, wounded: lose },
      mayAny: {
        turnStart: (game, { figure }, hero) => guardOffers(game, figure, hero, false),
        entered: (game, { figure }, hero) => guardOffers(game, figure, hero, false),
        attackDeclared: (game, { figure, attack }, hero) =>
          guardOffers(game, figure, hero, true, attack.target === hero.id || !!attack.area?.includes(hero.at ?? 0)),
        turnEnd: (game, { figure }, hero) => guardOffers(game, figure, hero, true),
      },
    },
  },
  rest: {
    id: 'rest',
    name: 'Rest',
    origin: 'printed',
    text: 'When your next turn starts, regain all fatigue. Lost on taking a wound.',
    hooks: {
      on: {
        wounded: lose,
        *turnStart(game, _, hero) {
          if (hero.order !== 'rest') return;
          setOrder(game, hero, null);
          regainFatigue(game, hero);
          game.used(hero, 'rest', 'is rested');
          yield* openWindow(game, 'rested', { figure: hero });
        },
      },
    },
  },
  prolonged: {
    id: 'prolonged',
    name: 'Prolonged action',
    origin: 'inferred',
    text: "Roll a trait's power dice; each enhancement is progress on a task. A continuous task starts again if you skip a turn, step away or take a wound.",
    hooks: {
      on: {
        waking: expire,
        *wounded(game, facts, hero) {
          breakOff(game, hero, () => true);
          yield* lose(game, facts, hero);
        },
      },
    },
  },
};
