import type { Page } from '@playwright/test';
import { expect } from './support';

export const bar = (page: Page) => page.getByRole('region', { name: 'Your move' });
export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const gauge = (page: Page, name) => page.getByRole('group', { name, exact: true }).locator('b');
export const expectTopic = (page: Page, topic) => expect(bar(page)).toHaveAttribute('data-topic', topic);

/** Collects whatever the page throws, for the test to find empty at its end. */
export function watchForErrors(page: Page) {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  return errors;
}

/** Goes from the front page to the setup page, and fills it in. `bots` counts places from 1. */
export async function setUp(page: Page, { heroes, party = [], bots = [], seed }) {
  await page.goto('/');
  await page.getByRole('link', { name: 'Choose heroes and rules' }).click();
  await button(page.getByRole('group', { name: 'Number of heroes' }), `${heroes}`).click();
  for (const name of party) await button(page.getByRole('list', { name: 'Heroes' }), name).click();
  for (const place of bots) await page.getByLabel(`Who plays hero ${place}`).selectOption('A bot');
  await page.getByLabel('Seed').fill(`${seed}`);
}

/** The middles of the things on the board that match, and that no panel covers. */
export function inReach(page: Page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      const spot = document.elementFromPoint(middle.x, middle.y)?.getAttribute('data-spot');
      return spot === element.getAttribute('data-spot') ? { ...middle, spot } : [];
    }),
  );
}
