import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, it } from 'vitest';
import { catalog } from '../games/catalog';
import { DATABASE_FILE } from '../store/sqlite';
import { FIXTURE_COOKIES, Sites } from './testing/site';

const FIXTURES = fileURLToPath(new URL('../../fixtures', import.meta.url));
const ANSWERS = 12;
const sites = new Sites();

afterEach(() => sites.clear());

async function playOn(tabs) {
  for (let answers = 0; answers < ANSWERS && !tabs[0].now.outcome; ) {
    await Promise.all(tabs.map((tab) => tab.send({ type: 'away', away: false })));
    const { roll } = tabs[0].now;
    if (roll) expect(await tabs[0].send({ type: 'roll', roll: roll.id })).toMatchObject({ type: 'accepted' });
    const tab = tabs.find(({ now }) => now.decisions.length > 0);
    expect(tabs[0].now.failure).toBeNull();
    if (!tab) continue;
    const [{ seat, suggested }] = tab.now.decisions;
    expect(await tab.answer(seat, suggested)).toMatchObject({ type: 'accepted' });
    answers++;
  }
}

describe.each(readdirSync(FIXTURES))('what version %s stored', (version) => {
  const read = (name) => gunzipSync(readFileSync(join(FIXTURES, version, name)));

  it.each(readdirSync(join(FIXTURES, version)).filter((name) => name.endsWith('.json.gz')))(
    'opens in mid-interruption, with its whole log, and plays on: %s',
    async (name) => {
      const file = read(name);
      const { position, table } = JSON.parse(file);
      expect(position.answers).not.toEqual([]);
      const site = await sites.start({ catalog });
      const browser = site.browser();
      const { status, body: game } = await browser.call('POST', 'games/import', { file });
      expect([status, game.error]).toEqual([201, undefined]);
      const imported = (await site.store.sequences([game.id])).get(game.id);

      const tab = await browser.enter(game);
      await playOn([tab]);
      const [{ cause }] = await site.store.entriesAfter(game.id, imported);
      expect(cause).toMatchObject({ type: 'answer', topic: table.asked[cause.seat].topic });
      let { before } = tab.all('welcome')[0].log;
      while (before !== null) ({ before } = (await browser.call('GET', `games/${game.id}/log?before=${before}`)).body);
      expect([(await tab.send({ type: 'undo' })).type, site.reports]).toEqual(['accepted', []]);
    },
  );

  it('opens as a database, with its players, chat, request, library and deleted game, and plays on', async () => {
    writeFileSync(join(sites.folder, DATABASE_FILE), read(`${DATABASE_FILE}.gz`));
    const site = await sites.start({ catalog });
    const [host, friend] = FIXTURE_COOKIES.map((cookie) => Object.assign(site.browser(), { cookie }));
    const [deleted, skirmish, quest] = (await host.call('GET', 'games')).body;
    expect([deleted.deleted, quest.others]).toEqual([true, ['Overlord']]);

    const tabs = [await host.enter(quest), await friend.enter({ id: quest.id })];
    expect(tabs[1].all('chat')[0].lines).toMatchObject([{ text: 'Good luck' }]);
    await tabs[1].send({ type: 'consent', proposal: tabs[1].now.company.proposal.id, agree: true });
    expect((await host.call('GET', `games/${quest.id}/export`)).status).toBe(200);
    await playOn(tabs);

    const lent = await host.enter(skirmish);
    expect((await host.call('GET', 'library/warband')).body).toMatchObject([
      { text: lent.all('welcome')[0].config.redBand },
    ]);
    expect(lent.now.roll.dice).toEqual([{ id: 'd20', sides: 20 }]);
    await host.call('POST', `games/${deleted.id}/restore`);
    for (const tab of [lent, await host.enter(deleted)]) await playOn([tab]);
    expect(site.reports).toEqual([]);
  });
});
