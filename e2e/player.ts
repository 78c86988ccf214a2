import type { Page } from '@playwright/test';
import { cellAt } from '../src/grid/cell';
import { expect, Remote } from './support';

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

/**
 * Opens a game in which nothing depends on the deal: each hero of `party` holds just the cards listed, and stands at
 * `at`, counted from the entrance's top left corner. `monsters` are placed the same way.
 */
export async function arrange(page: Page, server, { party, monsters = [], seed = 1 }) {
  const config = { heroes: party.length, party: party.map(({ hero }) => hero).join() };
  const remote = await Remote.start(server.url, { config, seed });
  // A dealt skill may ask something before the first turn.
  for (let asked = await remote.asked(); asked.topic !== 'next'; asked = await remote.asked())
    await remote.answer(asked.suggested);
  const cell = ([x, y]) => remote.view.map.areas[0].corner + cellAt(x, y);
  const figures = remote.view.heroes.map(({ id }) => id);
  for (const figure of figures) {
    await remote.deal(figure, []);
    await remote.correct({ type: 'place', figure, cell: null });
  }
  for (const [index, { cards = [], at }] of party.entries()) {
    await remote.correct({ type: 'place', figure: figures[index], cell: cell(at) });
    await remote.deal(figures[index], cards);
  }
  for (const { card, master = false, at } of monsters)
    await remote.correct({ type: 'add-monster', card, master, cell: cell(at) });
  await page.goto(remote.pageUrl);
  await expectTopic(page, 'next');
  return { remote, space: (at) => page.locator(`[data-spot="cell:${cell(at)}"]`).first() };
}

export const PLAIN_PAIR = [
  { hero: 'mordrog', at: [1, 2] },
  { hero: 'ispher', at: [2, 2] },
];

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

/** Starts a game, takes every suggestion until the person is asked about `topic`, and opens it there. */
export async function openAt(page: Page, server, game, topic) {
  const remote = await Remote.start(server.url, { seed: 2, ...game });
  for (let asked = await remote.asked(); asked.topic !== topic; asked = await remote.asked())
    await remote.answer(asked.suggested);
  await page.goto(remote.pageUrl);
  await expectTopic(page, topic);
  return remote;
}
