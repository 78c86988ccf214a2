import type { ItemCard } from '../../model/cards';
import { drop } from '../../rules/inventory';
import { handsUsed } from '../../rules/limits';
import { deck } from './item';

const { item } = deck('quest');

export const questItems: readonly ItemCard[] = [
  item('carried', 'Pico', {
    proper: true,
    gives: { powerDice: 1 },
    text: 'Pico takes no room and is never put down. Passing Pico to a hero beside you costs 2 movement.',
    hooks: {
      modify: {
        cost: (cost, { deed, item }) => (deed === 'give' && item === 'pico' ? 2 : cost),
        forbidden: (reason, { deed, item }) => (deed === 'drop' && item === 'pico' ? 'Pico must be carried.' : reason),
      },
    },
  }),
  item('other', 'Smouldering Heart', {
    packOnly: true,
    text: "Styg's heart is the blue runekey. It lies in the pack like a relic, opens the blue door for its bearer alone, and keeps off the cold of the tomb.",
  }),
  item('carried', 'Fallen Comrade', {
    speedCap: 4,
    text: 'The bearer has one usable hand and no pack, cannot go to town, and drops the body on dying.',
    refuses(scene, hero) {
      if (hero.pack.length > 0) return 'The body can be lifted only with an empty pack.';
      const worn = hero.equipped.map((id) => scene.item(id));
      return handsUsed(scene, hero, worn) > 1 ? 'The body can be lifted only with at most one hand in use.' : undefined;
    },
    hooks: {
      modify: {
        hands: (hands) => Math.min(hands, 1),
        packSlots: () => 0,
        forbidden: (reason, { deed }) => (deed === 'glyph' ? 'The body cannot be taken to town.' : reason),
      },
      on: { killed: (game, _, me) => drop(game, me, 'fallen-comrade') },
    },
  }),
];
