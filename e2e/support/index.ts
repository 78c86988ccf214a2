import { test as base } from '@playwright/test';
import { TestServer } from './server';

export { expect } from '@playwright/test';
export { Remote } from './remote';

const withoutGuides = (context) =>
  context.addInitScript(() => {
    if (location.protocol.startsWith('http') && !localStorage.getItem('torchfall.learning'))
      localStorage.setItem('torchfall.learning', JSON.stringify({ state: { quiet: true }, version: 0 }));
  });

/**
 * Gives each test a running `server` (`url`, `stop()`, `start()`, `restart()`), at which `page.goto('/')` arrives.
 * `test.use({ serveFlags: ['--pace', '0'] })` passes flags to it. First-time guides stay shut, unless
 * `test.use({ guides: true })`.
 */
export const test = base.extend({
  serveFlags: [[], { option: true }],
  guides: [false, { option: true }],
  context: async ({ context, guides }, use) => {
    if (!guides) await withoutGuides(context);
    await use(context);
  },
  server: async ({ serveFlags }, use) => {
    const server = new TestServer(serveFlags);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
  },
  baseURL: ({ server }, use) => use(server.url),
  // A further browser that a test leaves open would go on trying to reconnect, all through the later tests.
  newPerson: async ({ browser }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      await withoutGuides(contexts.at(-1));
      return contexts.at(-1).newPage();
    });
    for (const context of contexts) await context.close();
  },
});
