import { bar, button, watchForErrors } from './player';
import { expect, Remote, test } from './support';

const hint = (page) => page.getByRole('region', { name: 'Hint' });

const TURNS = [
  ['tomb-of-ice/cousin-durnog', 'overlord', 'turn'],
  ['nerekhall/a-demonstration', 'overlord', 'act'],
  ['frostgrave/skirmish', 'blue', 'act'],
];

for (const [scenario, rival, topic] of TURNS)
  test(`a hint shows its plan on the board of ${scenario}, and its first step can be taken`, async ({
    page,
    server,
  }) => {
    const errors = watchForErrors(page);
    const remote = await Remote.start(server.url, { scenario, seed: 2, holders: { [rival]: 'strong' } });
    for (let asked = await remote.asked(); asked.topic !== topic; asked = await remote.asked())
      await remote.answer(asked.suggested);
    const { id } = await remote.asked();
    await page.goto(remote.pageUrl);
    await expect(bar(page)).toHaveAttribute('data-topic', topic);

    await page.keyboard.press('h');

    await expect(hint(page).getByRole('listitem').first()).toBeVisible();
    await expect(hint(page).locator('small')).toHaveText(/\w+ \w+/);
    await expect(page.locator('.board-plan .board-tag').first()).toBeVisible();
    await button(hint(page), 'Take step 1').click();
    await expect.poll(async () => (await remote.asked()).id).not.toBe(id);
    expect(errors).toEqual([]);
  });

test('the chosen level of bots is remembered, and seats the overlord', async ({ page }) => {
  await page.goto('/');
  await page.getByLabel('How well bots play').selectOption('Easy');
  await page.reload();
  const made = page.waitForRequest((request) => request.method() === 'POST' && request.url().endsWith('/api/games'));

  await button(page.getByRole('listitem', { name: 'The Hive' }), 'Play the heroes').click();

  expect((await made).postDataJSON().holders).toEqual({ overlord: 'easy' });
  await expect(bar(page)).toBeVisible();
});
