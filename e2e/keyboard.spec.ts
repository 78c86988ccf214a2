import { heard, press, reach, seek, use } from './keys';
import { arrange, bar, button, expectTopic, openAt, PLAIN_PAIR, watchForErrors } from './player';
import { overlordsTurn } from './quest-player';
import { expect, test } from './support';

test.use({ serveFlags: ['--pace', '0'] });

const map = (page) => page.getByRole('application', { name: /^The map/ });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const dialog = (page, name) => page.getByRole('dialog', { name, exact: true });

test('a hero moves, attacks and ends the turn by keyboard, and hears of it all', async ({ page, server }) => {
  const errors = watchForErrors(page);
  const { remote } = await arrange(page, server, { party: PLAIN_PAIR, monsters: [{ card: 'beastman', at: [2, 0] }] });
  await expect(heard(page, 'game')).toContainText(remote.decision.prompt);
  await press(page, 'a');
  await use(button(bar(page), /^Advance/));
  await expectTopic(page, 'turn');
  await expect(bar(page)).toBeFocused();

  const start = remote.view.heroes[0].at;
  await press(page, 'b');
  await expect(heard(page, 'cursor')).toContainText(/^Mordrog\. Wounds left \d+\/\d+/);
  await press(page, 'ArrowUp');
  await expect(heard(page, 'cursor')).toContainText(/^Move here\. 1 movement point\..*1 north\.$/);
  await press(page, 'Enter');
  await expect.poll(() => remote.view.heroes[0].at).not.toBe(start);
  await expectTopic(page, 'turn');
  await expect(map(page)).toBeFocused();
  await expect(page.locator('.board-cursor rect').first()).toBeInViewport();

  expect(await seek(page, 't', /Beastman/)).toMatch(/\d+% to hit.*to kill.*Wounds left/);
  await press(page, 'Enter');
  await expect(heard(page, 'game')).toContainText(/Mordrog attacks/);
  for (await remote.asked(); remote.decision.topic !== 'turn'; await remote.asked()) {
    const { id, topic } = remote.decision;
    await expectTopic(page, topic);
    await press(page, 'Enter');
    await remote.until(() => remote.decision?.id !== id);
  }
  await expectTopic(page, 'turn');
  await press(page, 'a');
  await use(button(bar(page), 'End the turn'));
  await expect.poll(() => remote.view.heroes[0].acted).toBe(true);
  expect(errors).toEqual([]);
  remote.close();
});

test('the monsters’ turn is heard as a digest, and any space can be read', async ({ page, server }) => {
  const monsters = [
    [2, 0],
    [2, 1],
    [1, 1],
    [0, 2],
  ].map((at) => ({ card: 'beastman', at }));
  const { remote } = await arrange(page, server, { party: PLAIN_PAIR, monsters });
  await press(page, 'b', 'ArrowDown');
  await expect(heard(page, 'cursor')).toContainText(/^Lit glyph\..*1 south\.$/);
  await press(page, 'ArrowLeft');
  await expect(heard(page, 'cursor')).toHaveText('Empty floor. 1 west, 1 south.');
  await press(page, 'ArrowLeft');
  await expect(heard(page, 'cursor')).toContainText('Wall');

  await expect(heard(page, 'game')).toContainText(remote.decision.prompt);
  const lines = page.getByRole('log').getByRole('listitem');
  const before = await lines.count();
  const announcements = await heard(page, 'game').evaluateHandle((voice) => {
    const said = [];
    new MutationObserver(() => said.push(voice.textContent)).observe(voice, { childList: true });
    return said;
  });
  await press(page, 'a');
  await use(button(bar(page), 'End all turns'));
  await expect(heard(page, 'game')).toContainText(/Round 2.*more lines in the log/, { timeout: 60_000 });
  expect((await announcements.jsonValue()).length * 4).toBeLessThan((await lines.count()) - before);
  await expect(page.getByRole('log')).toHaveAttribute('aria-live', 'off');
  remote.close();
});

test('the overlord spawns a monster by keyboard', async ({ page, server }) => {
  const { remote } = await overlordsTurn(page, server, { cards: ['beastman-war-party'], threat: 10 });
  const before = remote.view.monsters.length;
  await use(button(region(page, 'Your hand'), /^Play/));
  await expect(page.locator('[data-choice][data-target]').first()).toBeAttached();
  await press(page, 't', 'Enter');
  await expect.poll(() => remote.view.monsters.length).toBeGreaterThan(before);
  remote.close();
});

