import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { BadRequest } from '../games/scenario';
import { Scenarios } from '../match/scenarios';
import { toy } from '../match/testing/toy';
import { connect, DATABASE_FILE, openSqliteStore } from '../store/sqlite';
import { startServer } from './server';
import { Tab } from './testing/tab';

/** The toy mine, which borrows a diary and hands it back with the gold written in once that is enough. */
const mine = {
  ...toy(),
  settings: [
    ...toy().settings,
    { key: 'diary', label: '', help: '', group: '', kind: 'text', default: '', longest: 50 },
  ],
  borrows: {
    kind: 'diary',
    settings: ['diary'],
    returns: ({ diggers: [{ gold }] }) => (gold >= 55 ? { diary: `Dear diary: ${gold}` } : {}),
  },
};

async function tidy(text) {
  if (!text.startsWith('Dear')) throw new BadRequest('A diary starts with "Dear".');
  return text.trim();
}

let folder;
let store;
let server;
let url;

async function start() {
  store = await openSqliteStore(folder);
  server = await startServer({
    host: '127.0.0.1',
    port: 0,
    allowedHosts: [],
    page: folder,
    scenarios: new Scenarios([{ info: mine.info, load: async () => mine }]),
    keptKinds: [{ id: 'diary', game: 'toys', title: 'Diaries', tidy }],
    store,
    think: async () => 'ready',
    paceMs: 0,
    idleMs: 10,
    report: () => undefined,
  });
  url = `http://127.0.0.1:${server.port}`;
}

async function stop() {
  await server.close();
  await store.close();
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'torchfall-library-'));
  return start();
});

afterEach(async () => {
  await stop();
  rmSync(folder, { recursive: true, force: true });
});

async function call(method, path, body) {
  const json = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`${url}/api/${path}`, { method, ...json });
  return { status: response.status, body: response.status === 204 ? null : await response.json() };
}

const shelf = async () =>
  (await call('GET', 'library/diary')).body.map(({ text, forked }) => (forked ? `${text} (forked)` : text)).sort();
const keep = async () => (await call('POST', 'library/diary', { text: 'Dear diary ' })).body;
const lend = async ({ id }) =>
  (await call('POST', 'games', { scenario: 'toy', config: { heroes: 1 }, kept: { diary: id } })).body.id;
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

describe('a document that is lent to a game', () => {
  it('fills the setting, comes back changed once, and is restored by an undo after a restart', async () => {
    const game = await lend(await keep());
    const tab = await Tab.open(url, game);
    expect(tab.received[0].config.diary).toBe('Dear diary');
    await tab.answer(tab.now.seats[0].id, 'ready');
    await strike(tab, 60);
    await tab.send({ type: 'standing', seats: [tab.now.seats[0].id], order: 'double', mode: 'never' });
    expect((await call('GET', 'library/diary')).body).toMatchObject([{ text: 'Dear diary: 60', revision: 2 }]);
    await stop();
    await start();
    await (await Tab.open(url, game)).send({ type: 'undo' });
    expect(await shelf()).toEqual(['Dear diary']);
  });

  it.each([
    ['changed', ({ id, revision }) => call('PUT', `library/diary/${id}`, { text: 'Dear me', revision }), ['Dear me']],
    ['deleted', ({ id }) => call('DELETE', `library/diary/${id}`), []],
  ])('comes back beside one that was %s meanwhile', async (_, meddle, left) => {
    const kept = await keep();
    const tab = await Tab.open(url, await lend(kept));
    await meddle(kept);
    await strike(tab, 60);
    expect(await shelf()).toEqual(['Dear diary: 60 (forked)', ...left]);
    await tab.send({ type: 'undo' });
    await strike(tab, 70);
    expect(await shelf()).toEqual(['Dear diary: 70 (forked)', ...left]);
  });

  it('is left alone by an undo once it has been changed in the library', async () => {
    const kept = await keep();
    const tab = await Tab.open(url, await lend(kept));
    await strike(tab, 60);
    await call('PUT', `library/diary/${kept.id}`, { text: 'Dear me', revision: 2 });
    await tab.send({ type: 'undo' });
    await strike(tab, 60);
    expect(await shelf()).toEqual(['Dear me']);
  });

  it('is written with the move that ends the game, or not at all', async () => {
    const tab = await Tab.open(url, await lend(await keep()));
    const database = connect(join(folder, DATABASE_FILE));
    database.exec("CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'The disk is full'); END");
    expect((await strike(tab, 60)).type).toBe('refused');
    expect(await shelf()).toEqual(['Dear diary']);
    database.close();
  });
});
