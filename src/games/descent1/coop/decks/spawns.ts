import { idOf } from '../../cards/offers';
import type { SpawnCard } from '../library';
import type { Group } from '../script/effect';

const one = (monster: string, more: Partial<Group> = {}): Group => ({ monster, count: 1, ...more });
const master = (monster: string, more: Partial<Group> = {}): Group => one(monster, { master: true, ...more });
/** One for each hero, up to a limit. */
const each = (monster: string, max = 6): Group => ({ monster, perHero: 1, max });
/** One for every two heroes, so none for a lone one. */
const half = (monster: string, more: Partial<Group> = {}): Group => ({ monster, perHero: 0.5, ...more });
/** One, and another for four heroes. */
const few = (monster: string, more: Partial<Group> = {}): Group => ({ monster, count: 1, perHero: 0.25, ...more });
const later = { stage: 'silver' } as const;
const party = { heroes: 3 };

type Rows = readonly Group[];

/** The rows are for an enhancement, a surge and a blank: from the likeliest to the rarest. */
function rolled(
  name: string,
  story: string,
  enhancement: Rows,
  surge: Rows,
  blank: Rows,
  more: Partial<SpawnCard> = {},
): SpawnCard {
  return { id: idOf(name), name, origin: 'house', story, monsters: { enhancement, surge, blank }, ...more };
}

function fixed(name: string, story: string, monsters: Rows, effects: SpawnCard['do']): SpawnCard {
  return { id: idOf(name), name, origin: 'house', story, monsters, do: effects };
}

