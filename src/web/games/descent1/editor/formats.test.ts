import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { files as tombOfIce } from '../../../../../content/tomb-of-ice';
import { catalog, readScenarioFile } from '../../../../games/catalog';
import { content } from '../../../../games/descent1/content';
import { explore, tagged } from '../../../../games/descent1/testing/exploring';
import { quest } from '../../../../games/descent1/testing/overlord';
import { shapeAt, shapeOf } from '../../../editor/form/shape';
import { startOf } from '../../../editor/form/start';
import { wordFor } from '../../../editor/form/vocabulary';
import { TestBench } from '../../../editor/testing/bench';
import { withValue } from '../../../editor/text/edit';
import { advised } from '../../../editor/text/faults';

const rows = (bench) => bench.draft.data.map.trimEnd().split('\n');
const set = (bench, path, value) => bench.take({ ...bench.version, text: withValue(bench.text, path, value) });

/** The blank quest, and a room of 5 by 4 beyond a door to its east. */
const twoRooms = async () =>
  (await TestBench.blank('quest'))
    .use('Room', [
      [6, 0],
      [10, 3],
    ])
    .use('Door', [[5, 1.4]])
    .use('New area', [[6, 0]]);

describe('drawing', () => {
  it('cuts a door through the wall between two rooms, and labels the new one', async () => {
    const bench = await twoRooms();
    expect(rows(bench)).toEqual(['.....#1....', '.0...D.....', '..@..D.....', '.....#.....']);
    expect(Object.keys(bench.draft.data.areas)).toEqual(['0', '1']);
    expect(() => bench.use('Door', [[20, 20]])).toThrow('floor on both sides');
  });

  it('grows up and to the left without moving what is there', async () => {
    const bench = (await TestBench.blank('quest')).use('Corridor', [
      [-1, 1],
      [-4, -1],
    ]);
    expect(rows(bench)).toEqual(['..#######', '..##.....', '.....0...', '......@..', '####.....']);
    expect(bench.pick([2, 2]).title).toBe('Starting glyph');
  });

  it('keeps ground under a monster, and leaves it behind when the monster is dragged', async () => {
    const bench = (await twoRooms()).use('Mud', [[8, 1]]).use('Skeleton', [[8, 1]]);
    expect(Object.values(bench.draft.data.legend)).toEqual([{ monster: 'skeleton', terrain: 'mud' }]);
    bench.drag([8, 1], [1, 1]);
    expect([bench.pick([8, 1]).title, Object.values(bench.draft.data.legend)]).toEqual([
      'Mud',
      [{ monster: 'skeleton' }],
    ]);
    expect(() => bench.drag([9, 2], [5, 0])).toThrow('no room');
  });

  it('clears a whole base with any part of it, and its line of the legend too', async () => {
    const bench = await twoRooms();
    const before = bench.text;
    expect(bench.use('Ogre', [[8, 1]]).use('Clear', [[9, 2]]).text).toBe(before);
  });

  it('finds a room of a level that is walled off, until it is joined', async () => {
    const bench = (await TestBench.blank('level')).use('Room', [
      [4, 6],
      [7, 8],
    ]);
    expect(await bench.faults()).toMatchObject([
      { message: expect.stringContaining('walled off'), spot: { x: 4, y: 6 } },
    ]);
    expect(await bench.use('Door', [[5.4, 5]]).faults()).toEqual([]);
  });

  it('moves an area’s label out of the way', async () => {
    const bench = (await twoRooms()).use('Ogre', [[6, 0]]);
    expect(rows(bench)[0]).toMatch(/^\.{5}#(.)\1(1)\.\.$/);
  });

  it('keeps two upright hounds upright side by side', async () => {
    const bench = (await twoRooms())
      .use('Hell Hound', [
        [8, 1],
        [8, 2],
      ])
      .use('Hell Hound', [
        [9, 1],
        [9, 2],
      ]);
    expect(bench.pick([8, 1]).box).toMatchObject({ width: 64, height: 128 });
  });

  it('gives a second pair of stairs a character of its own', async () => {
    const bench = await twoRooms();
    for (const space of [
      [0, 0],
      [10, 0],
      [0, 3],
      [10, 3],
    ])
      bench.use('Stairs', [space]);
    expect((await bench.faults()).map(({ message }) => message)).toEqual([expect.stringContaining('Nothing wins')]);
  });

  it('lists the contents of each new chest, and has only one start', async () => {
    const bench = (await twoRooms())
      .use('Silver chest', [[8, 1]])
      .use('Silver chest', [[9, 1]])
      .use('Start', [[0, 0]]);
    expect(bench.draft.data.chests.silver).toHaveLength(2);
    expect(rows(bench).join('').match(/@/g)).toHaveLength(1);
  });

  it('moves a room’s way in, and lays a way on along the edge', async () => {
    const bench = (await TestBench.blank('room')).use('Way in', [[0, 2]]).use('Way on', [[5, 3]]);
    expect(rows(bench)).toEqual(['..XX..', '......', 'E.....', 'E....X', '.....X', '......']);
    expect(await bench.faults()).toEqual([]);
  });
});

describe('a named monster', () => {
  it('is one of several alike, unless all are changed', async () => {
    const bench = (await twoRooms())
      .use('Beastman', [[8, 1]])
      .use('Beastman', [[9, 1]])
      .use('Beastman', [[10, 1]]);
    bench.change([8, 1], { name: 'Old Grüb' }).change([9, 1], { master: true }, true);
    expect([8, 9, 10].map((x) => bench.pick([x, 1]).form.value)).toEqual([
      { monster: 'beastman', name: 'Old Grüb', tag: 'old-grub' },
      { monster: 'beastman', master: true },
      { monster: 'beastman', master: true },
    ]);
  });

  it('keeps its tag through a new name once a trigger uses it, and its name through a larger base', async () => {
    const bench = (await twoRooms()).use('Beastman', [[8, 1]]).change([8, 1], { name: 'Grub' });
    set(bench, ['areas', '1', 'triggers'], [{ when: 'monster-killed', which: 'grub', do: [{ win: 'Done.' }] }]);
    bench.change([8, 1], { name: 'Maw' }).change([8, 1], { monster: 'ogre' });
    expect(bench.pick([9, 2]).form.value).toEqual({ monster: 'ogre', name: 'Maw', tag: 'grub' });
    expect(await bench.faults()).toEqual([]);
  });
});

it('marks a fault on its space, and says which tool mends it', async () => {
  const bench = (await TestBench.blank('quest')).use('Room', [
    [-4, -2],
    [-2, 0],
  ]);
  const [lost, unwon] = await bench.faults();
  expect(bench.surface.boxOfFault(lost)).toEqual(bench.pick([-4, -2]).box);
  expect([lost, unwon].map(({ message }) => advised(message, bench.format.advice))).toEqual([
    expect.stringContaining('New area tool'),
    expect.stringContaining('Areas tab'),
  ]);
});

it('probes sight as the rules do: past water, but not doors, rubble or figures, nor far from a pit', async () => {
  const bench = (await twoRooms())
    .use('Water', [[8, 0]])
    .use('Rubble', [[8, 1]])
    .use('Skeleton', [[8, 2]])
    .use('Pit', [[6, 3]]);
  expect([0, 1, 2, 3].map((y) => bench.sees([6, y], [10, y]))).toEqual([
    'In sight, at range 4.',
    ...Array(3).fill('No line of sight.'),
  ]);
  expect([bench.sees([6, 2], [8, 2]), bench.sees([4, 1], [6, 1])]).toEqual([
    'In sight, at range 2.',
    'No line of sight.',
  ]);
});

it.each([
  ['quest', ['areas', '0', 'triggers']],
  ['level', ['areas', '1', 'triggers']],
  ['room', ['triggers']],
])('has a label and a sentence for every effect of a %s', async (id, triggers) => {
  const bench = (await TestBench.blank(id))
    .use('New mark', [[4, 1]])
    .use('Skeleton', [[3, 1]])
    .change([3, 1], { name: 'Bones' });
  const {
    format: { schema, vocabulary },
    draft: { data },
  } = bench;
  const path = [...triggers, 0, 'do', 0];
  const { fields } = shapeAt(shapeOf(schema), data, path);
  // All that is left to do is to type its texts, and to settle what it offers a choice of.
  const typed = (value) => JSON.parse(JSON.stringify(value).replaceAll('""', '"words"'));
  const settled = { summon: { at: 'mark-1' }, standing: { warded: true } };
  for (const [verb, shape] of Object.entries(fields)) {
    const start = typed(startOf({ vocabulary, data }, shape(), [...path, verb]));
    const trigger = { when: 'revealed', do: [{ [verb]: settled[verb] ? { ...start, ...settled[verb] } : start }] };
    expect(wordFor(vocabulary, [...path, verb]).group, verb).toBeDefined();
    expect(wordFor(vocabulary, triggers).summary(trigger, data), verb).toMatch(
      /^When the area is revealed: (?!.*undefined)/,
    );
  }
  expect(Object.keys(fields).length).toBeGreaterThan(35);
});

describe('the sheet', () => {
  it('gives a named monster the numbers that it has in play', async () => {
    const bench = (await twoRooms()).use('Ogre', [[8, 1]], { mode: 'Master' });
    bench.change([8, 1], {
      name: 'Grub',
      stats: { armor: 2 },
      gives: { armor: 1, maxWounds: 3 },
      perHero: { maxWounds: 2 },
    });
    set(bench, ['areas', '1', 'triggers'], [{ when: 'monster-killed', which: 'grub', do: [{ win: 'Done.' }] }]);
    const { numbersOf } = await import('./Sheet');
    const { wounds, armor } = numbersOf(content, bench.pick([8, 1]).form.value);
    const play = explore(quest(bench.text), 1);
    const [grub] = tagged(play, 'grub');
    const heroes = play.state.heroes.length;
    expect([wounds.split('/')[heroes - 2], armor]).toEqual(
      ['maxWounds', 'armor'].map((rank) => `${play.scene.rank(grub, rank)}`),
    );
  });

  it('has the triggers in words, and the user’s text as text', async () => {
    const bench = await TestBench.open(tombOfIce['the-hive'].replace('title: The Hive', 'title: <b>Hive</b>'));
    const sheet = renderToStaticMarkup(bench.format.sheet(bench.draft.data));
    expect(sheet).toContain('When The Insect Queen is killed: the party gains 4 conquest; the heroes win');
    expect(sheet).toContain('&lt;b&gt;Hive');
  });
});

describe('playing it now', () => {
  const gameOf = async (bench) => bench.format.game(await readScenarioFile(bench.text), bench.draft);

  it('goes straight to a level', async () => {
    expect((await gameOf(await TestBench.blank('level'))).config).toEqual({ fight: 'levels/my-level' });
  });

  it('puts a room behind every door but the last', async () => {
    const { scenario, files } = await gameOf(await TestBench.blank('room'));
    const cards = Object.values(files).filter((file) => file.includes('kind: dungeon-card'));
    expect(cards.filter((file) => !file.includes('title: My Room'))).toEqual([]);
    expect(cards.length).toBeGreaterThan(10);
    await expect(catalog.find(({ info }) => info.id === scenario).load(files)).resolves.toMatchObject({ files });
  });
});
