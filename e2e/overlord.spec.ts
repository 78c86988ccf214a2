import { bar, button, expectTopic, gauge, inReach, watchForErrors } from './player';
import { goFast, hand, listing, overlordsTurn } from './quest-player';
import { expect, test } from './support';

const SPAWNS = '[data-choice^="spawn:"]';

async function clickOne(page, selector) {
  await expect.poll(async () => (await inReach(page, selector)).length).toBeGreaterThan(0);
  const [{ x, y }] = await inReach(page, selector);
  await page.mouse.click(x, y);
}

test('the overlord builds a deck within the treachery, or takes the suggested one', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('/');
  await button(listing(page), 'Play the overlord').click();
  const builder = page.getByRole('region', { name: 'Your deck' });
  const left = builder.getByRole('group', { name: 'Trap treachery' }).locator('b');
  await expect(left).toHaveText('2');
  await builder.getByRole('tab', { name: 'Trap cards' }).click();
  await button(builder, 'Buy Poison Spikes').click();
  await expect(left).toHaveText('1');
  await expect(builder.getByRole('list', { name: 'Swapped out' }).getByRole('listitem')).toHaveCount(1);
  await expect(builder.getByRole('article', { name: 'Alarm' })).toContainText(
    'It takes 2 trap treachery, and 1 is left.',
  );
  await expect(button(builder, 'Buy Alarm')).toBeDisabled();

  await button(builder.getByRole('list', { name: 'Swapped out' }), /^Put back/).click();
  await expect(button(builder, /^Start with/)).toBeDisabled();
  await expect(builder).toContainText('Take 1 more out of the deck.');
  await button(builder, /^Use the suggested deck/).click();
  await expect(left).toHaveText('0');
  await button(builder, /^Start with 3 cards/).click();
  await expect(hand(page)).toBeVisible();
  await expect(page.getByRole('img', { name: 'To come: The Old Crone' })).toBeAttached();
  expect(errors).toEqual([]);
});

test('the overlord arms a trap, pays by discarding, spawns, and moves monsters @short', async ({ page, server }) => {
  const errors = watchForErrors(page);
  const cards = ['beastman-war-party', 'spiked-pit', 'charge', 'danger', 'evil-genius'];
  const { remote, floor } = await overlordsTurn(page, server, { cards, threat: 3 });
  const held = (name) => hand(page).getByRole('listitem').filter({ hasText: name });
  await expect(held('Spiked Pit')).toContainText('Affordable');
  await expect(held('Beastman War Party')).toContainText('1 more by discards');
  await expect(held('Evil Genius')).toContainText('22 threat short');
  await expect(button(hand(page), /^Play Evil Genius/)).toBeDisabled();
  await button(hand(page), 'Arm Spiked Pit').click();
  await expect(held('Spiked Pit')).toContainText('Armed');

  await button(hand(page), /^Play Beastman War Party/).click();
  await expectTopic(page, 'discard');
  await button(hand(page), /^Discard Danger/).click();
  await expectTopic(page, 'spawn');
  await expect(gauge(page, 'Threat')).toHaveText('9 +2');
  const glyph = page.getByRole('img', { name: 'Lit glyph', exact: true });
  await glyph.hover({ force: true });
  await expect(page.locator('.dungeon-card')).toContainText('No monster is placed on a lit glyph.');
  for (const placed of [1, 2, 3]) {
    await expectTopic(page, 'spawn');
    await clickOne(page, SPAWNS);
    await expect(page.locator('[data-figure^="m"]')).toHaveCount(placed);
  }

  await expectTopic(page, 'overlord');
  const cell = floor.find((free) => !remote.view.monsters.some(({ at }) => at === free));
  await remote.correct({ type: 'place', figure: 'hero1', cell });
  await clickOne(page, '[data-choice^="activate:"]');
  await expectTopic(page, 'monster');
  await button(bar(page), /^Play Charge/).click();
  await expect(gauge(page, 'Threat')).toHaveText('5 +2');
  await goFast(page);
  await button(bar(page), 'Let the bot move this one').click();
  await expect(bar(page)).toContainText('2 monsters can still act.');
  await button(bar(page), 'Let the bot move them all').click();
  await expect(bar(page)).toContainText('No monster is left to act.');
  await expect(page.getByRole('log')).toContainText('attacks Mordrog');
  await button(page, 'The overlord’s discards').click();
  await expect(page.getByRole('dialog').getByRole('article').first()).toContainText('Charge');
  expect(errors).toEqual([]);
});

test("the referee deals to the overlord, whose standing orders are its own side's", async ({ page, server }) => {
  await overlordsTurn(page, server, { cards: [], threat: 0 });
  await button(page, 'Menu').click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await menu.getByLabel('Traps').selectOption('Spring only the armed ones');
  await expect(menu.getByLabel('Traps')).toHaveValue('never');
  await expect(menu.getByLabel('Shields')).toHaveCount(0);
  await menu.getByRole('tab', { name: 'Referee' }).click();
  const form = (name) => menu.getByRole('form', { name });
  await expect(form('Give a card').getByRole('option', { name: /^Sword / })).toHaveCount(1);
  await expect(form('Give a card').getByRole('option', { name: /feat\)$/ })).toHaveCount(0);
  await form('Give the overlord a card').getByRole('combobox').selectOption('Evil Genius (power)');
  await button(form('Give the overlord a card'), 'Give').click();
  await form('The overlord’s threat').getByRole('spinbutton').fill('30');
  await button(form('The overlord’s threat'), 'Set').click();
  await button(menu, 'Close').click();
  await expect(gauge(page, 'Threat')).toHaveText('30 +2');
  await button(hand(page), /^Play Evil Genius/).click();
  await expect(page.getByRole('list', { name: 'In play' })).toHaveText('Evil Genius');
});
