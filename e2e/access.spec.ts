import AxeBuilder from '@axe-core/playwright';
import { playOn } from './campaign-player';
import { arrange, bar, button, expectTopic, PLAIN_PAIR } from './player';
import { overlordsTurn, QUEST } from './quest-player';
import { expect, Remote, test } from './support';

// A screen that is fading in has no contrast yet.
test.use({ serveFlags: ['--pace', '0'], reducedMotion: 'reduce' });
test.setTimeout(300_000);

const region = (page, name) => page.getByRole('region', { name, exact: typeof name === 'string' });

/** Runs all of axe's rules, on the whole page or on an open dialog, once `sign` shows. */
async function check(page, name, sign = page.getByRole('main')) {
  await expect(sign.first()).toBeVisible({ timeout: 60_000 });
  // The page has no frames, so axe need not open a second page to gather their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  if ((await page.getByRole('dialog').count()) > 0) axe.include('[role="dialog"]');
  const { violations } = await axe.analyze();
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  expect.soft(faults, name).toEqual([]);
}

async function checkTabs(page, name, scope = page) {
  for (const tab of await scope.getByRole('tab').all()) {
    await tab.click();
    await check(page, `${name}: ${await tab.textContent()}`, tab);
  }
}

/** Opens a dialog, checks each of its tabs or just the one named, and closes it. */
async function checkDialog(page, name, opener = button(page, name), tab) {
  const dialog = page.getByRole('dialog');
  await opener.click();
  await expect(dialog).toBeVisible();
  if (tab) await dialog.getByRole('tab', { name: tab }).click();
  if (!tab && (await dialog.getByRole('tab').count()) > 0) await checkTabs(page, name, dialog);
  else await check(page, name, dialog);
  await button(dialog, 'Close').click();
}

async function open(page, server, game) {
  const remote = await Remote.start(server.url, { seed: 2, ...game });
  await page.goto(remote.pageUrl);
  return remote;
}

async function goOnTo(page, remote, topic) {
  for (let asked = await remote.asked(); asked.topic !== topic; asked = await remote.asked())
    await remote.answer(asked.suggested);
  await expect(page.locator(`[data-topic="${topic}"]`)).toBeAttached();
}

/** Bots play the rest, with one side doing nothing, so that it is soon over. */
async function leaveToBots(remote, idle) {
  for (const { id, side } of remote.latest.seats)
    await remote.send({ type: 'hold', seat: id, holder: side === idle ? 'idle' : 'standard' });
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => localStorage.setItem('torchfall.preferences', '{"state":{"speed":"instant"}}')),
);

test('the front page, setting up and gathering', async ({ page, server, newPerson }) => {
  const remote = await open(page, server, { gather: true });
  await remote.send({ type: 'hold', seat: 'hero1', holder: 'person' });
  await check(page, 'gathering', button(page, 'Begin'));
  const friend = await newPerson({ reducedMotion: 'reduce' });
  await friend.goto(await page.getByRole('textbox', { name: 'Invitation' }).inputValue());
  await check(friend, 'joining', friend.getByLabel('Your name'));
  await friend.getByLabel('Your name').fill('Vey');
  await friend.getByRole('checkbox').last().check();
  await button(friend, 'Sit down').click();
  await expect(friend.getByRole('form', { name: 'Join' })).toBeHidden();
  await button(page, 'Begin').click();
  await friend.close();
  await button(page, /^Chat/).click();
  await check(page, 'a table with company', page.getByRole('log', { name: 'Messages' }));
  remote.close();

  await page.goto('/');
  await check(page, 'the front page', page.getByRole('main').getByRole('listitem'));
  await checkDialog(page, 'Settings');
  for (const scenario of ['descent-quest', QUEST.id, 'road-to-legend', 'nerekhall', 'frostgrave/skirmish']) {
    await page.goto(`/#/new/${scenario}`);
    await check(page, `setting up ${scenario}`, page.getByRole('main').locator('fieldset, [role="group"], select'));
  }
});

test('a first-edition dungeon', async ({ page, server }) => {
  const party = [{ ...PLAIN_PAIR[0], cards: ['axe', 'tough', 'fend'] }, PLAIN_PAIR[1]];
  const { remote } = await arrange(page, server, { party, monsters: [{ card: 'beastman', at: [2, 0] }] });
  await button(bar(page), /^Advance/).click();
  await expectTopic(page, 'turn');
  await page.keyboard.press('h');
  await page.keyboard.press('t');
  await check(page, 'the table', button(page, 'Take step 1'));
  await page.keyboard.press('h');
  for (const name of ['Menu', 'Keys', 'Rules reference', 'Mordrog’s sheet']) await checkDialog(page, name);
  await leaveToBots(remote, 'heroes');
  await check(page, 'the ending', region(page, 'The ending').getByRole('listitem'));
  await page.goto(remote.pageUrl.replace('/game/', '/replay/'));
  await check(page, 'the replay', region(page, 'Replay'));
  remote.close();

  const shopper = await open(page, server, { config: { fullSetup: true } });
  await check(page, 'the shop', region(page, 'Wares'));
  shopper.close();
});

test('the overlord', async ({ page, server }) => {
  const builder = await open(page, server, { scenario: QUEST.id });
  await check(page, 'the curtain', button(page, 'Lift the curtain'));
  await button(page, 'Lift the curtain').click();
  await check(page, 'the deck', region(page, 'Your deck'));
  builder.close();
  const { remote } = await overlordsTurn(page, server, { cards: ['beastman-war-party', 'charge'], threat: 3 });
  await check(page, 'the overlord’s turn', region(page, 'Your hand'));
  await checkDialog(page, 'The overlord’s discards');
  remote.close();
});

