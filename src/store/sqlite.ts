import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql';
import { adapted } from './libsql-adapter';
import type { Database, Tables } from './schema';

export const DATABASE_FILE = 'torchfall.db';

export function connect(file: string): Libsql.Database {
  const database = new Libsql(file);
  // libsql starts with no patience for a lock that another process holds.
  database.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  database.exec('PRAGMA foreign_keys = ON');
  return database;
}

/** A transaction that may write takes its lock at once: one that read first would fail, not wait, on a busy database. */
class PatientDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }
}

export function sqliteOn(connection: Libsql.Database): Database {
  const config = { database: adapted(connection) };
  const dialect = Object.assign(new SqliteDialect(config), { createDriver: (): Driver => new PatientDriver(config) });
  return { db: new Kysely<Tables>({ dialect }), dialect: 'sqlite' };
}

/** It makes the folder if need be. */
export function sqliteIn(folder: string): Database {
  // The keys to every game are in it.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  return sqliteOn(connect(join(folder, DATABASE_FILE)));
}
