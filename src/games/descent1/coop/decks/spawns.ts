import { idOf } from '../../../../kernel/words';
import type { Group } from '../../script/effect';
import type { SpawnCard } from '../library';

type More = Partial<Group>;

const one = (monster: string, more?: More): Group => ({ monster, count: 1, ...more });
/** One, and another for every two heroes. */
const few = (monster: string, more?: More): Group => ({ monster, count: 1, perHero: 0.5, ...more });
/** One for each hero. */
const each = (monster: string, more?: More): Group => ({ monster, perHero: 1, max: 5, ...more });
/** One more than there are heroes. */
const many = (monster: string, more?: More): Group => ({ monster, count: 1, perHero: 1, max: 6, ...more });
/** One, and a second for three heroes or more. */
const pair = (monster: string, more?: More): Group => ({ monster, count: 1, perHero: 1 / 3, max: 2, ...more });

const master = { master: true };
const later = { stage: 'silver' } as const;
const party = { heroes: 2 };

type Rows = readonly Group[];

/** The rows are for an enhancement, a surge and a blank: from the likeliest to the rarest. Deeper down, masters join each. */
function rolled(name: string, story: string, veterans: Group, rows: readonly [Rows, Rows, Rows]): SpawnCard {
  const [enhancement = [], surge = [], blank = []] = rows.map((row) => [...row, { ...veterans, ...master, ...later }]);
  return { id: idOf(name), name, origin: 'house', story, monsters: { enhancement, surge, blank } };
}

function fixed(name: string, story: string, monsters: SpawnCard['monsters'], more: Partial<SpawnCard>): SpawnCard {
  return { id: idOf(name), name, origin: 'house', story, monsters, ...more };
}

