import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { MIGRATIONS } from '../match/migrations';

// The next release is loaded here. Its one new migration renames the host, in the table and all through the history.
const renaming = (save) => JSON.parse(JSON.stringify(save).replaceAll('"Host"', '"Warden"'));
const NEXT_VERSION = MIGRATIONS.length + 2;
vi.resetModules();
vi.doMock('../match/migrations', () => ({ MIGRATIONS: [...MIGRATIONS, renaming] }));
const { catalog } = await import('../games/catalog');
const { backUp } = await import('../store/open');
const { lacksPostgres, TestPostgres } = await import('../store/testing/postgres');
const { DATABASE_FILE } = await import('../store/sqlite');
const { FIXTURE_COOKIES, Sites } = await import('./testing/site');

// Test files share their modules.
afterAll(() => {
  vi.doUnmock('../match/migrations');
  vi.resetModules();
});

const read = (name) => gunzipSync(readFileSync(new URL(`../../fixtures/0.1.0/${name}.gz`, import.meta.url)));
const sites = new Sites();

afterEach(() => sites.clear());

async function open(database) {
  const site = await sites.start({ catalog, database });
  const host = Object.assign(site.browser(), { cookie: FIXTURE_COOKIES[0] });
  const [, skirmish, quest] = (await host.call('GET', 'games')).body;
  return { site, host, skirmish, quest };
}

const backups = () => readdirSync(join(sites.folder, 'backups'));

async function expectMigrated(database) {
  await open(database);
  await sites.stop();
  const { site, host, skirmish, quest } = await open(database);
  expect(backups()).toHaveLength(1);

  expect((await host.enter(quest)).now.company.players[0].name).toBe('Warden');
  expect((await host.call('GET', `games/${quest.id}/replay`)).body.length).toBeGreaterThan(20);
  const tab = await host.enter(skirmish);
  expect((await tab.send({ type: 'roll', roll: tab.now.roll.id, faces: [19] })).type).toBe('accepted');
  const { body: save } = await host.call('GET', `games/${skirmish.id}/export`);
  expect([save.version, site.reports]).toEqual([NEXT_VERSION, []]);
  expect((await host.call('POST', 'games/import', { file: JSON.stringify(save) })).status).toBe(201);
}

it('backs up and migrates the stored games once, and they play on, replay and export as the new version', async () => {
  writeFileSync(join(sites.folder, DATABASE_FILE), read(DATABASE_FILE));
  await expectMigrated();
});

describe.skipIf(lacksPostgres)('on PostgreSQL', () => {
  const postgres = new TestPostgres();
  beforeAll(() => postgres.create(), 60_000);
  afterAll(() => postgres.dispose(), 60_000);

  it('backs up and migrates the stored games in the same way', async () => {
    const { folder } = sites;
    const url = await postgres.newDatabase();
    writeFileSync(join(folder, DATABASE_FILE), read(DATABASE_FILE));
    await backUp({ folder }, { folder, url });
    rmSync(join(folder, DATABASE_FILE));
    await expectMigrated(url);
  });
});

it('leaves a game that cannot be migrated as it is, says why, and opens the others', async () => {
  writeFileSync(join(sites.folder, DATABASE_FILE), read(DATABASE_FILE));
  const database = sites.connect();
  database.exec('DELETE FROM chunks WHERE first = 0 AND game IN (SELECT game FROM chunks WHERE first > 0)');
  database.close();
  await open();
  await sites.stop();
  const { host, skirmish, quest } = await open();
  const { reason } = (await host.enter(quest)).all('refused')[0];
  expect(reason).toMatch(/cannot be brought up from version 1.*does not lead to its position/);
  expect([(await host.enter(skirmish)).now.failure, backups().length]).toEqual([null, 1]);
});

it('migrates a save file as it is imported', async () => {
  const browser = (await sites.start({ catalog })).browser();
  const { body: game } = await browser.call('POST', 'games/import', { file: read('descent-quest.json') });
  const { body: save } = await browser.call('GET', `games/${game.id}/export`);
  const first = JSON.parse(gunzipSync(Buffer.from(save.history[0], 'base64')));
  expect([save.version, first.keyframe.table.company.players[0].name]).toEqual([NEXT_VERSION, 'Warden']);
});
