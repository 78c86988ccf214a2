import { once } from 'node:events';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ask } from '../kernel/flow';
import { GAME_UNAVAILABLE } from '../match/protocol';
import { toy, toyRules } from '../match/testing/toy';
import { LIMITS } from './limits';
import { Sites } from './testing/site';

/** The toy mine, with Cat on a side of her own, who is asked something whenever another rests. */
const rivalry = {
  ...toy(),
  rules: {
    ...toyRules,
    seats: (state) => toyRules.seats(state).map((seat) => (seat.id === 'cat' ? { ...seat, side: 'rivals' } : seat)),
    *step(game) {
      const events = [];
      yield* toyRules.step({ ...game, emit: (event) => events.push(event) && game.emit(event) });
      if (events.some(({ text }) => /^(ann|bob) rests/.test(text)))
        yield* ask({ kind: 'amount', seat: 'cat', topic: 'heckle', prompt: '', min: 0, max: 1, suggested: 0 });
    },
  },
};
const catalog = [{ info: rivalry.info, load: async () => rivalry }];
const sites = new Sites();
let site;
let browsers;
let game;
let invitation;
let watch;
let ann;
let bob;
let cat;

beforeEach(async () => {
  site = await sites.start({ catalog });
  browsers = { ann: site.browser(), bob: site.browser(), cat: site.browser() };
  game = await browsers.ann.create({ config: { heroes: 3 }, gather: true });
  [invitation, watch] = [await browsers.ann.linkTo(game, 'invite'), await browsers.ann.linkTo(game, 'watch')];
  ann = await browsers.ann.enter(game);
  await ann.send({ type: 'hold', seat: 'ann', holder: 'person' });
  bob = await browsers.bob.join(invitation, 'Bo', ['bob']);
  cat = await browsers.cat.join(invitation, 'Cy', ['cat']);
  await ann.send({ type: 'begin' });
  for (const [seat, tab] of Object.entries({ ann, bob, cat })) {
    await tab.until(() => tab.now.decisions.length > 0);
    await tab.answer(seat, 'ready');
  }
  await Promise.all([ann, bob, cat].map((tab) => tab.until(() => tab.now.view.round === 1)));
});

afterEach(() => sites.clear());

const heldBy = (tab) => tab.now.seats.flatMap(({ id, holder }) => (holder === 'person' ? id : []));
const flush = (...tabs) => Promise.all(tabs.map((tab) => tab.send({ type: 'away', away: false })));

describe('a game', () => {
  it('is closed to anyone without its link', async () => {
    const stranger = site.browser();
    const theirs = await stranger.create();
    expect((await stranger.call('GET', 'games')).body.map(({ id }) => id)).toEqual([theirs.id]);
    expect((await site.browser().call('GET', 'games')).body).toEqual([]);
    for (const key of [undefined, theirs.key, 'x'.repeat(24), "' OR 1=1 --"]) {
      for (const route of ['GET /log', 'GET /links', 'GET /export', 'POST /restore', 'DELETE ']) {
        const [method, path] = route.split(' ');
        expect([route, (await stranger.call(method, `games/${game.id}${path}`, { key })).status]).toEqual([route, 404]);
      }
      const tab = await stranger.enter({ id: game.id, key });
      expect([await tab.closed, tab.received.map(({ type }) => type)]).toEqual([GAME_UNAVAILABLE, ['refused']]);
    }
  });

  it('tells nothing to a socket that has not said hello', async () => {
    const socket = new WebSocket(`${site.url.replace('http', 'ws')}/api/games/${game.id}/socket`);
    await once(socket, 'open');
    socket.send('{"type":"undo","request":1}');
    expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({
      type: 'refused',
      request: 1,
      reason: 'Send a hello first.',
    });
  });

  it('lets a spectator watch, and do nothing else', async () => {
    const browser = site.browser();
    const tab = await browser.enter(watch);
    expect([tab.now.decisions, tab.now.undo, tab.now.view.diggers.filter(({ hand }) => hand)]).toEqual([
      [],
      'none',
      [],
    ]);
    for (const message of [
      { type: 'join', name: 'Zed' },
      { type: 'undo' },
      { type: 'chat', text: 'Hi' },
      { type: 'ping', x: 1, y: 1 },
    ])
      expect((await tab.send(message)).reason).toBe('Spectators can only watch.');
    expect((await browser.call('GET', `games/${game.id}/links`)).body).toEqual({
      address: null,
      localOnly: true,
      own: watch.key,
      watch: watch.key,
    });
    expect((await browser.call('GET', `games/${game.id}/export`)).status).toBe(403);
    await browser.call('DELETE', `games/${game.id}`);
    expect([(await browser.call('GET', 'games')).body, (await ann.answer('ann', 'dig')).type]).toEqual([
      [],
      'accepted',
    ]);
  });

  it('shows nobody another’s key, and logs none', async () => {
    const database = sites.connect();
    database.exec("CREATE TRIGGER full BEFORE INSERT ON keys BEGIN SELECT RAISE(ABORT, 'The disk is full'); END");
    await expect(site.browser().join(invitation, 'Zed')).rejects.toThrow('could not be saved');
    await expect(browsers.ann.create()).rejects.toThrow('disk is full');
    database.close();
    expect(site.reports).toHaveLength(2);
    const seen = JSON.stringify([site.reports, ann.received.slice(1), await browsers.ann.call('GET', 'games')]);
    for (const key of [game.key, bob.key, cat.key, invitation.key, browsers.ann.cookie.split('=')[1]])
      expect(seen).not.toContain(key);
  });

  it('is listed for each player, with whether it is their turn', async () => {
    await ann.answer('ann', 'dig');
    expect((await browsers.ann.call('GET', 'games')).body).toMatchObject([
      { others: ['Bo', 'Cy'], isHost: true, yourTurn: true },
    ]);
    expect((await browsers.bob.call('GET', 'games')).body).toMatchObject([
      { others: ['Host', 'Cy'], isHost: false, yourTurn: false },
    ]);
  });
});

