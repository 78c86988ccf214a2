import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BadSave, checkPlayable, readSave, SAVE_FORMAT, SAVE_VERSION } from './save';
import { Harness } from './testing/harness';
import { toy } from './testing/toy';

const config = { rounds: 60, goal: 100_000 };
const game = await Harness.start({ config, holders: { ann: 'standard', bob: 'random' } });
const setup = { scenario: 'toy', config, seed: 1, files: toy().files };
const saved = () =>
  structuredClone({ format: SAVE_FORMAT, version: SAVE_VERSION, setup, ...game.stored, history: game.history });

it('reads a save back as it was', () => {
  expect(game.history.length).toBeGreaterThan(1);
  expect(readSave(saved())).toEqual(saved());
});

it('runs each migration from the version of the save on', () => {
  const named = (suffix) => (save) => ({ ...save, setup: { ...save.setup, scenario: save.setup.scenario + suffix } });
  const save = readSave({ ...saved(), version: 2 }, [named('-2'), named('-3'), named('-4')]);
  expect([save.version, save.setup.scenario]).toEqual([4, 'toy-3-4']);
});

it.each([
  ['another format', (save) => delete save.format, 'This is not a save'],
  ['a newer version', (save) => save.version++, 'Update Torchfall'],
  ['a wrong type', (save) => Object.assign(save.setup, { seed: 'x' }), 'damaged at setup.seed'],
  ['a lost entry', (save) => save.history[0].entries.splice(3, 1), 'An entry is missing'],
  ['a lost chunk', (save) => save.history.shift(), 'does not lead to its position'],
  ['an edited position', (save) => save.position.checkpoint.goal++, 'does not lead to its position'],
  ['a loop in the log', (save) => Object.assign(save.history[0].entries[2], { from: { sequence: 2 } }), 'a later one'],
])('refuses a save with %s', (_, damage, reason) => {
  const save = saved();
  damage(save);
  expect(() => readSave(save)).toThrow(reason);
});

it('refuses a save whose state breaks the rules', () => {
  const save = saved();
  checkPlayable(toy(), save);
  save.position.checkpoint.diggers[0].gold = -1;
  expect(() => checkPlayable(toy(), save)).toThrow('Gold is below zero');
});

it('throws nothing but BadSave, wherever a save is damaged', () => {
  let refused = 0;
  const property = fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 8 }), fc.jsonValue(), (turns, junk) => {
    const save = saved();
    let [owner, key] = [{ save }, 'save'];
    for (const turn of turns) {
      const keys = typeof owner[key] === 'object' ? Object.keys(owner[key] ?? {}) : [];
      if (keys.length > 0) [owner, key] = [owner[key], keys[turn % keys.length]];
    }
    owner[key] = junk;
    try {
      checkPlayable(toy(), readSave(save));
    } catch (error) {
      expect(error).toBeInstanceOf(BadSave);
      refused++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(refused).toBeGreaterThan(40);
});
