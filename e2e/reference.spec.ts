import { button } from './player';
import { expect, test } from './support';

test('the rules reference finds a keyword, and treats a search as text @short', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Rules reference').click();
  const reference = page.getByRole('dialog', { name: 'Rules reference' });
  const first = reference.getByRole('article').first();

  await reference.getByRole('searchbox').fill('pierce');
  await expect(first.getByRole('heading')).toHaveText('Pierce');
  await expect(first).toContainText('armor');
  await first.getByText('printed').hover();
  await expect(page.getByRole('tooltip')).toContainText('rulebook');

  await reference.getByRole('searchbox').fill('<b>(nothing');
  await expect(reference.getByRole('status')).toHaveText('0 entries for “<b>(nothing”');
  await button(reference, 'Terrain').click();
  await expect(reference.getByRole('heading', { name: 'Lava', exact: true })).toBeVisible();
});
