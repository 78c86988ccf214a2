import type { SpellCard } from '../../model/cards';
import { spellsOf } from './spell';

const spell = spellsOf('witch');

export const witch: readonly SpellCard[] = [
  spell(
    'Animal Companion',
    8,
    'out-of-game',
    "A bear, wolf, snow leopard or ice toad takes a soldier's place in the warband, with +2 Will. One for each caster.",
  ),
  spell('Brew Potion', 12, 'out-of-game', 'Before a game, gain any one potion but the Elixir of Life.'),
  spell('Control Animal', 12, 'sight', 'Unless it resists, an animal serves the caster for this game. One at a time.'),
  spell(
    'Curse',
    10,
    'sight',
    'Unless it resists, the target has -1 Fight, Shoot and Will for this game. It stacks, as far as -5.',
  ),
  spell(
    'Familiar',
    8,
    'out-of-game',
    'Before a game, gain a familiar: +2 Health from game to game, until its master is brought down to 1 Health.',
  ),
  spell('Fog', 8, 'sight', 'A bank of fog 6" long and 3" high blocks sight. It lifts on 19+ as each turn begins.'),
  spell('Mud', 10, 'sight', 'The ground within 3" of a point is rough for the rest of the game.'),
  spell('Poison Dart', 10, 'sight', 'A +5 shot that poisons its target in place of dealing damage.'),
];
