import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { BadRequest } from '../games/scenario';
import { toy } from '../match/testing/toy';
import { Sites } from './testing/site';

/** The toy mine, which borrows a diary and hands it back with the gold written in once that is enough. */
const mine = {
  ...toy(),
  settings: [
    ...toy().settings,
    { key: 'diary', label: '', help: '', group: '', kind: 'text', default: '', longest: 50 },
  ],
  borrows: {
    kind: 'diary',
    settings: { ann: 'diary' },
    returns: ({ diggers: [{ gold }] }) => (gold >= 55 ? { diary: `Dear diary: ${gold}` } : {}),
  },
};

async function tidy(text) {
  if (!text.startsWith('Dear')) throw new BadRequest('A diary starts with "Dear".');
  return text.trim();
}

const sites = new Sites();
const options = {
  catalog: [{ info: mine.info, load: async () => mine }],
  keptKinds: [{ id: 'diary', game: 'toys', title: 'Diaries', tidy }],
};
let browser;

beforeEach(async () => {
  browser = (await sites.start(options)).browser();
});

afterEach(() => sites.clear());

const call = (method, path, json) => browser.call(method, path, { json });
const shelf = async () =>
  (await call('GET', 'library/diary')).body.map(({ text, forked }) => (forked ? `${text} (forked)` : text)).sort();
const keep = async () => (await call('POST', 'library/diary', { text: 'Dear diary ' })).body;
const lend = async ({ id }) =>
  (await call('POST', 'games', { scenario: 'toy', config: { heroes: 1 }, kept: { diary: id } })).body;
const strike = (tab, gold) => tab.send({ type: 'correct', correction: { seat: tab.now.seats[0].id, gold } });

describe('the library', () => {
  it('keeps, lists, changes and deletes a document, tidied by its kind', async () => {
    expect((await call('GET', 'library')).body).toEqual([{ id: 'diary', game: 'toys', title: 'Diaries' }]);
    const { id, revision, text } = await keep();
    expect(text).toBe('Dear diary');
    expect((await call('PUT', `library/diary/${id}`, { text: 'Dear me', revision })).body.revision).toBe(revision + 1);
    expect((await call('GET', `library/diary/${id}`)).body.text).toBe('Dear me');
    expect((await call('DELETE', `library/diary/${id}`)).status).toBe(204);
    expect([await shelf(), (await call('GET', `library/diary/${id}`)).status]).toEqual([[], 404]);
  });

  it('refuses a bad document, a stale change and an unknown shelf or loan, and changes nothing', async () => {
    const { id, revision } = await keep();
    expect(await call('PUT', `library/diary/${id}`, { text: 'Hello', revision })).toEqual({
      status: 400,
      body: { error: 'A diary starts with "Dear".' },
    });
    expect((await call('PUT', `library/diary/${id}`, { text: 'Dear me', revision: revision + 1 })).status).toBe(409);
    expect((await call('GET', 'library/dairy')).body.error).toContain('Did you mean "diary"?');
    expect((await call('POST', 'games', { scenario: 'toy', kept: { diary: 'nothing' } })).status).toBe(404);
    expect((await call('POST', 'games', { scenario: 'toy', kept: { rock: id } })).status).toBe(400);
    expect(await shelf()).toEqual(['Dear diary']);
  });
});

