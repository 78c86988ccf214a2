import { bar, button, gauge, inReach } from './player';
import { expect } from './support';

export const ATTACKS = '[data-choice^="attack:"][data-spot^="figure:"]';
const MONSTERS = '[data-figure]:not([data-figure^="hero"])';
export const MOVES = '[data-choice^="move:"]';

/** The topic of the next question, once the page has caught up; none when the game is over. */
export async function nextTopic(page) {
  await page.locator('[data-topic], .ending, .notice.grave').first().waitFor({ timeout: 90_000 });
  await expect(page.locator('.notice.grave')).toHaveCount(0);
  return bar(page).getAttribute('data-topic');
}

async function middlesOf(page, selector) {
  const boxes = await page
    .locator(selector)
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

/** The lit space nearest to a monster or, with none about, to a companion. */
async function bestMove(page) {
  const monsters = await middlesOf(page, MONSTERS);
  const goals = monsters.length > 0 ? monsters : await middlesOf(page, '[data-figure^="hero"]:not([aria-current])');
  const away = ({ x, y }) => Math.min(...goals.map((goal) => Math.hypot(goal.x - x, goal.y - y)), 1e6);
  const spaces = await inReach(page, `${MOVES}, [data-choice^="from-town:"]`);
  return spaces.sort((a, b) => away(a) - away(b))[0];
}

/** Plays heroes by clicks: attack whatever is in reach, else move once, else end the turn. */
export function playerOf(page) {
  const done = { moves: 0, attacks: 0, turns: 0 };
  let moved = false;
  const decide = async (topic) => {
    const declarations = bar(page).locator('[data-action="declare"]');
    if ((await declarations.count()) > 0) return declarations.first().click();
    if (topic !== 'turn') return page.locator('[data-suggested]').first().click();
    const [target] = await inReach(page, ATTACKS);
    const place = target ?? (moved ? undefined : await bestMove(page));
    moved ||= !target;
    done[target ? 'attacks' : place ? 'moves' : 'turns']++;
    if (!place) moved = false;
    return place ? page.mouse.click(place.x, place.y) : button(bar(page), 'End the turn').click();
  };
  return { done, decide };
}

/** With no monster about, it opens a door in reach, or once a round marches the party to one. It says if it did. */
export function explorerOf(page) {
  let marchedIn = '';
  return async (topic) => {
    if (!['next', 'turn'].includes(topic) || (await page.locator(MONSTERS).count()) > 0) return false;
    await button(page, 'Show the whole map').click();
    const round = await gauge(page, 'Round').innerText();
    const [near] = await inReach(page, '[data-spot^="door:"][data-choice^="door:"][aria-label^="Open"]');
    const [far] = round === marchedIn ? [] : await inReach(page, '[aria-label="Unexplored door"]');
    const door = near ?? far;
    if (!door) return false;
    marchedIn = round;
    await page.locator(`[data-spot="${door.spot}"]`).first().click();
    return true;
  };
}
