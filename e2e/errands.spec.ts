import { arrange, bar, button, expectTopic, gauge, inReach, PLAIN_PAIR, watchForErrors } from './player';
import { expect, test } from './support';

test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

test('on a tablet, the party marches, opens the door, and ends its turns at once', async ({ page, server }) => {
  const errors = watchForErrors(page);
  await arrange(page, server, { party: PLAIN_PAIR });
  await button(page, 'Settings').tap();
  await page.getByLabel('Pace of play').selectOption('Instant');
  await button(page, 'Close').tap();
  await expectTopic(page, 'next');
  await button(page, 'Log').tap();
  const log = page.getByRole('log');
  const tapTwice = async (selector, pick = (places) => places[0]) => {
    await expect.poll(async () => (await inReach(page, selector)).length).toBeGreaterThan(0);
    const { spot } = pick(await inReach(page, selector));
    await page.locator(`[data-spot="${spot}"]`).first().tap();
    await page.locator(`[data-spot="${spot}"]`).first().tap();
  };

  await button(bar(page), /^Run/).tap();
  await expectTopic(page, 'turn');
  const beforeMoving = await bar(page).textContent();
  await tapTwice('[data-choice^="move:"]', (places) => places.sort((a, b) => b.y - a.y)[0]);
  await expect(bar(page)).not.toHaveText(beforeMoving);
  await expectTopic(page, 'turn');
  await button(bar(page), 'End all turns').tap();
  await expect(gauge(page, 'Round')).toHaveText('2');
  await expectTopic(page, 'next');
  await tapTwice('[data-spot^="door:"]');
  await expect(log.getByText('Mordrog declares: Run.')).toHaveCount(2);
  await expectTopic(page, 'next');
  await button(bar(page), /^Advance/).tap();
  await tapTwice('[data-choice^="door:"]');

  const drawn = page.getByRole('list', { name: 'Cards just drawn' }).getByRole('article');
  await expect(drawn.first()).toBeVisible();
  for (const card of (await drawn.all()).reverse()) await card.getByRole('heading').tap();
  await expect(drawn).toHaveCount(0);
  await button(log, /^Door:/)
    .first()
    .tap();
  await expect(page.getByRole('dialog', { name: 'Drawn earlier' })).toContainText('Door card');
  expect(errors).toEqual([]);
});

test('an item is picked up and the town is reached from the board', async ({ page, server }) => {
  const { remote } = await arrange(page, server, {
    party: [{ hero: 'mordrog', at: [3, 1], cards: ['fallen-comrade'] }],
  });
  // A quest item that is taken away is left on the floor.
  await remote.takeAway('hero1', ['fallen-comrade']);
  const member = page.getByRole('listitem', { name: 'Mordrog' });
  await expect(member).not.toContainText('Fallen Comrade');
  const tapTwice = async (key) => {
    await expectTopic(page, 'turn');
    await page.locator(`.board [data-choice="${key}"]`).tap();
    await expect(page.locator('.dungeon-card')).toContainText('Tap again to confirm.');
    await page.locator(`.board [data-choice="${key}"]`).tap();
  };

  await expectTopic(page, 'next');
  await button(bar(page), /^Run/).tap();
  await tapTwice('take:fallen-comrade');
  await expect(member).toContainText('Fallen Comrade');
  await button(page, 'Undo').tap();
  await expect(member).not.toContainText('Fallen Comrade');
  await tapTwice('to-town');
  await expect(member).toContainText('In town');
});
