import { expect, it } from 'vitest';
import { readScenarioFile } from '../../games/catalog';
import { TestBench } from '../editor/testing/bench';
import { commandName } from './report-run';

it.each([
  ['quest', 'my-quest.yaml'],
  ['level', 'my-level.yaml'],
  ['second-edition', 'my-quest.yaml'],
  ['table', 'my-table.yaml'],
  // Its trial has a copy of the room behind every door.
  ['room', undefined],
])('names a new %s by its file only if that alone makes the same games', async (format, name) => {
  const bench = await TestBench.blank(format);
  bench.take({
    ...bench.version,
    text: bench.text.replace(/^areas:\n {2}0:\n/m, '$&    triggers: [{ when: revealed, do: [{ win: Won. }] }]\n'),
  });
  expect(await commandName(await bench.format.game(await readScenarioFile(bench.text), bench.draft))).toBe(name);
});
