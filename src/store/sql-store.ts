import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Kysely } from 'kysely';
import { must } from '../kernel/lists';
import { messageOf } from '../match/errors';
import { type Chunk, type Entry, lastSequence } from '../match/history';
import type { Commit } from '../match/ledger';
import type { Summary } from '../match/outlook';
import type { GameSummary } from '../match/protocol';
import { BadSave, checkVersion, parsePart, type Save, type Setup } from '../match/save';
import { chunkSchema, setupSchema } from '../match/save-schema';
import type { Tables } from './schema';
import { returnLoans, SqlLibrary } from './sql-library';
import { Conflict, type Library, type Loan, type Store } from './store';

const pack = (value: unknown): Promise<Uint8Array> => promisify(gzip)(JSON.stringify(value));

async function unpack(data: Uint8Array): Promise<unknown> {
  try {
    return JSON.parse((await promisify(gunzip)(data)).toString());
  } catch (error) {
    throw new BadSave(`The save is damaged: ${messageOf(error)}.`);
  }
}

const entryRow = (game: string, entry: Entry): Tables['entries'] => ({
  game,
  sequence: entry.sequence,
  data: JSON.stringify(entry),
});

const chunkRow = async (game: string, chunk: Chunk): Promise<Tables['chunks']> => ({
  game,
  first: chunk.first,
  data: await pack(chunk),
});

function listing({ id, summary, updated_at: updatedAt }: Tables['games']): GameSummary {
  try {
    return { id, ...(JSON.parse(summary) as Summary), updatedAt };
  } catch {
    // One damaged row must not hide the other games. This one's next move rewrites it.
    return {
      id,
      scenario: '',
      title: 'Saved game',
      headline: 'Its summary is damaged.',
      seats: [],
      outcome: null,
      updatedAt,
    };
  }
}

/** The store over any database that Kysely speaks to. */
export class SqlStore implements Store {
  readonly library: Library;

  constructor(private readonly db: Kysely<Tables>) {
    this.library = new SqlLibrary(db);
  }

  async create(
    id: string,
    { version, setup, history }: Save,
    summary: Summary,
    loans: readonly Loan[] = [],
  ): Promise<GameSummary> {
    const newest = must(history.at(-1), 'a history');
    const game = {
      id,
      sequence: lastSequence(newest),
      summary: JSON.stringify(summary),
      updated_at: new Date().toISOString(),
      removed_at: null,
    };
    const data = await pack(setup);
    const chunks = await Promise.all(
      [...history.slice(0, -1), { ...newest, entries: [] }].map((chunk) => chunkRow(id, chunk)),
    );
    await this.db.transaction().execute(async (db) => {
      await db.insertInto('games').values(game).execute();
      await db.insertInto('setups').values({ game: id, save_version: version, data }).execute();
      for (const chunk of chunks) await db.insertInto('chunks').values(chunk).execute();
      for (const entry of newest.entries) await db.insertInto('entries').values(entryRow(id, entry)).execute();
      for (const { setting, kept, text } of loans)
        await db.insertInto('loans').values({ game: id, setting, kept, lent: text, returned: text }).execute();
    });
    return listing(game);
  }

  async list(): Promise<GameSummary[]> {
    const games = this.db.selectFrom('games').selectAll().where('removed_at', 'is', null);
    return (await games.orderBy('updated_at', 'desc').orderBy('id').execute()).map(listing);
  }

  async open(id: string): Promise<{ setup: Setup; chunk: Chunk } | undefined> {
    const row = await this.db
      .selectFrom('games')
      .innerJoin('setups', 'setups.game', 'games.id')
      .select(['sequence', 'save_version', 'data'])
      .where('id', '=', id)
      .where('removed_at', 'is', null)
      .executeTakeFirst();
    if (!row) return undefined;
    checkVersion(row.save_version);
    const setup = parsePart(setupSchema, await unpack(row.data));
    const chunk = await this.chunkAt(id, row.sequence + 1);
    if (lastSequence(chunk) < row.sequence) throw new BadSave('The save is damaged: its latest moves are missing.');
    return { setup, chunk };
  }

  async append(
    id: string,
    { entry, rollover }: Commit,
    summary: Summary,
    returns?: Readonly<Record<string, string>>,
  ): Promise<void> {
    const chunks = rollover && (await Promise.all([chunkRow(id, rollover.full), chunkRow(id, rollover.next)]));
    await this.db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('games')
        .set({ sequence: entry.sequence, summary: JSON.stringify(summary), updated_at: new Date().toISOString() })
        .where('id', '=', id)
        .where('sequence', '=', entry.sequence - 1)
        .where('removed_at', 'is', null)
        .executeTakeFirst();
      if (numUpdatedRows === 0n) throw new Conflict('The game was changed or deleted from somewhere else.');
      if (returns) await returnLoans(db, id, returns);
      if (!chunks) {
        await db.insertInto('entries').values(entryRow(id, entry)).execute();
        return;
      }
      await db.deleteFrom('entries').where('game', '=', id).execute();
      await db.deleteFrom('chunks').where('game', '=', id).where('first', '=', chunks[0].first).execute();
      await db.insertInto('chunks').values(chunks).execute();
    });
  }

  async chunkAt(id: string, sequence: number): Promise<Chunk> {
    const [row, loose] = await this.db.transaction().execute(async (db) => {
      const chunks = db.selectFrom('chunks').select('data').where('game', '=', id).where('first', '<=', sequence);
      const entries = db.selectFrom('entries').select('data').where('game', '=', id);
      return [
        await chunks.orderBy('first', 'desc').limit(1).executeTakeFirst(),
        await entries.orderBy('sequence').execute(),
      ] as const;
    });
    if (!row) throw new BadSave('The save is damaged: part of its history is missing.');
    const chunk = parsePart(chunkSchema, await unpack(row.data));
    if (chunk.entries.length > 0) return chunk;
    return parsePart(chunkSchema, { ...chunk, entries: loose.map(({ data }): unknown => JSON.parse(data)) });
  }

  async remove(id: string): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('games')
      .set({ removed_at: new Date().toISOString() })
      .where('id', '=', id)
      .where('removed_at', 'is', null)
      .executeTakeFirst();
    return numUpdatedRows > 0n;
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}