describe('a library', () => {
  it('is one browser’s own, until its link is opened in another', async () => {
    const kept = await keep();
    const game = await lend(kept);
    const other = browser.site.browser();
    const theirs = (await other.call('POST', 'library/diary', { json: { text: 'Dear other' } })).body;
    expect((await other.call('GET', 'library/diary')).body).toEqual([theirs]);
    for (const [method, path, json] of [
      ['GET', `library/diary/${kept.id}`],
      ['PUT', `library/diary/${kept.id}`, { text: 'Dear thief', revision: 1 }],
      ['DELETE', `library/diary/${kept.id}`],
      ['POST', 'games', { scenario: 'toy', kept: { diary: kept.id } }],
    ])
      expect((await other.call(method, path, { json })).status).toBe(404);

    await other.call('PUT', 'browser', { json: (await call('POST', 'browser')).body });
    expect(await shelf()).toEqual(['Dear diary', 'Dear other']);
    expect((await other.call('GET', 'games')).body).toMatchObject([{ id: game.id, isHost: true }]);
  });

  it('refuses text that no database can hold', async () => {
    expect(await call('POST', 'library/diary', { text: 'Dear \0' })).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining('NUL') },
    });
  });

  it('is left as it is if its owner gives up the seat before the game begins', async () => {
    const host = browser.site.browser();
    const game = await host.create({ scenario: 'toy', gather: true });
    const arrived = await browser.join(await host.linkTo(game, 'invite'), 'Guest', ['ann']);
    await arrived.send({ type: 'bring', seat: 'ann', kept: (await keep()).id });
    await arrived.closed;
    const tab = await host.enter(game);
    await tab.send({ type: 'hold', seat: 'ann', holder: 'person' });
    await tab.send({ type: 'begin' });
    await strike(tab, 60);
    expect([tab.now.outcome.winner, await shelf()]).toEqual(['heroes', ['Dear diary']]);
  });

  it('lends to a friend’s table before it begins, and gets the result home', async () => {
    const host = browser.site.browser();
    const game = await host.create({ scenario: 'toy', gather: true });
    const { id: kept } = await keep();
    const arrived = await browser.join(await host.linkTo(game, 'invite'), 'Guest', ['ann']);
    const hosts = await host.enter(game);
    expect((await hosts.send({ type: 'bring', seat: 'ann', kept })).reason).toBe('Take that seat first.');
    expect((await arrived.send({ type: 'bring', seat: 'ann', kept: 'none' })).reason).toContain('no such diary');
    expect((await arrived.send({ type: 'bring', seat: 'ann', kept })).type).toBe('accepted');
    await Promise.all([arrived.closed, hosts.closed]);

    await (await host.enter(game)).send({ type: 'begin' });
    const tab = await browser.enter({ id: game.id });
    expect(tab.all('welcome')[0].config.diary).toBe('Dear diary');
    expect((await tab.send({ type: 'bring', seat: 'ann', kept })).reason).toContain('too late');
    await strike(tab, 60);
    expect([await shelf(), (await host.call('GET', 'library/diary')).body]).toEqual([['Dear diary: 60'], []]);
  });
});

describe('a document that is lent to a game', () => {
  it('fills the setting, comes back changed once, and is restored by an undo after a restart', async () => {
    const game = await lend(await keep());
    const tab = await browser.enter(game);
    expect(tab.all('welcome')[0].config.diary).toBe('Dear diary');
    await tab.answer(tab.now.seats[0].id, 'ready');
    await strike(tab, 60);
    await tab.send({ type: 'standing', seats: [tab.now.seats[0].id], order: 'double', mode: 'never' });
    expect((await call('GET', 'library/diary')).body).toMatchObject([{ text: 'Dear diary: 60', revision: 2 }]);
    await sites.stop();
    browser.site = await sites.start(options);
    await (await browser.enter(game)).send({ type: 'undo' });
    expect(await shelf()).toEqual(['Dear diary']);
  });

  it.each([
    ['changed', ({ id, revision }) => call('PUT', `library/diary/${id}`, { text: 'Dear me', revision }), ['Dear me']],
    ['deleted', ({ id }) => call('DELETE', `library/diary/${id}`), []],
  ])('comes back beside one that was %s meanwhile', async (_, meddle, left) => {
    const kept = await keep();
    const tab = await browser.enter(await lend(kept));
    await meddle(kept);
    await strike(tab, 60);
    expect(await shelf()).toEqual(['Dear diary: 60 (forked)', ...left]);
    await tab.send({ type: 'undo' });
    await strike(tab, 70);
    expect(await shelf()).toEqual(['Dear diary: 70 (forked)', ...left]);
  });

  it('is left alone by an undo once it has been changed in the library', async () => {
    const kept = await keep();
    const tab = await browser.enter(await lend(kept));
    await strike(tab, 60);
    await call('PUT', `library/diary/${kept.id}`, { text: 'Dear me', revision: 2 });
    await tab.send({ type: 'undo' });
    await strike(tab, 60);
    expect(await shelf()).toEqual(['Dear me']);
  });

  it('is written with the move that ends the game, or not at all', async () => {
    const tab = await browser.enter(await lend(await keep()));
    const database = sites.connect();
    database.exec("CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'The disk is full'); END");
    expect((await strike(tab, 60)).type).toBe('refused');
    expect(await shelf()).toEqual(['Dear diary']);
    database.close();
  });
});
