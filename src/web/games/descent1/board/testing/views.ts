import { contentWith } from '../../../../../games/descent1/cards';
import type { Hero, Monster, View } from '../../../../../games/descent1/model/state';
import { newStory } from '../../../../../games/descent1/party/setup';
import { Scene } from '../../../../../games/descent1/rules/scene';
import { type Cell, cellAt, EAST } from '../../../../../grid/cell';

export const content = contentWith([], []);

const fresh = { wounds: 0, tokens: {}, boons: [], acted: false };

export function heroAt(at: Cell): Hero {
  const held = { skills: [], equipped: ['sword', 'dagger'], pack: [], exhausted: [], notes: [], training: {} };
  const unset = { order: null, potion: null, swallowedBy: null };
  return { kind: 'hero', id: 'hero', card: 'mordrog', at, fatigue: 3, coins: 0, feats: 0, ...fresh, ...held, ...unset };
}

export function monsterAt(id: string, at: Cell): Monster {
  return { kind: 'monster', id, card: 'beastman', master: false, at, ...fresh };
}

/** A bare room from 1,1 to 6,4, with a door in its east wall and a hero at 2,2. */
export function viewWith(changes: Partial<View> = {}): View {
  const rows = ['......', '......', '......', '......'];
  return {
    round: 1,
    phases: [],
    laws: [],
    map: {
      areas: [{ room: 'room', name: 'Room', origin: 'house', setting: 'dungeon', corner: cellAt(1, 1), rows }],
      doors: [{ id: 'east', cells: [cellAt(6, 2), cellAt(6, 3)], facing: EAST, open: false, unexplored: true }],
      links: [],
    },
    markers: [],
    tasks: [],
    heroes: [heroAt(cellAt(2, 2))],
    monsters: [],
    familiars: [],
    attacks: [],
    tally: null,
    breeding: null,
    conquest: 5,
    shop: {},
    monsterLevel: 3,
    serial: 1,
    outcome: null,
    story: newStory('dungeon'),
    overlord: null,
    mode: null,
    deckSizes: {},
    hands: {},
    ...changes,
  };
}

export const sceneWith = (changes?: Partial<View>): Scene<View> => new Scene(content, viewWith(changes));