// biome-ignore format: a table, with a line for each roll
export const spawnCards: readonly SpawnCard[] = [
  // These two each keep a row that the rulebook quotes.
  fixed('Blood and Bone', 'The dead keep watch while the living feed.', {
    enhancement: [few('ferrox'), each('skeleton')],
    surge: [many('ferrox', { max: 3 }), { monster: 'skeleton', count: 3, perHero: 1 }, one('manticore')],
    blank: [few('ferrox', master), each('skeleton')],
  }, { origin: 'inferred' }),
  fixed('Wings and Stone', 'Two shapes drop from the vault. The third was never on it.', {
    enhancement: [few('razorwing'), one('golem'), each('skeleton', party)],
    surge: [one('golem', master), many('skeleton')],
    blank: [{ monster: 'razorwing', count: 2, ...master }, one('golem'), one('skeleton', master)],
  }, { origin: 'inferred' }),

  rolled('War Party', 'They have painted their horns for the occasion.', pair('sorcerer'), [
    [one('beastman', master), each('beastman'), one('sorcerer', party)],
    [many('beastman'), pair('sorcerer')],
    [few('beastman', master), each('skeleton')],
  ]),
  rolled('The Old Garrison', 'They still form ranks. There are gaps in the ranks, and in them.', few('skeleton'), [
    [many('skeleton'), pair('skeleton', master)],
    [few('beastman'), many('skeleton')],
    [many('skeleton', master), one('sorcerer')],
  ]),
  rolled('Warren', 'One would be funny.', one('ogre'), [
    [one('kobold', master), many('kobold'), pair('sorcerer')],
    [few('kobold', master), many('kobold'), one('dark-priest', party)],
    [pair('ogre'), many('kobold')],
  ]),
  rolled('Silk', 'The curtains are moving, and there are no windows.', pair('bane-spider'), [
    [few('bane-spider'), each('lava-beetle', { max: 3 })],
    [pair('bane-spider', master), few('razorwing')],
    [few('bane-spider', master), few('lava-beetle')],
  ]),
  rolled('The Kennels', 'The chains end in melted links.', pair('hell-hound'), [
    [few('beastman'), few('hell-hound')],
    [one('beastman', master), many('hell-hound', { max: 4 })],
    [each('beastman'), pair('hell-hound', master)],
  ]),
  rolled('Night School', 'The lesson stops. You are to be the practical.', pair('sorcerer'), [
    [few('sorcerer'), each('skeleton')],
    [many('sorcerer', { max: 4 }), pair('dark-priest')],
    [pair('sorcerer', master), many('kobold')],
  ]),
  rolled('Evensong', 'They do not stop singing to fight.', pair('dark-priest'), [
    [each('ferrox', { max: 3 }), few('dark-priest')],
    [few('dark-priest'), many('skeleton')],
    [few('ferrox'), pair('dark-priest', master)],
  ]),
  rolled('Dinner Is Late', 'He has been promised something fresh.', one('ogre'), [
    [pair('ogre'), each('skeleton')],
    [one('ogre'), many('beastman')],
    [one('ogre', master), each('beastman'), one('sorcerer')],
  ]),
  rolled('The Roost', 'The floor is white, and it crunches.', one('manticore'), [
    [many('razorwing', { max: 4 }), one('manticore')],
    [few('razorwing'), pair('manticore')],
    [few('razorwing', master), one('manticore', master)],
  ]),
  rolled('Coils', 'What you took for a carved border is looking at you.', one('naga'), [
    [each('beastman'), pair('naga')],
    [one('naga'), pair('medusa'), each('skeleton', party)],
    [one('naga', master), many('skeleton')],
  ]),
  rolled('The Sculptress', 'All her statues have the same expression.', one('medusa'), [
    [each('beastman'), pair('medusa')],
    [pair('golem'), pair('medusa')],
    [few('ferrox'), one('medusa', master)],
  ]),
  rolled('Hot Work', 'They are eating the mortar, and it disagrees with them.', pair('lava-beetle'), [
    [many('lava-beetle'), one('hell-hound', party)],
    [one('golem'), each('lava-beetle')],
    [few('lava-beetle', master), pair('hell-hound')],
  ]),
  rolled('Unquiet', 'The cold comes through the wall first.', one('shade'), [
    [pair('shade'), many('skeleton')],
    [few('shade'), pair('sorcerer')],
    [pair('shade', master), each('skeleton')],
  ]),
  rolled('Knuckle Marks', 'The dents in the wall start at head height and go up.', one('blood-ape'), [
    [few('blood-ape'), pair('sorcerer', party)],
    [pair('blood-ape'), each('beastman')],
    [pair('blood-ape', master), few('razorwing')],
  ]),
  rolled('Quiet Company', 'You count the shadows, and then the things that cast them.', one('deep-elf'), [
    [few('deep-elf'), each('skeleton', party)],
    [pair('deep-elf'), few('sorcerer')],
    [pair('deep-elf', master), few('razorwing')],
  ]),
  rolled('White Fur', 'A trail of frost leads in, and does not lead out.', one('wendigo'), [
    [pair('wendigo'), each('ferrox', { max: 3 })],
    [few('wendigo'), one('shade', party)],
    [one('wendigo'), one('ice-wyrm', party), few('skeleton')],
  ]),
  rolled('Under the Bridge', 'There is no bridge. He collects the toll anyway.', one('troll', party), [
    [one('troll'), each('beastman', party)],
    [pair('troll'), few('skeleton')],
    [one('troll', master), few('sorcerer', party)],
  ]),
  rolled('Something Went Wrong', 'The circle is broken, and the summoner is on most of the walls.', pair('sorcerer'), [
    [few('hell-hound'), pair('sorcerer')],
    [one('chaos-beast'), each('razorwing', party)],
    [one('demon'), few('hell-hound', party)],
  ]),
  rolled('Low Ceiling', 'Not for you.', pair('beastman'), [
    [one('giant'), each('beastman', party)],
    [pair('ogre'), few('beastman')],
    [one('giant', master), few('skeleton', party)],
  ]),
  rolled('The Long Winter', 'It has slept under the ice since before there was a door.', pair('ferrox'), [
    [few('ferrox'), one('ice-wyrm', party)],
    [pair('wendigo'), pair('shade')],
    [one('ice-wyrm', master), few('ferrox', party)],
  ]),

  fixed('The Sleeper', 'It lies curled round its hoard, and it is not quite awake.', [one('dragon'), few('hell-hound', party)], {
    do: [{ monsters: { tokens: { stun: 1 } } }, { marker: { marker: 'chest', at: 'random' } }],
  }),
  fixed('Drinking Party', 'They have found the cellar, and can hardly find their weapons.', [one('beastman', master), many('beastman')], {
    do: [{ monsters: { tokens: { daze: 1 } } }, { marker: { marker: 'coins', at: 'random' } }],
  }),
  fixed('Only Dust', 'Whatever lived here has been eaten by something that lives elsewhere.', [], {
    do: [{ threat: -2 }, { heal: { who: 'all', fatigue: 2 } }],
  }),
];