export const spawnCards: readonly SpawnCard[] = [
  rolled(
    'Blood and Bone',
    'The dead keep watch while the living feed.',
    [one('ferrox'), half('skeleton')],
    [
      { monster: 'ferrox', count: 1, perHero: 1, max: 3 },
      { monster: 'skeleton', count: 3, perHero: 1 },
      one('manticore'),
    ],
    [master('ferrox'), half('skeleton')],
    { origin: 'inferred' },
  ),
  rolled(
    'Wings and Stone',
    'Two shapes drop from the vault. The third was never on it.',
    [few('razorwing'), half('skeleton', later)],
    [one('golem'), half('skeleton')],
    [{ monster: 'razorwing', count: 2, master: true }, one('golem'), master('skeleton')],
    { origin: 'inferred' },
  ),
  rolled(
    'War Party',
    'They have painted their horns for the occasion.',
    [each('beastman', 3), one('sorcerer', later)],
    [few('beastman'), one('sorcerer', party)],
    [master('beastman'), half('beastman')],
  ),
  rolled(
    'The Old Garrison',
    'They still form ranks. There are gaps in the ranks, and in them.',
    [each('skeleton'), master('skeleton', later)],
    [master('skeleton'), half('skeleton')],
    [master('skeleton'), each('skeleton', 4)],
  ),
  rolled(
    'Warren',
    'One would be funny.',
    [{ monster: 'kobold', count: 1, perHero: 1 }],
    [master('kobold'), each('kobold', 4)],
    [one('ogre'), half('kobold')],
  ),
  rolled(
    'Silk',
    'The curtains are moving, and there are no windows.',
    [few('bane-spider'), one('bane-spider', later)],
    [master('bane-spider'), one('bane-spider', party)],
    [master('bane-spider'), half('lava-beetle')],
  ),
  rolled(
    'The Kennels',
    'The chains end in melted links.',
    [few('hell-hound'), one('beastman', party)],
    [one('hell-hound'), half('beastman')],
    [master('hell-hound'), one('hell-hound', party)],
  ),
  rolled(
    'Night School',
    'The lesson stops. You are to be the practical.',
    [one('sorcerer'), half('skeleton')],
    [few('sorcerer'), one('dark-priest', later)],
    [master('sorcerer'), half('kobold')],
  ),
  rolled(
    'Evensong',
    'They do not stop singing to fight.',
    [one('dark-priest'), half('kobold')],
    [few('dark-priest'), half('skeleton', later)],
    [master('dark-priest'), one('ferrox', party)],
  ),
  rolled(
    'Dinner Is Late',
    'He has been promised something fresh.',
    [one('ogre'), half('kobold')],
    [one('ogre'), half('beastman')],
    [master('ogre'), one('beastman', party)],
  ),
  rolled(
    'The Roost',
    'The floor is white, and it crunches.',
    [few('razorwing'), one('razorwing', later)],
    [one('manticore'), one('razorwing', party)],
    [master('manticore'), one('razorwing', later)],
  ),
  rolled(
    'Coils',
    'What you took for a carved border is looking at you.',
    [one('naga'), half('kobold')],
    [one('medusa'), half('skeleton')],
    [master('naga', { heroes: 2 }), one('skeleton')],
  ),
  rolled(
    'The Sculptress',
    'All her statues have the same expression.',
    [one('medusa'), one('beastman', party)],
    [one('medusa'), one('golem', { ...later, ...party })],
    [master('medusa', { heroes: 2 }), one('kobold')],
  ),
  rolled(
    'Hot Work',
    'They are eating the mortar, and it disagrees with them.',
    [few('lava-beetle'), one('lava-beetle', later)],
    [each('lava-beetle', 3)],
    [master('lava-beetle'), half('kobold')],
  ),
  rolled(
    'Unquiet',
    'The cold comes through the wall first.',
    [one('shade'), half('skeleton')],
    [few('shade'), one('skeleton', later)],
    [master('shade'), one('skeleton', party)],
  ),
  rolled(
    'Knuckle Marks',
    'The dents in the wall start at head height and go up.',
    [one('blood-ape'), one('kobold', party)],
    [few('blood-ape')],
    [master('blood-ape'), one('blood-ape', { ...later, ...party })],
  ),
  rolled(
    'Quiet Company',
    'You count the shadows, and then the things that cast them.',
    [one('deep-elf'), one('skeleton', party)],
    [one('deep-elf'), half('razorwing', later)],
    [master('deep-elf'), one('sorcerer', { ...later, ...party })],
  ),
  rolled(
    'White Fur',
    'A trail of frost leads in, and does not lead out.',
    [one('wendigo'), one('kobold', party)],
    [few('wendigo')],
    [one('ice-wyrm', party), one('wendigo', { ...later, ...party }), one('skeleton')],
  ),
  rolled(
    'Under the Bridge',
    'There is no bridge. He collects the toll anyway.',
    [one('troll', { heroes: 2 }), one('kobold')],
    [few('beastman'), one('troll', later)],
    [master('troll', party), one('beastman')],
  ),
  rolled(
    'Something Went Wrong',
    'The circle is broken, and the summoner is on most of the walls.',
    [one('sorcerer'), one('hell-hound', party)],
    [one('chaos-beast', party), one('kobold')],
    [one('demon', party), one('skeleton')],
  ),
  rolled(
    'Low Ceiling',
    'Not for you.',
    [few('beastman'), one('ogre', later)],
    [one('giant', party), one('kobold')],
    [master('giant', { ...later, ...party }), few('beastman')],
  ),
  fixed(
    'The Sleeper',
    'It lies curled round its hoard, and it is not quite awake.',
    [one('dragon', party), one('hell-hound')],
    [{ monsters: { tokens: { stun: 1 } } }, { marker: { marker: 'chest', at: 'random' } }],
  ),
  fixed(
    'Drinking Party',
    'They have found the cellar, and can hardly find their weapons.',
    [each('beastman', 4)],
    [{ monsters: { tokens: { stun: 1, daze: 1 } } }, { marker: { marker: 'coins', at: 'random' } }],
  ),
  fixed(
    'Only Dust',
    'Whatever lived here has been eaten by something that lives elsewhere.',
    [],
    [{ threat: -2 }, { heal: { who: 'all', fatigue: 2 } }],
  ),
  rolled(
    'The Long Winter',
    'It has slept under the ice since before there was a door.',
    [few('ferrox')],
    [one('wendigo'), one('shade', party)],
    [master('ice-wyrm', party), one('kobold')],
  ),
];
