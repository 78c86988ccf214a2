import { place } from './campaign-player';
import { onScreen } from './frostgrave-player';
import { bar, button, expectTopic, inReach, openAt } from './player';
import { overlordsTurn } from './quest-player';
import { expect, test } from './support';

const TABLET = { width: 1024, height: 768 };
const LEAST_TARGET = 32;

test.use({ viewport: TABLET, hasTouch: true, isMobile: true, reducedMotion: 'reduce', serveFlags: ['--pace', '0'] });

const region = (page, name) => page.getByRole('region', { name, exact: true });

async function expectLargeTargets(page) {
  const small = await page
    .locator('button, select, a.button')
    .evaluateAll(
      (controls, least) =>
        controls
          .filter(({ offsetWidth, offsetHeight }) => offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < least)
          .map(({ outerHTML }) => outerHTML.slice(0, 160)),
      LEAST_TARGET,
    );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(TABLET.width);
}

/** The first tap shows what would happen and answers nothing. The second answers. */
async function tapTwice(page, remote, tap, card = /Tap again/) {
  const { id } = remote.decision;
  await expectLargeTargets(page);
  await tap();
  await expect(page.getByRole('tooltip')).toContainText(card);
  expect(remote.decision.id).toBe(id);
  await tap();
  await expect.poll(() => remote.decision?.id).not.toBe(id);
}

const tapperAt =
  (page, { x, y }) =>
  () =>
    page.touchscreen.tap(x, y);

test('the overlord spawns by touch', async ({ page, server }) => {
  const { remote } = await overlordsTurn(page, server, { cards: ['beastman-war-party'], threat: 10 });
  await button(region(page, 'Your hand'), /^Play/).tap();
  await expect(bar(page)).toContainText('Pick a lit space');
  const [space] = await inReach(page, '[data-spot^="cell:"][data-choice]');
  await tapTwice(page, remote, tapperAt(page, space));
  remote.close();
});

test('the party shops and travels by touch', async ({ page, server }) => {
  const game = { scenario: 'road-to-legend', holders: { overlord: 'standard' } };
  const remote = await openAt(page, server, game, 'party-week');
  await button(page, 'Train here').tap();
  await button(region(page, 'The street'), 'Market').tap();
  await expect(region(page, 'Market')).toBeVisible();
  await expectLargeTargets(page);
  while (remote.decision?.topic !== 'party-week') await remote.send({ type: 'undo' });
  await expectTopic(page, 'party-week');
  await tapTwice(page, remote, () => place(page, 'starfall-forest').tap());
  remote.close();
});

test('a second-edition hero moves, and the next quest is read and picked, by touch', async ({ page, server }) => {
  const remote = await openAt(page, server, { scenario: 'nerekhall', holders: { overlord: 'idle' } }, 'act');
  const [space] = await inReach(page, '[data-spot^="cell:"][data-choice^="go:"]');
  await tapTwice(page, remote, tapperAt(page, space));
  await page.close();
  for (await remote.asked(); remote.decision.topic !== 'quest'; await remote.asked())
    await (['next', 'act'].includes(remote.decision.topic)
      ? remote.send({ type: 'errand', orders: { type: 'bot' } })
      : remote.answer(remote.decision.suggested));
  const later = await page.context().newPage();
  await later.goto(remote.pageUrl);
  await expectTopic(later, 'quest');
  const site = button(later.getByRole('group', { name: 'The city of Nerekhall' }), 'Civil War').locator('svg');
  await tapTwice(later, remote, () => site.tap(), /The way there/);
  remote.close();
});

test('a ranger moves by touch', async ({ page, server }) => {
  const remote = await openAt(page, server, { scenario: 'frostgrave/alone-in-the-crypt', seed: 1 }, 'act');
  const { x, y } = remote.view.field.figures.find(({ side }) => side === 'heroes').at;
  await tapTwice(page, remote, tapperAt(page, await onScreen(page, { x, y: y - 200 })));
  remote.close();
});

test('a warband is hired and a wall is drawn by touch', async ({ page }) => {
  await page.goto('/#/library/warband');
  for (const name of ['New warband', 'Necromancer', 'Start from scratch']) await button(page, name).tap();
  await page.getByRole('tab', { name: 'Hire' }).tap();
  await button(page, 'Hire an archer').tap();
  await expect(page.getByRole('list', { name: 'Left to spend' })).toContainText('450gc');
  await expectLargeTargets(page);

  await page.goto('/#/workshop');
  await button(region(page, 'Descent Quest room'), 'Start a new one').tap();
  await button(page.getByRole('navigation', { name: 'Tools' }), 'Wall').tap();
  await expectLargeTargets(page);
  await page.getByRole('application').tap();
  await page.getByRole('tab', { name: 'YAML' }).tap();
  await expect(page.getByRole('textbox', { name: 'YAML' })).toHaveValue(/\.#\./);
});
