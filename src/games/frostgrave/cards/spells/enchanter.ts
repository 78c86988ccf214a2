import type { SpellCard } from '../../model/cards';
import { GRENADE } from './attacks';
import { TELEKINESIS } from './motion';
import { spellsOf } from './spell';

const spell = spellsOf('enchanter');

export const enchanter: readonly SpellCard[] = [
  spell(
    'Animate Construct',
    8,
    'out-of-game',
    "A construct takes a soldier's place in the warband. A medium one is cast at -3, and a large one at -6.",
  ),
  spell(
    'Control Construct',
    12,
    'sight',
    'Unless it resists, a construct serves the caster for this game. One at a time.',
  ),
  spell(
    'Embed Enchantment',
    12,
    'out-of-game',
    'After a game, makes one Enchant Weapon or Enchant Armour last for good.',
  ),
  spell('Enchant Armour', 8, 'sight', "The target's armour is magic, with +1 Armour, for the rest of the game."),
  spell(
    'Enchant Weapon',
    8,
    'sight',
    'A melee weapon becomes magic with +1 Fight, or a bow or crossbow gains +1 Shoot, for the rest of the game. Or one missile becomes magic, with +1 Shoot.',
  ),
  spell('Grenade', 10, 'sight', 'A +3 shot at every figure within 1½" of a point within 12".', GRENADE),
  spell('Strength', 10, 'sight', '+2 Fight for the rest of the game.'),
  spell(
    'Telekinesis',
    8,
    'sight',
    'Moves a treasure that nobody holds, within 24", by up to 6", to a spot in sight.',
    TELEKINESIS,
  ),
];
