import { bar, button, expectTopic, inReach, watchForErrors } from './player';
import { hand, QUEST } from './quest-player';
import { expect, Remote, test } from './support';

const PHONE = { width: 390, height: 780 };
const SIZES = [PHONE, { width: 360, height: 640 }, { width: 780, height: 390 }];
const HEROES = ['hero1', 'hero2', 'hero3', 'hero4'];

test.use({ viewport: PHONE, hasTouch: true, isMobile: true, reducedMotion: 'reduce', serveFlags: ['--pace', '0'] });

/** Takes every suggestion until the person is asked about `topic`. */
async function skipTo(remote, topic) {
  for (let asked = await remote.asked(); asked.topic !== topic; asked = await remote.asked())
    await remote.answer(asked.suggested);
}

/** The bar's answers may scroll up and down in their own box. Nothing may lie to one side, or under something else. */
async function expectControlsInReach(page, { width }) {
  const answers = await bar(page).getByRole('button').all();
  expect(answers.length).toBeGreaterThan(0);
  for (const control of [button(page, 'Menu'), button(page, 'Undo'), ...answers]) {
    await control.evaluate((element) => {
      const box = element.closest('.prompt-answers');
      box?.scrollBy(0, element.getBoundingClientRect().top - box.getBoundingClientRect().top - 4);
    });
    await expect(control).toBeInViewport({ ratio: 0.99 });
    const isOnTop = await control.evaluate((element) => {
      const box = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
    });
    expect(isOnTop).toBe(true);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
}

test('a phone joins by invitation, reads its hand and takes a turn, while the big screen shows no hand', async ({
  page: phone,
  newPerson,
  server,
}) => {
  const host = await newPerson({ viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false });

  const errors = [watchForErrors(phone), watchForErrors(host)];
  const heroes = await Remote.start(server.url, { scenario: QUEST.id, seed: 1, gather: true });
  for (const seat of HEROES) await heroes.send({ type: 'hold', seat, holder: 'person' });
  await host.goto(heroes.pageUrl);
  const [screen] = await Promise.all([
    host.waitForEvent('popup'),
    host.getByRole('link', { name: 'Open the big screen' }).click(),
  ]);

  await phone.goto(await host.getByRole('textbox', { name: 'Invitation' }).inputValue());
  await phone.getByLabel('Your name').fill('Vey');
  await phone.getByRole('checkbox', { name: /overlord/i }).tap();
  await button(phone, 'Sit down').tap();
  await expect(phone.getByRole('form', { name: 'Join' })).toBeHidden();
  await button(host, 'Begin').click();
  await host.close();
  await button(phone, /^Use the suggested deck/).tap();
  await button(phone, /^Start with \d+ cards/).tap();
  await skipTo(heroes, 'next');
  await heroes.send({ type: 'errand', orders: { type: 'end-round' } });

  const overlord = await Remote.beside(phone);
  await expect(bar(phone)).toHaveAttribute('data-topic', /^(overlord|discard)$/);
  if (await button(phone, 'Spread the hand').isVisible()) await button(phone, 'Spread the hand').tap();
  const card = hand(phone).getByRole('listitem').first();
  const name = await card.getByRole('heading').textContent();
  await expect(card.locator('.card-text')).toBeInViewport({ ratio: 0.99 });
  await expect(bar(screen)).toContainText('The overlord is plotting.');
  await expect(hand(screen)).toHaveCount(0);
  await expect(screen.locator('body')).not.toContainText(name);
  await expect(button(screen, 'Undo')).toHaveCount(0);

  const held = overlord.view.plot.hand.length;
  await button(card, /^Discard/).tap();
  await expect.poll(() => overlord.view.plot.hand.length).toBe(held - 1);
  await skipTo(overlord, 'overlord');
  await button(bar(phone), 'End the turn').tap();
  await expect(screen.getByRole('group', { name: 'Round', exact: true })).toContainText('2');
  expect(errors.flat()).toEqual([]);
  for (const remote of [heroes, overlord]) remote.close();
});

test('a hero on a phone reads a feat, and moves by two taps', async ({ page, server }) => {
  const remote = await Remote.start(server.url, { seed: 2 });
  await skipTo(remote, 'next');
  await remote.deal('hero1', ['fend']);
  await page.goto(remote.pageUrl);
  await button(page, 'Feats').tap();
  await expect(page.getByRole('region', { name: 'Feats' }).getByText('+4 armor').first()).toBeInViewport();
  await button(page, 'Feats').tap();

  await button(bar(page), /^Run/).tap();
  await expectTopic(page, 'turn');
  const start = remote.view.heroes[0].at;
  const [{ x, y }] = await inReach(page, '[data-choice^="move:"]');
  await page.touchscreen.tap(x, y);
  await expect(page.locator('.board-callout')).toBeInViewport({ ratio: 0.99 });
  await page.touchscreen.tap(x, y);
  await expect.poll(() => remote.view.heroes[0].at).not.toBe(start);
  remote.close();
});

const QUESTIONS = [
  { scenario: 'descent-quest', topic: 'next' },
  { scenario: 'road-to-legend', holders: { overlord: 'standard' }, topic: 'party-week' },
  { scenario: 'nerekhall/the-incident', holders: { overlord: 'idle' }, topic: 'act' },
  { scenario: 'frostgrave/skirmish', holders: { blue: 'standard' }, topic: 'act' },
];

for (const { topic, ...game } of QUESTIONS)
  test(`the controls of ${game.scenario} lie within a phone's screen`, async ({ page, server }) => {
    const remote = await Remote.start(server.url, { ...game, seed: 2 });
    await skipTo(remote, topic);
    await page.goto(remote.pageUrl);
    await expectTopic(page, topic);
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expectControlsInReach(page, size);
    }
    remote.close();
  });

test('a request is answered over an open dialog, which stays open, and allies end only their own turns', async ({
  page: phone,
  newPerson,
  server,
}) => {
  const host = await Remote.start(server.url, { seed: 2, gather: true });
  for (const seat of HEROES.slice(0, 2)) await host.send({ type: 'hold', seat, holder: 'person' });
  await phone.goto(host.pageUrl);
  const invitation = await phone.getByRole('textbox', { name: 'Invitation' }).inputValue();
  const friend = await newPerson();
  await friend.goto(invitation);
  await friend.getByLabel('Your name').fill('Vey');
  for (const place of [2, 3]) await friend.getByRole('checkbox').nth(place).tap();
  await button(friend, 'Sit down').tap();
  await expect(friend.getByRole('form', { name: 'Join' })).toBeHidden();
  await button(phone, 'Begin').tap();
  await expectTopic(friend, 'next');

  await button(friend, 'Menu').tap();
  await host.send({ type: 'ask-export' });
  await button(friend, 'Agree').tap();
  await expect.poll(() => host.latest.company.export).toBe('agreed');
  await button(friend.getByRole('dialog', { name: 'Menu' }), 'Close').tap();

  await button(bar(friend), 'End all my turns').tap();
  await expect.poll(() => host.view.heroes.map(({ acted }) => acted)).toEqual([false, false, true, true]);
  host.close();
});
