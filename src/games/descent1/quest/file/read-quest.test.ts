import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { files } from '../../../../../content/tomb-of-ice';
import { content } from '../../content';
import { questFile } from '../../testing/overlord';
import { isQuest } from '../scenario';
import { readQuest } from './read-quest';

const WIN = '{ when: round-start, do: [{ win: Won. }] }';
const faultsIn = (text) =>
  readQuest(content, text).faults.map(({ line, column, message }) => `${line}:${column} ${message}`);

/** The map starts at line 10, column 3. */
function faultsOf(map, legend = '', triggers = WIN, more = '') {
  const others = Array.from(map.matchAll(/[1-9]/g), ([id]) => `  ${id}: { name: Room }\n`).join('');
  return faultsIn(
    questFile(map, `legend: { ${legend} }\nareas:\n  0: { name: Start, triggers: [${triggers}] }\n${others}${more}`),
  );
}

describe('a quest that cannot be won', () => {
  it.each([
    ['an area behind a wall', '@0#1.', '', /^10:6 Nobody can get to the area "1". Join it/],
    ['an area behind water', '@0~D1\n..~D.', '', /^10:7 Nobody can get to the area "1"/],
    [
      'a key behind its own door',
      '@0R1k\n..R..',
      'R: { door: red }, k: { runekey: red }',
      /^10:7 The red runekey cannot be reached without the door that it opens/,
    ],
    [
      'two keys behind each other',
      'b1R@0B2k\n..R..B..',
      'R: { door: red }, k: { runekey: red }, B: { door: blue }, b: { runekey: blue }',
      /^10:3 The blue runekey cannot be reached/,
    ],
    ['a door with no key', '@0R1\n..R.', 'R: { door: red }', /^10:5 Nothing opens this door. The red runekey must lie/],
    [
      'an item behind its own door',
      '@0R1k\n..R..',
      'R: { door: blue, key: smouldering-heart }, k: { item: smouldering-heart }',
      /^10:7 The item "smouldering-heart" cannot be reached/,
    ],
    ['a chest that is walled in', '@0rC', 'C: { chest: copper }', /^10:6 Nobody can walk to this space/],
    ['half a monster', '@0qq', 'q: { monster: ogre }', /^10:5 The base of "q" \(Ogre\) is 2x2. Draw/],
    ['two areas with nothing between', '@0.1', '', /^10:4 The areas "0" and "1" run together/],
    ['more chests than contents', '@0CC', 'C: { chest: copper }', /^10:6 The map has more copper chests than the 1/],
    ['no start', '0...', '', /The heroes start at a lit glyph/],
    ['a door into a wall', '@0D\n..D', '', /^10:5 This door lies on the east side of "D", and needs floor/],
    ['floor in no area', '@0#..', '', /^10:6 This part of the map belongs to no area/],
    ['stairs with one end', '@0>', '', /^10:5 ">" needs exactly two ends/],
    ['a boulder of one space', '@0.O', 'O: { boulder: west }', /^10:6 A boulder is 2 spaces by 2/],
    ['a map far off the table', `${'#'.repeat(300)}@0`, '', /trim it/],
  ])('has %s', (_, map, legend, fault) => {
    expect(faultsOf(map, legend)).toContainEqual(expect.stringMatching(fault));
  });

  it('summons a monster to too few spaces', () => {
    const triggers = '{ when: round-start, do: [{ summon: { tag: big, at: hole } }, { win: Won. }] }';
    expect(faultsOf('@0X\n..X', 'X: { mark: hole }', triggers, 'reserves: [{ monster: giant, tag: big }]')).toEqual([
      expect.stringMatching(/^14:\d+ The Giant does not fit there: its base is 2x2. Give it more room.$/),
    ]);
  });

  it('has no "win"', () => {
    expect(faultsOf('@0', '', '')).toEqual([expect.stringContaining('Nothing wins this quest')]);
  });

  it('opens a door by the death of a monster behind it', () => {
    const legend = 'R: { door: red }, n: { monster: beastman, tag: porter }';
    const triggers = `${WIN}, { when: monster-killed, which: porter, do: [{ removeDoors: red }] }`;
    expect(faultsOf('@0R1n\n..R..', legend, triggers)).toContainEqual(
      expect.stringContaining('Nothing opens this door'),
    );
    expect(faultsOf('@0R1.\nn.R..', legend, triggers)).toEqual([]);
  });

  it.each([
    [
      'a monster that only a large party meets',
      'n: { monster: beastman, tag: boss, heroes: 4 }',
      'when: monster-killed, which: boss',
      '',
    ],
    [
      'a reserve that is never summoned',
      'n: {}',
      'when: monster-killed, dead: [boss]',
      'reserves: [{ monster: ogre, tag: boss }]',
    ],
    ['an item that is nowhere', 'n: {}', 'when: hero-stops, carrying: smouldering-heart', ''],
    ['itself', 'n: {}', 'id: end, after: end, when: round-start', ''],
  ])('waits for %s', (_, legend, condition, more) => {
    expect(faultsOf('@0n', legend, `{ ${condition}, do: [{ win: Won. }] }`, more)).toEqual([
      expect.stringMatching(/^13:\d+ This trigger wins the quest, but waits for something/),
    ]);
  });

  it('is not one whose far area is reached by a spell', () => {
    expect(faultsOf('@0#1.', '', `${WIN}, { when: round-start, do: [{ gather: 1 }] }`)).toEqual([]);
    const teleport = '{ when: round-start, do: [{ reveal: 1 }, { teleport: { who: all, to: pad } }] }';
    expect(faultsOf('@0#1X', 'X: { mark: pad }', `${WIN}, ${teleport}`)).toEqual([]);
  });
});

