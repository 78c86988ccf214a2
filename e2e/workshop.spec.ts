import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { BLANK_ROOM } from '../src/web/games/descent1/editor/blanks';
import { nextTopic, playerOf } from './clicking';
import { bar, button, watchForErrors } from './player';
import { goFast } from './quest-player';
import { expect, Remote, test } from './support';

test.use({ serveFlags: ['--pace', '0'] });
test.setTimeout(400_000);

const region = (page, name) => page.getByRole('region', { name, exact: typeof name === 'string' });
const picture = (page, name) => page.getByRole('img', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const take = (page, tool) => button(page.getByRole('navigation', { name: 'Tools' }), tool).click();
const saveSign = (page) => page.getByRole('status', { name: 'Autosave' });
const yamlBox = (page) => page.getByRole('textbox', { name: 'YAML' });
const expectSound = (page) => expect(region(page, 'Faults')).toHaveText('No faults. It is ready to play.');

/** A drawn map's first space is this far from the board's corner, to the middle of it. A table starts at the corner. */
const MAP = 100.5;

/** Presses the mouse at the first place, and lets go at the last. Places are in spaces or inches. */
async function stroke(page, places, corner = MAP) {
  const world = page.locator('.board-world');
  await expect.poll(() => world.evaluate((element) => element.getAnimations().length)).toBe(0);
  const { x, y, zoom } = await world.evaluate((element) => ({
    ...element.getBoundingClientRect().toJSON(),
    zoom: new DOMMatrix(getComputedStyle(element).transform).a,
  }));
  for (const [index, [across, down]] of places.entries()) {
    await page.mouse.move(x + (across + corner) * 64 * zoom, y + (down + corner) * 64 * zoom);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function startNew(page, format) {
  await page.goto('/');
  await page.getByRole('link', { name: 'Workshop' }).click();
  await button(region(page, format), 'Start a new one').click();
  await expect(region(page, 'Faults')).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
}

async function playItNow(page) {
  await expectSound(page);
  await button(page, 'Play it now').click();
  await page.waitForURL(/#\/game\//);
  return Remote.beside(page);
}

async function importFile(page, buffer) {
  await page.goto('/#/workshop');
  await page.getByLabel('A scenario file').setInputFiles({ name: 'mine.yaml', mimeType: 'text/plain', buffer });
}

test('a quest is drawn, mended, weighed, played, printed, exported and imported', async ({ page }) => {
  const errors = watchForErrors(page);
  await startNew(page, 'First-edition quest');
  await page.getByLabel('Title').fill('Grub’s <b>Larder</b>');
  await take(page, 'Room');
  await stroke(page, [
    [6, -1],
    [11, 4],
  ]);
  await take(page, 'Door');
  await stroke(page, [[5, 1.4]]);

  await expect(region(page, 'Faults')).toContainText('This part of the map belongs to no area.');
  await expect(picture(page, 'Fault 1')).toBeVisible();
  await expect(button(page, 'Play it now')).toHaveAttribute('aria-disabled', 'true');
  await take(page, 'New area');
  await stroke(page, [[6, -1]]);
  await expect(picture(page, 'Fault 1')).toHaveCount(0);

  await take(page, 'Monsters');
  await take(page, 'Ogre');
  await stroke(page, [[9, 1]]);
  await page.getByLabel('Name', { exact: true }).pressSequentially('Old Grub');
  await page.getByLabel('Leader').check();
  await expect(picture(page, 'Old Grub')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Leader')).not.toBeChecked();
  await page.keyboard.press('Control+y');
  await expect(page.getByLabel('Leader')).toBeChecked();

  await take(page, 'Sight');
  await stroke(page, [[6, 4]]);
  await expect(page.getByRole('status', { name: 'Tool' })).toContainText(/\d+ spaces are in sight/);

  await button(region(page, 'Faults'), /Nothing wins this quest/).click();
  const area = region(page, /^1\./);
  await button(area, 'Add a trigger').click();
  await area.getByLabel('When').selectOption('A monster is killed');
  await area.getByLabel('Which').selectOption('Old Grub');
  await area.getByLabel('Add an effect').selectOption('The heroes win');
  await area.getByRole('textbox', { name: 'The heroes win' }).fill('The larder is yours.');
  await expectSound(page);

  await take(page, 'Select');
  await stroke(page, [[9, 1]]);
  await page.getByLabel('Tag', { exact: true }).clear();
  await page.getByLabel('Tag', { exact: true }).pressSequentially('boss');

  await tab(page, 'YAML');
  await yamlBox(page).fill((await yamlBox(page).inputValue()).replace('conquest: 5', 'conquest: 9 # generous'));
  await tab(page, 'Setup');
  await expect(page.getByLabel('Starting conquest')).toHaveValue('9');
  await page.getByLabel('Starting conquest').fill('12');

  await button(page, 'Balance').click();
  await page.getByLabel('Games', { exact: true }).fill('6');
  await button(page, 'Run the report').click();
  await expect(region(page, 'Balance report')).toContainText('Grub’s <b>Larder</b>', { timeout: 180_000 });
  await expect(
    region(page, 'Balance report')
      .getByText(/6 games/)
      .first(),
  ).toBeVisible();
  await button(page, 'Close').click();

  const remote = await playItNow(page);
  await goFast(page);
  const { done, decide } = playerOf(page);
  while (done.moves === 0) await decide(await nextTopic(page));
  // Against an overlord who does nothing, the heroes are sure to reach the trigger.
  for (const { id } of remote.latest.seats.toSorted((a, b) => b.side.localeCompare(a.side)))
    await remote.send({ type: 'hold', seat: id, holder: id === 'overlord' ? 'idle' : 'standard' });
  await expect(region(page, 'The ending')).toContainText('The larder is yours.', { timeout: 180_000 });

  await page.goBack();
  await page.getByRole('link', { name: 'Print sheet' }).click();
  await expect(page.getByRole('table', { name: 'Monsters' })).toContainText('Old Grub (Ogre)');
  await expect(page.getByText('When Old Grub is killed: the heroes win')).toBeVisible();
  await page.getByRole('link', { name: 'Back to the editor' }).click();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toBe('my-quest.yaml');
  expect(text).toContain('conquest: 12 # generous\n');
  expect(parse(text).areas[1].triggers).toEqual([
    { when: 'monster-killed', which: 'boss', do: [{ win: 'The larder is yours.' }] },
  ]);

  await importFile(page, Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(picture(page, 'Old Grub')).toBeVisible();
  await tab(page, 'YAML');
  await expect(yamlBox(page)).toHaveValue(text);
  await expectSound(page);
  await page.getByRole('link', { name: 'Workshop' }).click();
  await expect(region(page, 'Your drafts').getByRole('link', { name: 'Grub’s <b>Larder</b>' })).toHaveCount(2);
  expect(errors).toEqual([]);
});

const OTHERS = [
  { format: 'Descent Quest room', tool: 'Troll', name: 'Old Grub', at: [1, 1] },
  { format: 'Road to Legend level', tool: 'Troll', name: 'Old Grub', at: [5, 0] },
  { format: 'Second-edition quest', tool: 'Ettin', at: [5, 1] },
];

for (const { format, tool, name, at } of OTHERS)
  test(`a new ${format} is played, with the monster that was put in it`, async ({ page }) => {
    const errors = watchForErrors(page);
    await startNew(page, format);
    await take(page, 'Monsters');
    await take(page, tool);
    await stroke(page, [at]);
    if (name) await page.getByLabel('Name', { exact: true }).fill(name);
    await expect(picture(page, name ?? tool)).toBeVisible();
    const remote = await playItNow(page);
    await goFast(page);
    await expect(bar(page)).toHaveAttribute('data-topic', /./, { timeout: 90_000 });
    for (const { id, holder } of remote.latest.seats)
      if (holder === 'person') await remote.send({ type: 'hold', seat: id, holder: 'standard' });
    await expect(page.getByRole('log')).toContainText(name ?? tool, { timeout: 120_000 });
    expect(errors).toEqual([]);
  });

test('a new Frostgrave table is fought over', async ({ page }) => {
  const errors = watchForErrors(page);
  await startNew(page, 'Frostgrave table');
  await take(page, 'Building');
  await stroke(
    page,
    [
      [14, 14],
      [20, 18],
    ],
    0,
  );
  await page.getByLabel('Height').fill('5');
  const remote = await playItNow(page);
  expect(remote.view.field.terrain.pieces).toMatchObject([{ kind: 'building', height: 500 }]);
  await button(bar(page), 'Set up for me').click();
  await expect.poll(() => remote.view.field.turn, { timeout: 90_000 }).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});

test('a draft outlasts a broken text, a lost server and a second window', async ({ page, context, server }) => {
  await importFile(page, Buffer.from([0x61, 0xff, 0xfe, 0xfa]));
  await expect(page.getByRole('alert').filter({ hasText: 'mine.yaml' })).toContainText('not text in UTF-8 or UTF-16');
  await importFile(page, Buffer.from('title: [Broken'));
  await expect(page.getByText('wait until the YAML can be read')).toBeVisible();
  await yamlBox(page).fill(BLANK_ROOM);
  await expectSound(page);
  await expect(saveSign(page)).toHaveText('Saved');

  await server.stop();
  await tab(page, 'Story');
  await page.getByLabel('Title').fill('Offline');
  await expect(saveSign(page)).toHaveText('Not saved');
  const address = page.url();
  await page.close();
  await server.start();
  const [first, second] = [await context.newPage(), await context.newPage()];
  for (const each of [first, second]) {
    await each.goto(address);
    await expect(each.getByLabel('Title')).toHaveValue('Offline');
    await expect(saveSign(each)).toHaveText('Saved');
  }

  await first.getByLabel('Title').fill('First');
  await expect(saveSign(first)).toHaveText('Saved');
  await second.getByLabel('Title').fill('Second');
  await expect(saveSign(second)).toHaveText('Not saved');
  const mayClose = (each) => each.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await second.getByRole('link', { name: 'Workshop' }).click();
  await expect(region(second, 'Your drafts')).toBeVisible();
  expect([await mayClose(first), await mayClose(second)]).toEqual([true, false]);
  await second.goBack();
  await button(second, 'Save mine as a new draft').click();
  await expect(saveSign(second)).toHaveText('Saved');
  await second.getByRole('link', { name: 'Workshop' }).click();
  await expect(region(second, 'Your drafts').getByRole('link')).toHaveText([/^Second/, /^First/]);
});
