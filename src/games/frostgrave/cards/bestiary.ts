import type { Origin, Profile } from '../model/cards';
import { named, statLine } from './card';

/** Move, Fight, Armour, Will and Health. No creature shoots. */
type CreatureLine = readonly [number, number, number, number, number];

const from =
  (origin: Origin) =>
  (name: string, [move, fight, ...rest]: CreatureLine, traits: string[], more: Partial<Profile> = {}): Profile => ({
    ...named(name, origin),
    kind: 'creature',
    stats: statLine([move, fight, 0, ...rest]),
    slots: 0,
    traits,
    ...more,
  });

const printed = from('printed');
/** Known only by its second-edition numbers. */
const inferred = from('inferred');

export const bestiary: readonly Profile[] = [
  printed('Zombie', [4, 0, 12, 0, 6], ['undead']),
  printed('Bear', [6, 4, 10, 0, 14], ['animal', 'large']),
  printed('Ice toad', [3, 2, 10, 0, 5], ['animal', 'powerful']),
  printed('Snow leopard', [8, 2, 10, 2, 10], ['animal']),
  printed('Wolf', [8, 1, 10, 0, 6], ['animal']),
  printed('Small construct', [6, 0, 11, 0, 10], ['construct']),
  printed('Medium construct', [5, 1, 12, 0, 12], ['construct']),
  printed('Large construct', [4, 3, 13, 0, 14], ['construct', 'large']),
  printed('Imp', [6, 1, 10, 4, 6], ['demon']),
  printed('Minor demon', [6, 3, 11, 4, 12], ['demon']),
  printed('Major demon', [6, 4, 12, 6, 15], ['demon', 'large']),
  inferred('Skeleton', [6, 0, 10, 0, 1], ['undead']),
  inferred('Armoured skeleton', [6, 2, 12, 0, 1], ['undead', 'pack-hunter']),
  inferred('Ghoul', [6, 2, 10, 2, 10], ['undead']),
  inferred('Wraith', [6, 2, 10, 3, 6], ['undead', 'ethereal', 'magic-only', 'magic-attacks', 'life-drain']),
  inferred(
    'Vampire',
    [7, 4, 12, 5, 14],
    ['undead', 'magic-only', 'magic-attacks', 'true-sight', 'strong-minded', 'fears-silver'],
  ),
  inferred('Boar', [6, 2, 12, 2, 8], ['animal', 'horns'], { bounty: 10 }),
  inferred('Giant rat', [6, 0, 6, 0, 1], ['animal', 'pack-hunter']),
  inferred('Ice spider', [6, 1, 8, 0, 4], ['animal', 'poisonous', 'climber']),
  inferred('White gorilla', [6, 4, 12, 8, 14], ['animal', 'strong']),
  inferred('Wild dog', [8, 0, 8, 0, 4], ['animal', 'pack-hunter']),
  inferred('Frost giant', [6, 5, 15, 4, 25], ['large', 'strong', 'elemental-resistance']),
  inferred('Snow troll', [4, 4, 14, 2, 16], ['large', 'strong']),
  inferred('Werewolf', [7, 4, 11, 5, 12], ['climber', 'fears-silver'], { bounty: 20 }),
  inferred('Worm', [7, 4, 10, 5, 20], ['large', 'burrower']),
  inferred('Frost wraith', [6, 2, 10, 3, 6], ['undead', 'life-hunter']),
  inferred('Zombie troll', [4, 4, 14, 2, 10], ['undead', 'large', 'strong']),
  printed('Horse', [7, 1, 10, 0, 10], ['animal'], { needs: 'horses' }),
];
