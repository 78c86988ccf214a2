import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../match/errors';
import { copyDatabase } from './backup';
import { newId } from './keys';
import { migrateGames } from './migrate';
import { PostgresNews, postgresAt } from './postgres';
import { type Database, schemaVersion, UPGRADES, upgradeSchema } from './schema';
import { SqlStore } from './sql-store';
import { DATABASE_FILE, sqliteIn } from './sqlite';
import { type Store, StoreUnavailable } from './store';

/** Games are kept in PostgreSQL if there is a `url`, and otherwise in the folder. Backups before an upgrade go in the folder. */
export interface Whereabouts {
  folder: string;
  url?: string;
}

const FAULTS: Readonly<Record<string, string>> = {
  EACCES: 'There is no permission to write there.',
  EPERM: 'There is no permission to write there.',
  EROFS: 'It is on a read-only disk.',
  ENOSPC: 'The disk is full.',
  EEXIST: 'It is a file, not a folder.',
  ENOTDIR: 'Part of that path is a file, not a folder.',
  SQLITE_NOTADB: `The ${DATABASE_FILE} there is not a database.`,
  ECONNREFUSED: 'No database answers there. Is PostgreSQL running?',
};

/** Without a password, which may be before the host or among the parameters. */
export function describePlace({ folder, url }: Whereabouts): string {
  return url === undefined ? folder : url.replace(/\/\/.*@/, '//').replace(/\?.*/, '');
}

function unavailable(what: string, cause: unknown): StoreUnavailable {
  const reason = FAULTS[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause).replace(/\.?$/, '.');
  return new StoreUnavailable(`${what}. ${reason}`, { cause });
}

const databaseAt = ({ folder, url }: Whereabouts): Database => (url === undefined ? sqliteIn(folder) : postgresAt(url));

/** Whether there is anything to open, so that a mistyped folder is not made just to be read. */
export const holdsGames = ({ folder, url }: Whereabouts): boolean =>
  url !== undefined || existsSync(join(folder, DATABASE_FILE));

async function copyTo(source: Database, where: Whereabouts, upgrades = UPGRADES): Promise<number> {
  const target = databaseAt(where);
  try {
    return await copyDatabase(source, target, upgrades);
  } finally {
    await target.db.destroy();
  }
}

export function newBackupFolder(folder: string, label: string): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  return join(folder, 'backups', `${time}-${label}-${newId().slice(0, 4)}`);
}

/** Throws `StoreUnavailable`. Older data is backed up, then upgraded; without a backup, it is left as it is. */
export async function openStore(where: Whereabouts, upgrades = UPGRADES): Promise<Store> {
  let database: Database | undefined;
  try {
    database = databaseAt(where);
    const { dialect } = database;
    const version = await schemaVersion(database, upgrades);
    const source = database;
    let backup: Promise<number> | undefined;
    const backUpOnce = (): Promise<number> =>
      (backup ??= copyTo(source, { folder: newBackupFolder(where.folder, `version-${version}`) }, upgrades));
    if (version > 0 && version < upgrades.length) await backUpOnce();
    await database.db.transaction().execute((db) => upgradeSchema({ db, dialect }, upgrades));
    await migrateGames(database.db, backUpOnce);
    return new SqlStore(database, where.url === undefined ? undefined : new PostgresNews(where.url));
  } catch (cause) {
    await database?.db.destroy();
    throw unavailable(`Cannot keep games in ${describePlace(where)}`, cause);
  }
}

/** Returns the number of games copied. It upgrades nothing. Throws `StoreUnavailable`. */
export async function backUp(from: Whereabouts, to: Whereabouts): Promise<number> {
  let source: Database | undefined;
  try {
    source = databaseAt(from);
    return await copyTo(source, to);
  } catch (cause) {
    throw unavailable(`Cannot copy ${describePlace(from)} to ${describePlace(to)}`, cause);
  } finally {
    await source?.db.destroy();
  }
}
