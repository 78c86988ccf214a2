import type { Flow } from '../../../../kernel/flow';
import { countOf } from '../../../../kernel/lists';
import { capitalised } from '../../../../kernel/words';
import type { Advice, ItemCard } from '../../model/cards';
import type { Hero } from '../../model/state';
import { type PowerResult, rollPowerDice } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { consume } from '../../rules/inventory';
import { regainFatigue } from '../../rules/paying';
import { areAdjacent } from '../../rules/stats';
import { heal } from '../../rules/wounds';
import { cardName } from '../../text/names';
import { isInAFight, isInDanger } from '../advice';
import { use } from '../offers';

// Rules that items of several decks share. Each gives a card's text with its hooks.
type Rule = Pick<ItemCard, 'text' | 'hooks'>;

export function shrugsOff(id: string, face: PowerResult): Rule {
  return {
    text: `Roll a power die for each wound that you are about to take: each ${face} cancels one.`,
    hooks: {
      on: {
        *wounding(game, facts, me) {
          if (facts.amount <= 0) return;
          const results = yield* rollPowerDice(game, facts.amount, `the ${cardName(game.content, id)}`, me);
          facts.amount -= countOf(results, face);
        },
      },
    },
  };
}

export function oneUse(
  id: string,
  effect: string,
  advised: Advice<Hero>,
  run: (game: Dungeon, me: Hero) => Flow,
): Rule {
  return {
    text: `Before you declare an action, discard it from your equipment. ${capitalised(effect)}.`,
    hooks: {
      may: {
        turn(game, { turn }, me) {
          if (turn.stage !== 'prepare') return undefined;
          return use(game, me, id, {
            label: effect,
            advised: advised(game, me),
            *run() {
              yield* consume(game, me, id);
              yield* run(game, me);
            },
          });
        },
      },
    },
  };
}

export function healingRune(id: string, amount: number, fatigue: number): Rule {
  const price = fatigue > 0 ? `1 movement and ${fatigue} fatigue` : '1 movement';
  return {
    text: `As often as you like, spend ${price} to heal ${amount} on yourself or a friend beside you.`,
    hooks: {
      may: {
        turn(game, { turn }, me) {
          if (turn.stage !== 'act') return undefined;
          const hurt = game.figures.filter(
            (other) =>
              (other.wounds > 0 || other.tokens.poison) &&
              game.withHeroes(other) &&
              (other === me || areAdjacent(game, me, other)),
          );
          if (hurt.length === 0) return undefined;
          const canSpare = !isInAFight(game, me) && (fatigue === 0 || me.fatigue > 1);
          return hurt.map((other) =>
            use(game, me, id, {
              label: `heal ${amount} on ${game.nameOf(other)}`,
              figure: other.id,
              fatigue,
              movement: { turn, cost: 1 },
              advised: turn.movement > 0 && other.kind === 'hero' && (canSpare || isInDanger(game, other)),
              *run() {
                heal(game, other, amount);
              },
            }),
          );
        },
      },
    },
  };
}

export const tireless: Rule = {
  text: 'Regain 1 fatigue as your turn starts.',
  hooks: {
    on: {
      *turnStart(game, _, me) {
        regainFatigue(game, me, 1);
      },
    },
  },
};

export function feedsOnKills(id: string): Rule {
  return {
    text: 'Heal 1 wound for each enemy that it kills.',
    hooks: {
      onAny: {
        *killed(game, { figure, harm }, me) {
          if (harm.by === me && harm.attack?.weapon === id && game.areEnemies(me, figure)) heal(game, me, 1);
        },
      },
    },
  };
}
