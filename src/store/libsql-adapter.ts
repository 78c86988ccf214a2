import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Database from 'libsql';

/** libsql aborts the process when it is given a boolean or an object, and cuts a string short at NUL. */
function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'string') {
    if (value.includes('\0')) throw new TypeError('Text for SQLite cannot hold NUL: store it as JSON');
    return value;
  }
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  if (value === null || Number.isFinite(value)) return value;
  throw new TypeError(`This ${typeof value} cannot be stored in SQLite`);
}

/** It returns blobs as bare ArrayBuffers. */
function readable(row: unknown): unknown {
  const columns = Object.entries(row as Record<string, unknown>);
  return Object.fromEntries(
    columns.map(([name, value]) => [name, value instanceof ArrayBuffer ? Buffer.from(value) : value]),
  );
}

const STATEMENTS_KEPT = 200;

/** libsql, as Kysely's SQLite dialect wants it. Every parameter passes through here. */
export function adapted(database: Database.Database): SqliteDatabase {
  const prepare = (sql: string): SqliteStatement => {
    const statement = database.prepare(sql);
    const all = (values: readonly unknown[]): unknown[] => statement.all(values.map(bindable)).map(readable);
    return {
      reader: statement.columns().length > 0,
      all,
      iterate: (values) => all(values).values(),
      // A full disk ends the transaction by itself, and a failing rollback would hide that cause.
      run: (values) =>
        sql === 'rollback' && !database.inTransaction
          ? { changes: 0, lastInsertRowid: 0 }
          : statement.run(values.map(bindable)),
    };
  };
  const prepared = new Map<string, SqliteStatement>();
  const prepareOnce = (sql: string): SqliteStatement => {
    const statement = prepared.get(sql) ?? prepare(sql);
    if (prepared.size >= STATEMENTS_KEPT) prepared.clear();
    prepared.set(sql, statement);
    return statement;
  };
  return { prepare: prepareOnce, close: () => void database.close() };
}
