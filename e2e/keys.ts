import type { Page } from '@playwright/test';
import { expect } from './support';

/** What a screen reader was last told: by the `cursor`, or by the `game`. */
export const heard = (page: Page, voice) => page.locator(`[data-voice="${voice}"]`);

export async function press(page: Page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses a key, Tab unless another is named, until a control has the focus. */
export async function reach(control, key = 'Tab') {
  await expect(control).toBeVisible();
  for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses, 'presses to reach a control').toBeLessThan(150);
    await control.page().keyboard.press(key);
  }
}

export async function use(control) {
  await reach(control);
  await control.page().keyboard.press('Enter');
}

/** Presses a key until the cursor says something, and returns all that it said. */
export async function seek(page: Page, key, wanted) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press(key);
    const said = await heard(page, 'cursor').textContent();
    if (wanted.test(said)) return said;
  }
  throw new Error(`Pressing ${key} never came to ${wanted}.`);
}
