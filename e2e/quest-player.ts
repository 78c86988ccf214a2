import type { Page } from '@playwright/test';
import { spacesOf } from '../src/games/descent1/rules/board';
import { button, expectTopic } from './player';
import { Remote } from './support';

export const QUEST = { id: 'tomb-of-ice/cauldron-of-tears', title: 'Cauldron of Tears' };
export const hand = (page: Page) => page.getByRole('region', { name: 'Your hand' });
export const listing = (page: Page) => page.getByRole('listitem', { name: QUEST.title });
export const goFast = (page: Page) => page.getByRole('combobox', { name: 'Speed' }).selectOption('Instant');

/** Starts the quest from the setup page. `side` is how the button for it begins. */
export async function setUpQuest(page: Page, side, seed) {
  await page.goto('/');
  await listing(page).getByRole('link', { name: 'Set up' }).click();
  await button(page, new RegExp(`^${side}`)).click();
  await page.getByLabel('Seed').fill(`${seed}`);
  await button(page, 'Begin').click();
  await page.waitForURL(/#\/game\//);
  return Remote.beside(page);
}

/** Leaves the overlord with just these cards, and this much threat. */
export async function dealOverlord(remote, cards, threat) {
  await remote.takeAway('overlord', remote.view.plot.hand);
  for (const card of cards) await remote.correct({ type: 'give-card', figure: 'overlord', card });
  await remote.correct({ type: 'threat', value: threat });
}

/**
 * Opens the overlord's first turn, against a party that has gone to town and so sees nothing, and that bots then take
 * over. `floor` is the starting area's free spaces.
 */
export async function overlordsTurn(page: Page, server, { cards, threat }) {
  const remote = await Remote.start(server.url, {
    scenario: QUEST.id,
    config: { heroes: 2, party: 'mordrog,ispher' },
    seed: 1,
  });
  for (let asked = await remote.asked(); asked.topic !== 'next'; asked = await remote.asked())
    await remote.answer(asked.suggested);
  const heroes = remote.view.heroes.map(({ id }) => id);
  for (const figure of heroes) {
    await remote.deal(figure, []);
    await remote.correct({ type: 'place', figure, cell: null });
  }
  await dealOverlord(remote, [], 0);
  await remote.send({ type: 'errand', orders: { type: 'end-round' } });
  await remote.until(() => remote.decision?.topic === 'overlord');
  for (const seat of heroes) await remote.send({ type: 'hold', seat, holder: 'standard' });
  await dealOverlord(remote, cards, threat);
  await page.goto(remote.pageUrl);
  await expectTopic(page, 'overlord');
  const { map, markers } = remote.view;
  const floor = spacesOf(map.areas[0])
    .map(({ cell }) => cell)
    .filter((cell) => !markers.some((marker) => marker.cell === cell));
  return { remote, floor };
}
