import type { SpawnCard } from '../library';

const origin = 'house';

export const spawnCards: readonly SpawnCard[] = [
  {
    id: 'blood-and-bone',
    name: 'Blood and Bone',
    origin: 'inferred',
    story: 'The dead keep watch while the living feed.',
    monsters: {
      enhancement: [{ monster: 'skeleton', perHero: 1 }],
      surge: [
        { monster: 'ferrox', count: 1, perHero: 1, max: 3 },
        { monster: 'skeleton', count: 3, perHero: 1 },
        { monster: 'manticore', count: 1 },
      ],
      blank: [{ monster: 'ferrox', count: 1, master: true }],
    },
  },
  {
    id: 'war-party',
    name: 'War Party',
    origin,
    story: 'They have painted their horns for the occasion.',
    monsters: {
      enhancement: [{ monster: 'beastman', perHero: 1 }],
      surge: [
        { monster: 'beastman', perHero: 0.5 },
        { monster: 'sorcerer', count: 1 },
      ],
      blank: [
        { monster: 'beastman', count: 1, master: true },
        { monster: 'hell-hound', perHero: 0.5 },
      ],
    },
  },
];
