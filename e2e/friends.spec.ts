import { readFileSync } from 'node:fs';
import { bar, button, watchForErrors } from './player';
import { hand, listing } from './quest-player';
import { expect, Remote, test } from './support';
import { Line } from './support/line';

const strip = (page) => page.getByRole('list', { name: 'At the table' });
const request = (page) => page.getByRole('region', { name: 'A request to the table' });

async function watched(newPerson, errors) {
  const page = await newPerson({ viewport: { width: 1100, height: 760 } });
  errors.push(watchForErrors(page));
  return page;
}

async function join(page, invitation, name, seats) {
  await page.goto(invitation);
  await page.getByLabel('Your name').fill(name);
  for (const seat of seats) await page.getByRole('checkbox').nth(seat).check();
  await button(page, 'Sit down').click();
  await expect(page.getByRole('form', { name: 'Join' })).toBeHidden();
}

test('gathers a table by its link, and plays with chat, pings, consent and a big screen', async ({
  page: host,
  newPerson,
}) => {
  const errors = [watchForErrors(host)];
  await host.goto('/');
  await button(listing(host), 'With friends').click();
  const invitation = await host.getByRole('textbox', { name: 'Invitation' }).inputValue();
  await expect(host.getByRole('img', { name: 'QR code: Invitation' })).toBeVisible();
  expect(host.url()).toMatch(/#\/game\/\w+$/);
  for (const seat of (await host.getByRole('region', { name: 'Seats' }).getByRole('combobox').all()).slice(0, 4)) {
    await seat.selectOption('You');
    await expect(seat).toHaveValue('person');
  }

  const name = '<b>Vey</b> \u202eשלום';
  const friend = await watched(newPerson, errors);
  await join(friend, invitation, name, [4]);
  await button(host, 'Begin').click();
  await expect(strip(host)).toContainText(name);
  await expect(friend).toHaveTitle(/Your turn/);
  await button(friend, /^Use the suggested deck/).click();
  await button(friend, /^Start with \d+ cards/).click();
  await expect(hand(friend)).toBeVisible();
  await expect(hand(host)).toBeHidden();

  await button(friend, 'Chat').click();
  await friend.getByLabel('Message', { exact: true }).fill('<img src=x onerror=alert(1)>');
  await button(friend, 'Send').click();
  await button(host, 'Chat (1)').click();
  await expect(host.getByRole('log', { name: 'Messages' })).toContainText('<img src=x onerror=alert(1)>');
  await button(host, 'Ping').click();
  await host.mouse.click(720, 400);
  await expect(friend.getByText('Host points here')).toBeVisible();

  await button(host, 'Menu').click();
  await host.getByRole('tab', { name: 'This game' }).click();
  await button(host, 'Ask to export').click();
  await expect(friend).toHaveTitle(/The table asks you/);
  await button(request(friend), 'Agree').click();
  await button(host, 'Menu').click();
  await host.getByRole('tab', { name: 'This game' }).click();
  const [download] = await Promise.all([host.waitForEvent('download'), button(host, 'Export').click()]);

  await button(friend, 'Table').click();
  const [screen] = await Promise.all([
    friend.waitForEvent('popup'),
    friend.getByRole('link', { name: 'Open the big screen' }).click(),
  ]);
  await button(screen, 'Join by phone').click();
  await expect(screen.getByRole('img', { name: 'QR code: Invitation' })).toBeVisible();
  await expect(screen.locator('[aria-label="Your hand"]')).toHaveCount(0);
  await screen.close();

  await friend.keyboard.press('Escape');
  await button(friend, 'Menu').click();
  await friend.getByRole('tab', { name: 'This game' }).click();
  await button(friend, 'Resign').click();
  await button(friend, 'Yes, resign').click();
  await expect(host.getByRole('region', { name: 'The ending' })).toContainText('Victory');

  await friend.goto(new URL('/', invitation).href);
  await friend
    .locator('input[type=file]')
    .setInputFiles({ name: 'ours.json', mimeType: 'application/json', buffer: readFileSync(await download.path()) });
  await expect(friend.getByRole('region', { name: 'The curtain' })).toBeVisible();
  expect(errors.flat()).toEqual([]);
});

test('three browsers play a quest to its end, while one drops and returns', async ({ newPerson, server }) => {
  test.setTimeout(600_000);
  const errors = [];
  const made = await Remote.start(server.url, { scenario: 'nerekhall/the-incident', seed: 3, gather: true });
  const line = await Line.to(server.url);
  const [ada, bo, cy] = [
    await watched(newPerson, errors),
    await watched(newPerson, errors),
    await watched(newPerson, errors),
  ];
  await ada.goto(made.pageUrl);
  made.close();
  const invitation = await ada.getByRole('textbox', { name: 'Invitation' }).inputValue();
  for (const seat of [0, 1]) {
    const select = ada.getByRole('region', { name: 'Seats' }).getByRole('combobox').nth(seat);
    await select.selectOption('You');
    await expect(select).toHaveValue('person');
  }
  await join(bo, invitation.replace(server.url, line.url), 'Bo', [2, 3]);
  await join(cy, invitation, 'Cy', [4]);
  await button(ada, 'Begin').click();
  const pages = [ada, bo, cy];
  // Their windows are too narrow to have the speed along the top.
  for (const page of pages) {
    await button(page, 'Settings').click();
    await page.getByLabel('Pace of play').selectOption('Instant');
    await page.keyboard.press('Escape');
  }
  const truth = await Remote.beside(ada);

  const ending = (page) => page.getByRole('region', { name: 'The ending' });
  const clicks = [0, 0, 0];

  const topicOn = (page) => page.evaluate(() => document.querySelector('[data-topic]')?.getAttribute('data-topic'));

  /** A person who is asked takes the suggestion, or every so often has a bot finish their round. */
  async function move(index) {
    const page = pages[index];
    const [bot, suggestion] = [button(bar(page), 'Bot'), page.locator('[data-suggested]:visible')];
    const usesBot = (await bot.count()) > 0 && (clicks[index] % 4 === 3 || (await suggestion.count()) === 0);
    // Another person may have got there first, and taken the question away.
    await (usesBot ? bot : suggestion.first()).click({ timeout: 2000 }).then(
      () => clicks[index]++,
      () => undefined,
    );
  }
  async function playUntil(isDone, holdsBack = () => false) {
    while (!truth.latest.outcome && !(await isDone()))
      for (const [index, page] of pages.entries()) {
        const topic = await topicOn(page);
        if (topic && !holdsBack(topic)) await move(index);
      }
  }

  const beginsRoundTwo = (topic) => truth.view.field?.round >= 2 && topic === 'next';
  await playUntil(async () => beginsRoundTwo(await topicOn(bo)), beginsRoundTwo);
  await expect(bo).toHaveTitle(/Your turn/);

  // Bo's move reaches the server, but the line goes dead before the reply.
  const turnsBegun = () => truth.heard.filter(({ type }) => type === 'turn').length;
  const before = turnsBegun();
  line.swallowReplies();
  await bo.locator('[data-spot="figure:hero3"]').click();
  await expect.poll(turnsBegun).toBe(before + 1);
  line.cut();
  await expect(bo.getByText('Offline.')).toBeVisible();
  await expect(strip(ada).getByRole('listitem').filter({ hasText: 'Bo' })).toContainText('away');
  await button(ada, 'Chat').click();
  await ada.getByLabel('Message', { exact: true }).fill('Still there?');
  await button(ada, 'Send').click();
  await button(ada, 'Chat').click();

  line.mend();
  await expect(bo.getByText('Offline.')).toBeHidden();
  await expect(button(bo, 'Chat (1)')).toBeVisible();
  await expect(bar(bo)).toHaveAttribute('data-topic', /./);
  await expect(bo.getByRole('alert')).toBeEmpty();
  expect(turnsBegun()).toBe(before + 1);

  await playUntil(() => false);
  for (const page of pages) await expect(ending(page)).toContainText(truth.latest.outcome.text, { timeout: 60_000 });
  expect(Math.min(...clicks)).toBeGreaterThan(2);
  expect(errors.flat()).toEqual([]);
  truth.close();
  line.close();
});
