import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import Database from 'libsql';
import { messageOf } from '../match/errors';
import { adapted } from './libsql-adapter';
import { type Tables, upgradeSchema } from './schema';
import { SqlStore } from './sql-store';
import { type Store, StoreUnavailable } from './store';

export const DATABASE_FILE = 'torchfall.db';

const FOLDER_FAULTS: Readonly<Record<string, string>> = {
  EACCES: 'There is no permission to write there.',
  EPERM: 'There is no permission to write there.',
  EROFS: 'It is on a read-only disk.',
  ENOSPC: 'The disk is full.',
  EEXIST: 'It is a file, not a folder.',
  ENOTDIR: 'Part of that path is a file, not a folder.',
  SQLITE_NOTADB: `The ${DATABASE_FILE} there is not a database.`,
};

export function connect(file: string): Database.Database {
  const database = new Database(file);
  // libsql starts with no patience for a lock that another process holds.
  database.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  database.exec('PRAGMA foreign_keys = ON');
  return database;
}

export async function storeOn(database: Database.Database): Promise<Store> {
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: adapted(database) }) });
  try {
    await upgradeSchema(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return new SqlStore(db);
}

/** Opens the games in a folder, which it makes if need be. Throws `StoreUnavailable`. */
export async function openSqliteStore(folder: string): Promise<Store> {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return await storeOn(connect(join(folder, DATABASE_FILE)));
  } catch (cause) {
    const reason = FOLDER_FAULTS[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause).replace(/\.?$/, '.');
    throw new StoreUnavailable(`Cannot keep games in ${folder}. ${reason}`, { cause });
  }
}
