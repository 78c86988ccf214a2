import { explorerOf, nextTopic, playerOf } from './clicking';
import { bar, button, gauge, setUp, watchForErrors } from './player';
import { expect, test } from './support';

const MOST_DECISIONS = 1500;

test.use({ reducedMotion: 'reduce' });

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
  test.setTimeout(1_200_000);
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
  const explore = explorerOf(page);
  let decisions = 0;
  for (let topic = await nextTopic(page); topic; topic = await nextTopic(page)) {
    expect(++decisions).toBeLessThan(MOST_DECISIONS);
    const interrupt = interruptions.get(decisions);
    if (interrupt) {
      const before = await snapshotOf(page);
      await interrupt();
      expect(await snapshotOf(page)).toEqual(before);
    }
    if (!(await explore(topic))) await decide(topic);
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
