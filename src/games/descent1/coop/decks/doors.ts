import type { QuestCard } from '../library';

const origin = 'house';

export const doorCards: readonly QuestCard[] = [
  {
    id: 'oiled-hinges',
    name: 'Oiled Hinges',
    origin,
    copies: 3,
    story: 'Somebody uses this door often. It swings without a sound.',
    do: [],
  },
  {
    id: 'swollen-oak',
    name: 'Swollen Oak',
    origin,
    story: 'Damp has wedged it in its frame. It will take some shoulder work.',
    do: [{ holdDoor: 1 }],
  },
  {
    id: 'needle-in-the-latch',
    name: 'Needle in the Latch',
    origin,
    story: 'The latch clicks twice, and the second click is not the lock.',
    do: [{ harm: { who: 'hero', wounds: 1, tokens: { poison: 1 }, save: 'blank', trap: true } }],
  },
];
