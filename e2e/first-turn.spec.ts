import { bar, button, expectTopic, inReach, watchForErrors } from './player';
import { expect, test } from './support';

test('a quick start, a move, its undoing, and a reload @short', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('/');
  await button(page, 'Quick start').click();
  await expectTopic(page, 'next');
  const party = page.getByRole('region', { name: 'Party' }).getByRole('listitem');
  await expect(party).toHaveCount(4);

  await party.nth(1).getByRole('button').first().click();
  const name = await party.nth(1).getAttribute('aria-label');
  await expect(bar(page)).toContainText(name);
  await button(page, /^Run/).click();
  await expectTopic(page, 'turn');
  const sentence = bar(page).locator('.prompt-sentence');
  const beforeMoving = await sentence.textContent();
  expect(beforeMoving).toMatch(/\d+ movement/);

  const move = async () => {
    await expect.poll(async () => (await inReach(page, '[data-choice^="move:"]')).length).toBeGreaterThan(0);
    const [{ spot }] = await inReach(page, '[data-choice^="move:"]');
    await page.locator(`[data-spot="${spot}"]`).first().click();
    await expect(sentence).not.toHaveText(beforeMoving);
    await expectTopic(page, 'turn');
    await expect(page.locator(`[data-spot="${spot}"][data-choice^="move:"]`)).toHaveCount(0);
  };
  await move();
  await button(page, 'Undo').click();
  await expect(sentence).toHaveText(beforeMoving);
  await move();
  await page.keyboard.press('Control+z');
  await expect(sentence).toHaveText(beforeMoving);
  await move();
  const afterMoving = await sentence.textContent();

  await page.reload();
  await expect(sentence).toHaveText(afterMoving);
  await expect(page.getByRole('log')).toContainText(`${name} declares: Run.`);

  await page.goto('/');
  const saved = page.getByRole('region', { name: 'Saved games' });
  await saved.getByRole('link', { name: 'Continue' }).click();
  await expect(sentence).toHaveText(afterMoving);
  const address = page.url();
  await page.goto('/');
  await button(saved, 'Delete').click();
  await button(saved, 'Delete for good').click();
  await expect(saved).toBeHidden();
  await page.goto(address);
  await expect(page.getByRole('link', { name: 'Front page' })).toBeVisible();
  expect(errors).toEqual([]);
});
