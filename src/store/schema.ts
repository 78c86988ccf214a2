import { type CreateTableBuilder, type Kysely, sql } from 'kysely';
import { type Pass, StoreUnavailable } from './store';

export interface Tables {
  schema_version: { version: number };
  /** Rewritten with every entry, so it holds nothing large. */
  games: {
    id: string;
    sequence: number;
    summary: string;
    /** Never leaves the server. */
    secret: string;
    maker: string | null;
    made_at: string;
    updated_at: string;
    removed_at: string | null;
  };
  setups: { game: string; save_version: number; data: Uint8Array };
  /** Compressed. A game's newest chunk has only its keyframe here, until it is full. */
  chunks: { game: string; first: number; data: Uint8Array };
  /** The entries of each game's newest chunk. */
  entries: { game: string; sequence: number; data: string };
  keys: { key: string; game: string; role: Pass['as']; player: string | null };
  holdings: { browser: string; game: string; key: string };
  chat: { game: string; id: string; at: string; data: string };
  kept: {
    id: string;
    owner: string;
    kind: string;
    text: string;
    revision: number;
    forked: number;
    updated_at: string;
    removed_at: string | null;
  };
  /** `lent` is the text that the game began with, and `returned` the text that it last left in the library. */
  loans: { game: string; setting: string; kept: string; lent: string; returned: string };
}

/** Each comes after those that it refers to. */
export const TABLE_ORDER = [
  'games',
  'setups',
  'chunks',
  'entries',
  'keys',
  'holdings',
  'chat',
  'kept',
  'loans',
] as const;

export interface Database {
  db: Kysely<Tables>;
  dialect: 'sqlite' | 'postgres';
}

export type Upgrade = (database: Database) => Promise<void>;

const firstSchema: Upgrade = async ({ db: { schema }, dialect }) => {
  const bytes = dialect === 'postgres' ? 'bytea' : 'blob';
  type Columns = Record<string, 'text' | 'integer' | typeof bytes | 'text or null'>;
  const table = (name: string, key: string[], columns: Columns): CreateTableBuilder<string, string> =>
    Object.entries(columns)
      .reduce<CreateTableBuilder<string, string>>(
        (built, [column, type]) =>
          type === 'text or null'
            ? built.addColumn(column, 'text')
            : built.addColumn(column, type, (made) => made.notNull()),
        schema.createTable(name),
      )
      .addPrimaryKeyConstraint(`${name}_key`, key);
  const ofGame = (name: string, key: string[], columns: Columns): Promise<void> =>
    table(name, key, { game: 'text', ...columns })
      .addForeignKeyConstraint(`${name}_game`, ['game'], 'games', ['id'])
      .execute();
  const times = { updated_at: 'text', removed_at: 'text or null' } as const;

  await table('games', ['id'], {
    id: 'text',
    sequence: 'integer',
    summary: 'text',
    secret: 'text',
    maker: 'text or null',
    made_at: 'text',
    ...times,
  }).execute();
  await ofGame('setups', ['game'], { save_version: 'integer', data: bytes });
  await ofGame('chunks', ['game', 'first'], { first: 'integer', data: bytes });
  await ofGame('entries', ['game', 'sequence'], { sequence: 'integer', data: 'text' });
  await ofGame('keys', ['key'], { key: 'text', role: 'text', player: 'text or null' });
  await ofGame('holdings', ['browser', 'game'], { browser: 'text', key: 'text' });
  await ofGame('chat', ['game', 'id'], { id: 'text', at: 'text', data: 'text' });
  await table('kept', ['id'], {
    id: 'text',
    owner: 'text',
    kind: 'text',
    text: 'text',
    revision: 'integer',
    forked: 'integer',
    ...times,
  }).execute();
  await ofGame('loans', ['game', 'setting'], { setting: 'text', kept: 'text', lent: 'text', returned: 'text' });
  await schema.createIndex('games_by_maker').on('games').columns(['maker', 'made_at']).execute();
  await schema.createIndex('keys_by_game').on('keys').column('game').execute();
  await schema.createIndex('kept_by_owner').on('kept').columns(['owner', 'kind']).execute();
};

/** Each takes the schema up one version. Add to the end; never change or delete one. */
export const UPGRADES: readonly Upgrade[] = [firstSchema];

/** Any number will do, as long as every server uses the same. */
const UPGRADE_LOCK = 4770;

export async function tablesIn({ db, dialect }: Database): Promise<string[]> {
  const query =
    dialect === 'postgres'
      ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
      : sql<{ name: string }>`select name from sqlite_master where type = 'table'`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

/** 0 for an empty database. It only reads, so that a newer version's data is refused untouched. */
export async function schemaVersion(database: Database, upgrades = UPGRADES): Promise<number> {
  if (!(await tablesIn(database)).includes('schema_version')) return 0;
  const { version = 0 } = (await database.db.selectFrom('schema_version').select('version').executeTakeFirst()) ?? {};
  if (version > upgrades.length)
    throw new StoreUnavailable('The games there were saved by a newer Torchfall. Update Torchfall to open them.');
  return version;
}

/** Brings the schema up to date, within a transaction. It always writes, so a read-only database fails here. */
export async function upgradeSchema(database: Database, upgrades = UPGRADES): Promise<void> {
  const { db, dialect } = database;
  if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(${UPGRADE_LOCK})`.execute(db);
  const version = await schemaVersion(database, upgrades);
  await db.schema.createTable('schema_version').ifNotExists().addColumn('version', 'integer').execute();
  for (const upgrade of upgrades.slice(version)) await upgrade(database);
  await db.deleteFrom('schema_version').execute();
  await db.insertInto('schema_version').values({ version: upgrades.length }).execute();
}
