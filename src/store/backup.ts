import { type Kysely, sql } from 'kysely';
import { type Database, schemaVersion, TABLE_ORDER, type Tables, tablesIn, UPGRADES, upgradeSchema } from './schema';
import { StoreUnavailable } from './store';

const ROWS_AT_A_TIME = 200;

type Row = Record<string, unknown>;

async function copyTable(from: Kysely<Tables>, to: Kysely<Tables>, name: keyof Tables): Promise<void> {
  // A game at a time, so that memory does not grow with the database.
  const column = name === 'games' || name === 'kept' ? 'id' : 'game';
  const owners = await sql<{ id: string }>`select distinct ${sql.ref(column)} as id from ${sql.table(name)}`.execute(
    from,
  );
  for (const { id } of owners.rows) {
    const { rows } = await sql<Row>`select * from ${sql.table(name)} where ${sql.ref(column)} = ${id}`.execute(from);
    for (let first = 0; first < rows.length; first += ROWS_AT_A_TIME)
      await to
        .insertInto(name)
        .values(rows.slice(first, first + ROWS_AT_A_TIME))
        .execute();
  }
}

/**
 * Copies a database, as it is at one moment and at its own version, into an empty one of either kind. Play goes on
 * meanwhile. Returns the number of games.
 */
export async function copyDatabase(source: Database, target: Database, upgrades = UPGRADES): Promise<number> {
  if ((await tablesIn(target)).length > 0)
    throw new StoreUnavailable('The backup would overwrite what is there. Name a new folder, or an empty database.');
  const moment = source.db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  return moment.execute(async (from) => {
    const frozen = { ...source, db: from };
    const version = await schemaVersion(frozen, upgrades);
    if (version === 0) throw new StoreUnavailable('There are no games there to back up.');
    const present = await tablesIn(frozen);
    // All or nothing, so that half a backup is never taken for a whole one.
    await target.db.transaction().execute(async (to) => {
      await upgradeSchema({ ...target, db: to }, upgrades.slice(0, version));
      for (const name of TABLE_ORDER) if (present.includes(name)) await copyTable(from, to, name);
    });
    return (await from.selectFrom('games').select('id').execute()).length;
  });
}
