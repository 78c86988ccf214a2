import { ownSecondEditionInfo } from '../src/games/descent2/info';
import { spacesBetween } from '../src/grid/cell';
import { BLANK_SECOND_EDITION } from '../src/web/games/descent2/editor/blanks';
import { bar, button, expectTopic, gauge, watchForErrors } from './player';
import { expect, Remote, test } from './support';

test.use({ serveFlags: ['--pace', '0'] });

const region = (page, name) => page.getByRole('region', { name, exact: true });
const spot = (page, id) => page.locator(`[data-spot="${id}"]`);
const AGAINST_IDLE = { scenario: 'nerekhall/a-demonstration', holders: { overlord: 'idle' }, seed: 1 };

/** Takes the suggestions until the page asks about one of some topics. */
async function goOnTo(page, topics) {
  await expect(async () => {
    const topic = await bar(page).getAttribute('data-topic');
    if (topic && !topics.includes(topic)) await page.locator('[data-suggested]').first().click({ timeout: 1000 });
    expect(topics).toContain(topic);
  }).toPass({ intervals: [100], timeout: 30_000 });
}

test('a hero moves and attacks by clicks on the board @short', async ({ page, server }) => {
  const errors = watchForErrors(page);
  const remote = await Remote.start(server.url, AGAINST_IDLE);
  await page.goto(remote.pageUrl);
  await page.getByLabel('Speed').selectOption('instant');
  await goOnTo(page, ['next']);
  await spot(page, 'figure:hero1').click();
  await goOnTo(page, ['act']);
  await expect(bar(page)).toContainText('2 actions');

  const hero = () => remote.view.figures[0];
  const step = remote.decision.options.find(({ key, action }) => key.startsWith('go:') && action.cost === 2);
  await spot(page, `cell:${step.action.pose}`).hover();
  await expect(page.getByRole('tooltip')).toContainText('2 movement points');
  await spot(page, `cell:${step.action.pose}`).click();
  await expect(bar(page)).toContainText('1 action and 3 movement points');
  await expect.poll(() => hero().pose).toBe(step.action.pose);

  const beside = remote.decision.options.find(({ action }) => action.type === 'go' && action.cost === 1);
  const monster = remote.view.figures.find(({ kind, size }) => kind === 'monster' && size === '1x1');
  await remote.correct({ type: 'place', figure: monster.id, pose: beside.action.pose });
  const target = spot(page, `figure:${monster.id}`);
  await expect(target).toHaveAttribute('data-choice', /^attack:/);
  await target.hover();
  await expect(page.getByRole('tooltip')).toContainText(/\d+% to hit/);
  await target.click();
  await goOnTo(page, ['act']);
  await expect(bar(page)).toContainText('0 actions');
  await expect(page.getByRole('log')).toContainText(`${hero().name} attacks`);
  await expect(region(page, 'The dice').getByRole('img', { name: /^blue/ })).toBeVisible();
  expect(errors).toEqual([]);
  remote.close();
});

test('one click walks a hero to a search token and searches it', async ({ page, server }) => {
  const remote = await Remote.start(server.url, AGAINST_IDLE);
  await page.goto(remote.pageUrl);
  await page.getByLabel('Speed').selectOption('instant');
  await goOnTo(page, ['next']);
  await spot(page, 'figure:hero1').click();
  await goOnTo(page, ['act']);
  const isInReach = ({ tag, cell }) =>
    tag === 'search' && remote.decision.options.some(({ key }) => key === `go:${cell}`);
  const token = remote.view.field.tokens.find(isInReach);
  await spot(page, `cell:${token.cell}`).hover();
  await expect(page.getByRole('tooltip')).toContainText('Then: Search');
  await spot(page, `cell:${token.cell}`).click();
  await goOnTo(page, ['act']);
  await expect(bar(page)).toContainText('0 actions');
  expect(remote.view.field.tokens).not.toContainEqual(token);
  remote.close();
});

test('with no monster about, one click marches the party, and one ends every turn', async ({ page, server }) => {
  const files = { 'my-quest': BLANK_SECOND_EDITION };
  const remote = await Remote.start(server.url, { ...AGAINST_IDLE, scenario: ownSecondEditionInfo.id, files });
  await page.goto(remote.pageUrl);
  await page.getByLabel('Speed').selectOption('instant');
  await goOnTo(page, ['next']);
  await expect(bar(page)).toContainText('to march there');
  const poses = () => remote.view.figures.filter(({ kind }) => kind === 'hero').map(({ pose }) => pose);
  const goal = Math.min(...poses()) + 7;
  await spot(page, `cell:${goal - 5}`).hover();
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await spot(page, `cell:${goal}`).hover();
  await expect(page.getByRole('tooltip')).toContainText('March the party here');
  await spot(page, `cell:${goal}`).click();
  await expect.poll(() => poses().filter((pose) => spacesBetween(pose, goal) <= 1)).toHaveLength(4);

  await expectTopic(page, 'act');
  await button(bar(page), 'End all turns').click();
  await expect(gauge(page, 'Round')).toHaveText('2 of 8');
  remote.close();
});

test('the front page starts the campaign', async ({ page }) => {
  await page.goto('/');
  await button(region(page, 'Shadow of Nerekhall'), 'Play the heroes').click();
  await goOnTo(page, ['next']);
  await expect(gauge(page, 'Round')).toHaveText(/^1 of \d+$/);
});

test('the introduction, the campaign phase, and travel into an Act I quest', async ({ page, server }) => {
  test.setTimeout(300_000);
  const errors = watchForErrors(page);
  const remote = await Remote.start(server.url, { scenario: 'nerekhall', holders: { overlord: 'idle' }, seed: 2 });
  await page.goto(remote.pageUrl);
  await page.getByLabel('Speed').selectOption('instant');
  await expect(async () => {
    await goOnTo(page, ['next', 'act', 'shop']);
    if (remote.view.field) await button(bar(page), 'Bot').click({ timeout: 1000 });
    expect(await bar(page).getAttribute('data-topic')).toBe('shop');
  }).toPass({ intervals: [200], timeout: 200_000 });
  await expect(region(page, 'Campaign log')).toContainText('Won by the heroes');

  await remote.correct({ type: 'gold', value: 400 });
  await expect(gauge(page, 'Gold')).toHaveText('400');
  const { action: ware } = remote.decision.options.find(({ action }) => action.type === 'buy');
  await button(region(page, 'The market'), `Buy for ${ware.cost} gold`).first().click();
  await expect(gauge(page, 'Gold')).toHaveText(`${400 - ware.cost}`);
  await button(bar(page), 'All done').click();

  await expectTopic(page, 'train');
  const known = remote.view.figures[0].cards.length;
  await button(region(page, 'Training'), 'Learn for 1 XP').first().click();
  await expect.poll(() => remote.view.figures[0].cards.length).toBe(known + 1);
  await button(bar(page), 'All done').click();

  await expectTopic(page, 'quest');
  await button(page.getByRole('group', { name: 'The city of Nerekhall' }), 'Civil War')
    .locator('svg')
    .click();
  await remote.until(() => remote.heard.some(({ type }) => type === 'travel'));
  await goOnTo(page, ['next']);
  expect(remote.view.field).toMatchObject({ quest: 'civil-war', round: 1 });
  await expect(region(page, 'The story')).toContainText(remote.heard.findLast(({ type }) => type === 'travel').text);
  expect(errors).toEqual([]);
  remote.close();
});
