import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { adapted } from './libsql-adapter';
import { openStore } from './open';
import { SqlStore } from './sql-store';
import { connect, DATABASE_FILE, sqliteOn } from './sqlite';
import { storedToy } from './testing/stored-toy';

let folder;
let database;
let store;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'torchfall-store-'));
  await (await openStore({ folder })).close();
  database = connect(join(folder, DATABASE_FILE));
  store = new SqlStore(sqliteOn(database));
});

afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true, force: true });
});

it('waits for the disk, and for other processes', () => {
  expect(database.prepare('PRAGMA synchronous').all()).toEqual([{ synchronous: 2 }]);
  expect(database.prepare('PRAGMA busy_timeout').all()).toEqual([{ timeout: 5000 }]);
});

it('stores nothing of a write that does not fit, and goes on when there is room', async () => {
  const { id, ledger, play } = await storedToy(store);
  database.exec('PRAGMA max_page_count = 1');
  await expect(play(90)).rejects.toThrow('disk is full');
  expect((await store.open(id)).chunk).toEqual(ledger.chunk);
  database.exec('PRAGMA max_page_count = 100000');
  await play(5);
  expect((await store.open(id)).chunk).toEqual(ledger.chunk);
});

it('refuses only the faulty one of writes that share a transaction', async () => {
  const games = [await storedToy(store), await storedToy(store), await storedToy(store)];
  database.exec(
    `CREATE TRIGGER faulty BEFORE INSERT ON entries WHEN NEW.game = '${games[1].id}' BEGIN SELECT RAISE(ABORT, 'No'); END`,
  );
  const results = await Promise.allSettled(games.map(({ play }) => play()));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  for (const { id, ledger } of games) expect((await store.open(id)).chunk).toEqual(ledger.chunk);
});

it('changes no byte of a newer version’s file', async () => {
  database.exec('UPDATE schema_version SET version = 99; PRAGMA wal_checkpoint(TRUNCATE)');
  const before = readFileSync(join(folder, DATABASE_FILE));
  await expect(openStore({ folder })).rejects.toThrow('saved by a newer Torchfall');
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  expect(readFileSync(join(folder, DATABASE_FILE)).equals(before)).toBe(true);
});

it('names what is wrong with a folder', async () => {
  writeFileSync(join(folder, 'file'), '');
  await expect(openStore({ folder: join(folder, 'file') })).rejects.toThrow('It is a file, not a folder.');
  const elsewhere = mkdtempSync(join(folder, 'other-'));
  writeFileSync(join(elsewhere, DATABASE_FILE), 'These are my notes, and no database at all.'.repeat(20));
  await expect(openStore({ folder: elsewhere })).rejects.toThrow('is not a database');
});

it('binds no value that would abort the process or be cut short', () => {
  const echo = (value) => adapted(database).prepare('SELECT ? AS value').all([value])[0].value;
  expect([echo(true), echo(null), echo(new Uint8Array([1, 2]).subarray(1))]).toEqual([1, null, Buffer.from([2])]);
  for (const value of ['a\0b', {}, undefined, Number.NaN]) expect(() => echo(value)).toThrow(TypeError);
});
