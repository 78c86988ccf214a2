import type { Kysely } from 'kysely';
import { StoreUnavailable } from './store';

export interface Tables {
  schema_version: { version: number };
  /** Rewritten with every entry, so it holds nothing large. */
  games: { id: string; sequence: number; summary: string; updated_at: string; removed_at: string | null };
  setups: { game: string; save_version: number; data: Uint8Array };
  /** Compressed. A game's newest chunk has only its keyframe here, until it is full. */
  chunks: { game: string; first: number; data: Uint8Array };
  /** The entries of each game's newest chunk. */
  entries: { game: string; sequence: number; data: string };
  kept: {
    id: string;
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

/** Each takes the schema up one version. Add to the end; never change or delete one. */
const UPGRADES: readonly ((db: Kysely<Tables>) => Promise<void>)[] = [
  async ({ schema }) => {
    await schema
      .createTable('games')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('sequence', 'integer', (column) => column.notNull())
      .addColumn('summary', 'text', (column) => column.notNull())
      .addColumn('updated_at', 'text', (column) => column.notNull())
      .addColumn('removed_at', 'text')
      .execute();
    await schema
      .createTable('setups')
      .addColumn('game', 'text', (column) => column.primaryKey().references('games.id'))
      .addColumn('save_version', 'integer', (column) => column.notNull())
      .addColumn('data', 'blob', (column) => column.notNull())
      .execute();
    await schema
      .createTable('chunks')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id'))
      .addColumn('first', 'integer', (column) => column.notNull())
      .addColumn('data', 'blob', (column) => column.notNull())
      .addPrimaryKeyConstraint('chunks_key', ['game', 'first'])
      .execute();
    await schema
      .createTable('entries')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id'))
      .addColumn('sequence', 'integer', (column) => column.notNull())
      .addColumn('data', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('entries_key', ['game', 'sequence'])
      .execute();
  },
  async ({ schema }) => {
    await schema
      .createTable('kept')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('kind', 'text', (column) => column.notNull())
      .addColumn('text', 'text', (column) => column.notNull())
      .addColumn('revision', 'integer', (column) => column.notNull())
      .addColumn('forked', 'integer', (column) => column.notNull())
      .addColumn('updated_at', 'text', (column) => column.notNull())
      .addColumn('removed_at', 'text')
      .execute();
    await schema
      .createTable('loans')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id'))
      .addColumn('setting', 'text', (column) => column.notNull())
      .addColumn('kept', 'text', (column) => column.notNull().references('kept.id'))
      .addColumn('lent', 'text', (column) => column.notNull())
      .addColumn('returned', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('loans_key', ['game', 'setting'])
      .execute();
  },
];

/** Brings the schema up to date, all or nothing. It always writes, so a read-only database fails here. */
export function upgradeSchema(database: Kysely<Tables>): Promise<void> {
  return database.transaction().execute(async (db) => {
    await db.schema.createTable('schema_version').ifNotExists().addColumn('version', 'integer').execute();
    const { version } = (await db.selectFrom('schema_version').select('version').executeTakeFirst()) ?? { version: 0 };
    if (version > UPGRADES.length)
      throw new StoreUnavailable('The games there were saved by a newer Torchfall. Update Torchfall to open them.');
    for (const upgrade of UPGRADES.slice(version)) await upgrade(db);
    await db.deleteFrom('schema_version').execute();
    await db.insertInto('schema_version').values({ version: UPGRADES.length }).execute();
  });
}