describe('a seat', () => {
  it('goes to another device by its link, and is found again by the invitation in the same browser', async () => {
    const phone = site.browser();
    expect(heldBy(await phone.enter({ id: game.id, key: bob.key }))).toEqual(['bob']);
    expect([heldBy(await phone.enter({ id: game.id })), heldBy(await phone.enter(invitation))]).toEqual([
      ['bob'],
      ['bob'],
    ]);
    expect([heldBy(await phone.enter(watch)), heldBy(await phone.enter({ id: game.id, publicOnly: true }))]).toEqual([
      [],
      [],
    ]);
    expect(heldBy(await phone.enter({ id: game.id, key: cat.key }))).toEqual(['cat']);
    expect(heldBy(await phone.enter({ id: game.id }))).toEqual(['bob']);
  });

  it('is lost, with its link and the invitation, by a player who is sent away', async () => {
    const waiting = await site.browser().enter(invitation);
    await ann.send({ type: 'dismiss', player: bob.now.company.you });
    expect([await bob.closed, ann.now.seats[1].holder]).toEqual([GAME_UNAVAILABLE, 'standard']);
    for (const key of [undefined, bob.key, invitation.key])
      expect(await (await browsers.bob.enter({ id: game.id, key })).closed).toBe(GAME_UNAVAILABLE);
    expect((await waiting.send({ type: 'join', name: 'Bo' })).reason).toContain('no longer good');
    expect(heldBy(await site.browser().join(await browsers.ann.linkTo(game, 'invite'), 'Zed', ['bob']))).toEqual([
      'bob',
    ]);
  });

  it('has its reactions answered by a bot once its player has been away for the table’s wait', async () => {
    await ann.send({ type: 'wait', seconds: 0 });
    await ann.answer('ann', 'rest');
    await flush(ann, cat);
    expect(cat.now.decisions[0].topic).toBe('heckle');
    await cat.send({ type: 'away', away: true });
    await bob.until(() => bob.now.decisions.length > 0 && bob.now.view.diggers[0].done);

    await ann.send({ type: 'wait', seconds: null });
    await bob.answer('bob', 'rest');
    await flush(ann, bob);
    expect(cat.now.decisions[0].topic).toBe('heckle');
    await ann.send({ type: 'wait', seconds: 1 });
    await cat.until(() => cat.now.decisions[0].topic === 'turn');
  });
});

