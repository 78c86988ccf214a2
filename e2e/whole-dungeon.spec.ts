import { bar, button, gauge, inReach, setUp, watchForErrors } from './player';
import { expect, test } from './support';

const MOST_DECISIONS = 1500;
const ATTACKS = '[data-choice^="attack:"][data-spot^="figure:"]';
const MOVES = '[data-choice^="move:"]';

/** The topic of the next question, once the page has caught up; none when the game is over. */
async function nextTopic(page) {
  await page.locator('[data-topic], .ending, .notice.grave').first().waitFor({ timeout: 90_000 });
  await expect(page.locator('.notice.grave')).toHaveCount(0);
  return bar(page).getAttribute('data-topic');
}

async function middlesOf(page, selector) {
  const boxes = await page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

/** The lit space nearest to a monster or, with none about, to a companion. */
async function bestMove(page) {
  const monsters = await middlesOf(page, '[data-figure]:not([data-figure^="hero"])');
  const goals = monsters.length > 0 ? monsters : await middlesOf(page, '[data-figure^="hero"]:not([aria-current])');
  const away = ({ x, y }) => Math.min(...goals.map((goal) => Math.hypot(goal.x - x, goal.y - y)), 1e6);
  const spaces = await inReach(page, `${MOVES}, [data-choice^="from-town:"]`);
  return spaces.sort((a, b) => away(a) - away(b))[0];
}

/** Plays heroes by clicks: attack whatever is in reach, else move once, else end the turn. */
function playerOf(page) {
  const done = { moves: 0, attacks: 0, turns: 0 };
  let moved = false;
  const decide = async (topic) => {
    const declarations = bar(page).locator('[data-action="declare"]');
    if (topic === 'next') moved = false;
    if ((await declarations.count()) > 0) return declarations.first().click();
    if (topic !== 'turn') return page.locator('[data-suggested]').first().click();
    const [target] = await inReach(page, ATTACKS);
    const place = target ?? (moved ? undefined : await bestMove(page));
    moved ||= !target;
    done[target ? 'attacks' : place ? 'moves' : 'turns']++;
    return place ? page.mouse.click(place.x, place.y) : button(bar(page), 'End the turn').click();
  };
  return { done, decide };
}

async function snapshotOf(page) {
  await nextTopic(page);
  return {
    prompt: await bar(page).innerText(),
    party: await page.getByRole('region', { name: 'Party' }).innerText(),
    round: await gauge(page, 'Round').innerText(),
    lastLine: await page.getByRole('log').getByRole('listitem').last().innerText(),
  };
}

test('a seeded dungeon is played to its ending, through a reload and a restart', async ({ page, server }) => {
  test.setTimeout(480_000);
  const errors = watchForErrors(page);
  await setUp(page, { heroes: 4, party: ['Andira Runehand', 'Sir Valadir'], bots: [3, 4], seed: 11 });
  await button(page, 'Begin').click();
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('Instant');

  const interruptions = new Map([
    [6, () => page.reload()],
    [
      12,
      async () => {
        await server.stop();
        await expect(page.getByText('Offline.')).toBeVisible();
        await server.start();
        await expect(page.getByText('Offline.')).toBeHidden();
      },
    ],
  ]);
  const { done, decide } = playerOf(page);
  let decisions = 0;
  for (let topic = await nextTopic(page); topic; topic = await nextTopic(page)) {
    expect(++decisions).toBeLessThan(MOST_DECISIONS);
    const interrupt = interruptions.get(decisions);
    if (interrupt) {
      const before = await snapshotOf(page);
      await interrupt();
      expect(await snapshotOf(page)).toEqual(before);
    }
    await decide(topic);
  }

  const ending = page.getByRole('region', { name: 'The ending' });
  await expect(ending.getByRole('heading')).toHaveText(/^(Victory|Defeat)$/);
  expect(decisions).toBeGreaterThan(Math.max(...interruptions.keys()));
  expect(Math.min(done.moves, done.attacks, done.turns)).toBeGreaterThan(0);
  const verdict = await ending.locator('p').innerText();
  await ending.getByRole('link', { name: 'Another dungeon' }).click();
  await expect(page.getByRole('region', { name: 'Saved games' })).toContainText(verdict);
  expect(errors).toEqual([]);
});
