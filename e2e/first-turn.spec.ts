import { arrange, bar, button, expectTopic, inReach, PLAIN_PAIR, watchForErrors } from './player';
import { expect, test } from './support';

const partyOf = (page) => page.getByRole('region', { name: 'Party' }).getByRole('listitem');

test('a quick start leads four heroes to their first decision @short', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('/');
  await button(page, 'Quick start').click();
  await expect(bar(page)).toHaveAttribute('data-topic');
  await expect(partyOf(page)).toHaveCount(4);
  expect(errors).toEqual([]);
});

test('a move, its undoing, a reload, and deleting the game @short', async ({ page, server }) => {
  const errors = watchForErrors(page);
  await arrange(page, server, { party: PLAIN_PAIR });
  const party = partyOf(page);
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
  await expect(saved.getByRole('listitem')).toHaveCount(0);
  await page.goto(address);
  await page.getByRole('link', { name: 'Front page' }).click();
  await button(saved, 'Deleted (1)').click();
  await button(saved, 'Restore').click();
  await saved.getByRole('link', { name: 'Continue' }).click();
  await expect(sentence).toHaveText(afterMoving);
  expect(errors).toEqual([]);
});
