import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readLevel } from '../campaign/levels/read-level';
import { content } from '../content';
import { readRoom } from '../coop/rooms/read-room';
import { readQuest } from '../quest/file/read-quest';
import { explore, slay, tagged } from '../testing/exploring';
import { quest } from '../testing/overlord';
import { LEVEL_VERBS } from './effect';
import { layableTerrain, SETTINGS } from './legend';
import { legendSchema, triggerSchema } from './schema';
import { MOMENTS } from './trigger';

const [manual] = readFileSync('docs/scenarios.md', 'utf8').split('## A Frostgrave table');
const [room, cellar, level, ...others] = Array.from(manual.matchAll(/```yaml\r?\n([^`]*)```/g), ([, text]) => text);

it('has one sound example of a room, and one of a quest that can be won', () => {
  expect([readRoom(content, room).faults, readQuest(content, cellar).faults, others]).toEqual([[], [], []]);
  const play = explore(quest(cellar), 2);
  expect(slay(play, tagged(play, 'rat')[0]).state.outcome.winner).toBe('heroes');
});

it('has a sound example of a level', () => {
  expect(readLevel(content, level).faults).toEqual([]);
});

it('names every setting, legend field, moment, condition and verb', () => {
  const trigger = triggerSchema(content, ['holdDoor'], LEVEL_VERBS).shape;
  const shapes = [legendSchema(content, 'quest').shape, trigger, trigger.do.unwrap().element.shape];
  const words = [...SETTINGS, ...MOMENTS, ...shapes.flatMap(Object.keys)];
  expect(words).toContain('summon');
  expect(words.filter((word) => !manual.includes(`\`${word}\``))).toEqual([]);
});

it("gives every terrain's character", () => {
  expect(layableTerrain(content).filter(({ id, letter }) => !manual.includes(`\`${letter}\` \`${id}\``))).toEqual([]);
});
