import type { ItemCard } from '../../model/cards';
import { gainThreat } from '../../rules/threat';
import { direct, wound } from '../../rules/wounds';
import { deck, surge } from './item';

const { item, weapon } = deck('dark-relic');
const house = (threat: number, more: Partial<ItemCard>): Partial<ItemCard> => ({ origin: 'house', threat, ...more });

/** The printed ones are lost. Each of these gives a little, and takes more. */
export const darkRelics: readonly ItemCard[] = [
  item('other', 'Leaden Crown', house(2, { gives: { armor: 1, speed: -2 } })),
  item(
    'other',
    'Informer Ring',
    house(3, {
      gives: { range: 1 },
      text: 'The overlord gains 2 more threat each turn.',
      hooks: { modify: { threat: (threat) => threat + 2 } },
    }),
  ),
  item(
    'other',
    'Glass Heart',
    house(5, {
      gives: { maxWounds: -3, maxFatigue: 1 },
      text: 'Your death costs 1 more conquest.',
      hooks: { modify: { conquestValue: (value) => value + 1 } },
    }),
  ),
  item(
    'armor',
    'Mourning Shroud',
    house(4, {
      gives: { armor: 1 },
      text: 'You cannot drink potions.',
      hooks: { modify: { forbidden: (reason, { deed }) => (deed === 'drink' ? 'The shroud forbids it.' : reason) } },
    }),
  ),
  weapon(
    'Thirsting Blade',
    'melee',
    2,
    'RGG',
    { surges: [surge(1, { damage: 1 })] },
    house(4, {
      text: 'After each attack with it that kills nothing, you take 1 wound that ignores armor.',
      hooks: {
        on: {
          *attacked(game, { attack }, me) {
            if (attack.weapon === 'thirsting-blade' && attack.killed.length === 0)
              yield* wound(game, me, 1, direct('thirsting-blade', 'the Thirsting Blade'));
          },
        },
      },
    }),
  ),
  item(
    'shield',
    'Traitor Shield',
    house(3, {
      hands: 1,
      shield: { cancels: 1 },
      text: 'Each time you use it, the overlord gains 3 threat.',
      hooks: {
        on: {
          *shielded(game, facts) {
            if (facts.item === 'traitor-shield') gainThreat(game, 3, 'from the Traitor Shield');
          },
        },
      },
    }),
  ),
];
