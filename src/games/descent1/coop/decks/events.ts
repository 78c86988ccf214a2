import type { QuestCard } from '../library';

const origin = 'house';

export const eventCards: readonly QuestCard[] = [
  {
    id: 'heavy-footsteps',
    name: 'Heavy Footsteps',
    origin: 'inferred',
    story: 'Dust sifts from the roof in time with something large.',
    do: [{ spawn: { groups: [{ monster: 'ogre', count: 1, master: 'roll' }] } }],
    reward: [{ coins: { who: 'party', amount: 50 } }],
  },
  {
    id: 'flame-jet',
    name: 'Flame Jet',
    origin,
    story: 'A flagstone sinks by a finger’s width, and the wall breathes in.',
    do: [{ harm: { who: 'hero', wounds: 1, tokens: { burn: 1 }, save: 'blank', trap: true } }],
  },
  {
    id: 'cave-in-event',
    name: 'The Roof Gives Way',
    origin: 'inferred',
    story: 'A long crack runs ahead of you, faster than you can.',
    do: [{ caveIn: true }],
  },
  {
    id: 'clean-air',
    name: 'Clean Air',
    origin,
    story: 'A shaft far overhead lets in a breath of rain and pine.',
    do: [{ heal: { who: 'all', fatigue: 2 } }],
  },
];
