import type { Profile } from '../model/cards';
import { named, type StatLine, statLine } from './card';

function soldier(name: string, price: number, stats: StatLine, gear: string[], more: Partial<Profile> = {}): Profile {
  return { ...named(name), kind: 'soldier', price, stats: statLine(stats), slots: 1, gear, ...more };
}

const LEATHER = 'leather-armour';
const MAIL = 'mail-armour';
const HAND = 'hand-weapon';
const HEAVY = 'two-handed-weapon';
const POWDER = { needs: 'blackPowder' } as const;

export const soldiers: readonly Profile[] = [
  { ...named('Wizard'), kind: 'spellcaster', stats: statLine([6, 2, 0, 10, 4, 14]), slots: 5 },
  {
    ...named('Apprentice'),
    kind: 'spellcaster',
    price: 200,
    stats: statLine([6, 0, -2, 10, 2, 10]),
    slots: 4,
    traits: ['apprentice'],
    text: 'Knows every spell that the wizard knows, and improves as the wizard does.',
  },
  {
    ...named('Captain'),
    kind: 'captain',
    needs: 'captains',
    price: 100,
    stats: statLine([6, 2, 1, 10, 3, 12]),
    slots: 5,
    traits: ['leader'],
    text: 'Has tricks, gains levels, and keeps a tenth of the gold found.',
  },
  soldier('War hound', 10, [8, 1, 0, 10, 2, 8], [], { slots: 0, traits: ['animal'] }),
  soldier('Thug', 20, [6, 2, 0, 10, -1, 10], [HAND]),
  soldier('Thief', 20, [7, 1, 0, 10, 0, 10], ['dagger']),
  soldier('Archer', 50, [6, 2, 2, 11, 0, 10], ['bow', 'dagger', LEATHER]),
  soldier('Crossbowman', 50, [6, 2, 2, 11, 0, 10], ['crossbow', 'dagger', LEATHER]),
  soldier('Infantryman', 50, [6, 3, 0, 11, 0, 10], [HEAVY, LEATHER]),
  soldier('Tracker', 80, [7, 2, 2, 11, 1, 12], ['staff', 'bow', LEATHER]),
  soldier('Man-at-arms', 80, [6, 3, 0, 12, 1, 12], [HAND, 'shield', LEATHER]),
  soldier('Treasure hunter', 80, [7, 4, 0, 11, 2, 12], [HAND, 'dagger', LEATHER]),
  soldier('Knight', 100, [5, 4, 0, 13, 1, 12], [HAND, 'shield', MAIL]),
  soldier('Templar', 100, [5, 4, 0, 12, 1, 12], [HEAVY, MAIL]),
  soldier('Ranger', 100, [7, 2, 2, 11, 2, 12], ['bow', HAND, LEATHER]),
  soldier('Barbarian', 100, [6, 4, 0, 10, 3, 14], [HEAVY]),
  soldier('Apothecary', 100, [6, 0, 0, 10, 0, 12], ['staff', 'potion-of-healing'], {
    traits: ['healer'],
    text: 'Brings a fresh healing potion to every game.',
  }),
  soldier('Marksman', 100, [5, 2, 3, 12, 1, 12], ['crossbow', HAND, MAIL]),
  soldier('Musketeer', 60, [6, 2, 2, 11, 1, 10], ['musket', HAND, LEATHER], POWDER),
  soldier('Coachman', 60, [6, 2, 2, 11, 1, 10], ['blunderbuss', HAND, LEATHER], POWDER),
  soldier('Duellist', 100, [6, 3, 2, 11, 2, 12], ['pistol', 'pistol', HAND, LEATHER], POWDER),
];
