import type { Page } from '@playwright/test';
import { bar, button } from './player';
import { expect } from './support';

const MOST_DECISIONS = 600;

export const toInstantSpeed = (page: Page) => page.getByRole('combobox', { name: 'Speed' }).selectOption('Instant');

/** The topic that the table asks next. There is none once the ending or a screen between games has covered it. */
export async function tableTopic(page: Page) {
  const next = page.locator('.prompt-bar[data-topic], .ending, .band-screen, .notice.grave');
  await next.first().waitFor({ timeout: 90_000 });
  await expect(page.locator('.notice.grave')).toHaveCount(0);
  return (await page.locator('.ending, .band-screen').count()) > 0 ? null : bar(page).getAttribute('data-topic');
}

/** Has the bot play the person's part, a phase at a time, until something covers the table. */
export async function playOutTheTable(page: Page) {
  await toInstantSpeed(page);
  for (let decisions = 0; await tableTopic(page); decisions++) {
    expect(decisions).toBeLessThan(MOST_DECISIONS);
    await button(bar(page), /^(Set up for me|Let the bot play)$/).click();
  }
}

/** Where a point of the table, in hundredths of an inch, is on the screen once the camera is still. */
export function onScreen(page: Page, point) {
  return page.locator('.board-world').evaluate(async (world, { x, y }) => {
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(world.getAnimations().map(({ finished }) => finished));
    const place = new DOMMatrix(getComputedStyle(world).transform).transformPoint({ x: x * 0.64, y: y * 0.64 });
    return { x: place.x, y: place.y };
  }, point);
}

export async function pointAt(page: Page, point) {
  const { x, y } = await onScreen(page, point);
  await page.mouse.move(x, y);
}

export async function clickAt(page: Page, point) {
  const { x, y } = await onScreen(page, point);
  await page.mouse.click(x, y);
}
