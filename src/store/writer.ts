import { setImmediate } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Tables } from './schema';

/** Says whether it wrote. One that says no must have written nothing. */
type Write = (db: Kysely<Tables>) => Promise<boolean>;

/** Runs a write in a transaction, and resolves once that is committed. */
export type Writer = (write: Write) => Promise<boolean>;

interface Waiting {
  write: Write;
  resolve: (wrote: boolean) => void;
  reject: (error: unknown) => void;
}

export const writingSingly =
  (db: Kysely<Tables>): Writer =>
  (write) =>
    db.transaction().execute(write);

/** SQLite stops the whole thread while it waits for the disk, so writes that arrive together share one wait. */
export function writingTogether(db: Kysely<Tables>): Writer {
  const singly = writingSingly(db);
  let waiting: Waiting[] = [];

  async function flush(): Promise<void> {
    await setImmediate();
    const batch = waiting;
    waiting = [];
    const results: boolean[] = [];
    try {
      await db.transaction().execute(async (transaction) => {
        for (const { write } of batch) results.push(await write(transaction));
      });
    } catch {
      // Nothing was stored, and one game's fault must not be another's.
      for (const each of batch) await singly(each.write).then(each.resolve, each.reject);
      return;
    }
    for (const [index, each] of batch.entries()) each.resolve(results[index] ?? false);
  }

  return (write) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ write, resolve, reject }) === 1) void flush();
    });
}
