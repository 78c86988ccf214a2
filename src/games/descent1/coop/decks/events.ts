import type { Effect, Group } from '../../script/effect';
import type { QuestCard } from '../library';
import { card } from './card';

const purse = (amount: number): Effect => ({ coins: { who: 'party', amount } });

function wanderers(name: string, story: string, groups: Group[], reward: Effect[], behind = false): QuestCard {
  return card(name, story, [{ spawn: { groups, ...(behind && { behind }) } }], { reward });
}

const traps: readonly QuestCard[] = [
  card('Flame Jet', "A flagstone sinks by a finger's width, and the wall breathes in.", [
    { harm: { who: 'hero', wounds: 1, tokens: { burn: 2 }, save: 'blank', trap: true } },
  ]),
  card('Hinged Floor', 'That paving stone had a rather clean edge.', [
    {
      trap: [
        {
          roll: {
            blank: [{ say: 'A quick step saves them.' }],
            surge: [{ terrain: { terrain: 'pit', at: 'hero' } }, { harm: { who: 'hero', wounds: 1, trap: true } }],
            enhancement: [{ harm: { who: 'hero', wounds: 1, trap: true } }],
          },
        },
      ],
    },
  ]),
  card('Falling Masonry', 'The ceiling has been waiting for someone worth dropping on.', [
    {
      trap: [
        { harm: { who: 'hero', wounds: 4, dodgeDice: 4, trap: true } },
        { terrain: { terrain: 'rubble', at: 'random', count: 2 } },
      ],
    },
  ]),
  card('Killing Frost', 'A sigil flares blue underfoot, and your buckles squeal with cold.', [
    { harm: { who: 'hero', tokens: { frost: 1 }, save: 'blank', trap: true } },
  ]),
  card('Weighted Net', 'It has been up there so long that it falls in a cloud of dust.', [
    { harm: { who: 'near', tokens: { web: 1 }, save: 'surge', trap: true } },
  ]),
  card('Razor Wire', 'Strung at shin height, and blackened so as not to shine.', [
    { harm: { who: 'hero', tokens: { bleed: 1 }, save: 'enhancement', trap: true } },
  ]),
  card('Sleeping Gas', 'There is a smell of almonds, and it seems a good time to sit down.', [
    { harm: { who: 'hero', tokens: { stun: 1 }, save: 'enhancement', trap: true } },
  ]),
  card('The Walls Wake', 'Little shutters slide open all along the skirting.', [
    { trap: [{ terrain: { terrain: 'darts', at: 'random', count: 4 } }] },
  ]),
];

const monsters: readonly QuestCard[] = [
  {
    ...wanderers(
      'Heavy Footsteps',
      'Dust sifts from the roof in time with something large.',
      [{ monster: 'ogre', count: 1, master: 'roll' }],
      [purse(100)],
    ),
    origin: 'inferred',
  },
  wanderers(
    'Rear Guard',
    'They let you pass, and then fell in behind.',
    [{ monster: 'skeleton', count: 1, perHero: 1 }],
    [purse(50)],
    true,
  ),
  wanderers(
    'Something Overhead',
    'Part of the ceiling unfolds.',
    [{ monster: 'razorwing', count: 1, perHero: 0.5, master: 'roll' }],
    [{ potion: 'hero' }],
  ),
  wanderers(
    'Light Fingers',
    'They have a sack, and it is already half full.',
    [{ monster: 'kobold', count: 2, perHero: 1 }],
    [purse(75)],
    true,
  ),
  wanderers(
    'The Hired Knife',
    'Somebody down here can afford professionals.',
    [{ monster: 'deep-elf', count: 1, master: 'roll' }],
    [{ treasure: { who: 'hero' } }],
    true,
  ),
  wanderers(
    'Off the Leash',
    'Claws on stone, and a smell of singed hair.',
    [{ monster: 'hell-hound', count: 1, perHero: 0.5, master: 'roll' }],
    [purse(50)],
  ),
  wanderers(
    'The Tax Collector',
    'It has been sent to see why this floor has stopped paying.',
    [
      { monster: 'beastman', perHero: 0.5 },
      { monster: 'sorcerer', count: 1, master: 'roll' },
    ],
    [{ threat: 5 }, purse(50)],
  ),
  wanderers(
    'A Statue Too Many',
    'You are almost sure that there were only four.',
    [{ monster: 'golem', count: 1, master: 'roll' }],
    [{ conquest: 1 }, purse(100)],
  ),
];

