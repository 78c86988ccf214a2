import { button } from './player';
import { expect, test } from './support';

test('the odds page compares weapons by monster and distance, in both editions', async ({ page }) => {
  await page.goto('/#/odds');
  const row = (weapon: string) => page.getByRole('row').filter({ hasText: weapon });
  const toHit = (weapon: string) => row(weapon).getByRole('cell').first();

  await page.getByLabel('Monster', { exact: true }).selectOption('ogre');
  await page.getByLabel('Rank').selectOption('master');
  await expect(page.getByRole('heading', { name: 'Master Ogre' })).toBeVisible();
  await expect(toHit('Crossbow')).toHaveText('83%');
  await page.getByRole('slider').fill('5');
  await expect(toHit('Crossbow')).not.toHaveText('83%');
  await expect(row('Axe')).toContainText('cannot attack');

  await button(page, 'Remove Axe').click();
  await page.getByLabel('Add a weapon').selectOption('bow');
  await expect(page.getByRole('rowheader')).toHaveText([/Bow/, /Crossbow/, /Immolation/]);

  await button(page, 'Second edition').click();
  await expect(row('Yew Shortbow')).toContainText('1 surge: +2 range');
});
