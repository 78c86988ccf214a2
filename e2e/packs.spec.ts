import { button, expectTopic, watchForErrors } from './player';
import { expect, test } from './support';

const pack = (id, title, body, game = 'descent1') => ({
  name: `${id}.yaml`,
  mimeType: 'text/yaml',
  buffer: Buffer.from(
    `\uFEFFformat: 1\r\ngame: ${game}\r\nkind: pack\r\nid: ${id}\r\ntitle: ${title}\r\n${body}\r\n`,
    'utf16le',
  ),
});
const BOX = pack(
  'box',
  'My Box',
  `heroes: { Brenna the Bold: { like: Mordrog, wounds: "27" } }
monsters: { Cave Moth: { like: razorwing } }
items: { Ash Spear: { like: sword, cost: 25, weapon: { gives: { reach: 1 } } } }`,
);

async function load(page, scope, file) {
  const chooser = page.waitForEvent('filechooser');
  await button(scope, 'Load a pack…').click();
  await (await chooser).setFiles(file);
}

test('a pack is loaded and played, corrected by the referee, and used in the workshop', async ({ page }, info) => {
  const errors = watchForErrors(page);
  const look = (name) => page.screenshot({ path: info.outputPath(`${name}.png`) });
  await page.goto('/#/new/descent-quest');
  const packs = page.getByRole('region', { name: 'Packs' });
  await load(page, packs, pack('box', 'My Box', 'heroes: { Mordrog: { wonds: 3 } }'));
  await expect(packs.getByRole('alert')).toContainText(
    'box.yaml:6:22: There is no field "wonds" here. Did you mean "wounds"?',
  );
  await load(page, packs, BOX);
  await expect(packs.getByLabel('My Box', { exact: true })).toBeChecked();
  await button(page.getByRole('list', { name: 'Heroes' }), 'Brenna the Bold').click();
  await page.getByLabel('Seed').fill('1');
  await packs.scrollIntoViewIfNeeded();
  await look('setup');
  await button(page, 'Begin').click();

  const brenna = page.getByRole('listitem', { name: 'Brenna the Bold' });
  await expect(brenna).toContainText('27');
  await button(page, /^Advance/).click();
  await expectTopic(page, 'turn');
  await button(page, 'Menu').click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await menu.getByRole('tab', { name: 'Referee' }).click();
  await expect(menu.getByRole('form', { name: 'Add a monster' })).toContainText('Cave Moth');
  await load(page, menu, pack('errata', 'Errata', 'heroes: { Brenna the Bold: { wounds: 38 } }'));
  await button(menu, 'Bring in Errata').scrollIntoViewIfNeeded();
  await look('referee');
  await button(menu, 'Bring in Errata').click();
  await expect(brenna).toContainText('38');
  await expect(page.getByRole('log')).toContainText('The referee brings in the pack "Errata".');
  await look('corrected');

  await page.goto('/#/workshop');
  await packs.getByLabel('My Box', { exact: true }).click();
  await expect(packs.getByLabel('My Box', { exact: true })).toBeChecked();
  await look('workshop');
  await button(page.getByRole('region', { name: 'Descent Quest room' }), 'Start a new one').click();
  await button(page, 'Monsters').click();
  await expect(button(page, /Cave Moth/)).toBeVisible();
  await button(page, 'Play it now').click();
  await button(page, 'Menu').click();
  await menu.getByRole('tab', { name: 'Referee' }).click();
  await expect(menu.getByRole('form', { name: 'Add a monster' })).toContainText('Cave Moth');
  expect(errors).toEqual([]);
});

test("the second edition and Frostgrave show a pack's cards", async ({ page }, info) => {
  const errors = watchForErrors(page);
  const packs = page.getByRole('region', { name: 'Packs' });
  const begin = async (scenario, file) => {
    await page.goto(`/#/new/${scenario}`);
    await load(page, packs, file);
    await expect(packs.getByRole('checkbox')).toBeChecked();
  };
  await begin(
    'nerekhall/a-demonstration',
    pack('two', 'Two', 'heroes: { Ingrid: { like: syndrael, health: 31 } }', 'descent2'),
  );
  const recruit = page.getByRole('region', { name: 'Hero 1' });
  await recruit.getByRole('combobox').first().selectOption('ingrid');
  await expect(recruit).toContainText('Health 31');
  await button(page, 'Begin').click();
  await expect(page.locator('main.table')).toContainText('Ingrid');
  await page.screenshot({ path: info.outputPath('second.png') });

  await begin(
    'frostgrave/skirmish',
    pack('frost', 'Frost', 'soldiers: { Apprentice: { name: Understudy } }', 'frostgrave'),
  );
  await button(page, 'Begin').click();
  await button(page, 'Rules reference').click();
  await page.locator('.reference-search').fill('Understudy');
  await expect(page.locator('.reference-entries')).toContainText('Understudy');
  expect(errors).toEqual([]);
});
