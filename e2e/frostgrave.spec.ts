import { clickAt, onScreen, pointAt, tableTopic, toInstantSpeed } from './frostgrave-player';
import { bar, button, expectTopic, gauge, watchForErrors } from './player';
import { expect, Remote, test } from './support';

const CRYPT = 'frostgrave/alone-in-the-crypt';
const MOST_DECISIONS = 150;

const actorOf = ({ view }) => view.field.figures.find(({ id }) => id === view.phases.at(-1).figure);
const heroOf = ({ view }) => view.field.figures.find(({ side }) => side === 'heroes');
const ahead = ({ x, y }, inches) => ({ x, y: y - 100 * inches });

async function enterCrypt(page, server, seed) {
  const remote = await Remote.start(server.url, { scenario: CRYPT, seed });
  await page.goto(remote.pageUrl);
  await button(bar(page), 'Begin').click();
  await expectTopic(page, 'act');
  return remote;
}

test('a skirmish starts in two clicks, and a wizard moves, casts and takes it back @short', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.route('**/api/games', (route, request) =>
    route.continue(request.method() === 'POST' ? { postData: { ...request.postDataJSON(), seed: 3 } } : {}),
  );
  await page.goto('/');
  await button(page.getByRole('listitem', { name: 'Skirmish' }), 'Play').click();
  await toInstantSpeed(page);
  await expect(page.locator('[data-baked] canvas')).toBeVisible();
  const remote = await Remote.beside(page);
  await button(bar(page), 'Set up for me').click();
  await expectTopic(page, 'next');
  await page.getByRole('button', { name: /^Brannoch Ember, red/ }).click();
  await expectTopic(page, 'act');
  // Enter answers the question, and does not click the token again.
  await page.keyboard.press('Enter');
  await expect(bar(page)).not.toContainText('Brannoch Ember has 2 actions');
  await tableTopic(page);
  await button(page, 'Undo').click();
  await expect(page.locator('[data-area="far"]')).toBeVisible();

  await remote.until(() => remote.decision?.topic === 'act');
  const start = actorOf(remote).at;
  const { x, y } = ahead(start, -2);
  await pointAt(page, { x, y });
  await expect(page.getByRole('tooltip')).toContainText(/It takes [\d.]+″/);
  await clickAt(page, { x, y });
  await expect(bar(page)).toContainText('Brannoch Ember has 1 action left.');
  expect(Math.hypot(actorOf(remote).at.x - x, actorOf(remote).at.y - y)).toBeLessThan(10);

  await button(bar(page), 'Spells').click();
  await button(page, /^Elemental Shield \d+%$/).click();
  await expect(page.getByRole('list', { name: 'The dice' })).toContainText('Elemental Shield');
  await tableTopic(page);
  await button(page, 'Undo').click();
  await expect(bar(page)).toContainText('Brannoch Ember has 1 action left.');
  await button(page, 'Undo').click();
  await expect(bar(page)).toContainText('Brannoch Ember has 2 actions');
  await expect.poll(() => actorOf(remote).at).toEqual(start);
  expect(errors).toEqual([]);
  remote.close();
});

/** Fights or shoots whatever is marked. Otherwise makes for the nearest door, and opens it. */
async function act(page, remote) {
  const { at } = heroOf(remote);
  const away = (thing) => Math.hypot(thing.at.x - at.x, thing.at.y - at.y);
  const nearest = (things) => things.toSorted((a, b) => away(a) - away(b))[0];
  const { options, points } = remote.decision;
  const { figures, marks } = remote.view.field;
  const offers = (type, target) => options.some(({ action }) => action.type === type && action.target === target);
  const door = nearest(marks.filter(({ id }) => id === 'crypt-door'));
  const foe = nearest(figures.filter(({ id }) => offers('fight', id) || offers('shoot', id)));
  if (offers('use', door.ref)) return clickAt(page, door.at);
  if (foe) return clickAt(page, foe.at);
  if (away(door) <= 150 || !points.some(({ key }) => key === 'toward')) return button(bar(page), 'Done').click();
  await button(bar(page), 'Head for a spot').click();
  return clickAt(page, door.at);
}

test('the ranger escapes the crypt by clicks, through a reload', async ({ page, server }) => {
  test.setTimeout(300_000);
  const errors = watchForErrors(page);
  const remote = await enterCrypt(page, server, 10);
  await toInstantSpeed(page);
  const snapshot = async () => [
    await tableTopic(page),
    await bar(page).innerText(),
    await gauge(page, 'Turn').innerText(),
  ];

  let decisions = 0;
  for (let topic = await tableTopic(page); topic; topic = await tableTopic(page)) {
    expect(++decisions).toBeLessThan(MOST_DECISIONS);
    if (decisions === 4) {
      const before = await snapshot();
      await page.reload();
      expect(await snapshot()).toEqual(before);
    }
    if (decisions === 1 || decisions === 4) await button(page, 'Show the whole map').click();
    const { id } = await remote.asked();
    await (topic === 'act' ? act(page, remote) : page.locator('[data-suggested]').click());
    await expect.poll(() => remote.latest.outcome ?? (remote.decision && remote.decision.id !== id)).toBeTruthy();
  }

  const ending = page.getByRole('region', { name: 'The ending' });
  await expect(ending.getByRole('heading')).toHaveText('Victory');
  await expect(ending).toContainText('climbs out into the snow');
  expect(decisions).toBeGreaterThan(4);
  expect(errors).toEqual([]);
  remote.close();
});

test('a click out of reach says how far short it is, and the referee can put a figure there', async ({
  page,
  server,
}) => {
  const remote = await enterCrypt(page, server, 1);
  const far = ahead(heroOf(remote).at, 13);
  await clickAt(page, far);
  await expect(page.getByRole('alert')).toContainText(/That is 2\.[56]″ short/);

  await button(page, 'Menu').click();
  await page.getByRole('tab', { name: 'Referee' }).click();
  await button(page, 'Pick a place…').click();
  await clickAt(page, far);
  await expect(page.getByRole('log')).toContainText('The referee moves Wren the Ranger.');
  await expect.poll(() => Math.abs(heroOf(remote).at.y - far.y)).toBeLessThan(10);
  remote.close();
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  test('one tap shows a walk to a treasure, and a second walks there and picks it up, as one undo', async ({
    page,
    server,
  }) => {
    const remote = await enterCrypt(page, server, 1);
    const treasure = remote.view.field.treasures.at(-1);
    await remote.correct({ type: 'place-treasure', treasure: treasure.id, ...ahead(heroOf(remote).at, 5) });
    await expect(page.locator(`[data-thing="${treasure.id}"][data-choice]`)).toBeVisible();
    const { x, y } = await onScreen(page, ahead(heroOf(remote).at, 5));
    await page.touchscreen.tap(x, y);
    await expect(page.getByRole('tooltip')).toContainText('Move, and pick up the treasure');
    await expect(bar(page)).toContainText('has 2 actions');
    await page.touchscreen.tap(x, y);
    await expect(gauge(page, 'Turn')).toHaveText('2');
    expect(remote.heard.map(({ text }) => text)).toContain('Wren the Ranger picks up a treasure.');

    await button(page, 'Undo').tap();
    await expect(gauge(page, 'Turn')).toHaveText('1');
    await expect(bar(page)).toContainText('has 2 actions');
    remote.close();
  });
});
