import { sumBy, unique } from '../../../../kernel/lists';
import type { ItemCard } from '../../model/cards';
import type { WindowTable } from '../../model/hooks';
import { addRanks, type Ranks } from '../../model/keywords';
import type { OverlordCard, Play } from '../../model/overlord';
import type { Attack, Figure, Monster, Turn } from '../../model/state';
import { faceOf, MOST_POWER_DICE } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { forecast } from '../../rules/forecast';
import { addBoon } from '../../rules/holdings';
import { consume, endures, ownedBy } from '../../rules/inventory';
import { rerollGain } from '../../rules/rerolls';
import { arithmeticFor, prospectsOf } from '../../rules/spending';
import { armorOf, forbidden, speedOf, woundsLeft } from '../../rules/stats';
import { attackRanks } from '../../rules/weapons';
import { heal } from '../../rules/wounds';
import { the } from '../../text/names';
import { attackWorth, blowWithin, harmWorth } from '../advice';
import { cardOfKind, green, payForX } from './card';

const event = cardOfKind('event');

const boosted = (attack: Attack, ranks: Ranks): Attack => ({ ...attack, bonus: addRanks({ ...attack.bonus }, ranks) });

/** What a monster is worth to the overlord, to set against the wounds that it is about to take. */
function lifeWorth(monster: Figure): number {
  return monster.kind === 'monster' && monster.leader ? 20 : monster.kind === 'monster' && monster.master ? 4 : 2.5;
}

/** What a hero's attack is expected to cost the overlord. */
function lossTo(game: Dungeon, hero: Figure, attack: Attack): number {
  return sumBy(forecast(game, hero, attack).targets, ({ figure, toll, kill }) =>
    game.withHeroes(figure)
      ? 0
      : kill * lifeWorth(figure) + toll * (figure.kind === 'monster' && figure.leader ? 0.7 : 0.15),
  );
}

function boost(game: Dungeon, { figure, attack }: WindowTable['aiming'], ranks: Ranks): Play {
  return {
    worth: attackWorth(game, figure, boosted(attack, ranks)) - attackWorth(game, figure, attack),
    *run() {
      addRanks(attack.bonus, ranks);
    },
  };
}

export function aim(game: Dungeon, facts: WindowTable['aiming']): Play | undefined {
  const { figure, attack } = facts;
  if (game.withHeroes(figure) || attackRanks(game, figure, attack).aimed || forbidden(game, figure, 'aim'))
    return undefined;
  return { ...boost(game, facts, { aimed: 1 }), worth: attackWorth(game, figure, attack) * 0.4 };
}

export function dodge(game: Dungeon, { figure, attack, victims }: WindowTable['thrown']): Play | undefined {
  const dodger = victims.find(
    (victim) => !game.withHeroes(victim) && !game.isInert(victim) && !forbidden(game, victim, 'dodge'),
  );
  if (figure.kind !== 'hero' || !game.withHeroes(figure) || !dodger || game.has(dodger, 'dodge')) return undefined;
  const missed = attack.rolled.some((die) => faceOf(game.content, die).miss);
  const [best] = missed ? [] : prospectsOf(game, attack, figure);
  const dealt = best ? arithmeticFor(game, attack, figure, best, dodger).wounds : 0;
  const luck = sumBy(attack.rolled.keys(), (index) => Math.max(0, -rerollGain(game, attack, index) - 1.5));
  const isSlim = dealt >= woundsLeft(game, dodger) && dealt - luck < woundsLeft(game, dodger);
  return {
    figure: dodger.id,
    worth:
      dealt >= woundsLeft(game, dodger) ? lifeWorth(dodger) * (isSlim ? 0.6 : 0.2) : dealt * lifeWorth(dodger) * 0.012,
    *run() {
      addBoon(game, dodger, { card: 'dodge', until: 'attack', gives: { dodge: 1 } });
    },
  };
}

type Spur = (game: Dungeon, monster: Monster, turn: Turn) => { worth: number; apply(): void };

const charge: Spur = (game, monster, turn) => ({
  worth: blowWithin(game, monster, turn.movement) > 0 ? 0 : blowWithin(game, monster, turn.movement * 2) * turn.attacks,
  apply: () => void (turn.movement += speedOf(game, monster)),
});

const rage: Spur = (game, monster, turn) => ({
  worth: blowWithin(game, monster, turn.movement - 1) * turn.attacks,
  apply: () => void (turn.attacks *= 2),
});

const onActivation = (...spurs: Spur[]): OverlordCard['plays'] => ({
  turn(game, { figure, turn }) {
    if (figure.kind !== 'monster' || turn.stunned) return undefined;
    const effects = spurs.map((spur) => spur(game, figure, turn));
    const isCarriedThere = spurs.length > 1 && (effects[0]?.worth ?? 0) > 0;
    return {
      figure: figure.id,
      worth: sumBy(effects, ({ worth }) => worth) * (isCarriedThere ? 2 : 1),
      *run() {
        for (const effect of effects) effect.apply();
      },
    };
  },
});

const BREAKING_COSTS: Partial<Record<ItemCard['deck'], number>> = { silver: 8, gold: 12 };
const BREAKING_WORTHS: Partial<Record<ItemCard['deck'], number>> = { shop: 4, copper: 6, silver: 11, gold: 17 };

