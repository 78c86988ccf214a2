import type { Page } from '@playwright/test';
import { bar, button } from './player';
import { expect, Remote } from './support';

export const place = (page: Page, id) => page.locator(`[data-spot="place:${id}"] .board-hit`);
export const campaignPanel = (page: Page) => page.getByRole('listitem', { name: 'The Road to Legend' });

export async function joinAtOnce(page: Page) {
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('instant');
  return Remote.beside(page);
}

/** Answers from the second connection until `wanted` holds of a decision. Fights on the way are left to the bots. */
export async function playOn(remote: Remote, wanted) {
  for (let asked = await remote.asked(); !wanted(asked); asked = await remote.asked()) {
    if (remote.view.mode.fight && asked.topic === 'next') await handOver(remote);
    else await remote.answer(asked.options?.some(({ key }) => key === 'end') ? 'end' : asked.suggested);
  }
}

export const toNextWeek = (remote: Remote) => playOn(remote, ({ topic }) => topic === 'party-week');

/** Resolves when the fight that is on the table now is over. */
export function fightEnds(remote: Remote) {
  const from = remote.heard.length;
  return remote.until(() => remote.heard.slice(from).some(({ type, over }) => type === 'fight' && over));
}

async function handOver(remote: Remote) {
  const over = fightEnds(remote);
  await remote.send({ type: 'errand', orders: { type: 'fight-it-out' } });
  await over;
}

/** Waits for the page to show what the server is asking. */
export async function caughtUp(page: Page, remote: Remote) {
  const { topic, prompt } = await remote.asked();
  await expect(bar(page)).toHaveAttribute('data-topic', topic);
  await expect(bar(page)).toContainText(prompt);
}

/** Clicks, and waits for the server to have taken the answer. */
export async function answerBy(remote: Remote, control) {
  const { id } = await remote.asked();
  // A drawn card may lie over a place, and stays for as long as the pointer is on it. A click puts it away.
  await control
    .page()
    .locator('.drawn-cards > li')
    .evaluateAll((cards) => cards.forEach((card) => card.click()));
  await control.click();
  await remote.until(() => remote.decision?.id !== id);
}

export async function readSheet(page: Page, tab, text) {
  const sheet = page.getByRole('dialog', { name: 'The campaign' });
  await button(page, 'Campaign sheet').click();
  await sheet.getByRole('tab', { name: tab }).click();
  await expect(sheet).toContainText(text);
  await button(sheet, 'Close').click();
}
