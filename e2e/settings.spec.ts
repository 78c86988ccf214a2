import { arrange, bar, button, expectTopic, PLAIN_PAIR, watchForErrors } from './player';
import { expect, test } from './support';

const settings = (page) => page.getByRole('dialog', { name: 'Settings' });

test('settings made on the front page are remembered, and damaged ones are not', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('/');
  await button(page, 'Settings').click();
  await settings(page).getByLabel('Pace of play').selectOption('Fast');
  await settings(page).getByLabel('Motion').selectOption('Reduced');
  await settings(page).getByLabel('Volume').fill('25');
  await page.reload();
  await button(page, 'Settings').click();
  await expect(settings(page).getByLabel('Pace of play')).toHaveValue('fast');
  await expect(settings(page).getByLabel('Volume')).toHaveValue('25');
  await expect(page.locator('.veil')).toHaveCSS('animation-name', 'none');

  await page.evaluate(() => localStorage.setItem('torchfall.preferences', '{"state":{"speed":7,"folded":null,'));
  await page.reload();
  await button(page, 'Settings').click();
  await expect(settings(page).getByLabel('Pace of play')).toHaveValue('normal');
  await expect(page.locator('.veil')).toHaveCSS('animation-name', 'fade-in');
  expect(errors).toEqual([]);
});

test('steps are heard, but not when muted or at instant speed', async ({ page, server }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.notes++;
      start.apply(this, when);
    };
  });
  const { remote, space } = await arrange(page, server, { party: PLAIN_PAIR });
  const notesOfAStep = async (to) => {
    const [{ id }, before] = [remote.decision, await page.evaluate(() => window.notes)];
    await space(to).click();
    await remote.until(() => remote.decision?.id !== id);
    await expect(bar(page)).toContainText(remote.decision.prompt);
    return (await page.evaluate(() => window.notes)) - before;
  };
  await button(bar(page), /^Run/).click();
  await expectTopic(page, 'turn');
  expect(await notesOfAStep([1, 1])).toBeGreaterThan(0);
  await page.keyboard.press('m');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  expect(await notesOfAStep([1, 2])).toBe(0);
  await button(page, 'Mute').click();
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('Instant');
  expect(await notesOfAStep([1, 1])).toBe(0);
  remote.close();
});
