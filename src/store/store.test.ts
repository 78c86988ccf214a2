import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import * as changes from '../match/changes';
import { Overtaken } from '../match/errors';
import { BadSave } from '../match/save';
import { toy } from '../match/testing/toy';
import { backUp, openStore } from './open';
import { UPGRADES } from './schema';
import { connect, DATABASE_FILE } from './sqlite';
import { lacksPostgres, TestPostgres } from './testing/postgres';
import { storedToy } from './testing/stored-toy';

const postgres = new TestPostgres();
const opened = [];
let where;
let store;

async function open(place = where, upgrades) {
  opened.push(await openStore(place, upgrades));
  return opened.at(-1);
}

async function query(text, place = where) {
  if (place.url) return postgres.query(place.url, text);
  const database = connect(join(place.folder, DATABASE_FILE));
  const rows = text.startsWith('select') ? database.prepare(text).all() : database.exec(text);
  database.close();
  return rows;
}

const count = async (table) => Number((await query(`select count(*) as count from ${table}`))[0].count);

afterEach(async () => {
  for (const each of opened.splice(0)) await each.close();
  if (where) rmSync(where.folder, { recursive: true, force: true });
});

function behavesAsAStore(newUrl) {
  beforeEach(async () => {
    where = { folder: mkdtempSync(join(tmpdir(), 'torchfall-store-')), url: await newUrl() };
    store = await open();
  });

  it.each([98, 99, 100, 250])('gives another process the newest chunk after %i answers', async (answers) => {
    const { id, setup, ledger, full, play } = await storedToy(store);
    await play(answers);
    const other = await open();
    expect(await other.open(id)).toEqual({
      setup,
      chunk: ledger.chunk,
      updatedAt: expect.any(String),
      secret: expect.any(String),
    });
    for (const chunk of full) expect(await other.chunkAt(id, chunk.first + 99)).toEqual(chunk);
    expect(await count('entries')).toBe((answers + 1) % 100);
    const all = [...full, ledger.chunk].flatMap(({ entries }) => entries);
    for (const after of [0, 97, answers]) expect(await other.entriesAfter(id, after)).toEqual(all.slice(after + 1));
  });

  it('gives a game out as it was at an entry, and takes it in again as a new one', async () => {
    const { id, ledger, full, play, summary } = await storedToy(store);
    await play(120);
    const { game } = await store.create({ save: await store.read(id, 110), summary: summary() });
    expect(game.id).not.toBe(id);
    expect(await store.chunkAt(game.id, 0)).toEqual(full[0]);
    expect((await store.open(game.id)).chunk.entries).toEqual(ledger.chunk.entries.slice(0, 11));
    expect((await store.open(id)).chunk).toEqual(ledger.chunk);
  });

  it('never takes a sequence number twice, even one that has gone into a chunk', async () => {
    const { id, play, summary } = await storedToy(store);
    const early = await play();
    await expect(store.append(id, early, summary())).rejects.toThrow(Overtaken);
    await play(110);
    await expect(store.append(id, early, summary())).rejects.toThrow(Overtaken);
  });

  it('lets exactly one of several writers at once have the next entry', async () => {
    const { id, ledger, summary } = await storedToy(store);
    const draft = ledger.draft(changes.resume(ledger));
    const results = await Promise.allSettled([1, 2, 3, 4].map(() => store.append(id, draft, summary())));
    expect(results.map(({ reason }) => reason instanceof Overtaken).sort()).toEqual([false, true, true, true]);
    expect(await count('entries')).toBe(2);
  });

  it('keeps odd text as it is', async () => {
    const text = "a\0b'); DROP TABLE games; -- \u202e<b>\ud800";
    const { id } = await storedToy(store, { ...toy({ [text]: text }), headline: () => text });
    const line = { id: 'a', player: 'b', name: text, text, sides: null, at: '2001' };
    await store.chat.add(id, line);
    await store.chat.add(id, line);
    expect((await store.list())[0].summary.headline).toBe(text);
    expect([(await store.open(id)).setup.files, await store.chat.latest(id, 5)]).toEqual([{ [text]: text }, [line]]);
  });

  it('lists the latest first, and deletes a game without destroying it', async () => {
    const [a, b, c] = [await storedToy(store), await storedToy(store), await storedToy(store)];
    await query(
      `update games set updated_at = case id when '${a.id}' then '2001' when '${b.id}' then '2003' else '2002' end`,
    );
    expect([await store.setDeleted(c.id, true), await store.setDeleted(c.id, true)]).toEqual([true, false]);
    expect((await store.list()).map(({ id, deleted }) => [id, deleted])).toEqual([
      [b.id, false],
      [c.id, true],
      [a.id, false],
    ]);
    await a.play();
    expect((await store.list())[0]).toMatchObject({ id: a.id, summary: { headline: 'Round 1' } });
    expect([await store.open(c.id), [...(await store.sequences([a.id, c.id]))]]).toEqual([undefined, [[a.id, 1]]]);
    await expect(c.play()).rejects.toThrow(Overtaken);
    expect([await store.countMadeBy('tester', new Date(0)), await store.countMadeBy('other', new Date(0))]).toEqual([
      3, 0,
    ]);
    await store.setDeleted(c.id, false);
    await c.play();
    expect((await store.open(c.id)).chunk).toEqual(c.ledger.chunk);
  });

  it('opens a game only with its own keys, and remembers a browser’s', async () => {
    const [a, b] = [await storedToy(store, toy(), 'mine'), await storedToy(store)];
    expect((await store.keys.of(a.id)).map(({ as }) => as).sort()).toEqual(['guest', 'player', 'spectator']);
    expect([await store.keys.find(a.id, a.host.key), await store.keys.find(b.id, a.host.key)]).toEqual([
      a.host,
      undefined,
    ]);
    await store.keys.hold('other', b.id, b.host.key);
    await store.keys.merge('other', 'mine');
    expect((await store.listFor('mine')).map(({ pass }) => pass.key).sort()).toEqual([a.host.key, b.host.key].sort());
    await store.keys.forget('mine', a.id);
    expect(await store.keys.heldBy('mine', a.id)).toBeUndefined();
  });

  it('keeps each owner’s documents, by revision', async () => {
    const shelf = { owner: 'mine', kind: 'diary' };
    const { id } = await store.library.add(shelf, 'first');
    expect(await store.library.replace(shelf, id, 1, 'second')).toMatchObject({ text: 'second', revision: 2 });
    expect(await store.library.replace(shelf, id, 1, 'stale')).toBeUndefined();
    expect(await store.library.list({ ...shelf, owner: 'other' })).toEqual([]);
    expect(await store.library.owners()).toEqual([{ owner: 'mine', documents: 1 }]);
    expect([await store.library.remove(shelf, id), await store.library.list(shelf)]).toEqual([true, []]);
  });

  it.each([
    ["update chunks set data = 'x' where game = 'ID'", 'damaged'],
    ["delete from entries where game = 'ID' and sequence = 1", 'An entry is missing'],
    ["delete from entries where game = 'ID' and sequence = 3", 'latest moves are missing'],
    ["update entries set data = '{' where game = 'ID' and sequence = 3", 'damaged'],
    ["delete from setups where game = 'ID'", 'setup is missing'],
    ["update setups set save_version = 99 where game = 'ID'", 'Update Torchfall'],
  ])('refuses one damaged game, and opens the others: %s', async (damage, reason) => {
    const [a, b] = [await storedToy(store), await storedToy(store)];
    await a.play(3);
    await query(`${damage}; update games set summary = '{' where id = 'ID'`.replaceAll('ID', a.id));
    await expect(store.open(a.id)).rejects.toThrow(BadSave);
    await expect(store.open(a.id)).rejects.toThrow(reason);
    expect([(await store.list()).length, (await store.open(b.id)).setup.scenario]).toEqual([2, 'toy']);
  });

  it('refuses the database of a newer version, untouched', async () => {
    await query('update schema_version set version = 99');
    await expect(open()).rejects.toThrow('saved by a newer Torchfall');
    expect(await query('select version from schema_version')).toEqual([{ version: 99 }]);
  });

  it('is backed up whole while it is played, and never over another backup', async () => {
    const { id, host, ledger, full, play } = await storedToy(store, toy(), 'mine');
    await store.library.add({ owner: 'mine', kind: 'diary' }, 'Dear diary');
    await play(150);
    const target = { folder: join(where.folder, 'copy') };
    const [games] = await Promise.all([backUp(where, target), play(60)]);
    await expect(backUp(where, target)).rejects.toThrow('would overwrite');

    const copy = await open(target);
    const entries = await copy.entriesAfter(id, -1);
    expect([games, entries.length > 150]).toEqual([1, true]);
    expect(entries).toEqual([...full, ledger.chunk].flatMap((chunk) => chunk.entries).slice(0, entries.length));
    expect([await copy.keys.heldBy('mine', id), await copy.library.owners()]).toEqual([
      host,
      [{ owner: 'mine', documents: 1 }],
    ]);
  });

  it('is backed up at its old version before an upgrade, and left as it is if that or the upgrade fails', async () => {
    const { id, ledger } = await storedToy(store);
    const renames = ({ db }) => db.schema.alterTable('chat').renameTo('talk').execute();
    const fails = () => Promise.reject(new Error('The upgrade broke'));
    const version = async (place) => (await query('select version from schema_version', place))[0].version;
    const backups = join(where.folder, 'backups');

    writeFileSync(backups, '');
    await expect(open(where, [...UPGRADES, renames])).rejects.toThrow('not a folder');
    rmSync(backups);
    await expect(open(where, [...UPGRADES, renames, fails])).rejects.toThrow('The upgrade broke');
    expect([await version(where), await count('chat')]).toEqual([UPGRADES.length, 0]);

    rmSync(backups, { recursive: true });
    await open(where, [...UPGRADES, renames]);
    await open(where, [...UPGRADES, renames]);
    const [backup, ...more] = readdirSync(backups).map((name) => ({ folder: join(backups, name) }));
    expect([await version(where), await version(backup), more]).toEqual([UPGRADES.length + 1, UPGRADES.length, []]);
    expect((await (await open(backup)).open(id)).chunk).toEqual(ledger.chunk);
  });
}

