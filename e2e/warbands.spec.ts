import { readFile } from 'node:fs/promises';
import { playOutTheTable } from './frostgrave-player';
import { button, watchForErrors } from './player';
import { expect, test } from './support';

const NAME = 'The <b>Thaw</b>';

const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const link = (scope, name) => scope.getByRole('link', { name });
const tiles = (page) => page.getByRole('main').getByRole('article');
const saved = (page) => expect(page.getByRole('status')).toHaveText('Saved.');

async function found(page, how) {
  await page.goto('/');
  await link(page, 'Your warbands').click();
  await button(page, 'New warband').click();
  await button(page, 'Necromancer').click();
  await button(page, how).click();
  await page.getByLabel('The warband’s name').fill(NAME);
  await page.keyboard.press('Enter');
}

test('a warband is built, plays a skirmish, and keeps the level that it earns', async ({ page }) => {
  const errors = watchForErrors(page);
  await found(page, 'Start from scratch');
  await button(page, 'Learn Reveal Death').click();
  await expect(page.getByRole('alert').first()).toContainText('3 spells of the own school, Necromancer, not 4');
  await button(page, 'Forget Steal Health').click();
  await tab(page, 'Hire').click();
  for (const who of ['an apprentice', 'a treasure hunter', 'an archer', 'an archer', ...Array(5).fill('a thief')])
    await button(page, `Hire ${who}`).click();
  await expect(page.getByRole('list', { name: 'Left to spend' })).toContainText(/20gc left of 500.*8 of 8/);
  await expect(button(page, 'Hire a thug')).toBeDisabled();
  await saved(page);

  await page.goto('/#/new/frostgrave/skirmish');
  await expect(page.getByLabel('The red warband').getByRole('option').first()).toContainText(NAME);
  await page.getByLabel('The red warband').selectOption({ index: 0 });
  await expect(page.getByRole('region', { name: 'Red' }).getByRole('heading', { name: NAME })).toBeVisible();
  await page.getByLabel('Turn limit').fill('4');
  await page.getByLabel('Seed', { exact: true }).fill('1');
  await button(page, 'Begin').click();
  await playOutTheTable(page);

  const camp = page.getByRole('region', { name: 'After the game' });
  // The dice may raise a question or two before the spending.
  await expect(async () => {
    const answer = camp.locator('.camp-question [data-suggested]');
    if (await answer.isVisible()) await answer.click();
    await expect(camp).toHaveAttribute('data-topic', 'spending', { timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  await expect(camp.getByRole('region', { name: 'Experience' })).toContainText(/has \d+ levels? to spend/);
  await button(camp, 'Menu').click();
  await tab(page, 'Referee').click();
  await expect(page.getByRole('spinbutton', { name: `Gold of ${NAME}` })).toBeVisible();
  await expect(button(page, 'Pick a place…')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await tab(page, 'Levels').click();
  await button(camp.getByRole('tabpanel'), '+1 Will').click();
  await expect(camp.getByRole('tabpanel')).toContainText('is level 1,');
  await button(camp, 'Done').click();
  await expect(page.getByRole('region', { name: 'The ending' })).toBeVisible();

  await page.goto('/#/library/warband');
  await expect(tiles(page)).toContainText('Necromancer, level 1 · 1 game');
  await link(tiles(page), 'Roster').click();
  await expect(
    page
      .getByRole('row', { name: /Necromancer, level 1/ })
      .getByRole('cell')
      .nth(4),
  ).toHaveText(/^\+5/);
  await expect(page.getByRole('row', { name: /^Reveal Death/ })).toBeVisible();
  expect(errors).toEqual([]);
});

test('a warband is exported, refused once it breaks rules, and imported as Windows saves it', async ({ page }) => {
  await found(page, 'Start from the ready band');
  await link(page, 'Warbands').click();
  await expect(tiles(page).getByRole('heading')).toHaveText(NAME);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const text = await readFile(await download.path(), 'utf8');

  const cheat = text.replace(/"gold": \d+/, '"gold": 900').replace('"leap"', '"laep"');
  await page.getByLabel('Warband files').setInputFiles([
    { name: 'cheat.json', mimeType: 'application/json', buffer: Buffer.from(cheat) },
    {
      name: 'notepad.json',
      mimeType: 'application/json',
      buffer: Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    },
  ]);
  const refusal = page.getByRole('dialog', { name: '1 file not imported' });
  await expect(refusal.getByRole('listitem')).toHaveText([
    /Did you mean "leap"/,
    /aligned school Summoner/,
    /not 900gc/,
  ]);
  await button(refusal, 'Close').click();
  await expect(tiles(page)).toHaveCount(2);

  await button(tiles(page).first(), 'Copy').click();
  await expect(tiles(page).getByRole('heading')).toHaveText([`${NAME} (copy)`, NAME, NAME]);
  await button(tiles(page).first(), 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(tiles(page).getByRole('heading')).toHaveText([NAME, NAME]);
});