describe('the people at a table', () => {
  it('see who is here', async () => {
    const present = () => ann.all('presence').at(-1);
    await site.browser().enter(watch);
    await ann.until(() => present().spectators === 1 && present().here.length === 3);
    bob.socket.close();
    await cat.send({ type: 'away', away: true });
    await ann.until(() => present().here.length === 1);
    expect(present().here).toEqual([ann.now.company.you]);
  });

  it('chat and ping to the table or to their side, and text stays text', async () => {
    const text = "<img src=x onerror=alert(1)>'); DROP TABLE chat; -- \u202eשלום\0";
    const spectator = await site.browser().enter(watch);
    await ann.send({ type: 'chat', text });
    await bob.send({ type: 'chat', text: 'Psst', toSide: true });
    await bob.send({ type: 'ping', x: 1, y: 2, toSide: true });
    await cat.send({ type: 'ping', x: 3, y: 4 });
    await flush(ann, cat, spectator);
    const said = (tab) => tab.all('chat').flatMap(({ lines }) => lines.map((line) => line.text));
    const returned = [await browsers.ann.enter(game), await browsers.cat.enter(invitation)];
    expect([ann, cat, spectator, ...returned].map(said)).toEqual([
      [text, 'Psst'],
      [text],
      [text],
      [text, 'Psst'],
      [text],
    ]);
    expect([ann, cat].map((tab) => tab.all('ping').map(({ x }) => x))).toEqual([[1, 3], [3]]);
    expect((await ann.send({ type: 'chat', text: 'x'.repeat(1001) })).reason).toContain('1000');
  });

  it('have no side to chat to while seats can still be changed freely', async () => {
    const tab = await browsers.ann.enter(await browsers.ann.create({ gather: true }));
    await tab.send({ type: 'hold', seat: 'ann', holder: 'person' });
    expect((await tab.send({ type: 'chat', text: 'Psst', toSide: true })).reason).toContain('no sides until');
  });

  it('export only by consent, and what they export comes in as a new game for one person', async () => {
    const exported = () => browsers.bob.call('GET', `games/${game.id}/export`);
    await ann.answer('ann', 'dig');
    expect(await exported()).toMatchObject({ status: 403, body: { error: expect.stringContaining('must agree') } });
    await bob.send({ type: 'ask-export' });
    for (const tab of [ann, cat]) await tab.send({ type: 'consent', proposal: 1, agree: true });
    await ann.answer('ann', 'yes');

    const file = JSON.stringify((await exported()).body);
    for (const key of [game.key, bob.key, invitation.key]) expect(file).not.toContain(key);
    const importer = site.browser();
    const { status, body: copy } = await importer.call('POST', 'games/import', {
      file: Buffer.from(`\ufeff${file}`, 'utf16le'),
    });
    const tab = await importer.enter(copy);
    expect([status, copy.id === game.id, heldBy(tab), tab.now.decisions[0].topic]).toEqual([
      201,
      false,
      ['ann', 'bob', 'cat'],
      'double',
    ]);
    for (const [damaged, reason] of [
      [file.slice(0, -9), 'cut short'],
      ['', 'empty'],
      [Buffer.from([0xc3, 0x28]), 'not text'],
    ])
      expect(await importer.call('POST', 'games/import', { file: damaged })).toMatchObject({
        status: 400,
        body: { error: expect.stringContaining(reason) },
      });
    expect((await importer.call('GET', 'games')).body).toHaveLength(1);
  });
});

describe('limits', () => {
  it('refuse a flood, then hang up on it, while others play on', async () => {
    const strict = await sites.start({ catalog, rate: 5, proxies: 1 });
    const from = (address) => fetch(`${strict.url}/api/games`, { headers: { 'x-forwarded-for': address } });
    const flooder = await strict.browser().enter(watch);
    for (let request = 0; request < 2000; request++)
      flooder.socket.send(JSON.stringify({ type: 'away', away: true, request }));
    expect(await flooder.closed).toBe(1008);
    expect(flooder.received.at(-1).reason).toContain('Too many requests');

    const statuses = [];
    for (let tries = 0; tries < 500 && statuses.at(-1) !== 429; tries++)
      statuses.push((await from(`10.0.0.${tries}, 192.0.2.1`)).status);
    expect([statuses[49], statuses.at(-1), (await from('192.0.2.2')).status]).toEqual([200, 429, 200]);
    expect((await ann.answer('ann', 'dig')).type).toBe('accepted');
  });

  it('turn a crowd of spectators away for now, and never a player with them', async () => {
    const browser = site.browser();
    await browser.call('POST', 'browser');
    const crowd = await Promise.all(Array.from({ length: LIMITS.socketsWithALink + 2 }, () => browser.enter(watch)));
    expect(await Promise.all(crowd.filter(({ updates }) => updates.length === 0).map(({ closed }) => closed))).toEqual([
      1013, 1013,
    ]);
    expect(heldBy(await browsers.ann.enter(game))).toEqual(['ann']);
  });

  it('count the games that a client has made in a day, deleted or not', async () => {
    const counted = vi.spyOn(site.store, 'countMadeBy').mockResolvedValueOnce(LIMITS.gamesADay);
    await expect(site.browser().create()).rejects.toThrow('limit of 500 games');
    await browsers.ann.call('DELETE', `games/${game.id}`);
    expect(await site.store.countMadeBy(...counted.mock.calls[0])).toBe(1);
  });
});
