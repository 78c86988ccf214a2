import type { SpellCard } from '../../model/cards';
import { importanceOf } from '../../rules/odds';
import { GRENADE } from './attacks';
import { control } from './control';
import { TELEKINESIS } from './motion';
import { brawling } from './reckoning';
import { blessing, fighting } from './shapes';
import { spellsOf } from './spell';
import { ENCHANT_WEAPON } from './weaponry';

const spell = spellsOf('enchanter');

const ENCHANT_ARMOUR = blessing(
  'enchant-armour',
  {
    suits: (scene, _, { gear }) =>
      gear.some((item) => {
        const { kind, make, enchanted } = scene.gearCard(item);
        return kind === 'armour' && make !== 'shield' && !enchanted && !item.spoiled;
      }),
    worth: (scene, target) => importanceOf(scene, target) * (1 + brawling(scene, target)),
  },
  { gives: { armour: 1 } },
);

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
    control('control-construct', (scene, target) => scene.is(target, 'construct')),
  ),
  spell(
    'Embed Enchantment',
    12,
    'out-of-game',
    'After a game, makes one Enchant Weapon or Enchant Armour last for good.',
  ),
  spell(
    'Enchant Armour',
    8,
    'sight',
    'A plain suit of armour is magic, with +1 Armour, for the rest of the game.',
    ENCHANT_ARMOUR,
  ),
  spell(
    'Enchant Weapon',
    8,
    'sight',
    'A plain melee weapon becomes magic with +1 Fight, or a plain bow, crossbow or gun gains +1 Shoot, for the rest of the game. Or one missile becomes magic, with +1 Shoot.',
    ENCHANT_WEAPON,
  ),
  spell('Grenade', 10, 'sight', 'A +3 shot at every figure within 1½" of a point within 12".', GRENADE),
  spell('Strength', 10, 'sight', '+2 Fight for the rest of the game.', fighting('strength')),
  spell(
    'Telekinesis',
    8,
    'sight',
    'Moves a treasure that nobody holds, within 24", by up to 6", to a spot in sight.',
    TELEKINESIS,
  ),
];
