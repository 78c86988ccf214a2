import AxeBuilder from '@axe-core/playwright';
import { arrange, bar, button, expectTopic, gauge, PLAIN_PAIR, watchForErrors } from './player';
import { expect, Remote, test } from './support';

test.use({ serveFlags: ['--pace', '0'] });

const controls = (page) => page.getByRole('region', { name: 'Replay' });
const moment = (page) => controls(page).getByRole('slider', { name: 'Moment' });
const round = (page) => controls(page).getByLabel('Jump to').locator('option:checked');
const frameOf = async (page) => Number(await moment(page).inputValue());

async function expectAccessible(page, part) {
  const { violations } = await new AxeBuilder({ page }).include(part).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Bots play a game to its end. */
async function finished(server, scenario, seats, config = {}) {
  const holders = Object.fromEntries(seats.map((seat) => [seat, 'standard']));
  const remote = await Remote.start(server.url, { scenario, holders, config, seed: 1 });
  await remote.until(() => remote.latest.outcome);
  remote.close();
  return remote;
}

for (const [scenario, seats, config] of [
  ['descent-quest', ['hero1', 'hero2'], { heroes: 2 }],
  ['nerekhall/civil-war', ['hero1', 'hero2', 'overlord'], { heroes: 2 }],
  ['frostgrave/alone-in-the-crypt', ['heroes'], {}],
])
  test(`${scenario} ends with deeds and luck, and is replayed by keyboard`, async ({ page, server }) => {
    const errors = watchForErrors(page);
    const { pageUrl, latest } = await finished(server, scenario, seats, config);
    await page.goto(pageUrl);
    const ending = page.getByRole('region', { name: 'The ending' });
    for (const { name } of latest.seats)
      await expect(ending.getByRole('listitem', { name })).toContainText(
        /(dealt|taken)\d+.*Averaged [\d.]+ in \d+ roll/,
      );
    await ending.evaluate((part) => Promise.all(part.getAnimations({ subtree: true }).map(({ finished }) => finished)));
    await expectAccessible(page, '.ending');
    await ending.getByRole('link', { name: 'Watch the replay' }).click();

    await expect(page.getByRole('log')).toBeVisible();
    await expectAccessible(page, '.replay-bar');
    const first = await round(page).innerText();
    await page.keyboard.press('PageDown');
    await expect(round(page)).not.toHaveText(first);
    const start = await frameOf(page);
    await page.keyboard.press('.');
    await expect(moment(page)).toHaveValue(`${start + 1}`);
    await page.keyboard.press(',');
    await expect(moment(page)).toHaveValue(`${start}`);
    await page.keyboard.press(']');
    await expect.poll(() => frameOf(page)).toBeGreaterThan(start);

    const lines = page.getByRole('log').getByRole('listitem');
    const [before, linesBefore] = [await frameOf(page), await lines.count()];
    await page.keyboard.press('Space');
    await expect.poll(() => frameOf(page)).toBeGreaterThan(before + 2);
    await page.keyboard.press('Space');
    await expect(button(controls(page), 'Play')).toBeVisible();
    expect(await lines.count()).toBeGreaterThan(linesBefore);
    await page.keyboard.press('End');
    await expect(controls(page).getByRole('status')).toHaveText(latest.outcome.text);
    expect(errors).toEqual([]);
  });

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 1024, height: 768 } });

  test('a finished quest is scrubbed, and seen with and without the overlord’s hand', async ({ page, server }) => {
    const errors = watchForErrors(page);
    const seats = ['hero1', 'hero2', 'overlord'];
    const { pageUrl } = await finished(server, 'tomb-of-ice/cauldron-of-tears', seats, { heroes: 2 });
    await page.goto(pageUrl);
    await expect(page.getByRole('region', { name: 'The ending' })).toBeVisible();
    await page.goto('/');
    await page.getByRole('region', { name: 'Saved games' }).getByRole('link', { name: 'Replay' }).tap();

    const { width } = await moment(page).boundingBox();
    await moment(page).tap({ position: { x: width / 2, y: 15 } });
    const label = await round(page).innerText();
    await expect(gauge(page, 'Round')).toHaveText(/Round (\d+)/.exec(label)[1]);
    const hand = page.locator('.overlord-hand');
    await expect(hand).toBeVisible();
    await controls(page).getByLabel('Point of view').selectOption('As the heroes saw it');
    await expect(hand).toBeHidden();
    await expect(round(page)).toHaveText(label);
    await button(controls(page), 'Next round').tap();
    await expect(round(page)).not.toHaveText(label);
    expect(errors).toEqual([]);
  });
});

test('a running game is replayed from its menu, and carried on as a new one', async ({ page, server }) => {
  const errors = watchForErrors(page);
  const { remote } = await arrange(page, server, { party: PLAIN_PAIR });
  for (const conquest of [9, 12]) await remote.correct({ type: 'conquest', value: conquest });
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Replay' }).click();
  await moment(page).fill(await moment(page).getAttribute('max'));
  await expect(gauge(page, 'Conquest')).toHaveText('12');
  await expect(bar(page)).toBeHidden();
  await button(controls(page), 'Previous step').click();
  await expect(gauge(page, 'Conquest')).toHaveText('9');

  await button(controls(page), 'Carry on from here').click();
  await expectTopic(page, 'next');
  await expect(gauge(page, 'Conquest')).toHaveText('9');
  await button(bar(page), /^Advance/).click();
  await expectTopic(page, 'turn');
  await page.goto(remote.pageUrl);
  await expectTopic(page, 'next');
  await expect(gauge(page, 'Conquest')).toHaveText('12');
  expect(errors).toEqual([]);
});
