import type { Kysely } from 'kysely';
import { must } from '../kernel/lists';
import { messageOf } from '../match/errors';
import { type Chunk, lastSequence, snapshotAt } from '../match/history';
import { BadSave, readSave, SAVE_FORMAT, SAVE_VERSION, type Save } from '../match/save';
import type { Tables } from './schema';
import { atOneMoment, chunkRow, entryRow, looseEntries, pack, unpack } from './sql-history';

/** A stored game, brought up to date in memory by the migrations that a save file goes through. Throws `BadSave`. */
export async function migrated(db: Kysely<Tables>, game: string): Promise<Save> {
  const { setup, chunks, loose } = await atOneMoment(db, async (frozen) => ({
    setup: await frozen.selectFrom('setups').selectAll().where('game', '=', game).executeTakeFirstOrThrow(),
    chunks: await frozen.selectFrom('chunks').select('data').where('game', '=', game).orderBy('first').execute(),
    loose: await looseEntries(frozen, game, -1),
  }));
  try {
    const older = (await Promise.all(chunks.map(({ data }) => unpack(data)))) as Chunk[];
    const newest = { ...must(older.pop(), 'a history'), entries: loose };
    return readSave({
      format: SAVE_FORMAT,
      version: setup.save_version,
      setup: await unpack(setup.data),
      ...snapshotAt(newest, lastSequence(newest)),
      history: [...older, newest],
    });
  } catch (error) {
    throw new BadSave(`It cannot be brought up from version ${setup.save_version}. ${messageOf(error)}`);
  }
}

/** It writes nothing if another server has migrated the game, or moved in it, meanwhile. */
async function replace(db: Kysely<Tables>, game: string, { version, setup, history }: Save): Promise<void> {
  const newest = must(history.at(-1), 'a history');
  const data = await pack(setup);
  const chunks = await Promise.all(
    history.map((chunk) => chunkRow(game, chunk === newest ? { ...chunk, entries: [] } : chunk)),
  );
  await db.transaction().execute(async (writing) => {
    const sequence = lastSequence(newest);
    // Setting it to itself holds other writers off.
    const held = writing.updateTable('games').set({ sequence }).where('id', '=', game).where('sequence', '=', sequence);
    if ((await held.executeTakeFirst()).numUpdatedRows === 0n) return;
    const outdated = writing.updateTable('setups').where('game', '=', game).where('save_version', '<', version);
    if ((await outdated.set({ save_version: version, data }).executeTakeFirst()).numUpdatedRows === 0n) return;
    await writing.deleteFrom('chunks').where('game', '=', game).execute();
    await writing.deleteFrom('entries').where('game', '=', game).execute();
    for (const chunk of chunks) await writing.insertInto('chunks').values(chunk).execute();
    for (const entry of newest.entries) await writing.insertInto('entries').values(entryRow(game, entry)).execute();
  });
}

/** Brings every game of an older save version up to date. A damaged one is left as it is, and says why when it is opened. */
export async function migrateGames(db: Kysely<Tables>, beforeWriting: () => Promise<unknown>): Promise<void> {
  const outdated = await db.selectFrom('setups').select('game').where('save_version', '<', SAVE_VERSION).execute();
  for (const { game } of outdated) {
    const save = await migrated(db, game).catch((error: unknown) => {
      if (!(error instanceof BadSave)) throw error;
    });
    if (!save) continue;
    await beforeWriting();
    await replace(db, game, save);
  }
}
