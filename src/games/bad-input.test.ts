import { describe, expect, it } from 'vitest';
import { files as rooms } from '../../content/descent-quest';
import { tableFiles } from '../../content/frostgrave';
import { files as nerekhall } from '../../content/nerekhall';
import { files as levels } from '../../content/road-to-legend';
import { files as tomb } from '../../content/tomb-of-ice';
import { Random } from '../kernel/random';
import { textIn } from '../script/encoding';
import { readScenarioFile } from './catalog';
import { realmContent } from './descent1/campaign/content';
import { readLevel } from './descent1/campaign/levels/read-level';
import { content } from './descent1/content';
import { readRoom } from './descent1/coop/rooms/read-room';
import { packs as first } from './descent1/pack/cards';
import { readQuest } from './descent1/quest/file/read-quest';
import { cards } from './descent2/cards';
import { packs as second } from './descent2/pack';
import { readQuest as readSecond } from './descent2/quest/file';
import { packs as frostgrave } from './frostgrave/pack';
import { readTable } from './frostgrave/tables/file';
import { readPack } from './packs/pack';
import { packText } from './packs/testing/packs';

const asPack = (stack, part) => (text) => part(stack.under([text]));
const FORMATS = [
  ['a room', rooms['lair-of-horgrim'], (text) => readRoom(content, text).room],
  ['a quest', tomb['the-hive'], (text) => readQuest(content, text).quest],
  [
    'a level',
    Object.values(levels).find((text) => text.includes('monster: ')),
    (text) => readLevel(realmContent, text).level,
  ],
  ['a second-edition quest', nerekhall['a-demonstration'], (text) => readSecond(text, cards).quest],
  ['a table', Object.values(tableFiles)[0], (text) => readTable(text).table],
  [
    'a first-edition pack',
    packText('descent1', 'overlord:\n  Fête:\n    cost: 2\n    spawns:\n      - { monster: bane-spider, normal: 2 }'),
    asPack(first, ({ content }) => content.overlordCards.fete),
  ],
  [
    'a second-edition pack',
    packText(
      'descent2',
      'monsters:\n  barghest:\n    name: Bête\n    act1: { minion: { health: 9, defense: [gray] } }',
    ),
    asPack(second, ({ sheets }) => sheets),
  ],
  [
    'a Frostgrave pack',
    packText('frostgrave', 'soldiers:\n  thug:\n    name: Épéiste\n    price: 25\n    gear: [hand-weapon]'),
    asPack(frostgrave, ({ profiles }) => profiles),
  ],
];

const shouted = (name) => name.toUpperCase().replaceAll('-', '  ');
const SAME = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-16': (text) => textIn(Buffer.from(`\uFEFF${text}`, 'utf16le')),
  'big-endian UTF-16': (text) => textIn(Buffer.from(text, 'utf16le').swap16()),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'decomposed accents': (text) => text.normalize('NFD'),
  'numbers in quotes': (text) =>
    text.replace(/(?<=\b[a-z]\w*: |: \[|: \[[\d., ]+ )(-?\d+(?:\.\d+)?)(?=$|,| }|\])/gm, '"$1"'),
  'names in capitals': (text) =>
    text
      .replace(/(?<=\b(?:monster|item|lieutenant|relic|kind|game): |gear: \[|defense: \[)[a-z][a-z\d-]*/g, shouted)
      .replace(/(?<=^ {2})(barghest|thug)(?=:$)/m, shouted),
};

describe.each(FORMATS)('%s', (noun, sample, read) => {
  const clean = sample.replace(/^(title|name): .*/m, '$1: Café');
  const faultsIn = async (text) =>
    (await (noun.endsWith('pack') ? readPack([{ name: 'a', text }]) : readScenarioFile(text))).faults ?? [];
  const told = async (text) => (await faultsIn(text)).map(({ line, message }) => `${line}: ${message}`).join('\n');
  const next = clean.split('\n').length;

  it.each(Object.entries(SAME))('reads the same with %s', async (_, change) => {
    expect(await told(change(clean))).toBe('');
    expect(JSON.stringify(read(change(clean)))).toBe(JSON.stringify(read(clean)));
  });

  it("reads the same whether or not a map's rows end in spaces", () => {
    const padded = clean.replace(/^( *)map: \|\d?\n(?:\1 .*\n)+/gm, (block) => block.replace(/(?<!\|\d?)\n/g, '   \n'));
    const withoutSource = (text) =>
      JSON.stringify(read(text), (key, value) => (key === 'map' && typeof value === 'string' ? undefined : value));
    expect(withoutSource(padded)).toBe(withoutSource(clean.replace(/ +$/gm, '')));
  });

  it.each([
    ['a tab', 'origin:\n\t- house', `${next + 1}: Tabs`],
    ['a duplicate key', 'format: 1', `${next}: Map keys must be unique`],
    ['a misspelt field', 'fromat: 1', `${next}: There is no field "fromat" here. Did you mean "format"?`],
    ['too much text', `# ${'x'.repeat(500_000)}`, '500000 characters'],
    ['deep brackets', `x: ${'['.repeat(200_000)}`, `${next}: It is nested too deeply`],
    ['deep dashes', `x:\n${'- '.repeat(100_000)}y`, `${next + 1}: It is nested too deeply`],
    ['deep indents', Array.from({ length: 950 }, (_, n) => `${' '.repeat(n)}x:`).join('\n'), 'nested too deeply'],
    ['an alias that holds itself', 'x: &x [*x]', 'nested too deeply'],
    [
      'aliases of aliases',
      `a0: &a0 [1, 1]\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`,
      'alias',
    ],
  ])('is told of %s', async (_, more, fault) => {
    expect(await told(`${clean}${more}\n`)).toContain(fault);
  });

  it.runIf(clean.includes('map: |'))('is told of a map that is too large, and of a tab in one', async () => {
    const withRows = (rows) =>
      clean.replace(
        /^( *)map: \|\d?\n(?:\1 .*\n)+/m,
        (_, by) => `${by}map: |\n${rows.map((row) => `${by}  ${row}\n`).join('')}`,
      );
    expect(await told(withRows(Array(300).fill('.'.repeat(300))))).toMatch(/at most|may have/);
    expect(await told(withRows(['...', '.\t.']))).toMatch(/tab/i);
  });

  it('never throws, however it is mangled', async () => {
    const random = Random.seeded(9);
    const pick = (list) => list[random.below(list.length)];
    const JUNK = [
      '',
      '[]',
      '{}',
      'null',
      '-1',
      '1e99',
      '0',
      'true',
      '"x"',
      '__proto__',
      'constructor',
      '[[]]',
      '[null]',
      '*a',
      '\t',
      '"',
    ];
    let refused = 0;
    for (let round = 0; round < 30; round++) {
      const { index, 0: word } = pick([
        ...clean.matchAll(/(?<=[:,[{-] ?)[\w-]+|\{[^{}]*\}|\[[^[\]]*\]|^ +[\w-]+(?=:)/gm),
      ]);
      const faults = await faultsIn(clean.slice(0, index) + pick(JUNK) + clean.slice(index + word.length));
      for (const { line, message } of faults) expect([line >= 1, message.length > 0]).toEqual([true, true]);
      refused += Number(faults.length > 0);
    }
    expect(refused).toBeGreaterThan(10);
  });
});
