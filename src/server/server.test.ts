import { once } from 'node:events';
import { get } from 'node:http';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { GAME_UNAVAILABLE } from '../match/protocol';
import { DATABASE_FILE } from '../store/sqlite';
import { LIMITS } from './limits';
import { Sites } from './testing/site';
import { Tab } from './testing/tab';

const WAIT = { timeout: 20_000, interval: 5 };
const sites = new Sites();
let server;
let browser;

beforeEach(async () => {
  server = await sites.start();
  browser = server.browser();
  await browser.call('POST', 'browser');
});

afterEach(() => sites.clear());

const ask = (path, options) =>
  fetch(server.url + path, { ...options, headers: { cookie: browser.cookie, ...options?.headers } });
const read = async (path) => (await ask(path)).json();
const post = (body) => ask('/api/games', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
const create = async (game) => (await browser.create(game)).id;
const enter = (id, at = server) => Tab.open(at.url, { id }, { cookie: browser.cookie });

describe('over HTTP', () => {
  it('serves the page at any of its addresses, under a content policy', async () => {
    const page = await ask('/games/abc?x=1.2');
    expect([page.status, await page.text()]).toEqual([200, 'The page']);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    expect(await (await ask('/app.js')).text()).toBe('The script');
    expect((await ask('/healthz')).status).toBe(200);
    for (const path of [
      '/api/nothing',
      '/assets/gone.js',
      `/${DATABASE_FILE}`,
      '/api/games/unknown/log',
      '/api/games/%00/log',
    ])
      expect([path, (await ask(path)).status]).toEqual([path, 404]);
  });

  it('lists scenarios, and makes, lists and deletes games', async () => {
    expect(await read('/api/scenarios')).toMatchObject([{ id: 'toy', settings: { 0: { key: 'heroes' } } }]);
    const made = await post('{"scenario":"toy","config":{"heroes":3}}');
    const { key, ...game } = await made.json();
    expect(key).toMatch(/^[\w-]{24}$/);
    expect([made.status, game.seats.length, game.outcome]).toEqual([201, 3, null]);
    expect(await read('/api/games')).toEqual([game]);
    const remove = async () => (await ask(`/api/games/${game.id}`, { method: 'DELETE' })).status;
    expect([await remove(), await remove(), await read('/api/games')]).toEqual([
      204,
      404,
      [{ ...game, deleted: true }],
    ]);
    expect((await ask(`/api/games/${game.id}/restore`, { method: 'POST' })).status).toBe(204);
    expect((await enter(game.id)).now.decisions).toHaveLength(3);
  });

  it.each([
    ['{"scenario":"tyo"}', 400, 'Did you mean "toy"?'],
    ['{"scenario":"toy","config":{"heroes":9}}', 400, 'from 1 to 4'],
    ['{"scenario":"toy","config":{"goal":1}}', 400, 'at least 1 gold a digger'],
    ['{"scenario":"toy","holders":{"zed":"random"}}', 400, 'no seat "zed"'],
    ['{"scenario":"toy","seed":-1}', 400, 'seed'],
    ['{"scenario":"toy","sede":1}', 400, 'sede'],
    ['{"scenario":', 400, 'JSON'],
    [`"${'x'.repeat(LIMITS.newGameBytes)}"`, 413, 'the limit is 2048 KB'],
    ['['.repeat(100_000), 400, 'deeper than 32'],
  ])('refuses a bad new game with a reason (%#)', async (body, status, reason) => {
    const response = await post(body);
    expect([response.status, await response.json()]).toEqual([status, { error: expect.stringContaining(reason) }]);
    expect(await read('/api/games')).toEqual([]);
  });

  it.each([
    [{ host: 'localhost:5173', origin: 'http://localhost:5173' }, 200],
    [{ host: 'games.example', origin: 'https://games.example' }, 200],
    [{ host: '[::1]:80' }, 200],
    [{ host: 'other.example' }, 403],
    [{ origin: 'http://other.example' }, 403],
    [{ origin: 'null' }, 403],
  ])('checks Host and Origin: %j', async (headers, status) => {
    const [response] = await once(get(`${server.url}/api/games`, { headers, agent: false }), 'response');
    expect(response.resume().statusCode).toBe(status);
  });

  it('pages through the log', async () => {
    const id = await create({ config: { heroes: 1, rounds: 500 } });
    const tab = await enter(id);
    await tab.answer('ann', 'ready');
    await tab.send({ type: 'errand', orders: { restUntil: 130 } });
    const lines = [];
    for (let query = ''; query !== '?before=null'; ) {
      const page = await read(`/api/games/${id}/log${query}`);
      lines.unshift(...page.events.map(({ text }) => text));
      query = `?before=${page.before}`;
    }
    expect(lines).toEqual(
      tab.updates.flatMap(({ frames }) => frames.flatMap(({ events }) => events.map((e) => e.text))),
    );
    expect(lines).toHaveLength(259);
    for (const before of ['x', '-1', '1', '0'.repeat(32)])
      expect((await ask(`/api/games/${id}/log?before=${before}`)).status).toBe(400);
  });
});

describe('over a socket', () => {
  it('welcomes, and acknowledges after the update, in every tab', async () => {
    const id = await create();
    const [tab, other] = [await enter(id), await enter(id)];
    await tab.answer('ann', 'buy');
    expect(tab.received.map(({ type }) => type)).toEqual([
      'admitted',
      'welcome',
      'update',
      'chat',
      'presence',
      'update',
      'accepted',
    ]);
    await vi.waitFor(() => expect(other.now).toEqual(tab.now), WAIT);
    const replies = await Promise.all([tab.answer('ann', 1), other.answer('ann', 2)]);
    expect(replies.map(({ type }) => type).sort()).toEqual(['accepted', 'refused']);
  });

  it('carries on in the middle of a step after a restart, with undo and the log', async () => {
    const id = await create({ holders: { bob: 'standard' } });
    const tab = await enter(id);
    await tab.answer('ann', 'ready');
    await vi.waitFor(() => expect(tab.now.view.round).toBe(1), WAIT);
    const before = tab.now.view;
    await tab.answer('ann', 'dig');
    await sites.stop();
    server = await sites.start();
    const back = await enter(id);
    expect(back.now).toEqual({ ...tab.now, frames: [] });
    expect(back.all('welcome')[0].log.events.map(({ type }) => type)).toEqual(['dawn', 'rolled']);
    await back.send({ type: 'undo' });
    expect(back.now.view).toEqual(before);
  });

  it('refuses what it cannot read, and changes nothing', async () => {
    const tab = await enter(await create());
    const refusal = async (text) => {
      tab.socket.send(text);
      await once(tab.socket, 'message');
      const { type, request, reason } = tab.received.at(-1);
      expect(type).toBe('refused');
      return `${request}: ${reason}`;
    };
    expect(await refusal('{')).toBe('null: The message is not JSON.');
    expect(await refusal(Buffer.from([0, 255]))).toBe('null: The message is not JSON.');
    expect(await refusal('{"type":"answer","request":7,"decision":"ann:1","answer":{}}')).toMatch(/^7: .*answer/);
    expect(await refusal(' '.repeat(LIMITS.messageBytes + 1))).toContain('larger than 64 KB');
    const nested = `{"type":"correct","request":8,"correction":${'['.repeat(30_000)}${']'.repeat(30_000)}}`;
    expect(await refusal(nested)).toBe('null: The message nests deeper than 32 levels.');

    const fields = [
      'decision',
      'answer',
      'orders',
      'seat',
      'seats',
      'holder',
      'correction',
      'landmark',
      'player',
      'kept',
      'proposal',
      'agree',
      'x',
      'y',
      'key',
    ];
    const type = fc.constantFrom(
      'answer',
      'undo',
      'errand',
      'hold',
      'standing',
      'correct',
      'go-back',
      'fly',
      'hello',
      'join',
      'hand',
      'bring',
      'consent',
      'begin',
      'dismiss',
      'appoint',
      'chat',
    );
    const junk = fc.tuple(type, fc.dictionary(fc.constantFrom(...fields), fc.jsonValue(), { maxKeys: 2 }));
    for (const [kind, rest] of fc.sample(junk, { seed: 1, numRuns: 400 }))
      await refusal(JSON.stringify({ type: kind, request: 1, ...rest }));
    expect(tab.updates).toHaveLength(1);
    expect(await tab.answer('ann', 'ready')).toMatchObject({ type: 'accepted' });
  });

  it('hangs up on a huge message, and on the page of another site', async () => {
    const id = await create();
    const tab = await enter(id);
    tab.socket.send(' '.repeat(LIMITS.frameBytes + 1));
    expect([1006, 1009]).toContain(await tab.closed);
    await expect(Tab.open(server.url, { id }, { origin: 'http://other.example' })).rejects.toThrow('403');
    expect((await enter(id)).now.decisions).toHaveLength(2);
  });

  it('turns tabs away from a game that is unknown, damaged or deleted', async () => {
    const [damaged, deleted] = [await create(), await create()];
    const database = sites.connect();
    database.exec(`UPDATE chunks SET data = x'00' WHERE game = '${damaged}'`);
    database.close();
    const tabs = [await enter('unknown'), await enter(damaged), await enter(deleted)];
    await ask(`/api/games/${deleted}`, { method: 'DELETE' });
    for (const tab of tabs) expect(await tab.closed).toBe(GAME_UNAVAILABLE);
    const reasons = tabs.map((tab) => tab.received.at(-1).reason);
    expect(reasons).toEqual(['no such game', 'damaged', 'no such game'].map((words) => expect.stringContaining(words)));
  });

  it('plays other games on while one has failed and bots play another without end', async () => {
    const endless = { config: { rounds: 5000, goal: 100_000 }, holders: { ann: 'random', bob: 'random' } };
    const watcher = await enter(await create(endless));
    const failed = await enter(await create({ holders: { bob: 'throwing' } }));
    const tab = await enter(await create());
    await vi.waitFor(() => expect(watcher.now.view.round).toBeGreaterThan(2), WAIT);
    expect(await tab.answer('ann', 'ready')).toMatchObject({ type: 'accepted' });
    expect([watcher.now.outcome, failed.now.failure]).toEqual([null, expect.stringContaining('confused')]);

    for (const each of [watcher, failed, tab]) each.socket.close();
    await vi.waitFor(() => expect(server.lobby.gamesInMemory).toBe(0), WAIT);
    expect((await read('/api/games')).map(({ outcome }) => outcome)).toEqual([null, null, null]);
  });

  it('loads a game again after it has left memory', async () => {
    const id = await create();
    const tab = await enter(id);
    await tab.answer('ann', 'buy');
    expect(server.lobby.gamesInMemory).toBe(1);
    tab.socket.close();
    await vi.waitFor(() => expect(server.lobby.gamesInMemory).toBe(0), WAIT);
    expect((await enter(id)).now).toEqual(tab.now);
  });

  it('checks a move again when a second server on the same folder has overtaken it', async () => {
    const id = await create();
    const unaware = await sites.start({ checkMs: 60_000 });
    const [tab, elsewhere] = [await enter(id, unaware), await enter(id)];
    await elsewhere.answer('ann', 'ready');
    expect(await tab.answer('bob', 'ready')).toMatchObject({ type: 'accepted' });
    await elsewhere.until(() => elsewhere.now.view.round === 1);
    await elsewhere.answer('ann', 'rest');
    expect((await tab.answer('ann', 'dig')).reason).toContain('no longer open');
    expect(tab.now).toEqual(elsewhere.now);
  });

  it('carries out once a request that is sent again, even to a server that has restarted', async () => {
    const door = { ...(await browser.create()), sender: 'same-tab' };
    const tab = await browser.enter(door);
    await tab.answer('ann', 'ready');
    await tab.answer('bob', 'ready');
    await tab.send({ type: 'undo' }, 2000);
    await tab.send({ type: 'chat', text: 'Oops' }, 2001);
    await sites.stop();
    browser.site = await sites.start();
    const back = await browser.enter(door);
    expect(await back.send({ type: 'undo' }, 2000)).toMatchObject({ type: 'accepted' });
    await back.send({ type: 'chat', text: 'Oops' }, 2001);
    expect(back.now.decisions.map(({ seat }) => seat)).toEqual(['bob']);
    expect((await browser.enter(door)).all('chat')[0].lines).toHaveLength(1);
  });

  it('does not take one key’s requests for another’s, under the same name', async () => {
    const game = await browser.create({ holders: { bob: 'standard' } });
    const tab = await browser.enter({ ...game, sender: 'same-name' });
    const other = await server
      .browser()
      .join({ ...(await browser.linkTo(game, 'invite')), sender: 'same-name' }, 'Vey');
    await other.send({ type: 'join', name: 'Zed' }, 9e9);
    await tab.answer('ann', 'buy');
    expect(tab.now.decisions[0].topic).toBe('picks');
  });

  it('refuses a move while the disk is full, and the bots play on by themselves when it is not', async () => {
    const tab = await enter(await create({ config: { heroes: 3 }, holders: { bob: 'standard', cat: 'standard' } }));
    await tab.answer('ann', 'ready');
    await tab.until(() => tab.now.view.round === 1);
    const database = sites.connect();
    const fillFrom = (whose) =>
      database.exec(
        `DROP TRIGGER IF EXISTS full; CREATE TRIGGER full BEFORE INSERT ON entries WHEN NEW.data LIKE '%"by":"${whose}"%' BEGIN SELECT RAISE(ABORT, 'The disk is full'); END`,
      );
    fillFrom('person');
    expect((await tab.answer('ann', 'rest')).reason).toBe(
      'The move could not be saved, so it was not made: The disk is full',
    );
    fillFrom('bot');
    await tab.answer('ann', 'rest');
    await tab.until(() => tab.now.failure?.includes('The disk is full'));
    database.exec('DROP TRIGGER full');
    await tab.until(() => tab.now.view.round === 2);
    expect(tab.now.failure).toBeNull();
    database.close();
  });
});
