import { expect, it } from 'vitest';
import { content } from '../content';
import { steered, tester } from '../testing/sparring';
import { Dungeon } from './dungeon';
import { announceMonsters, newMonster } from './spawn';

it.each([
  [[{ card: 'manticore', master: true }], 'Here comes a Master Manticore.'],
  [[{ card: 'giant', name: 'Kanthar' }], 'Here comes Kanthar.'],
  [[{ card: 'villager', title: 'The Miller' }], 'Here comes The Miller.'],
  [[{ card: 'ogre' }, { card: 'kobold' }, { card: 'kobold' }], 'Here come an Ogre and Kobold ×2.'],
])('announces %j with an article for each that has no name', (specs, text) => {
  const log = [];
  const { state } = steered('A', { A: tester() });
  const game = new Dungeon(content, { state, quiet: false, emit: (event) => log.push(event.text) });
  announceMonsters(game, specs.map(newMonster));
  expect(log).toEqual([text]);
});
