// Which expansion each of the heroes' cards comes in. A card that is not listed is in the base game.

import type { Config } from '../../../../kernel/rule-set';
import { idOf } from '../../../../kernel/words';
import { TIERS } from '../../model/keywords';
import { BOXES, type Box } from '../levels/level';

interface Expansion {
  name: string;
  /** Its setting. */
  key: string;
  heroes: string;
  /** Its treasure caches go with it. */
  potion: string;
  /** No list by box survives for these. The split is inferred, and keeps to each box's known counts and keywords. */
  skills: string;
  items: readonly [shop: string, copper: string, silver: string, gold: string];
}

export const EXPANSIONS: Readonly<Record<Box, Expansion>> = {
  'well-of-darkness': {
    name: 'Well of Darkness',
    key: 'wellOfDarkness',
    heroes: 'Brother Glyr, Laurel of Bloodwood, Lord Hawthorne, Nanok of the Blade, Runemaster Thorn, Tetherys',
    potion: 'power-potion',
    skills:
      'Furr the Spirit Wolf, Ox Tattoo, Taunt, Tiger Tattoo, Unmovable, Alertness, Ambidextrous, Appraiser, Burglar, Lucky, Earth Pact, Fire Pact, Spiritwalker, Water Pact, Wind Pact',
    items: [
      "Hammer, Walking Stick, Sling, Blinding Light, Sunburst, Wizard's Robe, Ring of Protection",
      "Mace of Aver, Shillelagh, Axe of Returning, Falcon's Claw, Cone of Fire, Elven Robe, Archer's Charm, Pack of Holding",
      "Bo Stick, Mace of Kellos, Bow of the Hawk, Dragon's Breath, Robe of Kellos, Mirror Shield, Beastman Fetish, Elven Boots",
      "Longspear, Stone Cutter, Star of Kellos, Red Plate of Kellos, Bracers of Accuracy, The Knight's Ring, Wishing Ring",
    ],
  },
  'altar-of-despair': {
    name: 'Altar of Despair',
    key: 'altarOfDespair',
    heroes: 'Aurim, Corbin, Eliam, Kirga, Sahla, Tahlia',
    potion: 'invulnerability-potion',
    skills:
      'Berserker, Brawler, Brawny, Born to the Bow, Ranger, Shadow Soul, Bardic Lore, Mata and Kata, Sharr the Brightwing',
    items: [
      'Morning Star, Tunic, Curse Doll, Remove Curse',
      'Leviathan, Shadowblade, Backbiter, Ripper, Staff of the Grave, Heavy Leather Armor, Skull Shield, Gauntlets of Power',
      "Lifedrinker, Black Widow's Web, Scythe of Reaping, Skullcracker, Aldar's Mirror, Bottle Imp, Bracers of Might, Eyes of Thara",
      'Bloody Dagger, Hammer of Doom, Sorcerous Orb, Sheath of Might, Superior Healing, Wings of Regiroth',
    ],
  },
  'tomb-of-ice': {
    name: 'Tomb of Ice',
    key: 'tombOfIce',
    heroes: 'Arvel Worldwalker, Karnon, Laughin Buldar, Okaluk and Rakash, Shiver, Zyla',
    potion: 'invisibility-potion',
    skills: '',
    items: [
      'Throwing Knife',
      'Knuckle Dagger, Magic Bow, Screaming Eagle Staff',
      'Barbed Dagger, Enchanted Breastplate, Ring of Freedom',
      'Spirit Spear, Mithril Breastplate, Robe of Shadows',
    ],
  },
};

export const boxesIn = (config: Config): Box[] => BOXES.filter((box) => config[EXPANSIONS[box].key] !== false);

/** The ids of an expansion's heroes, skills and items. */
export function cardsOf(box: Box): string[] {
  const { heroes, potion, skills, items } = EXPANSIONS[box];
  const named = [heroes, skills, ...items].filter(Boolean).flatMap((names) => names.split(', ').map(idOf));
  return [...named, potion, ...TIERS.map((tier) => `${tier}-cache-${potion}`)];
}

/** The expansion that a card needs, if the settings leave it out. */
export function missingExpansion(config: Config, card: string): Expansion | undefined {
  const box = BOXES.find((each) => config[EXPANSIONS[each].key] === false && cardsOf(each).includes(card));
  return box && EXPANSIONS[box];
}