test('the party shops in a city and travels by keyboard', async ({ page, server }) => {
  const game = { scenario: 'road-to-legend', holders: { overlord: 'standard' } };
  const remote = await openAt(page, server, game, 'party-week');
  await remote.correct({ type: 'treasury', value: 1000 });
  await press(page, 'a');
  await use(button(bar(page), 'Train here'));
  await use(button(region(page, 'The street'), 'Market'));
  await use(button(region(page, 'Market'), /^Buy/).and(page.locator(':not([aria-disabled])')).first());
  await expect.poll(() => remote.view.tally.treasury).toBeLessThan(1000);
  await expect(page.locator('body')).not.toBeFocused();
  await remote.send({ type: 'undo' });
  while (remote.decision?.topic !== 'party-week') await remote.send({ type: 'undo' });
  await expectTopic(page, 'party-week');

  await press(page, 'b');
  await expect(heard(page, 'cursor')).toContainText('The party');
  await seek(page, 't', /chance of an encounter/);
  const { id } = remote.decision;
  await press(page, 'Enter');
  await expect.poll(() => remote.decision?.id).not.toBe(id);
  remote.close();
});

test('a second-edition hero walks to a token and searches it by keyboard', async ({ page, server }) => {
  const game = { scenario: 'nerekhall/a-demonstration', holders: { overlord: 'idle' }, seed: 1 };
  const remote = await openAt(page, server, game, 'next');
  await press(page, 'a', 'Enter');
  await expectTopic(page, 'act');
  await seek(page, 'f', /^(?!Move).*Health \d+\/\d+/);
  const tokens = remote.view.field.tokens.length;
  await seek(page, 't', /Then: Search/);
  await press(page, 'Enter');
  await expect.poll(() => remote.view.field.tokens.length).toBeLessThan(tokens);
  await expect(map(page)).toBeFocused();
  await expectTopic(page, 'act');
  await press(page, 'a');
  await use(button(bar(page), /^End (the )?turn/));
  await expectTopic(page, 'next');
  remote.close();
});

test('a ranger moves to any point, and ends his activation, by keyboard', async ({ page, server }) => {
  const game = { scenario: 'frostgrave/alone-in-the-crypt', seed: 1 };
  const remote = await openAt(page, server, game, 'act');
  const hero = () => remote.view.field.figures.find(({ side }) => side === 'heroes');
  const { x, y } = hero().at;
  await press(page, 'b', 'ArrowUp', 'ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowRight');
  await expect(heard(page, 'cursor')).toContainText(/It takes [\d.]+″.*0\.1 inches east, 2\.1 inches north/);
  await press(page, 'Enter');
  await expect.poll(() => hero().at).toMatchObject({ x: x + 10, y: y - 210 });
  await expect(bar(page)).toContainText('1 action left');
  const { id } = remote.decision;
  await press(page, 'a');
  await use(button(bar(page), 'Done'));
  await expect.poll(() => remote.decision?.id).not.toBe(id);
  remote.close();
});

test('a room is drawn in the workshop by keyboard', async ({ page }) => {
  await page.goto('/#/workshop');
  await use(button(region(page, 'First-edition quest'), 'Start a new one'));
  await use(button(page.getByRole('navigation', { name: 'Tools' }), 'Room'));
  await press(page, 'b');
  await seek(page, 'ArrowRight', /^Nothing/);
  await press(page, 'Space', 'ArrowRight', 'ArrowDown');
  await expect(heard(page, 'cursor')).toContainText('Dragging. Nothing');
  await press(page, 'Space', 'ArrowLeft');
  await expect(heard(page, 'cursor')).toContainText(/^Floor/);
  await press(page, 'Control+z', 'ArrowRight');
  await expect(heard(page, 'cursor')).toContainText(/^Nothing/);
  await press(page, 'Enter', 'ArrowRight', 'ArrowLeft');
  await expect(heard(page, 'cursor')).toContainText(/^Floor/);
});

test('the list has the keys of the screen beneath it, and a dialog gives the focus back', async ({ page, server }) => {
  await page.goto('/');
  await expect(button(page, 'Settings')).toBeVisible();
  await press(page, '?');
  await expect(dialog(page, 'Keys')).toContainText('Open the settings');
  await expect(dialog(page, 'Keys')).not.toContainText('Zoom in');
  await press(page, 'Escape');

  const remote = await openAt(page, server, {}, 'next');
  const framing = () => page.locator('.board-world').evaluate(({ style }) => style.transform);
  for (const key of ['+', '-', 'Control+ArrowLeft', '0']) {
    const before = await framing();
    await press(page, key);
    expect(await framing(), key).not.toBe(before);
  }
  await use(button(page, 'Keys'));
  await expect(dialog(page, 'Keys')).toContainText(/Go to the board.*Undo/s);
  await press(page, 'Escape');
  await expect(button(page, 'Keys')).toBeFocused();
  await press(page, 'l');
  await expect(page.getByRole('log')).toBeFocused();
  await reach(map(page), 'Shift+Tab');
  await expect(page.locator('.board-cursor')).toBeAttached();
  remote.close();
});
