import type { QuestCard } from '../library';
import { card } from './card';

export const doorCards: readonly QuestCard[] = [
  card('Oiled Hinges', 'Somebody uses this door often. It swings without a sound.', [], { copies: 3 }),
  card('Ajar', 'It was never shut properly, which saves you the trouble.', [
    { boon: { who: 'hero', gives: { range: 1, damage: 1 } } },
  ]),
  card('Swollen Oak', 'Damp has wedged it in its frame. It will take some shoulder work.', [
    { test: { trait: 'melee', needs: 1, fail: [{ holdDoor: 1 }] } },
  ]),
  card('Sand-Glass Lock', 'Turning the handle turns an hourglass. There is nothing for it but to wait.', [
    { holdDoor: 2 },
    { calm: 1 },
  ]),
  card('Needle in the Latch', 'The latch clicks twice, and the second click is not the lock.', [
    { harm: { who: 'hero', wounds: 1, tokens: { poison: 1 }, save: 'blank', trap: true } },
  ]),
  card('Blasting Rune', 'The carving on the lintel is not decoration.', [
    { harm: { who: 'near', wounds: 2, dodgeDice: 3, trap: true } },
  ]),
  card('Bad Air', 'Whatever has been shut in here for so long comes out first.', [
    { harm: { who: 'hero', tokens: { daze: 1 }, save: 'surge', trap: true } },
  ]),
  card('Bell on a String', 'It is a very small bell. It carries remarkably well.', [{ threat: -3 }]),
  card('Warding Script', 'The words crawl out of the way of anyone who tries to read them.', [
    { test: { trait: 'magic', needs: 2, pass: [{ threat: 4 }], fail: [{ harm: { who: 'hero', fatigue: 2 } }] } },
  ]),
  card('The Toll', 'A brass mouth in the door opens and waits.', [
    {
      choose: [
        { label: 'Feed it', cost: 50 },
        { label: 'Force it', do: [{ threat: -4 }] },
      ],
    },
  ]),
  card(
    'It Has Teeth',
    'The doorpost is warm, and then it is a beastman in a coat of bark.',
    [{ spawn: { groups: [{ monster: 'beastman', count: 1 }], at: 'hero', ambush: true } }, { holdDoor: 1 }],
    { reward: [{ coins: { who: 'party', amount: 50 } }] },
  ),
  card('Rotten Lintel', 'The door was all that held the arch up.', [{ caveIn: true }]),
  card('Behind the Jamb', 'An earlier visitor hid something here for the way back.', [
    { item: { who: 'hero', item: 'healing-potion' } },
  ]),
  card('A Good Keyhole', 'A long look tells you where everyone is standing.', [
    { heal: { who: 'all', fatigue: 1 } },
    { feat: 'hero' },
  ]),
  card("Pilgrims' Handprints", 'Hundreds have touched this spot for luck. Some of it has stayed.', [
    { heal: { who: 'all', wounds: 2 } },
  ]),
];
