import type { SpellCard } from '../../model/cards';
import { spellsOf } from './spell';

const spell = spellsOf('necromancer');

export const necromancer: readonly SpellCard[] = [
  spell('Bone Dart', 8, 'sight', 'A +5 shot that is not magic.'),
  spell(
    'Bones of the Earth',
    10,
    'sight',
    'A bony hand grips a figure on the ground within 18". It cannot move until it has damaged the hand in a fight.',
  ),
  spell(
    'Control Undead',
    12,
    'sight',
    'Unless it resists, an undead creature serves the caster for this game. One at a time.',
  ),
  spell(
    'Raise Zombie',
    8,
    'touch',
    'A zombie joins the warband for this game, beyond its limit. One at a time. It can also be cast before a game.',
    { alsoOutOfGame: true },
  ),
  spell('Reveal Death', 12, 'sight', 'Unless it resists, the target misses its next activation.'),
  spell('Spell Eater', 12, 'sight', 'Ends one spell that is in play, and deals the caster 1 damage.'),
  spell(
    'Steal Health',
    10,
    'sight',
    'Unless it resists, a living target loses 3 Health and the caster regains 3. A friend so used quits the warband.',
  ),
  spell(
    'Strike Dead',
    18,
    'sight',
    'Unless it resists, a target within 8" drops to 0 Health. Anyone may empower that Will roll. Each try costs the caster 1 Health.',
  ),
];
