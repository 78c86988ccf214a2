import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { files as nerekhall } from '../../../../content/nerekhall';
import { files as tombOfIce } from '../../../../content/tomb-of-ice';
import { withFieldInOrder } from './data';
import { withValue } from './edit';
import { placeFaults } from './faults';

const FILE = `# About it
title:   'Odd   spacing'   # stays
size: [1,2]
story: >- # folded
  One
  two.

# The map
map: |
    ..
    .#
list:
  # The first
  - when: a # why
    do: [x]

  # The second
  - { when: b,  n: 1 }
`;

describe('an edit', () => {
  it.each([
    ['a number in brackets', ['size', 1], 7, '[1,2]', '[1,7]'],
    ['a field in braces', ['list', 1, 'n'], 2, 'n: 1', 'n: 2'],
    ['a new field in braces', ['list', 1, 'to'], 'a, b', 'n: 1 }', 'n: 1, to: "a, b" }'],
    ['the last field in braces', ['list', 1, 'n'], undefined, 'b,  n: 1', 'b'],
    ['a text before a comment', ['list', 0, 'when'], 'c', 'when: a', 'when: c'],
    ['the field on a dash’s line', ['list', 0, 'when'], undefined, '- when: a # why\n    do', '- do'],
    ['a block of text', ['story'], 'Short.', '>- # folded\n  One\n  two.', 'Short. # folded'],
    ['a map', ['map'], '..\n.D\n..\n', '    .#\n', '    .D\n    ..\n'],
    ['an item', ['list', 0], undefined, '  - when: a # why\n    do: [x]\n', ''],
    ['the only item', ['list', 0, 'do', 0], undefined, '[x]', '[]'],
    ['a new item', ['list', 2], { say: 'true' }, 'n: 1 }\n', 'n: 1 }\n  - say: "true"\n'],
    [
      'a field under one that is not there',
      ['areas', '0', 'name'],
      'A',
      'n: 1 }\n',
      'n: 1 }\nareas:\n  0: { name: A }\n',
    ],
  ])('of %s changes nothing else', (_, path, value, from, to) => {
    expect(FILE).toContain(from);
    expect(withValue(FILE, path, value)).toBe(FILE.replace(from, to));
  });

  it('keeps a comment out of a text that grows into a block', () => {
    const long = 'word '.repeat(40).trim();
    const text = withValue(FILE, ['title'], long);
    expect(text).toContain('title: >-   # stays\n');
    expect(parse(text).title).toBe(long);
  });

  it('puts a new field where it belongs, above the next one’s comment', () => {
    const data = withFieldInOrder(parse(FILE), 'goal', 'Win.', ['title', 'story', 'goal', 'map']);
    expect(withValue(FILE, [], data)).toBe(FILE.replace('two.\n', 'two.\ngoal: Win.\n'));
  });

  it('writes braces out as lines once they are too long for one', () => {
    const text = withValue(FILE, ['list', 1, 'say'], 'x'.repeat(110));
    expect(text).toContain('  # The second\n  - when: b\n    n: 1\n');
  });

  it('changes one use of an alias, and refuses to take away what an alias needs', () => {
    const text = 'a: &same { n: 1 }\nb: *same\n';
    expect(parse(withValue(text, ['b', 'n'], 2))).toEqual({ a: { n: 1 }, b: { n: 2 } });
    expect(() => withValue(text, ['a'], undefined)).toThrow('nothing has changed');
  });

  it('refuses a text that cannot be read', () => {
    expect(() => withValue('a: [', ['a'], 1)).toThrow('cannot be read');
  });

  it('gives exactly the data asked for, anywhere in any file, and keeps the comments around it', () => {
    const pathsIn = (value, path = []) =>
      typeof value === 'object'
        ? Object.entries(value).flatMap(([key, part]) => {
            const here = [...path, Array.isArray(value) ? Number(key) : key];
            return [here, ...pathsIn(part, here)];
          })
        : [];
    const words = fc.oneof(
      fc.constantFrom(
        '',
        ' ',
        '#',
        '- a',
        'a: b',
        '[ a ]',
        '12',
        'null',
        '*',
        ' lead',
        'trail ',
        'a\n',
        '\na',
        'a\n\n',
        'a\n b',
        '"',
        '\t',
      ),
      fc.string({ unit: fc.constantFrom(...'ab  \n#:,]é🐉'), maxLength: 150, size: 'max' }),
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        words,
        fc.nat(99),
        fc.boolean(),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom('do', 'map', '?', '3', 'é'), tie('value'), { noNullPrototype: true }),
      ),
    }));
    const files = [FILE, FILE, FILE, tombOfIce['the-hive'], nerekhall['civil-war']].map(
      (file) => `# Top\n${file}# Bottom\n`,
    );
    fc.assert(
      fc.property(fc.constantFrom(...files), fc.nat(), fc.option(value, { nil: undefined }), (text, choice, next) => {
        const data = parse(text);
        const paths = pathsIn(data);
        const path = paths[choice % paths.length];
        const parent = path.slice(0, -1).reduce((part, key) => part[key], data);
        if (next !== undefined) parent[path.at(-1)] = next;
        else if (Array.isArray(parent)) parent.splice(path.at(-1), 1);
        else Reflect.deleteProperty(parent, path.at(-1));
        const edited = withValue(text, path, next);
        expect(parse(edited)).toEqual(data);
        expect(edited).toMatch(/^# Top\n[^]*\n# Bottom\n$/);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

it('moves an item up with its comments and its layout', () => {
  const [first, second] = ['  # The first\n  - when: a # why\n    do: [x]', '  # The second\n  - { when: b,  n: 1 }'];
  expect(withValue(FILE, ['list'], parse(FILE).list.toReversed())).toBe(
    FILE.replace(`${first}\n\n${second}`, `${second}\n\n${first}`),
  );
});

it.each([
  ['a: &both { n: 1 }\nb: *both\n', ['a', 'n'], 2],
  ['a: &both [1, 2]\nb: *both\n', ['a', 0], undefined],
])('refuses an edit that would change something else too: %j', (text, path, value) => {
  expect(() => withValue(text, path, value)).toThrow('Use the YAML tab');
});

it('finds the field and the space that a fault points at', () => {
  const at = (line, column) => placeFaults(FILE, [{ line, column, message: '' }])[0];
  expect(at(11, 6)).toMatchObject({ path: ['map'], spot: { x: 1, y: 1 } });
  expect([at(9, 6).path, at(9, 6).spot]).toEqual([['map'], undefined]);
  expect(at(14, 5).path).toEqual(['list', 0]);
  expect(at(18, 20).path).toEqual(['list', 1, 'n']);
});