describe('on SQLite', () => behavesAsAStore(() => undefined));

describe.skipIf(lacksPostgres)('on PostgreSQL', () => {
  beforeAll(() => postgres.create(), 60_000);
  afterAll(() => postgres.dispose(), 60_000);
  behavesAsAStore(() => postgres.newDatabase());

  it('takes in the games of a folder', async () => {
    const folder = { folder: join(where.folder, 'sqlite') };
    const { id, ledger, play } = await storedToy(await open(folder));
    await play(120);
    const target = { ...where, url: await postgres.newDatabase() };
    expect(await backUp(folder, target)).toBe(1);
    expect((await (await open(target)).open(id)).chunk).toEqual(ledger.chunk);
  });

  it('is set up once by servers that start together', async () => {
    const fresh = { ...where, url: await postgres.newDatabase() };
    await Promise.all([open(fresh), open(fresh), open(fresh)]);
    expect(await query('select version from schema_version', fresh)).toEqual([{ version: UPGRADES.length }]);
  });

  it('passes news to other servers alone, and again after the database has been away', async () => {
    const [own, others] = [[], []];
    await store.news.subscribe((item) => own.push(item));
    await (await open()).news.subscribe((item) => others.push(item));
    store.news.publish({ word: 'first' });
    await vi.waitFor(() => expect(others).toEqual([{ word: 'first' }]), 20_000);
    await postgres.stop();
    await postgres.start();
    await vi.waitFor(() => {
      store.news.publish({ word: 'again' });
      expect(others.at(-1)).toEqual({ word: 'again' });
    }, 20_000);
    expect(own).toEqual([]);
  });

  it('never names the password in a fault', async () => {
    const error = await open({ ...where, url: `${postgres.url}_missing?password=${postgres.password}` }).catch(
      (thrown) => thrown,
    );
    expect(error.message).toMatch(/^Cannot keep games in postgres:\/\/127\.0\.0\.1:\d+\/\w+\. .*does not exist/);
    expect(error.message).not.toContain(postgres.password);
  });
});
