import type { SpellCard } from '../../model/cards';
import { spellsOf } from './spell';

const spell = spellsOf('soothsayer');

export const soothsayer: readonly SpellCard[] = [
  spell('Awareness', 8, 'self', '+1 on initiative rolls while the caster is on the table.'),
  spell('Combat Awareness', 12, 'touch', '+2 Fight for the rest of the game.'),
  spell('Forget Spell', 12, 'sight', 'Unless it resists, the target cannot cast one named spell in this game.'),
  spell(
    'Mind Control',
    12,
    'sight',
    'Unless it resists, a soldier or creature changes sides. It rolls Will again after each activation. One at a time.',
  ),
  spell('Reveal Invisible', 8, 'area', 'Ends every Invisibility within 24".'),
  spell(
    'Reveal Secret',
    12,
    'out-of-game',
    'Before a game, place one more treasure within 6" of your deployment zone. One for each warband.',
  ),
  spell('Will Power', 10, 'sight', '+3 Will for the rest of the game.'),
  spell(
    'Wizard Eye',
    8,
    'sight',
    'Sets an eye on a wall within 12". The caster can cast at whatever it sees. One at a time.',
  ),
];