test('the Road to Legend', async ({ page, server }) => {
  const party = await open(page, server, { scenario: 'road-to-legend', holders: { overlord: 'standard' } });
  await playOn(party, ({ topic }) => topic === 'party-week');
  await check(page, 'the overland map', button(page, 'Train here'));
  await checkDialog(page, 'Campaign sheet');
  await button(page, 'Train here').click();
  await check(page, 'a city', region(page, 'The street'));
  await button(region(page, 'The street'), 'Market').click();
  await check(page, 'its market', region(page, 'Market'));
  party.close();

  const holders = Object.fromEntries([1, 2, 3, 4].map((place) => [`hero${place}`, 'standard']));
  const overlord = await open(page, server, { scenario: 'road-to-legend', holders });
  await check(page, 'the Avatars', button(page, 'Choose The Titan'));
  await playOn(overlord, ({ topic }) => topic === 'arming');
  await check(page, 'the upgrades', button(page, /^Buy/));
  await playOn(overlord, ({ topic }) => topic === 'dark-week');
  await check(page, 'the overlord’s week', button(page, /^Upgrades/));
  overlord.close();
});

test('Shadow of Nerekhall', async ({ page, server }) => {
  const remote = await open(page, server, { scenario: 'nerekhall', holders: { overlord: 'idle' } });
  await goOnTo(page, remote, 'act');
  await check(page, 'the table');
  await checkDialog(page, 'The quest');
  await checkDialog(page, 'a sheet', region(page, 'Party').getByRole('listitem').first().getByRole('button'));
  await checkDialog(page, 'Menu', undefined, 'Referee');
  for (await remote.asked(); remote.view.field; await remote.asked())
    await (['next', 'act'].includes(remote.decision.topic)
      ? remote.send({ type: 'errand', orders: { type: 'bot' } })
      : remote.answer(remote.decision.suggested));
  await check(page, 'the market', region(page, 'The market'));
  await button(bar(page), 'All done').click();
  await check(page, 'training', region(page, 'Training'));
  await goOnTo(page, remote, 'quest');
  await check(page, 'the city');
  remote.close();

  const holders = Object.fromEntries([1, 2, 3, 4].map((place) => [`hero${place}`, 'idle']));
  const overlord = await open(page, server, { scenario: 'nerekhall/a-demonstration', holders });
  await check(page, 'the overlord’s cards', region(page, 'Cards to choose from'));
  await leaveToBots(overlord, 'heroes');
  await check(page, 'the ending', region(page, 'The ending'));
  overlord.close();
});

test('Frostgrave', async ({ page, server }) => {
  const game = { scenario: 'frostgrave/skirmish', holders: { blue: 'idle' }, config: { turnLimit: 1 } };
  const remote = await open(page, server, game);
  await goOnTo(page, remote, 'act');
  await check(page, 'the table');
  await checkDialog(page, 'a sheet', button(page, /^The sheet of/));
  await checkDialog(page, 'Menu', undefined, 'Referee');
  await goOnTo(page, remote, 'spending');
  await checkTabs(page, 'after the game');
  await button(page, 'Done').click();
  await check(page, 'the ending', region(page, 'The ending'));
  remote.close();

  await page.goto('/#/library/warband');
  await button(page, 'New warband').click();
  await button(page, 'Necromancer').click();
  await check(page, 'a new warband', button(page, 'Start from the ready band'));
  await button(page, 'Start from the ready band').click();
  await expect(page.getByLabel('The warband’s name')).toBeVisible();
  await checkTabs(page, 'the builder');
  await page.getByRole('link', { name: 'Warbands' }).click();
  await check(page, 'the warbands', page.getByRole('article'));
  await page.getByRole('link', { name: 'Roster' }).click();
  await check(page, 'a roster', page.getByRole('table'));
});

test('the workshop and the odds', async ({ page }) => {
  await page.goto('/#/odds');
  await check(page, 'the odds', page.getByRole('table'));
  for (const format of ['Frostgrave table', 'Second-edition quest']) {
    await page.goto('/#/workshop');
    await button(region(page, format), 'Start a new one').click();
    await check(page, format, region(page, 'Faults').and(page.locator('[aria-busy="false"]')));
  }
  await page.goto('/#/workshop');
  await button(region(page, 'First-edition quest'), 'Copy a built-in one').click();
  await check(page, 'the built-in quests', button(page, new RegExp(QUEST.title)));
  await button(page, new RegExp(QUEST.title)).click();
  await expect(region(page, 'Faults')).toHaveAttribute('aria-busy', 'false');
  await checkTabs(page, 'the editor');
  await button(page, 'Balance').click();
  await page.getByLabel('Games', { exact: true }).fill('2');
  await button(page, 'Run the report').click();
  await check(page, 'the report', region(page, 'Balance report').getByText(/2 games/));
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Print sheet' }).click();
  await check(page, 'the printed sheet', page.getByRole('link', { name: 'Back to the editor' }));
  await page.goto('/#/workshop');
  await check(page, 'the workshop', region(page, 'First-edition quest'));
});

test.describe('a first evening', () => {
  test.use({ guides: true });

  test('the lesson, a guide and real dice', async ({ page, server }) => {
    const pupil = await open(page, server, { scenario: 'lesson' });
    await check(page, 'the lesson', region(page, 'Coach'));
    pupil.close();
    const roller = await open(page, server, { scenario: 'frostgrave/skirmish', realDice: 'all' });
    await check(page, 'a guide', page.getByRole('complementary', { name: /^Guide/ }));
    await check(page, 'real dice', region(page, 'Real dice'));
    roller.close();
  });
});