export const attackEvents: readonly OverlordCard[] = [
  event('Aim', [2, 1], 'Before your roll: the attack is aimed, so you may roll any of its dice again.', {
    basic: 3,
    plays: { aiming: aim },
  }),
  event('Dodge', [2, 1], "After a hero's roll: the monster dodges, so you may have any of the dice rolled again.", {
    basic: 3,
    plays: { thrown: dodge },
  }),
  event('Charge', [4, 1], 'As a monster is activated: its speed is doubled.', {
    basic: 2,
    promise: 1.2,
    plays: onActivation(charge),
  }),
  event('Rage', [4, 1], 'As a monster is activated: it has 2 attacks, or 4 with Quick Shot.', {
    basic: 2,
    promise: 3,
    plays: onActivation(rage),
  }),
  event(
    'Enraged',
    [6, 2],
    'As a monster is activated: its speed is doubled, and it has 2 attacks, or 4 with Quick Shot.',
    { ...green(1, 2), promise: 4, plays: onActivation(charge, rage) },
  ),
  event('Empower', ['X', 2], 'As a monster is activated: it heals X wounds.', {
    ...green(1),
    plays: {
      turn: (game, { figure }) =>
        figure.wounds === 0
          ? undefined
          : {
              figure: figure.id,
              cost: 1,
              worth:
                figure.kind === 'monster' && figure.leader
                  ? Math.min(figure.wounds, game.state.overlord?.threat ?? 0) * 0.3
                  : 0,
              *run() {
                const most = figure.wounds + (figure.tokens.poison ?? 0);
                heal(
                  game,
                  figure,
                  yield* payForX(
                    game,
                    'How many wounds does it heal, at 1 threat each?',
                    most,
                    (game.state.overlord?.threat ?? 0) + 1,
                  ),
                );
              },
            },
    },
  }),
  event('Critical Strike', ['X', 2], 'Before your roll: the attack has Pierce X.', {
    ...green(1, 2),
    plays: {
      aiming(game, facts) {
        const { figure, attack } = facts;
        if (game.withHeroes(figure)) return undefined;
        const armors = forecast(game, figure, attack).targets.map((target) =>
          armorOf(game, target.figure, attack, figure),
        );
        const most = Math.max(0, ...armors) - (attackRanks(game, figure, attack).pierce ?? 0);
        if (most <= 0) return undefined;
        return {
          cost: 1,
          worth: boost(game, facts, { pierce: most }).worth - (most - 1) * 0.35,
          *run() {
            addRanks(attack.bonus, { pierce: yield* payForX(game, 'How much Pierce, at 1 threat each?', most, most) });
          },
        };
      },
    },
  }),
  event('Dark Power', [3, 2], 'Before your roll: the attack has all 5 power dice.', {
    ...green(1, 2),
    promise: 3,
    plays: {
      aiming: (game, facts) =>
        game.withHeroes(facts.figure) ? undefined : boost(game, facts, { powerDice: MOST_POWER_DICE }),
    },
  }),
  event(
    'Crushing Blow',
    ['4/8/12', 3],
    "When a monster hits a hero: it deals no damage, and destroys one of the hero's items instead, but never a relic. It costs 4 for a shop or copper item, 8 for silver and 12 for gold.",
    {
      ...green(1, 2),
      promise: 6,
      plays: {
        beingHit(game, { figure, attacker, attack, wounds }) {
          if (figure.kind !== 'hero' || attacker.kind !== 'monster' || game.withHeroes(attacker)) return undefined;
          const cards = unique(ownedBy(figure)).map((id) => game.item(id));
          return cards
            .filter((card) => !endures(card))
            .map((card) => ({
              variant: card.id,
              label: `destroy ${the(card)}`,
              cost: BREAKING_COSTS[card.deck] ?? 4,
              worth:
                (figure.equipped.includes(card.id) && (card.weapon ?? card.kind === 'armor')
                  ? (BREAKING_WORTHS[card.deck] ?? 0)
                  : 0) - harmWorth(game, figure, wounds),
              *run() {
                attack.spared.push(figure.id);
                game.note(`${game.nameOf(figure)} sees ${the(card)} destroyed.`);
                yield* consume(game, figure, card.id);
              },
            }));
        },
      },
    },
  ),
  event('Weakness', [3, 2], "Before a hero's roll: the attack has no power dice, and none can be added.", {
    ...green(1, 2),
    plays: {
      aiming(game, { figure, attack }) {
        if (figure.kind !== 'hero' || !game.withHeroes(figure)) return undefined;
        return {
          worth: lossTo(game, figure, attack) - lossTo(game, figure, boosted(attack, { powerless: 1 })),
          *run() {
            addRanks(attack.bonus, { powerless: 1 });
          },
        };
      },
    },
  }),
  event(
    'Sneak Up on the Prey',
    [3, 2],
    "Before a hero's roll: the target, unless it is named, has Stealth for the attack.",
    {
      ...green(1, 2),
      plays: {
        aiming(game, { figure, attack }) {
          const target = game.figure(attack.target);
          if (figure.kind !== 'hero' || target?.kind !== 'monster' || target.name || game.withHeroes(target))
            return undefined;
          if (game.has(target, 'stealth') || game.isInert(target)) return undefined;
          return {
            figure: target.id,
            worth: lossTo(game, figure, attack) / 3,
            *run() {
              addBoon(game, target, { card: 'stealth', until: 'attack', gives: { stealth: 1 } });
            },
          };
        },
      },
    },
  ),
];
