import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { begin } from '../match/begin';
import * as changes from '../match/changes';
import { summaryOf } from '../match/outlook';
import { BadSave, saveOf } from '../match/save';
import { toy } from '../match/testing/toy';
import { adapted } from './libsql-adapter';
import { connect, DATABASE_FILE, openSqliteStore, storeOn } from './sqlite';
import { Conflict } from './store';

let folder;
let database;
let store;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'torchfall-store-'));
  database = connect(join(folder, DATABASE_FILE));
  store = await storeOn(database);
});

afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true, force: true });
});

async function newGame(id, scenario = toy()) {
  const [setup, ledger] = begin(scenario, { seed: 1, config: { heroes: 1, rounds: 5000 } });
  const summary = () => summaryOf(scenario, ledger.engine.state);
  await store.create(id, saveOf(setup, ledger), summary());
  const full = [];
  const play = async (answers = 1) => {
    let draft;
    for (let answer = 0; answer < answers; answer++) {
      const [decision] = ledger.engine.open;
      draft = ledger.draft(changes.answer(ledger, decision, decision.topic === 'turn' ? 'rest' : 'ready', 'person'));
      await store.append(id, draft, summary()).catch((error) => {
        ledger.discard();
        throw error;
      });
      ledger.keep(draft);
      if (draft.rollover) full.push(draft.rollover.full);
    }
    return draft;
  };
  return { setup, ledger, full, play, summary };
}

const rows = (table) => database.prepare(`SELECT count(*) AS count FROM ${table}`).all()[0].count;

it('waits for the disk, and for other processes', () => {
  expect(database.prepare('PRAGMA synchronous').all()).toEqual([{ synchronous: 2 }]);
  expect(database.prepare('PRAGMA busy_timeout').all()).toEqual([{ timeout: 5000 }]);
});

it.each([98, 99, 100, 250])('gives another process the newest chunk after %i answers', async (answers) => {
  const { setup, ledger, full, play } = await newGame('a');
  await play(answers);
  const other = await openSqliteStore(folder);
  expect(await other.open('a')).toEqual({ setup, chunk: ledger.chunk });
  for (const chunk of full) expect(await other.chunkAt('a', chunk.first + 99)).toEqual(chunk);
  expect(rows('entries')).toBe((answers + 1) % 100);
  await other.close();
});

it('takes in a whole save', async () => {
  const { setup, ledger, full, play, summary } = await newGame('a');
  await play(120);
  await store.create('b', saveOf(setup, ledger, full), summary());
  expect([await store.chunkAt('b', 0), (await store.open('b')).chunk]).toEqual([full[0], ledger.chunk]);
  await expect(store.create('b', saveOf(setup, ledger, full), summary())).rejects.toThrow('UNIQUE');
});

it('never takes a sequence number twice, even one that has gone into a chunk', async () => {
  const { play, summary } = await newGame('a');
  const early = await play();
  await expect(store.append('a', early, summary())).rejects.toThrow(Conflict);
  await play(110);
  await expect(store.append('a', early, summary())).rejects.toThrow(Conflict);
});

it('stores nothing of a write that does not fit, and goes on when there is room', async () => {
  const { ledger, play } = await newGame('a');
  database.exec('PRAGMA max_page_count = 1');
  await expect(play(90)).rejects.toThrow('disk is full');
  expect((await store.open('a')).chunk).toEqual(ledger.chunk);
  database.exec('PRAGMA max_page_count = 100000');
  await play(5);
  expect((await store.open('a')).chunk).toEqual(ledger.chunk);
});

it('keeps odd text as it is', async () => {
  const text = "a\0b'); DROP TABLE games; -- \u202e<b>\ud800";
  await newGame('a', { ...toy({ [text]: text }), headline: () => text });
  expect([(await store.list())[0].headline, (await store.open('a')).setup.files]).toEqual([text, { [text]: text }]);
});

it('lists the latest first, and hides a removed game without destroying it', async () => {
  const [a] = [await newGame('a'), await newGame('b'), await newGame('c')];
  database.exec("UPDATE games SET updated_at = '2001-01-01T00:00:00.000Z' WHERE id = 'a'");
  expect([await store.remove('c'), await store.remove('c')]).toEqual([true, false]);
  expect((await store.list()).map(({ id }) => id)).toEqual(['b', 'a']);
  await a.play();
  expect((await store.list())[0]).toMatchObject({ id: 'a', headline: 'Round 1' });
  expect([await store.open('c'), rows('setups')]).toEqual([undefined, 3]);
});

it.each([
  ["UPDATE chunks SET data = x'00' WHERE game = 'a'", 'damaged'],
  ["DELETE FROM entries WHERE game = 'a' AND sequence = 1", 'An entry is missing'],
  ["DELETE FROM entries WHERE game = 'a' AND sequence = 3", 'latest moves are missing'],
  ["UPDATE setups SET save_version = 99 WHERE game = 'a'", 'Update Torchfall'],
])('refuses one damaged game, and opens the others: %s', async (damage, reason) => {
  await (await newGame('a')).play(3);
  await newGame('b');
  database.exec(`${damage}; UPDATE games SET summary = '{' WHERE id = 'a'`);
  await expect(store.open('a')).rejects.toThrow(BadSave);
  await expect(store.open('a')).rejects.toThrow(reason);
  expect([(await store.list()).length, (await store.open('b')).setup.scenario]).toEqual([2, 'toy']);
});

it('refuses the database of a newer version, untouched', async () => {
  database.exec('UPDATE schema_version SET version = 99');
  await expect(openSqliteStore(folder)).rejects.toThrow('saved by a newer Torchfall');
  expect(database.prepare('SELECT version FROM schema_version').all()).toEqual([{ version: 99 }]);
});

it('names what is wrong with a folder', async () => {
  writeFileSync(join(folder, 'file'), '');
  await expect(openSqliteStore(join(folder, 'file'))).rejects.toThrow('It is a file, not a folder.');
  const elsewhere = mkdtempSync(join(folder, 'other-'));
  writeFileSync(join(elsewhere, DATABASE_FILE), 'These are my notes, and no database at all.'.repeat(20));
  await expect(openSqliteStore(elsewhere)).rejects.toThrow('is not a database');
});

it('binds no value that would abort the process or be cut short', () => {
  const echo = (value) => adapted(database).prepare('SELECT ? AS value').all([value])[0].value;
  expect([echo(true), echo(null), echo(new Uint8Array([1, 2]).subarray(1))]).toEqual([1, null, Buffer.from([2])]);
  for (const value of ['a\0b', {}, undefined, Number.NaN]) expect(() => echo(value)).toThrow(TypeError);
});
