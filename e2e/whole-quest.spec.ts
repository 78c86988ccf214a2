import { ATTACKS, MOVES, nextTopic, playerOf } from './clicking';
import { bar, button, gauge, inReach, watchForErrors } from './player';
import { goFast, setUpQuest } from './quest-player';
import { expect, test } from './support';

const ROUNDS_BY_HAND = 4;

test.use({ serveFlags: ['--pace', '0'] });
test.setTimeout(900_000);

/** Answers by clicks until `isDone`, and then leaves the person's seats to bots, for the ending. */
async function playThrough(page, remote, decide, isDone) {
  await goFast(page);
  for (let topic = await nextTopic(page); topic && !isDone(); topic = await nextTopic(page)) await decide(topic);
  const seats = remote.latest.seats.filter(({ holder }) => holder === 'person');
  await button(page, 'Menu').click();
  await page.getByRole('tab', { name: 'Players' }).click();
  for (const { name } of seats) await page.getByRole('dialog').getByLabel(name).selectOption('A standard bot');
  await button(page, 'Close').click();
  const ending = page.getByRole('region', { name: 'The ending' });
  await expect(ending).toBeVisible({ timeout: 600_000 });
  const { winner, text } = remote.latest.outcome;
  await expect(ending).toContainText(text);
  await expect(ending.getByRole('heading')).toHaveText(winner === 'heroes' ? 'The heroes win' : 'The overlord wins');
  await expect(gauge(page, 'Round')).toHaveText(`${remote.view.round}`);
}

test('a quest is played as the heroes', async ({ page }) => {
  const errors = watchForErrors(page);
  const remote = await setUpQuest(page, 'The heroes', 3);
  const { done, decide } = playerOf(page);
  const explore = async (topic) => {
    const [door] = await inReach(page, '[data-spot^="door:"][data-choice^="door:"][aria-label^="Open"]');
    if (door) return page.mouse.click(door.x, door.y);
    const advance = button(bar(page), /^Advance/);
    if ((await advance.count()) === 0) return decide(topic);
    return advance.click();
  };
  await playThrough(page, remote, explore, () => remote.view.round > ROUNDS_BY_HAND && done.attacks > 0);
  expect(Math.min(done.moves, done.attacks, done.turns)).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});

test('a quest is played as the overlord', async ({ page }) => {
  const errors = watchForErrors(page);
  const remote = await setUpQuest(page, 'The overlord', 3);
  await button(page, /^Use the suggested deck/).click();
  await button(page, /^Start with 3 cards/).click();
  const done = { cards: 0, spawns: 0, activations: 0, moves: 0, attacks: 0 };
  let moved = false;
  const clickOn = async (selector, deed) => {
    const [place] = await inReach(page, selector);
    if (!place) return false;
    done[deed]++;
    await page.mouse.click(place.x, place.y);
    return true;
  };
  const accept = () => page.locator('[data-suggested]:visible').last().click();
  const decide = async (topic) => {
    if (topic === 'spawn') return (await clickOn('[data-choice^="spawn:"]', 'spawns')) || accept();
    if (topic === 'monster') {
      if (await clickOn(ATTACKS, 'attacks')) return undefined;
      if (!moved && (moved = await clickOn(MOVES, 'moves'))) return undefined;
      return button(bar(page), 'Let the bot move this one').click();
    }
    moved = false;
    if ((await bar(page).locator('[data-suggested][data-action="play"]').count()) > 0) done.cards++;
    else if (topic === 'overlord' && (await clickOn('[data-choice^="activate:"]', 'activations'))) return undefined;
    return accept();
  };
  const hasDoneAll = () => Math.min(...Object.values(done)) > 0;
  await playThrough(page, remote, decide, () => remote.view.round > ROUNDS_BY_HAND && hasDoneAll());
  expect(hasDoneAll()).toBe(true);
  expect(errors).toEqual([]);
});
