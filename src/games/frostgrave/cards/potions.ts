import type { GearCard } from '../model/cards';
import { named } from './card';

function potion(name: string, price: number, text: string): GearCard {
  return { ...named(name), kind: 'potion', price, text };
}

export const potions: readonly GearCard[] = [
  potion('Potion of Healing', 50, 'Restores up to 5 Health, and ends poison.'),
  potion('Potion of Strength', 50, '+2 Fight for the rest of the game.'),
  potion('Potion of Toughness', 50, '+1 Armour for the rest of the game.'),
  potion('Elixir of Speed', 50, '+1 Move for the rest of the game.'),
  potion('Potion of Invisibility', 100, 'The drinker comes under Invisibility, with no roll.'),
  potion('Explosive Cocktail', 50, 'Thrown as a Grenade, with no casting roll.'),
  potion('Potion of Invulnerability', 100, 'The drinker takes no damage until its next activation is over.'),
  potion('Potion of Teleportation', 100, 'The drinker moves as by Teleport, with no roll.'),
  potion('Demon in a Bottle', 200, 'Lets out a minor demon, which serves the warband for this game.'),
  potion('Elixir of Life', 500, 'After a game, brings back one member who died in it.'),
];