describe('a trigger that names nothing', () => {
  it.each([
    ['when: monster-killed, which: crome, do: []', 'There is no monster "crome". Did you mean "crone"?'],
    ['when: hero-stops, at: well, do: []', 'There is no mark "well".'],
    ['when: round-start, unless: ghost, do: []', 'There is no trigger "ghost".'],
    ['when: round-start, do: [{ gather: 7 }]', 'There is no area "7".'],
    ['when: round-start, do: [{ summon: { tag: nobody, area: 0 } }]', 'There is no tag "nobody".'],
    ['when: round-start, do: [{ unlock: red }]', 'There is no rune door "red".'],
    ['when: round-start, do: [{ darkPower: true }]', 'There is no field "darkPower" here.'],
  ])('is found in "%s"', (trigger, message) => {
    expect(faultsOf('@0k', 'k: { monster: medusa, tag: crone }', `${WIN}, { ${trigger} }`)).toEqual([
      expect.stringContaining(message),
    ]);
  });
});

describe('a faulty quest', () => {
  it('gets all its faults at once, in the order of the file', () => {
    const legend = 'R: { door: red }, k: { runekey: red }, q: { monster: ogre }';
    const triggers = `${WIN}, { when: monster-killed, which: nobody, do: [] }`;
    expect(faultsOf('@0qR1k#2\n...R..##', legend, triggers).map((fault) => fault.slice(0, 24))).toEqual([
      '10:5 The base of "q" (Og',
      '10:7 Nobody can get to t',
      '10:8 The red runekey can',
      '10:10 Nobody can get to ',
      expect.stringMatching(/^14:\d+ There is no monst/),
    ]);
  });

  it('is told of a shut-off area beside a misspelt field', () => {
    expect(faultsOf('@0#1.', '', WIN, 'treachry: {}')).toEqual([
      expect.stringContaining('Nobody can get to the area "1"'),
      expect.stringContaining('Did you mean "treachery"?'),
    ]);
  });

  it('is still taken for a quest with its kind misspelt', () => {
    expect(isQuest(files['the-hive'].replace('kind: quest', 'kind: qest'))).toBe(true);
  });

  const answers = (text) => {
    const { quest, faults } = readQuest(content, text);
    expect(quest === undefined).toBe(faults.length > 0);
    for (const { line, column, message } of faults)
      expect([line > 0, column > 0, message]).toEqual([true, true, expect.stringMatching(/[.?]$/)]);
  };

  it('never crashes the reader, whatever is drawn', () => {
    const legend =
      'legend: { R: { door: red }, N: { door: none }, q: { monster: ogre }, O: { boulder: west }, k: { runekey: red } }';
    const rest = `${legend}\nareas: { 0: { name: A, triggers: [${WIN}] }, 1: { name: B } }`;
    const row = fc.string({ unit: fc.constantFrom(...'....#@012DDRNqOk>r😀'), minLength: 1, maxLength: 7 });
    const map = fc.array(row, { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(map, (rows) => answers(questFile(rows.join('\n'), rest))),
      { seed: 1, numRuns: 200 },
    );
  });

  it('never crashes the reader, whatever one field holds', () => {
    const pathsIn = (value, path = []) =>
      typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
        : [];
    const sound = parse(files['cousin-durnog']);
    const junk = fc.constantFrom(
      undefined,
      null,
      -1,
      0,
      true,
      '',
      'constructor',
      '__proto__',
      [],
      [null],
      {},
      { toString: 1 },
    );
    const spoil = (path, value) => {
      const file = structuredClone(sound);
      path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value;
      answers(stringify(file));
    };
    fc.assert(fc.property(fc.constantFrom(...pathsIn(sound)), junk, spoil), { seed: 1, numRuns: 60 });
  });
});
