import { expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { readSave } from '../match/save';
import { completeConfig } from '../match/setup';
import { allSides, playRecorded } from './play';
import { saveText, withHistoryUnpacked } from './save-file';

const scenario = await catalog[0].load();
const plan = { config: completeConfig(scenario.settings, {}), seed: 1, levels: allSides(scenario, 'random'), cap: 250 };
const save = JSON.parse(JSON.stringify(playRecorded(scenario, plan).save));

it('packs the older history of a save file, and reads it back whole', () => {
  const text = saveText(save);
  expect(JSON.parse(text).history.map((chunk) => typeof chunk)).toEqual(['string', 'string', 'object']);
  expect(text.length).toBeLessThan(JSON.stringify(save).length);
  expect(readSave(withHistoryUnpacked(JSON.parse(text)))).toEqual(save);
});

it('names the packed chunk that is damaged', () => {
  const data = JSON.parse(saveText(save));
  data.history[1] = data.history[1].slice(0, 50);
  expect(() => withHistoryUnpacked(data)).toThrow('The save is damaged at history.1');
});
