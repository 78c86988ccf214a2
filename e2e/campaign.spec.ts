import { cities } from '../src/games/descent1/campaign/cards/cities';
import { places, trails } from '../src/games/descent1/campaign/cards/terrinoth';
import {
  answerBy,
  campaignPanel,
  caughtUp,
  fightEnds,
  joinAtOnce,
  place,
  playOn,
  readSheet,
  toNextWeek,
} from './campaign-player';
import { bar, button, expectTopic, gauge, watchForErrors } from './player';
import { expect, Remote, test } from './support';

test.use({ serveFlags: ['--pace', '0'] });

const ALRIC = 'sir-alric-farrow';
const screen = (page, name) => page.getByRole('region', { name, exact: typeof name === 'string' });
const heading = (page) => page.getByRole('heading', { level: 1 });

test('a week of the campaign on each side @short', async ({ page }) => {
  const errors = watchForErrors(page);
  await page.goto('/');
  await button(campaignPanel(page), 'Play the heroes').click();
  const party = await joinAtOnce(page);
  await toNextWeek(party);
  await expectTopic(page, 'party-week');
  await place(page, 'greyhaven').hover();
  await expect(page.getByRole('tooltip')).toContainText('A river trail takes the Magic Boat.');
  await button(page, 'Train here').click();
  await button(screen(page, 'The street'), 'Market').click();
  await expect(screen(page, 'Market').getByRole('tab', { name: 'Treasure' })).toBeVisible();
  await button(page, 'Everyone is done').click();
  await party.until(() => party.decision && party.decision.topic !== 'town');
  await toNextWeek(party);
  await expect(heading(page)).toContainText('Week 2');
  party.close();

  await page.goto('/');
  await button(campaignPanel(page), 'Play the overlord').click();
  await button(page, 'Choose The Titan').click();
  await button(page, 'Choose Obsidian Shackles').click();
  await button(page.getByRole('article', { name: 'Iron Hide' }), /^Buy/).click();
  const overlord = await Remote.beside(page);
  await playOn(overlord, ({ topic }) => topic === 'dark-week');
  await overlord.correct({ type: 'relocate', who: ALRIC, place: 'starfall-forest' });
  await expect(button(page, 'Sir Alric Farrow, at Starfall Forest')).toBeVisible();
  await caughtUp(page, overlord);
  await place(page, 'greyhaven').click();
  await expect(button(page, 'Sir Alric Farrow, at Greyhaven')).toBeVisible();
  await caughtUp(page, overlord);
  // The place just clicked has the focus, but Enter is still the bar's.
  await page.keyboard.press('Enter');
  await expect.poll(() => overlord.decision?.topic === 'dark-week' && overlord.view.mode.week === 1).toBe(false);
  await readSheet(page, 'Where things stand', /Obsidian Shackles.*Iron Hide/);
  expect(errors).toEqual([]);
  overlord.close();
});

/** The keep is far from everything, so nothing that the bot does from there gets in the way. */
async function sendLieutenantsHome(remote) {
  for (const who of Object.keys(remote.view.mode.lieutenants))
    await remote.correct({ type: 'relocate', who, place: 'titans-stair' });
}

async function setOutFrom(page, remote, at) {
  await toNextWeek(remote);
  await sendLieutenantsHome(remote);
  await remote.correct({ type: 'relocate', who: 'party', place: at });
  await expect(button(page, `The party, at ${places.find(({ id }) => id === at).name}`)).toBeVisible();
  await caughtUp(page, remote);
}

async function meetSomething(page, remote) {
  const isDungeon = (id) => places.some((each) => each.id === id && each.kind === 'dungeon');
  const { ends } = trails.find(
    ({ kind, shield, ends }) => kind === 'road' && shield === 'red' && ends.every(isDungeon),
  );
  while (!remote.view.mode.fight) {
    await setOutFrom(page, remote, ends[0]);
    await answerBy(remote, place(page, ends[1]));
    await playOn(remote, ({ topic }) => topic === 'party-week' || topic === 'next');
  }
}

async function letTheBotsFight(page, remote) {
  await caughtUp(page, remote);
  const over = fightEnds(remote);
  await button(page, 'Let the bots fight this one').click();
  await over;
}

