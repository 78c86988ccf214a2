import { bar, button, expectTopic, inReach, setUp, watchForErrors } from './player';
import { expect, Remote, test } from './support';

test('a chosen party shops, swaps a skill, sets out, and visits the town', async ({ page }) => {
  const errors = watchForErrors(page);
  await setUp(page, { heroes: 3, party: ['Mordrog', 'Ispher', 'Landrec the Wise'], bots: [3], seed: 7 });
  await page.getByLabel('Shop for yourself').check();
  await button(page, 'Begin').click();

  const outfit = page.getByRole('region', { name: 'Outfit the party' });
  const wares = page.getByRole('region', { name: 'Wares' });
  const card = (scope, name) => scope.getByRole('article', { name, exact: true });
  const shelf = (name) => page.getByRole('region', { name, exact: true });
  // The bot shops at the same time, and each of its purchases is shown.
  await expect(button(outfit, /Ready$/).filter({ hasNotText: /^Ready$/ })).toHaveCount(1);
  const press = async (target) => {
    await expect(page.locator('.market')).toHaveAttribute('aria-busy', 'false');
    await target.click();
  };

  // Dealt cards could change prices and limits, or ask questions of their own.
  const remote = await Remote.beside(page);
  for (const figure of ['hero3', 'hero2']) await remote.takeAway(figure, remote.drawnBy(figure));
  await remote.deal('hero1', ['tough']);

  await press(button(card(wares, 'Dagger'), /^Buy/));
  await expect(outfit).toContainText('Mordrog has 275 coins');
  await press(button(card(shelf('Equipped'), 'Dagger'), /^Sell/));
  await expect(outfit).toContainText('Mordrog has 300 coins');

  await press(button(card(wares, 'Axe'), /^Buy/));
  await press(button(card(wares, 'Dagger'), /^Buy/));
  await press(button(wares, /^Put it in the pack/));
  await expect(card(shelf('Pack'), 'Dagger')).toBeVisible();

  const skill = shelf('Skills').getByRole('article').first();
  const swapped = await skill.getAttribute('aria-label');
  await press(button(skill, /^Swap/));
  await expect(card(shelf('Skills'), swapped)).toHaveCount(0);
  await expect(button(skill, /^Swap/)).toBeDisabled();
  await remote.takeAway('hero1', remote.drawnBy('hero1'));

  await press(button(outfit, 'Change starting space'));
  await expect.poll(async () => (await inReach(page, '[data-choice^="start:"]')).length).toBeGreaterThan(0);
  await button(bar(page), 'Back to the shop').click();
  await press(button(outfit, 'Everyone is ready'));
  await expect(outfit).toBeHidden();
  await expect(page.getByRole('log')).toContainText('Ispher buys');

  await expectTopic(page, 'next');
  await expect(bar(page)).toContainText('Mordrog');
  await button(page, /^Run/).click();
  await expectTopic(page, 'turn');
  await button(bar(page), /^Go to town/).click();
  await expect(shelf('Party').getByRole('listitem', { name: 'Mordrog' })).toContainText('In town');
  await expectTopic(page, 'turn');
  await button(bar(page), /^Visit the market/).click();
  const town = shelf('The town');
  await wares.getByRole('tab', { name: 'Training' }).click();
  await expect(card(wares, 'Melee training')).toContainText('It costs 500 coins.');
  await wares.getByRole('tab', { name: 'Potions' }).click();
  await press(button(card(wares, 'Healing Potion'), /^Buy/));
  await expect(town).toContainText('Mordrog has 125 coins');
  await press(button(town, 'Done shopping'));
  await expect(town).toBeHidden();
  expect(errors).toEqual([]);
});
