import { expect, it } from 'vitest';
import { TestBench } from '../../../editor/testing/bench';
import { objectiveText, triggerText } from './sentences';

const blank = () => TestBench.blank('second-edition');
const encounter = ({ draft, part }) => draft.data.encounters[part];

it('lists a group as its spaces are drawn, once, and takes both away together', async () => {
  const bench = await blank();
  const before = bench.text;
  bench
    .use('Zombie', [
      [4, 0],
      [5, 1],
    ])
    .use('Zombie', [[6, 3]]);
  expect(encounter(bench).groups).toEqual([{ monster: 'zombie', at: 'zombie' }]);
  expect(await bench.faults()).toEqual([]);
  expect(bench.remove([4, 0]).text).toBe(before);
});

it('makes a sound quest with any tool', async () => {
  const labels = (await blank()).surface.tools.flatMap(({ tools }) => tools.map(({ label }) => label));
  expect(labels).toContain('Open group');
  // High ground needs stairs as well.
  for (const label of labels.filter((each) => each !== 'High ground'))
    expect(await (await blank()).use(label, [[4, 1]]).faults(), label).toEqual([]);
});

it('lets a space belong to two places, and edits a group from the map', async () => {
  const bench = (await blank())
    .use('Ettin', [
      [8, 1],
      [9, 2],
    ])
    .change([8, 1], { masterTag: 'boss' });
  expect(Object.values(encounter(bench).legend)).toEqual([{ place: ['far-end', 'ettin'] }]);
  expect(encounter(bench).groups).toEqual([{ monster: 'ettin', at: 'ettin', masterTag: 'boss' }]);
});

it('draws on one encounter, marks its faults on it alone, and removes it', async () => {
  const bench = await blank();
  const first = bench.text;
  bench.take({ ...bench.version, text: bench.format.parts(bench.draft).add() });
  bench.part = 1;
  bench.use('Room', [[12, 0]]);
  const [fault] = await bench.faults();
  expect(bench.surface.boxOfFault(fault)).toEqual(bench.pick([12, 0]).box);
  bench.part = 0;
  expect(bench.surface.boxOfFault(fault)).toBeUndefined();
  expect(bench.format.parts(bench.draft).remove(1)).toBe(first);
});

it('probes sight from corner to corner, through a portcullis but not a door', async () => {
  const walled = async (door) =>
    (await blank())
      .use('Wall', [[5, 0]])
      .use('Wall', [[5, 3]])
      .use(door, [[5, 1.5]]);
  expect((await walled('Portcullis')).sees([2, 1], [8, 1])).toBe('In sight, at range 6.');
  expect((await walled('Door')).sees([2, 1], [8, 1])).toBe('No line of sight.');
  const bench = (await blank()).use('Obstacle', [[5, 1]]);
  expect([bench.sees([3, 1], [7, 1]), bench.sees([4, 1], [7, 2])]).toEqual([
    'No line of sight.',
    'In sight, at range 3.',
  ]);
});

it('says triggers and objectives in words', () => {
  const effects = [{ unless: 'warned', affect: { who: 'self', test: 'might', damage: 2 } }];
  expect(triggerText({ when: 'enters', who: 'heroes', place: 'old-bridge', once: true, do: effects })).toBe(
    'When a hero enters a space in “Old bridge”, only once: unless “Warned” is noted, that figure tests Might and, on a fail, suffers 2 damage.',
  );
  expect(objectiveText({ type: 'carry', side: 'overlord', token: 'idol', to: 'gate', do: [{ win: 'overlord' }] })).toBe(
    'The overlord: carry “Idol” to “Gate”. Then the overlord wins.',
  );
});
