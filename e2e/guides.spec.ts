import { bar, button, watchForErrors } from './player';
import { expect, Remote, test } from './support';

test.use({ guides: true });

const guide = (page) => page.getByRole('complementary', { name: /^Guide: / });
const BOTS_AS_HEROES = Object.fromEntries([1, 2, 3, 4].map((place) => [`hero${place}`, 'standard']));

async function open(page, server, game) {
  const remote = await Remote.start(server.url, game);
  await page.goto(remote.pageUrl);
  remote.close();
}

async function expectToHideNothing(page, screen) {
  const gap = async () => {
    const [above, band] = [await screen.boundingBox(), await guide(page).boundingBox()];
    return Math.round(band.y - above.y - above.height);
  };
  await expect.poll(gap).toBeGreaterThanOrEqual(-1);
}

test('a guide costs no click, comes once, and is found again in the rules reference', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('/');
  await button(page, 'Quick start').click();
  await expect(guide(page)).toHaveAccessibleName('Guide: Descent Quest');
  await expect(bar(page)).toHaveAttribute('data-topic');
  await expectToHideNothing(page, bar(page));
  await bar(page).locator('[data-suggested]').click();
  await expect(button(page, 'Undo')).not.toHaveAttribute('aria-disabled');

  await button(guide(page), 'Got it').click();
  await expect(guide(page)).toHaveCount(0);
  await page.reload();
  await button(page, 'Rules reference').click();
  await expect(page.locator('.guide')).toHaveCount(0);
  await button(page, 'Quick guide').click();
  await expect(guide(page).getByRole('list')).toBeFocused();
  await expect(guide(page).getByRole('listitem')).toHaveCount(4);
  expect(errors).toEqual([]);
});

test('each mode and side has a guide of its own, until they are turned off', async ({ page, server }) => {
  const errors = watchForErrors(page);
  const asHeroes = { overlord: 'standard' };
  for (const [title, scenario, holders] of [
    ['Heroes against the overlord', 'tomb-of-ice/the-hive', asHeroes],
    ['Playing the overlord', 'tomb-of-ice/the-hive', BOTS_AS_HEROES],
    ['The Road to Legend, as the heroes', 'road-to-legend', asHeroes],
    ['The Road to Legend, as the overlord', 'road-to-legend', BOTS_AS_HEROES],
    ['Nerekhall, as the heroes', 'nerekhall', asHeroes],
    ['Nerekhall, as the overlord', 'nerekhall/prey', BOTS_AS_HEROES],
    ['Frostgrave', 'frostgrave/skirmish', { blue: 'standard' }],
  ]) {
    await open(page, server, { scenario, holders, seed: 1 });
    await expect(guide(page)).toHaveAccessibleName(`Guide: ${title}`);
    await expectToHideNothing(page, page.locator('.table'));
  }

  await page.goto('/#/workshop');
  await expect(guide(page)).toHaveAccessibleName('Guide: The Workshop');
  await button(page.getByRole('region', { name: 'First-edition quest' }), 'Start a new one').click();
  await expectToHideNothing(page, page.locator('.editor'));
  await button(guide(page), 'No more guides').click();

  await open(page, server, { scenario: 'frostgrave/alone-in-the-crypt' });
  await button(page, 'Rules reference').click();
  await expect(page.locator('.guide')).toHaveCount(0);
  await button(page, 'Quick guide').click();
  await expect(guide(page)).toHaveAccessibleName('Guide: Alone in the Crypt');
  expect(errors).toEqual([]);
});

test('the front page offers the lesson first, and then what fits the company and the time', async ({ page }) => {
  await page.goto('/');
  const featured = page.locator('.feature h2');
  await expect(featured).toHaveText(['The First Descent', 'Descent Quest']);
  await expect(page.getByRole('listitem', { name: 'The Tomb of Ice' }).getByRole('heading')).toHaveText(
    'The Tomb of Ice',
  );

  const chooser = page.getByRole('region', { name: 'Find a game' });
  for (const wish of ['Around one screen', '3', 'Ten minutes']) await button(chooser, wish).click();
  await expect(page.getByText('No game fits')).toBeVisible();
  await button(chooser, 'An hour').click();
  await expect(featured).toHaveText(['Descent Quest']);
  await expect(page.locator('.episode h3')).toHaveText(['Skirmish']);
  await button(page.getByRole('listitem', { name: 'Skirmish' }), 'Play').click();
  const remote = await Remote.beside(page);
  expect(remote.latest.seats.map(({ holder }) => holder)).toEqual(['person', 'person', 'person']);
  remote.close();

  await expect(guide(page)).toBeVisible();
  await page.goto('/');
  await button(page, 'Show every game').click();
  await expect(featured).toHaveText(['Descent Quest', 'The First Descent']);
});
