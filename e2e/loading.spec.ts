import { bar } from './player';
import { expect, Remote, test } from './support';

/** For each rule set, a game of it, and words that are in its script and no other's. */
const RULE_SETS = [
  { scenario: 'descent-quest', words: 'Declare an action first' },
  { scenario: 'nerekhall/a-demonstration', words: 'The attack falls short' },
  { scenario: 'frostgrave/skirmish', words: 'Rough ground: each inch' },
];
const MOST_BYTES = 300_000;

function watchRequests(page) {
  const [hosts, scripts] = [new Set(), []];
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  const ruleSets = async () => {
    await page.waitForLoadState('networkidle');
    const source = (await Promise.all(scripts.map((script) => script.text()))).join();
    return RULE_SETS.filter(({ words }) => source.includes(words)).map(({ scenario }) => scenario);
  };
  return { hosts, scripts, ruleSets };
}

test('the front page is small, and has no rule set', async ({ page, server }) => {
  const { hosts, scripts, ruleSets } = watchRequests(page);
  await page.goto('/');
  await expect(page.getByRole('main').getByRole('button').first()).toBeVisible();
  expect(await ruleSets()).toEqual([]);
  const sizes = await Promise.all(scripts.map((script) => script.request().sizes()));
  expect(scripts.map((script) => script.headers()['content-encoding'])).toContain('gzip');
  expect(sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0)).toBeLessThan(MOST_BYTES);
  expect([...hosts]).toEqual([new URL(server.url).host]);
});

for (const { scenario } of RULE_SETS)
  test(`${scenario} fetches its own rule set alone, and nothing from another host`, async ({ page, server }) => {
    const { hosts, ruleSets } = watchRequests(page);
    const remote = await Remote.start(server.url, { scenario, seed: 1 });
    await page.goto(remote.pageUrl);
    await expect(bar(page)).toBeAttached();
    expect(await ruleSets()).toEqual([scenario]);
    expect([...hosts]).toEqual([new URL(server.url).host]);
    remote.close();
  });
