import { arrange, bar, button, expectTopic, watchForErrors } from './player';
import { expect, test } from './support';

test.use({ reducedMotion: 'reduce' });

test('a Blast at an empty space shows whom it would catch before the roll, even after a reload', async ({
  page,
  server,
}) => {
  const errors = watchForErrors(page);
  const { space } = await arrange(page, server, {
    party: [
      { hero: 'ispher', at: [0, 4], cards: ['ice-storm'] },
      { hero: 'mordrog', at: [3, 3] },
    ],
    monsters: [
      { card: 'beastman', at: [1, 1] },
      { card: 'kobold', at: [3, 1] },
    ],
  });
  await button(bar(page), /^Battle/).click();
  await expectTopic(page, 'turn');
  await button(bar(page), 'Attack a space').click();
  await expectTopic(page, 'pick-space');
  await page.reload();
  await expectTopic(page, 'pick-space');
  await space([2, 2]).hover();

  const odds = page.locator('.dungeon-card');
  for (const words of ['Beastman', 'Kobold', 'It also strikes Mordrog.']) await expect(odds).toContainText(words);
  await expect(page.locator('.board-tag')).toHaveText(['Friend!', /% kill$/, /% kill$/]);
  await space([2, 2]).click();
  await expect(page.getByRole('region', { name: 'Dice' })).toContainText('Ispher rolls');
  expect(errors).toEqual([]);
});

test('a feat is seen in hand, lit when it can be played, and played', async ({ page, server }) => {
  await arrange(page, server, { party: [{ hero: 'mordrog', at: [1, 2], cards: ['hurry', 'riposte'] }] });
  const hand = page.getByRole('region', { name: 'Feats' }).getByRole('listitem');
  await expect(hand).toHaveText(['Hurry', 'Riposte']);
  await expect(page.getByRole('listitem', { name: 'Mordrog' })).toContainText('Cannot hurt Ghosts');

  await button(bar(page), /^Prepare/).click();
  await expect(hand.first()).toContainText('now');
  await button(bar(page), /^Hurry/).click();
  await expect(hand).toHaveText(['Riposte']);
  await expect(page.getByRole('log')).toContainText('Hurry');
});

test('a monster is moved by hand, and an amount takes one click', async ({ page, server }) => {
  const { remote } = await arrange(page, server, {
    party: [{ hero: 'mordrog', at: [1, 3] }],
    monsters: [{ card: 'troll', at: [1, 1] }],
  });
  await remote.correct({ type: 'steer-monsters', value: true });
  await expect(page.getByRole('log')).toContainText('hands the monsters to the players');
  await expectTopic(page, 'next');
  await button(bar(page), 'Pass the turn').click();
  await expectTopic(page, 'monster');
  await page.locator('[data-spot="figure:hero1"][data-choice^="attack:"]').click();
  await expectTopic(page, 'bash');
  await button(bar(page), '4').click();

  const rolled = () => remote.heard.find(({ type }) => type === 'dice')?.dice;
  await remote.until(rolled);
  expect(rolled().filter(({ die }) => die === 'black')).toHaveLength(4);
});
