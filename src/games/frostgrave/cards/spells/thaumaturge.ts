import type { SpellCard } from '../../model/cards';
import { spellsOf } from './spell';

const spell = spellsOf('thaumaturge');

export const thaumaturge: readonly SpellCard[] = [
  spell('Banish', 10, 'sight', 'Every demon in sight resists or is gone.'),
  spell(
    'Blinding Light',
    10,
    'sight',
    'Unless it resists, the target has Fight +0 and Move 1, and cannot attack or cast by sight. It rolls Will again as each turn begins.',
  ),
  spell('Circle of Protection', 12, 'touch', 'Draws a circle 3" across that demons cannot enter. One at a time.'),
  spell('Dispel', 12, 'sight', 'Ends one spell that is in play.'),
  spell('Heal', 8, 'touch', 'Restores up to 5 Health, and ends poison.'),
  spell('Miraculous Cure', 12, 'out-of-game', 'After a game, rids one figure of one kind of permanent injury.'),
  spell(
    'Restore Life',
    20,
    'out-of-game',
    'After a game, brings back one member who died in it. Only the wizard can cast it.',
  ),
  spell('Shield', 10, 'sight', '+2 Armour for the rest of the game.'),
];
