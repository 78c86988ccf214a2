import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Kysely } from 'kysely';
import { messageOf } from '../match/errors';
import type { Chunk, Entry } from '../match/history';
import { BadSave, parsePart } from '../match/save';
import { chunkSchema } from '../match/save-schema';
import type { Tables } from './schema';

/** Later than any entry, and within a database's integers. */
export const NEWEST = 2 ** 31 - 1;

export const pack = (value: unknown): Promise<Uint8Array> => promisify(gzip)(JSON.stringify(value));

const damaged = (error: unknown): BadSave => new BadSave(`The save is damaged: ${messageOf(error)}.`);

export async function unpack(data: Uint8Array): Promise<unknown> {
  try {
    return JSON.parse((await promisify(gunzip)(data)).toString());
  } catch (error) {
    throw damaged(error);
  }
}

export const entryRow = (game: string, entry: Entry): Tables['entries'] => ({
  game,
  sequence: entry.sequence,
  data: JSON.stringify(entry),
});

export const chunkRow = async (game: string, chunk: Chunk): Promise<Tables['chunks']> => ({
  game,
  first: chunk.first,
  data: await pack(chunk),
});

/** Reads from one moment, whatever other servers write meanwhile. */
export function atOneMoment<T>(db: Kysely<Tables>, read: (db: Kysely<Tables>) => Promise<T>): Promise<T> {
  return db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(read);
}

export async function looseEntries(db: Kysely<Tables>, game: string, after: number): Promise<Entry[]> {
  const entries = db.selectFrom('entries').select('data').where('game', '=', game).where('sequence', '>', after);
  return (await entries.orderBy('sequence').execute()).map(({ data }) => {
    try {
      return JSON.parse(data) as Entry;
    } catch (error) {
      throw damaged(error);
    }
  });
}

/** The rows of the chunk that holds an entry. Decoding them is left until the transaction is over. */
export async function fetchChunk(db: Kysely<Tables>, game: string, sequence: number): Promise<() => Promise<Chunk>> {
  const chunks = db.selectFrom('chunks').select('data').where('game', '=', game).where('first', '<=', sequence);
  const row = await chunks.orderBy('first', 'desc').limit(1).executeTakeFirst();
  if (!row) throw new BadSave('The save is damaged: part of its history is missing.');
  const loose = await looseEntries(db, game, -1);
  return async () => {
    const chunk = parsePart(chunkSchema, await unpack(row.data));
    return chunk.entries.length > 0 ? chunk : parsePart(chunkSchema, { ...chunk, entries: loose });
  };
}
