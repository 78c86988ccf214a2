import { describe, expect, it } from 'vitest';
import { catalog, readScenarioFile } from '../games/catalog';
import { Scenarios } from '../match/scenarios';
import { readScenarioStream } from './scenario-file';
import { sourceOf } from './source';

const scenarios = new Scenarios(catalog);
const builtIn = await scenarios.load({ scenario: 'descent-quest' });
const read = (text) => readScenarioStream(text, readScenarioFile);
const lair = builtIn.files['lair-of-horgrim'];
const lairNamed = (id) => lair.replace('id: lair-of-horgrim', `id: ${id}`);

it('reads all that source prints as the built-in scenario', async () => {
  const { id, files } = await read(await sourceOf(scenarios, 'descent-quest'));
  const { rules, settings } = await scenarios.load({ scenario: id, files });
  expect(rules.setup({})).toEqual(builtIn.rules.setup({}));
  expect(settings).toEqual(builtIn.settings);
});

it('plays the documents together, in place of the built-in ones that they stand in for', async () => {
  const { id, files } = await read(`# Mine\n---\n${lairNamed('den')}---\n${lairNamed('nest')}---\n`);
  const { settings } = await scenarios.load({ scenario: id, files });
  const { choices } = settings.find(({ key }) => key === 'objective');
  expect(choices.map(({ value }) => value)).toEqual(['random', 'den', 'nest']);
  expect(files.gauntlet).toBe(builtIn.files.gauntlet);
});

it('reads one document as it is', async () => {
  expect(await read(lairNamed('den'))).toEqual(await readScenarioFile(lairNamed('den')));
});

it("gives every document's faults at their lines in the file", async () => {
  const text = `${lair}---\ntitle: "open\n---\n${lairNamed('den').replace('ogre', 'oger')}--- # again\n${lair}`;
  const lineOf = (word) => text.split('\n').findIndex((line) => line.includes(word)) + 1;
  expect((await read(text)).faults).toMatchObject([
    { message: expect.stringContaining('Missing closing') },
    { line: lineOf('oger'), message: expect.stringContaining('Did you mean "ogre"?') },
    { line: lineOf('# again'), message: expect.stringContaining('has the id "lair-of-horgrim" too') },
  ]);
});

it.each(['', '# Nothing yet\n---\n'])('says what a scenario needs when %j holds none', async (text) => {
  expect((await read(text)).faults).toMatchObject([{ message: expect.stringContaining('This is no scenario') }]);
});

it('names the full form of a file that is asked for without its scenario', async () => {
  await expect(sourceOf(scenarios, 'corpse-run')).rejects.toThrow('Did you mean "descent-quest/corpse-run"?');
});

describe("the campaign's files", () => {
  const source = (name) => sourceOf(scenarios, name);
  const renamed = (text, id) => text.replace(/^id: .*/m, `id: ${id}`);

  it('prints one by its folder and name, or by its name alone', async () => {
    const mine = await source('road-to-legend/levels/the-mine');
    expect(mine).toContain('id: the-mine');
    expect(await source('road-to-legend/the-mine')).toBe(mine);
    await expect(source('the-mine')).rejects.toThrow('Did you mean "road-to-legend/levels/the-mine"?');
    await expect(source('road-to-legend/levels/the-mime')).rejects.toThrow('Did you mean "levels/the-mine"?');
  });

  it('reads all that source prints as the same files', async () => {
    const { id, files } = await read(await source('road-to-legend'));
    expect(id).toBe('road-to-legend');
    expect(Object.keys(files).sort()).toEqual(Object.keys((await scenarios.load({ scenario: id })).files).sort());
  });

  it("adds a user's level to its deck, and gives a fault its line", async () => {
    const text = renamed(await source('road-to-legend/the-mine'), 'my-mine');
    const { files } = await read(text);
    expect([files['levels/my-mine'], 'levels/the-mine' in files]).toEqual([text, true]);
    const line = text.split('\n').indexOf('deck: dungeon') + 1;
    expect((await read(text.replace('deck: dungeon', 'deck: dungoen'))).faults).toMatchObject([{ line }]);
  });

  it("refuses another deck's id, and a lair that no Avatar has", async () => {
    const faultsOf = async (name, id) => (await read(renamed(await source(`road-to-legend/${name}`), id))).faults;
    expect(await faultsOf('the-mine', 'quiet-pond')).toMatchObject([
      { message: expect.stringContaining('locations/quiet-pond') },
    ]);
    expect(await faultsOf('titan-lair', 'my-lair')).toMatchObject([
      { message: expect.stringContaining('"titan-lair"') },
    ]);
  });
});
