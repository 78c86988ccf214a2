import { expect, it } from 'vitest';
import { TestBench } from '../../../editor/testing/bench';

const blank = () => TestBench.blank('table');

it('draws each shape to the half inch', async () => {
  const bench = (await blank())
    .use('Building', [
      [20.1, 19.9],
      [14.4, 15],
    ])
    .use('Ruined wall', [
      [4, 10],
      [10, 12],
    ])
    .use('Pillar', [
      [28, 24],
      [29, 24],
    ])
    .use(
      'Mud',
      [
        [24, 8],
        [30, 8],
        [27, 9],
        [27, 13],
      ],
      { mode: 'Freehand' },
    );
  expect(bench.draft.data.pieces).toEqual([
    { kind: 'building', box: [14.5, 15, 5.5, 5], height: 3 },
    { kind: 'wall', line: [4, 10, 10, 12], height: 2 },
    { kind: 'pillar', round: [28, 24, 1], height: 4 },
    {
      kind: 'mud',
      outline: [
        [24, 8],
        [30, 8],
        [27, 13],
      ],
    },
  ]);
  expect(() => bench.use('Pillar', [[50, 5]])).toThrow('off the table');
});

it('makes a sound piece of any kind, in any shape, from a click or a scribble', async () => {
  const circle = Array.from({ length: 60 }, (_, step) => [18 + 8 * Math.cos(step / 9), 18 + 8 * Math.sin(step / 9)]);
  const bench = await blank();
  for (const { label, modes = [] } of bench.surface.tools.flatMap(({ tools }) => tools))
    for (const mode of modes) bench.use(label, [[16, 16]], { mode });
  bench.use('Rubble', circle, { mode: 'Freehand' });
  expect(bench.draft.data.pieces.at(-1).outline).toHaveLength(16);
  expect(await bench.faults()).toEqual([]);
});

it('moves a piece no further than the edge, and gives it a height only if its kind has one', async () => {
  const bench = (await blank())
    .use('Building', [
      [10, 10],
      [12, 12],
    ])
    .drag([11, 11], [-15, 2]);
  expect(bench.change([1, 13], { kind: 'rubble' }).draft.data.pieces).toEqual([{ kind: 'rubble', box: [0, 12, 2, 2] }]);
  expect(bench.change([1, 13], { kind: 'tomb' }).draft.data.pieces[0].height).toBe(1);
});

it('marks a crypt’s place that nobody can stand on', async () => {
  const bench = (await blank())
    .use('Solid rock', [
      [10, 10],
      [20, 20],
    ])
    .use('Treasure', [[3, 3]])
    .use('Treasure', [[15, 15]]);
  const [fault] = await bench.faults();
  expect(bench.surface.boxOfFault(fault)).toMatchObject({ x: 15 * 64 - 48, y: 15 * 64 - 48 });
  expect(await bench.remove([15, 15]).faults()).toEqual([]);
});

it('probes sight and cover in three dimensions', async () => {
  const bench = (await blank()).use('Ruined wall', [
    [18, 10],
    [18, 26],
  ]);
  expect(bench.sees([8, 18], [19, 18])).toBe('No line of sight.');
  expect(bench.change([18, 18], { height: 0.5 }).sees([8, 18], [18.8, 18])).toMatch(
    /^In sight, 9.8″ away, with light cover/,
  );
});