/** Each hero leaves by the glyph, and the party then flees. */
async function flee(page, remote) {
  const isTheirs = ({ topic }) => ['next', 'town', 'party-week'].includes(topic);
  for (await playOn(remote, isTheirs); remote.view.mode.delve; await playOn(remote, isTheirs)) {
    if (remote.decision.topic === 'town') {
      await answerBy(remote, button(screen(page, 'Restocking in Tamalir'), / is done/));
      continue;
    }
    await caughtUp(page, remote);
    const ways = button(bar(page), /^(Flee the dungeon|Go to Tamalir|Pass the turn)/);
    await answerBy(remote, ways.first());
    await remote.until(() => remote.decision && remote.decision.topic !== 'turn');
  }
}

test('a campaign goes through an encounter, a level, a city and a siege, and a restart', async ({ page, server }) => {
  test.setTimeout(480_000);
  const errors = watchForErrors(page);
  await page.goto('/');
  await campaignPanel(page).getByRole('link', { name: 'Set up…' }).click();
  await page.getByLabel('Draft and shop for yourself').check();
  await page.getByLabel('Avatar', { exact: true }).selectOption('The Titan');
  await button(page, 'Begin').click();
  let remote = await joinAtOnce(page);
  await answerBy(remote, button(screen(page, 'Draft the party'), /^Choose/).first());
  await playOn(remote, ({ topic }) => topic === 'town');
  await button(screen(page, 'Outfit the party'), 'Everyone is done').click();
  await expectTopic(page, 'party-week');
  expect(remote.view.tally.treasury).toBeLessThan(1200);

  await test.step('a trail encounter', async () => {
    await meetSomething(page, remote);
    await expect(page.getByRole('list', { name: 'This fight' })).toContainText(remote.view.mode.fight.title);
    await expect(page.getByRole('img', { name: 'Exit' }).first()).toBeAttached();
    await letTheBotsFight(page, remote);
  });

  await test.step('a dungeon level, with a restart', async () => {
    await setOutFrom(page, remote, 'starfall-forest');
    await button(page, 'Stay here').click();
    await expectTopic(page, 'halt');
    await answerBy(remote, button(page, 'Enter Starfall Forest'));
    await playOn(remote, ({ topic }) => topic === 'next');
    const level = `Level 1 of 3: ${remote.view.mode.fight.title}`;
    await expect(page.getByRole('list', { name: 'This fight' })).toContainText(level);
    remote.close();
    await server.restart();
    await page.reload();
    remote = await Remote.beside(page);
    await expect(page.getByRole('list', { name: 'This fight' })).toContainText(level);
    await letTheBotsFight(page, remote);
    await flee(page, remote);
    await expect(button(page, /^Starfall Forest, explored/)).toBeVisible();
  });

  await test.step('a city', async () => {
    await setOutFrom(page, remote, 'tamalir');
    await remote.correct({ type: 'treasury', value: 5000 });
    await remote.correct({ type: 'xp', figure: 'hero1', value: 60 });
    await expect(gauge(page, 'Treasury')).toHaveText('5000');
    await button(page, 'Train here').click();
    await button(screen(page, 'The street'), 'Training Ground').click();
    await button(page, 'Melee: a new black die').click();
    await expect(gauge(page, 'Treasury')).not.toHaveText('5000');
    await button(page, 'Everyone is done').click();
    await remote.until(() => remote.decision && remote.decision.topic !== 'town');
    expect(remote.view.heroes[0].training.melee).toBe(1);
  });

  await test.step('a siege', async () => {
    const { defense } = cities.find(({ id }) => id === 'nerekhall').sways;
    for (await toNextWeek(remote); !remote.view.mode.cities.nerekhall.razed; await toNextWeek(remote)) {
      await setOutFrom(page, remote, 'olmrics-hut');
      const [who] = Object.keys(remote.view.mode.lieutenants);
      await remote.correct({ type: 'relocate', who, place: 'nerekhall' });
      await remote.correct({ type: 'siege', place: 'nerekhall', value: defense });
      await place(page, 'nerekhall').hover();
      await expect(page.getByRole('tooltip')).toContainText(/next week, and each roll razes it \d+%/);
      await answerBy(remote, button(page, 'Stay here'));
    }
    await expect(button(page, /^Nerekhall, razed/)).toBeVisible();
    await readSheet(page, 'Chronicle', /Nerekhall is razed\..*Starfall Forest/);
  });
  expect(errors).toEqual([]);
  remote.close();
});
