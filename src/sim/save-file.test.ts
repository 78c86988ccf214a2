import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Scenarios } from '../match/scenarios';
import { completeConfig } from '../match/setup';
import { catalog, toy } from '../match/testing/toy';
import { importSave } from './import-save';
import { allSides, playRecorded } from './play';
import { packSave, readSaveText, saveText } from './save-file';

const scenarios = new Scenarios(catalog);
const config = completeConfig(toy().settings, { rounds: 500, goal: 9999 });
const save = JSON.parse(
  JSON.stringify(playRecorded(toy(), { config, seed: 1, levels: allSides(toy(), 'random'), cap: 250 }).save),
);
const text = saveText(packSave(save));
const faultIn = async (changed) => (await importSave(scenarios, changed)).fault;

function edited(edit) {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
}

it('packs the older history of a save file, and reads it back whole, however it is laid out', async () => {
  expect(JSON.parse(text).history.map((chunk) => typeof chunk)).toEqual(['string', 'string', 'object']);
  expect(text.length).toBeLessThan(JSON.stringify(save).length);
  for (const laidOut of [text, JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')])
    expect((await readSaveText(scenarios, laidOut)).save).toEqual(save);
});

it.each([
  ['a chunk cut short', (data) => (data.history[1] = data.history[1].slice(0, 50)), 'damaged at history.1'],
  ['a chunk left out', (data) => data.history.splice(1, 1), 'does not lead to its position'],
  ['more gold', (data) => data.position.checkpoint.diggers[0].gold++, 'does not lead to its position'],
  ['another seed', (data) => data.setup.seed++, 'changed since it was written'],
  ['no checksum', (data) => delete data.checksum, 'changed since it was written'],
  ['a later version', (data) => data.version++, 'Update Torchfall'],
  ['an unknown scenario', (data) => (data.setup.scenario = 'tyo'), 'no scenario "tyo"'],
  ['deep nesting', (data) => (data.setup = JSON.parse(`${'['.repeat(300)}${']'.repeat(300)}`)), 'deeper than 200'],
])('refuses a save with %s', async (_, edit, reason) => {
  expect(await faultIn(edited(edit))).toContain(reason);
});

it('refuses a small file that unpacks to a huge one', async () => {
  const padded = gzipSync(`${' '.repeat(7 * 2 ** 20)}0`, { level: 1 }).toString('base64');
  expect(await faultIn(edited((data) => (data.history = Array(40).fill(padded))))).toContain('history.36: it unpacks');
  expect(await faultIn(edited((data) => (data.history[2].note = ' '.repeat(9 * 2 ** 20))))).toContain(
    'history.2: it unpacks',
  );
});

it('refuses any save that is cut short, or has a character or a value changed', async () => {
  const place = fc.nat(text.length - 1);
  const cut = place.map((end) => text.slice(0, end));
  const mistyped = fc
    .tuple(place, fc.constantFrom(...'0a"{}[],:\\'))
    .filter(([at, letter]) => text[at] !== letter)
    .map(([at, letter]) => text.slice(0, at) + letter + text.slice(at + 1));
  const replaced = fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 8 }), fc.jsonValue()).map(([path, value]) =>
    edited((data) => {
      let [holder, key] = [{ data }, 'data'];
      for (const step of path) {
        const keys = typeof holder[key] === 'object' ? Object.keys(holder[key] ?? {}) : [];
        if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
      }
      holder[key] = value;
    }),
  );
  for (const damaged of fc.sample(fc.oneof(cut, mistyped, replaced), { seed: 1, numRuns: 200 }))
    if (damaged !== text) expect(await faultIn(damaged)).toMatch(/save|scenario/);
});
