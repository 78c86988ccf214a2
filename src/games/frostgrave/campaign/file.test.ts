import { describe, expect, it } from 'vitest';
import { BadRequest } from '../../scenario';
import { cards } from '../cards';
import { CORE_ONLY } from './band';
import { parseWarband, readWarband, writeWarband } from './file';
import { fresh, items, veteran } from './testing/bands';

const band = fresh('apprentice', 'thug');
const text = writeWarband(band);
const edited = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

function refusal(file, switches) {
  try {
    readWarband(cards, file, switches);
  } catch (error) {
    expect(error).toBeInstanceOf(BadRequest);
    return error.message;
  }
  throw new Error('It was read');
}

describe('a warband’s file', () => {
  it.each([
    ['a byte-order mark and Windows line ends', `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['tabs', JSON.stringify(JSON.parse(text), null, '\t')],
    ['one line', JSON.stringify(JSON.parse(text))],
    ['a trailing comma', text.replace(/\n}\n$/, ',\n}')],
  ])('is read with %s', (_, saved) => {
    expect(readWarband(cards, saved)).toEqual(band);
  });

  it('keeps any name as text', () => {
    const name = '<b>Ærø</b> "#1": 雪 \\ 🐺';
    expect(readWarband(cards, writeWarband({ ...band, name })).name).toBe(name);
  });

  it('is the same text whatever order the fields were set in', () => {
    expect(writeWarband(Object.fromEntries(Object.entries(band).reverse()))).toBe(text);
  });

  it('is refused with a line for each broken rule, unknown ids among them', () => {
    const broken = veteran(
      { base: 'inn', vault: items('horse fate-ston constructor') },
      ['apprentice', { items: items('shield') }],
      'musketeer',
    );
    expect(refusal(writeWarband(broken), CORE_ONLY).split('\n')).toEqual([
      '“The Testers” breaks 5 rules.',
      'There is no item "fate-ston". Did you mean "fate-stone"?',
      expect.stringContaining('There is no item "constructor".'),
      expect.stringContaining('no armour or shield'),
      'A horse needs a Stable.',
      'Musketeer needs the rules for black powder, which are switched off.',
    ]);
  });

  it('names what is wrong with its shape, and where', () => {
    expect(refusal('')).toContain('This is not a warband');
    expect(refusal(text.slice(0, 200))).toContain('cut short');
    expect(refusal(text.replace('"school":', '"school"'))).toMatch(/^The warband cannot be read.\nLine \d+/);
    expect(refusal(`// Mine\n${text}`)).toContain('Line 1 is a comment');
    expect(refusal(edited({ name: 'Two\nlines' }))).toContain('A name is one line');
    expect(refusal(text.replace('"gold": 280', '"gold": "lots"'))).toContain(
      'Line 6, column 11: "gold" must be a number',
    );
    expect(refusal(edited({ scool: 'witch' }))).toContain('Did you mean "school"?');
    expect(refusal(edited({ version: 2 }))).toContain('Update Torchfall');
  });

  it('can be kept but not played once its wizard is dead', () => {
    const lost = writeWarband(veteran({ lost: true }));
    expect(readWarband(cards, lost).lost).toBe(true);
    expect(refusal(lost, CORE_ONLY)).toContain('can play no more');
  });

  it('is brought up to date by the migrations after its version', () => {
    const migrations = [(file) => ({ ...file, gold: file.gold + 1 }), (file) => ({ ...file, gold: file.gold * 2 })];
    expect([1, 2, 3].map((version) => parseWarband(edited({ version }), migrations).gold)).toEqual([562, 560, 280]);
  });
});
