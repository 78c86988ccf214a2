import type { Page } from '@playwright/test';
import { expect } from './support';

export const coach = (page: Page) => page.getByRole('region', { name: 'Coach' });
export const ring = (page: Page) => page.locator('.coach-pointer');
const MOST_STEPS = 150;

/** The middle of the coach's ring, once the camera has come to rest. */
export const middleOfRing = (page: Page) =>
  ring(page).evaluate(async (element) => {
    const frame = () => new Promise(requestAnimationFrame);
    const world = document.querySelector('.board-world');
    do {
      await Promise.allSettled(world.getAnimations().map(({ finished }) => finished));
      await frame();
      await frame();
    } while (world.getAnimations().length > 0);
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });

/** Does as the coach says until the game ends, by means of `act`. Returns the title of each step. */
export async function followCoach(page: Page, act) {
  const titles = [];
  for (;;) {
    await ring(page).or(page.locator('.ending')).first().waitFor({ timeout: 60_000 });
    if ((await page.locator('.ending').count()) > 0) return titles;
    expect(titles.length).toBeLessThan(MOST_STEPS);
    const shown = await ring(page).elementHandle();
    const title = await coach(page).locator('strong').innerText();
    titles.push(title);
    const instruction = await coach(page).locator('.coach-instruction').innerText();
    await act({ instruction, onBoard: (await shown.getAttribute('data-on-board')) === 'true' });
    // Each answer takes the ring away, and the next question brings a new one.
    await page.waitForFunction((element) => !element.isConnected, shown);
  }
}
