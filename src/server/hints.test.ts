import { afterEach, describe, expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { tasksFor } from '../sim/tasks';
import { Sites } from './testing/site';

const sites = new Sites();
afterEach(() => sites.clear());

const GAME = { scenario: 'nerekhall/a-demonstration', holders: { overlord: 'strong' }, config: { heroes: 2 } };

/** A hero's first turn. `bots` stands in for the threads. */
async function atHerosTurn(bots = tasksFor(catalog)) {
  const browser = (await sites.start({ catalog, bots })).browser();
  const door = await browser.create(GAME);
  const tab = await browser.enter(door);
  for (;;) {
    await tab.until(() => tab.now.decisions.length > 0);
    const [decision] = tab.now.decisions;
    const hint = (key = door.key, id = decision.id) =>
      browser.call('GET', `games/${door.id}/hint?decision=${encodeURIComponent(id)}`, { key });
    if (decision.topic === 'act') return { browser, door, tab, decision, hint };
    await tab.answer(decision.seat, decision.suggested);
  }
}

describe('a hint', { timeout: 60_000 }, () => {
  it('is a plan whose first step can be taken, and is then no longer given', async () => {
    const { tab, decision, hint } = await atHerosTurn();

    const { status, body } = await hint();

    expect([status, body.steps.length > 0, body.reason.length > 0]).toEqual([200, true, true]);
    expect(await tab.answer(decision.seat, body.answer)).toMatchObject({ type: 'accepted' });
    expect(await hint()).toEqual({ status: 400, body: { error: expect.stringContaining('being asked now') } });
  });

  it('is given to no spectator', async () => {
    const { browser, door, hint } = await atHerosTurn();

    expect((await hint((await browser.linkTo(door, 'watch')).key)).status).toBe(400);
  });

  it('does not hold up the game while the bot thinks', async () => {
    const tasks = tasksFor(catalog);
    let finish;
    const explain = (job) => new Promise((resolve) => (finish = () => resolve(tasks.explain(job))));
    const { tab, decision, hint } = await atHerosTurn({ ...tasks, explain });
    const asked = hint();
    await expect.poll(() => finish, { timeout: 20_000 }).toBeDefined();

    expect(await tab.answer(decision.seat, 'end')).toMatchObject({ type: 'accepted' });
    finish();
    expect((await asked).status).toBe(200);
  });
});
