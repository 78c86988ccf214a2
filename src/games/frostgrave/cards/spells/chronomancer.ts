import type { SpellCard } from '../../model/cards';
import { CRUMBLE } from './crumble';
import { spellsOf } from './spell';

const spell = spellsOf('chronomancer');

export const chronomancer: readonly SpellCard[] = [
  spell(
    'Crumble',
    10,
    'sight',
    'Opens a doorway up to 2" deep in built terrain, or drops the floor from under a figure, which falls to the ground unless it resists.',
    CRUMBLE,
  ),
  spell('Decay', 12, 'sight', 'One weapon of the target is useless for this game. A magic weapon is safe.'),
  spell('Fast Act', 8, 'sight', 'Next turn, the target activates before the wizard phase.'),
  spell('Fleet Feet', 10, 'sight', '+2 Move for the rest of the game.'),
  spell('Petrify', 12, 'sight', 'Unless it resists, the target has no actions in its next activation.'),
  spell(
    'Slow',
    12,
    'sight',
    'Unless it resists, the target has one action in each activation. It rolls Will again after each.',
  ),
  spell(
    'Time Store',
    14,
    'self',
    'Cast as the first of two actions. The second is put by, to be a third action in a later activation.',
  ),
  spell(
    'Time Walk',
    18,
    'self',
    "The caster activates again in this turn's soldier phase. A failure deals 2 more damage.",
  ),
];