const misfortunes: readonly QuestCard[] = [
  card(
    'The Roof Gives Way',
    'A long crack runs ahead of you, faster than you can.',
    [{ caveIn: true }, { terrain: { terrain: 'rubble', at: 'random' } }],
    { origin: 'inferred' },
  ),
  card('Drums Below', 'Slow at first.', [{ threat: -4 }]),
  card('Guttering Torches', 'The flames shrink to blue beads, and the room shrinks with them.', [
    { boon: { who: 'all', gives: { range: -2 } } },
  ]),
  card('A Voice You Know', 'It calls your name from just behind you, and you cannot help turning.', [
    { loseOrders: 'all' },
    { harm: { who: 'all', fatigue: 1 } },
  ]),
  card('Blood in the Air', 'Every snout in the dungeon lifts at once.', [
    { monsters: { everywhere: true, heal: 2, gives: { speed: 1, damage: 1 } } },
  ]),
  card('Rising Mist', 'It comes up between the stones, and it is in no hurry to leave.', [
    { terrain: { terrain: 'fog', at: 'random', count: 4 } },
  ]),
  card('The Stain Spreads', 'The floor darkens where nothing has been spilled. Yet.', [
    { terrain: { terrain: 'corrupted', at: 'random', count: 6 } },
  ]),
  card('A Hole in the Purse', 'Cut, not worn. And recently.', [{ coins: { who: 'hero', amount: -75 } }]),
  card('Wrong Step', 'The room blinks, and one of you is standing somewhere else.', [
    { teleport: { who: 'hero', to: 'random' } },
  ]),
];

const bargains: readonly QuestCard[] = [
  card('The Pedlar', 'He will not say how he got down here, or with whom he usually trades.', [
    {
      choose: [
        { label: 'Buy from his pack', cost: 200, do: [{ treasure: { who: 'hero' } }] },
        { label: 'Buy a tonic', cost: 25, do: [{ item: { who: 'hero', item: 'healing-potion' } }] },
        { label: 'Wave him on' },
      ],
    },
  ]),
  card('The Bleeding Idol', 'It holds out a cup in one hand, and a prize in the other.', [
    {
      choose: [
        {
          label: 'Fill the cup',
          do: [{ harm: { who: 'hero', wounds: 1, fatigue: 2 } }, { treasure: { who: 'hero' } }],
        },
        { label: 'Leave it dry' },
      ],
    },
  ]),
  card('A Glint on a Ledge', 'A purse, forty feet up, hanging by its string.', [
    { test: { trait: 'ranged', needs: 1, pass: [purse(75)] } },
  ]),
  card('Faded Circle', 'Most of a glyph is still here. The rest could be guessed.', [
    {
      test: { trait: 'magic', needs: 2, pass: [{ marker: { marker: 'glyph', at: 'random' } }], fail: [{ threat: -2 }] },
    },
  ]),
];

const blessings: readonly QuestCard[] = [
  card('Clean Air', 'A shaft far overhead lets in a breath of rain and pine.', [
    { heal: { who: 'all', wounds: 1, fatigue: 3 } },
  ]),
  card("The Surgeon's Bag", 'Its owner has no further use for it.', [
    { heal: { who: 'weakest', wounds: 6, cleanse: true } },
  ]),
  card('Loose Brick', "Somebody's savings, and a note promising to come back for them.", [
    { marker: { marker: 'coins', at: 'random' } },
  ]),
  card('Falling Out', 'It starts over whose turn it was to keep watch.', [
    { monsters: { everywhere: true, wounds: 1, tokens: { daze: 1 } } },
    { threat: 2 },
  ]),
  card('Far-Off Bells', 'The temple in town is ringing for you. Even here, something flinches.', [
    { threat: 6 },
    { calm: 2 },
  ]),
  card('An Old War Story', 'One of you remembers how this was done last time.', [
    { feat: 'all' },
    { boon: { who: 'all', gives: { surges: 1 } } },
  ]),
  card('False Wall', 'The mortar here is only paint.', [{ marker: { marker: 'chest', at: 'random' } }]),
  card('Forgotten Stores', 'The crate says "lamp oil". The smugglers lied.', [
    { item: { who: 'all', item: 'healing-potion' } },
  ]),
];

export const eventCards: readonly QuestCard[] = [...traps, ...monsters, ...misfortunes, ...bargains, ...blessings];
