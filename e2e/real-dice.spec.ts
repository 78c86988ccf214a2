import AxeBuilder from '@axe-core/playwright';
import { arrange, bar, button, expectTopic, setUp, watchForErrors } from './player';
import { expect, Remote, test } from './support';

test.use({ reducedMotion: 'reduce', serveFlags: ['--pace', '0'] });

const panel = (page) => page.getByRole('region', { name: 'Real dice' });
const log = (page) => page.getByRole('log');

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('.roll').analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Takes every suggestion until real dice are asked for. */
async function untilRoll(remote) {
  for (;;) {
    await remote.until(() => remote.decision ?? remote.latest.roll);
    if (remote.latest.roll) return remote.latest.roll;
    await remote.answer(remote.decision.suggested);
  }
}

async function chooseInMenu(page, choice) {
  await button(page, 'Menu').click();
  await page.getByRole('tab', { name: 'This game' }).click();
  await page.getByRole('combobox', { name: 'Real dice' }).selectOption(choice);
  await button(page.getByRole('dialog'), 'Close').click();
}

test('an attack is tapped in, outlives a restart, and a wrong face is taken back', async ({ page, server }) => {
  const errors = watchForErrors(page);
  await arrange(page, server, {
    party: [{ hero: 'mordrog', at: [1, 2], cards: ['axe'] }],
    monsters: [{ card: 'ogre', at: [2, 2] }],
  });
  await chooseInMenu(page, 'I roll my own');
  await button(bar(page), /^Battle/).click();
  await expectTopic(page, 'turn');
  await page.locator('[data-choice^="attack:"][data-spot^="figure:"]').first().click();
  await expect(panel(page)).toContainText('Mordrog rolls for the attack.');
  await expectAccessible(page);
  await server.restart();
  await page.reload();

  const tapIn = async (red) => {
    for (const face of [red, 'Green: 3 damage', 'Black: 1 surge']) await button(panel(page), face).click();
    await button(panel(page), 'Take back Black: 1 surge').click();
    for (let black = 0; black < 3; black++) await button(panel(page), 'Black: blank').click();
    await expect(panel(page)).toBeHidden();
  };
  await tapIn('Red: a miss');
  await expect(log(page)).toContainText('misses');
  await button(page, 'Undo').click();
  await tapIn('Red: 4 damage');
  await expect(page.getByRole('region', { name: 'Dice', exact: true })).toContainText('7 damage');
  await expect(log(page)).not.toContainText('misses');
  expect(errors).toEqual([]);
});

test('real dice are chosen at setup', async ({ page }) => {
  await setUp(page, { heroes: 1, seed: 1 });
  await page.getByLabel('Real dice').selectOption('I roll them all');
  await button(page, 'Begin').click();
  const remote = await Remote.beside(page);
  expect(remote.latest.company.realDice).toBe('all');
  remote.close();
});

test('a d20 is typed or tapped, and a friend sees it and must agree to a change', async ({
  page,
  server,
  newPerson,
}) => {
  const errors = watchForErrors(page);
  const remote = await Remote.start(server.url, { scenario: 'frostgrave/skirmish', gather: true, realDice: 'own' });
  await remote.send({ type: 'hold', seat: 'red', holder: 'person' });
  await page.goto(remote.pageUrl);
  const friend = await newPerson({ viewport: { width: 1024, height: 768 }, hasTouch: true });
  await friend.goto(await page.getByRole('textbox', { name: 'Invitation' }).inputValue());
  await expect(friend.getByRole('form', { name: 'Join' })).toContainText('taps in their own real dice');
  await friend.getByLabel('Your name').fill('Vey');
  await friend.getByRole('checkbox').last().check();
  await button(friend, 'Sit down').tap();
  await expect(page.getByRole('main')).toContainText('Vey');
  await button(page, 'Begin').click();

  await expect(friend.getByRole('list', { name: 'At the table' })).toContainText('Real dice');
  await expect(friend.getByText(/Waiting for the real dice of .Host/)).toBeVisible();
  await expect(panel(page).getByRole('button', { name: /^d20: / })).toHaveCount(20);
  await expectAccessible(page);
  await page.keyboard.type('17');
  await button(panel(friend), 'd20: 3').tap();
  await expect
    .poll(() => remote.heard.find(({ type }) => type === 'rolled')?.rolls.map(({ die }) => die))
    .toEqual([17, 3]);
  await expect(log(page)).toContainText(/Vey. taps in a roll/);

  await chooseInMenu(page, 'The game rolls');
  await button(friend.getByRole('region', { name: 'A request to the table' }), 'Agree').tap();
  await expect(friend.getByRole('list', { name: 'At the table' })).not.toContainText('Real dice');
  expect(errors).toEqual([]);
  remote.close();
});

test('the bots’ dice in the second edition are rolled by keyboard, or left to the game', async ({ page, server }) => {
  const errors = watchForErrors(page);
  const holders = { hero1: 'standard', hero2: 'standard', overlord: 'standard' };
  const game = { scenario: 'nerekhall/civil-war', config: { heroes: 2 }, holders, realDice: 'all', seed: 1 };
  const remote = await Remote.start(server.url, game);
  const { prompt, dice } = await untilRoll(remote);
  await page.goto(remote.pageUrl);
  await expect(panel(page)).toContainText(prompt);
  await expectAccessible(page);
  const rolled = () => remote.heard.filter(({ type }) => type === 'rolled');
  await page.keyboard.type('1'.repeat(dice.length));
  await expect.poll(() => rolled()[0]?.dice).toEqual(dice.map(({ id }) => ({ die: id, face: 0 })));
  await expect(panel(page)).toContainText((await untilRoll(remote)).prompt);
  await page.keyboard.press('g');
  await expect.poll(() => rolled().length).toBe(2);
  expect(errors).toEqual([]);
  remote.close();
});
