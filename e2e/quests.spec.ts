import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { bar, button, expectTopic, gauge, watchForErrors } from './player';
import { dealOverlord, hand, listing, setUpQuest } from './quest-player';
import { expect, test } from './support';

const ghosts = (page) => page.getByRole('img', { name: /^To come/ });

function filesIn(folder, ending) {
  const url = new URL(folder, import.meta.url);
  return readdirSync(url)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(new URL(name, url), 'utf8'));
}

test('a quest starts as the heroes in one click, with its areas in outline @short', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'The Tomb of Ice' }).getByRole('listitem')).toHaveCount(6);
  await button(listing(page), 'Play the heroes').click();
  await expect(page.getByRole('log')).toContainText('The overlord draws 3 cards.');
  await expect(gauge(page, 'Hand')).toHaveText('3');
  await expect(page.getByRole('img', { name: 'An unexplored area' }).first()).toBeAttached();
  await expect(ghosts(page)).toHaveCount(0);
  await expect(hand(page)).toHaveCount(0);
  expect(errors).toEqual([]);
});

test("the referee offers the heroes their feats, but not the overlord's cards", async ({ page }) => {
  await page.goto('/');
  await button(listing(page), 'Play the heroes').click();
  await button(page, 'Menu').click();
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await menu.getByRole('tab', { name: 'Referee' }).click();
  const form = (name) => menu.getByRole('form', { name });
  await expect(form('Give a card').getByRole('option', { name: /feat\)$/ })).not.toHaveCount(0);
  await expect(form('The overlord’s threat')).toBeVisible();
  await expect(form('Give the overlord a card')).toHaveCount(0);
});

test('a quest with no overlord has the threat pool, and no seat for one', async ({ page }) => {
  const remote = await setUpQuest(page, 'No overlord', 1);
  await expect(gauge(page, 'Threat pool')).toContainText('20');
  expect(remote.latest.seats.map(({ side }) => side)).toEqual(['heroes', 'heroes', 'heroes', 'heroes']);
});

test('a shared screen shows one side at a time, and the curtain falls only between sides', async ({ page }) => {
  const errors = watchForErrors(page);
  const remote = await setUpQuest(page, 'Both sides', 1);
  const curtain = page.getByRole('region', { name: 'The curtain' });
  const table = page.locator('.table');
  const lift = async (side) => {
    await expect(curtain).toContainText(`Over to the ${side}`);
    await expect(page.locator('.overlord-hand, .hand, .deck-builder, [aria-label^="To come"]')).toHaveCount(0);
    await expect(table).not.toContainText(/You draw|draws the feat/);
    await button(curtain, 'Lift the curtain').click();
  };
  await lift('overlord');
  await button(page, /^Start with/).click();
  await remote.until(() => remote.decision?.topic === 'next');
  await dealOverlord(remote, ['evil-genius'], 0);

  await lift('heroes');
  await expect(page.getByRole('region', { name: 'Feats' })).toBeVisible();
  await expect(table).toContainText('draws the feat');
  await expect(table).not.toContainText(/You draw|Evil Genius/);
  await expect(ghosts(page)).toHaveCount(0);
  const first = await bar(page).locator('.prompt-sentence').innerText();
  await button(bar(page), 'Pass the turn').click();
  await expect(bar(page)).not.toContainText(first);
  await expectTopic(page, 'next');
  await expect(curtain).toHaveCount(0);
  await button(bar(page), 'End all turns').click();

  await lift('overlord');
  await expect(hand(page)).toContainText('Evil Genius');
  await expect(ghosts(page).first()).toBeAttached();
  await expect(table).toContainText('You draw');
  await expect(table).not.toContainText('draws the feat');
  await page.reload();
  await lift('overlord');
  expect(errors).toEqual([]);
});

test("the scripts that a game loads hold no quest, though the server's do @short", async ({ page: tab }) => {
  const scripts = [];
  tab.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await tab.goto('/');
  await button(listing(tab), 'Play the heroes').click();
  await expect(tab.getByRole('log')).toContainText('The overlord draws 3 cards.');
  expect(scripts.length).toBeGreaterThan(1);
  const quests = filesIn('../content/tomb-of-ice/', '.yaml').map((text) => parse(text));
  const page = (await Promise.all(scripts)).join();
  const server = filesIn('../dist/', '.js').join();
  expect(quests).toHaveLength(6);
  for (const { title, map } of quests) {
    const [row] = map.split('\n').sort((a, b) => new Set(b).size - new Set(a).size);
    expect(server.includes(row), `${title} in the server`).toBe(true);
    expect(page.includes(row), `${title} in the page`).toBe(false);
  }
});
