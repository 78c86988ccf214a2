import { arrange, bar, button, expectTopic, gauge, inReach, PLAIN_PAIR, watchForErrors } from './player';
import { expect, test } from './support';

test('the referee corrects the game, is refused nonsense, and goes back', async ({ page, server }) => {
  const errors = watchForErrors(page);
  await arrange(page, server, { party: PLAIN_PAIR });
  await button(page, /^Advance/).click();
  await expectTopic(page, 'turn');
  await expect.poll(async () => (await inReach(page, '[data-choice^="move:"]')).length).toBeGreaterThan(0);
  const [emptySpace] = await inReach(page, '[data-choice^="move:"]');

  const menu = page.getByRole('dialog', { name: 'Menu' });
  const openMenu = async (tab) => {
    await button(page, 'Menu').click();
    await menu.getByRole('tab', { name: tab }).click();
  };
  const form = (name) => menu.getByRole('form', { name, exact: true });
  const set = async (name, value) => {
    await form(name).getByRole('spinbutton').fill(`${value}`);
    await button(form(name), 'Set').click();
  };
  await openMenu('Referee');
  await set('Wounds taken', 99);
  await expect(page.locator('.toast')).toContainText('Wounds taken must be from 0 to');
  await set('Conquest', 9);
  await set('Tokens', 2);
  await form('Add a monster').getByRole('combobox').selectOption('Beastman, master');
  await button(form('Add a monster'), 'Place…').click();
  await expect(bar(page)).toContainText('pick an empty space');
  await page.mouse.click(emptySpace.x, emptySpace.y);

  await expect(page.getByRole('log')).toContainText('The referee adds Master Beastman.');
  await expect(gauge(page, 'Conquest')).toHaveText('9');
  await expect(page.getByRole('listitem', { name: 'Mordrog' })).toContainText('Bleed 2');

  await openMenu('Standing orders');
  await menu.getByLabel('Shields').selectOption('Always ask');
  await expect(menu.getByLabel('Shields')).toHaveValue('ask');
  await menu.getByRole('tab', { name: 'Go back' }).click();
  await menu.getByRole('combobox').selectOption('Round 1');
  await button(menu, 'Go back').click();
  await expect(gauge(page, 'Conquest')).toHaveText('5');
  await expect(page.getByRole('log')).not.toContainText('Master Beastman');
  expect(errors).toEqual([]);
});
