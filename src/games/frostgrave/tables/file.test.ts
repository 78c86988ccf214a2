import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { boardOf } from '../geometry/board';
import { readTable } from './file';
import { generateTable } from './generate';
import { tableFaults } from './playable';

const [, example] = /```yaml\n(format: 1\ngame: frostgrave[^`]*)```/.exec(readFileSync('docs/scenarios.md', 'utf8'));
const lines = example.trimEnd().split('\n').length;

describe('a table file', () => {
  it('is read from the manual’s example, in hundredths of an inch', () => {
    const { table, faults } = readTable(example);
    expect(faults).toEqual([]);
    expect(table.terrain).toMatchObject({ width: 3600, pieces: { length: 5, 0: { kind: 'building', height: 200 } } });
  });

  it.each([
    ['{ kind: wal, line: [1, 1, 5, 1], height: 1 }', /wall/],
    ['{ kind: wall, line: [1, 1, 5, 1] }', /"height" is missing/],
    ['{ kind: mud, box: [1, 1, 2, 2], height: 1 }', /lies flat/],
    ['{ kind: mud, box: [1, 1, 2, 2], round: [1, 1, 1] }', /exactly one shape/],
    ['{ kind: mud, outline: [[0, 0], [4, 0], [1, 1], [0, 4]] }', /dent/],
    ['{ kind: mud, box: [40, 1, 2, 2] }', /off the table/],
  ])('names the line of %s', (piece, message) => {
    expect(readTable(`${example}  - ${piece}\n`).faults).toMatchObject([
      { line: lines + 1, message: expect.stringMatching(message) },
    ]);
  });

  it.each([
    ['{ kind: bedrock, box: [0, 0, 36, 6] }', /room within 6″ of the north edge/],
    ['{ kind: bedrock, box: [0, 22, 36, 1] }', /walled off/],
  ])('is refused if %s leaves it unplayable', (piece, message) => {
    expect(readTable(`${example}  - ${piece}\n`).faults[0].message).toMatch(message);
  });
});

describe.each(['ruin', 'catacomb'])('a generated %s', (scenery) => {
  it('is playable, and the same for the same seed alone', () => {
    for (let seed = 1; seed <= 12; seed++)
      expect(tableFaults(boardOf(generateTable(scenery, seed).terrain), {})).toEqual([]);
    expect(generateTable(scenery, 3)).toEqual(generateTable(scenery, 3));
    expect(generateTable(scenery, 3).terrain).not.toEqual(generateTable(scenery, 4).terrain);
  });
});
