import type { SpellCard } from '../../model/cards';
import { spellsOf } from './spell';

const spell = spellsOf('elementalist');

export const elementalist: readonly SpellCard[] = [
  spell('Call Storm', 12, 'area', 'Bows and crossbows shoot at -1 for the rest of the game. It stacks, as far as -10.'),
  spell('Destructive Sphere', 12, 'area', 'A +5 attack on every other figure within 3".'),
  spell(
    'Elemental Ball',
    12,
    'sight',
    'A +5 shot at an unscreened enemy within 24", and at everyone within 1½" of it.',
  ),
  spell('Elemental Bolt', 12, 'sight', 'A +8 shot.'),
  spell('Elemental Hammer', 10, 'sight', "The target's next hit that deals damage deals 5 more."),
  spell('Elemental Shield', 10, 'self', 'Soaks up the next 3 damage, whatever its cause.'),
  spell('Scatter Shot', 12, 'area', 'A +0 shot at every enemy and creature within 12".'),
  spell(
    'Wall',
    10,
    'sight',
    'Raises a wall 6" long and 3" high within 6". From the next turn on, it falls on 17+ as each turn ends.',
  ),
];
