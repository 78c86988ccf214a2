import type { Kysely } from 'kysely';
import { Overtaken } from '../match/errors';
import { type Chunk, type Entry, lastSequence } from '../match/history';
import type { Commit } from '../match/ledger';
import type { Summary } from '../match/outlook';
import { BadSave, checkVersion, type PackedSave, parsePart, SAVE_VERSION } from '../match/save';
import { setupSchema } from '../match/save-schema';
import type { Enclosures, Loan } from '../match/services';
import { admit, isId, issue, newId, newKey, passOf, revoke, SqlKeys } from './keys';
import { migrated } from './migrate';
import type { Database, Tables } from './schema';
import { SqlChat } from './sql-chat';
import { atOneMoment, chunkRow, entryRow, fetchChunk, looseEntries, NEWEST, pack, unpack } from './sql-history';
import { returnLoans, SqlLibrary } from './sql-library';
import type { Chat, Founding, Keys, Library, News, Opened, Pass, Store, StoredGame } from './store';
import { type Writer, writingSingly, writingTogether } from './writer';

/** SQLite serves one server, so there is nobody to tell. */
const NO_NEWS = { publish: () => undefined, subscribe: () => Promise.resolve(), close: () => Promise.resolve() };

function summaryIn(text: string): Summary | undefined {
  try {
    const summary = JSON.parse(text) as Summary;
    return [summary.players, summary.seats, summary.asking].every(Array.isArray) ? summary : undefined;
  } catch {
    // One damaged row must not hide the other games. This one's next move rewrites it.
    return undefined;
  }
}

function storedGame({ id, summary, removed_at, updated_at }: Tables['games']): StoredGame {
  return { id, summary: summaryIn(summary), deleted: removed_at !== null, updatedAt: updated_at };
}

async function endLoan(db: Kysely<Tables>, game: string, setting: string): Promise<void> {
  await db.deleteFrom('loans').where('game', '=', game).where('setting', '=', setting).execute();
}

async function lend(db: Kysely<Tables>, game: string, { setting, kept, text }: Loan): Promise<void> {
  await endLoan(db, game, setting);
  await db.insertInto('loans').values({ game, setting, kept, lent: text, returned: text }).execute();
}

/** The store over any database that Kysely speaks to. */
export class SqlStore implements Store {
  readonly library: Library;
  readonly keys: Keys;
  readonly chat: Chat;
  private readonly db: Kysely<Tables>;
  private readonly write: Writer;

  constructor(
    { db, dialect }: Database,
    readonly news: News & { close(): Promise<void> } = NO_NEWS,
  ) {
    this.db = db;
    this.write = dialect === 'sqlite' ? writingTogether(db) : writingSingly(db);
    this.library = new SqlLibrary(db);
    this.keys = new SqlKeys(db);
    this.chat = new SqlChat(db);
  }

  async create({ save, summary, loans = [], browser, maker }: Founding): Promise<{ game: StoredGame; host: Pass }> {
    const { version, setup, older, newest } = save;
    const [id, key, now] = [newId(), newKey(), new Date().toISOString()];
    const game = {
      id,
      sequence: lastSequence(newest),
      summary: JSON.stringify(summary),
      secret: newKey(),
      maker: maker ?? null,
      made_at: now,
      updated_at: now,
      removed_at: null,
    };
    const data = await pack(setup);
    const chunks = [...older.map((chunk) => ({ game: id, ...chunk })), await chunkRow(id, { ...newest, entries: [] })];
    await this.db.transaction().execute(async (db) => {
      await db.insertInto('games').values(game).execute();
      await db.insertInto('setups').values({ game: id, save_version: version, data }).execute();
      for (const chunk of chunks) await db.insertInto('chunks').values(chunk).execute();
      for (const entry of newest.entries) await db.insertInto('entries').values(entryRow(id, entry)).execute();
      for (const loan of loans) await lend(db, id, loan);
      await admit(db, id, { player: summary.host, key, browser });
      await issue(db, id, 'guest');
      await issue(db, id, 'spectator');
    });
    return { game: storedGame(game), host: { key, as: 'player', player: summary.host } };
  }

  async list(): Promise<StoredGame[]> {
    const games = this.db.selectFrom('games').selectAll();
    return (await games.orderBy('updated_at', 'desc').orderBy('id').execute()).map(storedGame);
  }

  async listFor(browser: string): Promise<{ game: StoredGame; pass: Pass }[]> {
    const rows = await this.db
      .selectFrom('holdings')
      .innerJoin('keys', 'keys.key', 'holdings.key')
      .innerJoin('games', 'games.id', 'holdings.game')
      .selectAll('games')
      .select(['keys.key', 'role', 'player'])
      .where('browser', '=', browser)
      .orderBy('updated_at', 'desc')
      .orderBy('id')
      .execute();
    return rows.map((row) => ({ game: storedGame(row), pass: passOf(row) }));
  }

  async find(id: string): Promise<StoredGame | undefined> {
    if (!isId(id)) return undefined;
    return (await this.db.selectFrom('games').selectAll().where('id', '=', id).execute()).map(storedGame)[0];
  }

  async countMadeBy(maker: string, since: Date): Promise<number> {
    const games = this.db.selectFrom('games').where('maker', '=', maker).where('made_at', '>', since.toISOString());
    return Number((await games.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow()).count);
  }

  async open(id: string): Promise<Opened | undefined> {
    const found = await atOneMoment(this.db, async (db) => {
      const row = await db
        .selectFrom('games')
        .leftJoin('setups', 'setups.game', 'games.id')
        .select(['sequence', 'secret', 'updated_at', 'save_version', 'data'])
        .where('id', '=', id)
        .where('removed_at', 'is', null)
        .executeTakeFirst();
      return row && { ...row, decodeChunk: await fetchChunk(db, id, NEWEST) };
    });
    if (!found) return undefined;
    if (!found.data) throw new BadSave('The save is damaged: its setup is missing.');
    checkVersion(found.save_version);
    if (found.save_version < SAVE_VERSION) {
      await migrated(this.db, id);
      throw new BadSave('An older Torchfall has stored it since this server began. Start this server again.');
    }
    const setup = parsePart(setupSchema, await unpack(found.data));
    const chunk = await found.decodeChunk();
    if (lastSequence(chunk) < found.sequence) throw new BadSave('The save is damaged: its latest moves are missing.');
    return { setup, chunk, updatedAt: found.updated_at, secret: found.secret };
  }

  async append(id: string, { entry, rollover }: Commit, summary: Summary, enclosures: Enclosures = {}): Promise<void> {
    const { returns, lent, unlent = [], admitted, dismissed } = enclosures;
    const chunks = rollover && (await Promise.all([chunkRow(id, rollover.full), chunkRow(id, rollover.next)]));
    const setup = enclosures.setup && (await pack(enclosures.setup));
    const wasNext = await this.write(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('games')
        .set({ sequence: entry.sequence, summary: JSON.stringify(summary), updated_at: new Date().toISOString() })
        .where('id', '=', id)
        .where('sequence', '=', entry.sequence - 1)
        .where('removed_at', 'is', null)
        .executeTakeFirst();
      if (numUpdatedRows === 0n) return false;
      if (setup) await db.updateTable('setups').set({ data: setup }).where('game', '=', id).execute();
      if (lent) await lend(db, id, lent);
      for (const setting of unlent) await endLoan(db, id, setting);
      if (returns) await returnLoans(db, id, returns);
      if (admitted) await admit(db, id, admitted);
      if (dismissed !== undefined) await revoke(db, id, dismissed);
      if (!chunks) {
        await db.insertInto('entries').values(entryRow(id, entry)).execute();
        return true;
      }
      await db.deleteFrom('entries').where('game', '=', id).execute();
      await db.deleteFrom('chunks').where('game', '=', id).where('first', '=', chunks[0].first).execute();
      await db.insertInto('chunks').values(chunks).execute();
      return true;
    });
    if (!wasNext) throw new Overtaken('The game was changed or deleted from somewhere else.');
  }

  async chunkAt(id: string, sequence: number): Promise<Chunk> {
    return (await atOneMoment(this.db, (db) => fetchChunk(db, id, sequence)))();
  }

  async entriesAfter(id: string, sequence: number): Promise<Entry[]> {
    const last = (await this.sequences([id])).get(id) ?? sequence;
    const entries: Entry[] = [];
    for (let next = sequence + 1; next <= last; next = sequence + 1 + entries.length) {
      const loose = await looseEntries(this.db, id, next - 1);
      const more = loose[0]?.sequence === next ? loose : (await this.chunkAt(id, next)).entries;
      const fresh = more.filter((entry) => entry.sequence >= next);
      if (fresh.length === 0) throw new BadSave('The save is damaged: its latest moves are missing.');
      entries.push(...fresh);
    }
    return entries;
  }

  async sequences(ids: readonly string[]): Promise<Map<string, number>> {
    if (ids.length === 0) return new Map();
    const games = this.db.selectFrom('games').select(['id', 'sequence']).where('removed_at', 'is', null);
    return new Map((await games.where('id', 'in', ids).execute()).map(({ id, sequence }) => [id, sequence]));
  }

  async read(id: string, sequence: number): Promise<PackedSave> {
    const setups = this.db.selectFrom('setups').select(['save_version', 'data']).where('game', '=', id);
    const { save_version: version, data } = await setups.executeTakeFirstOrThrow();
    // After a chunk's last entry comes the next, still empty. A game that goes on from here needs the room.
    const chunk = await this.chunkAt(id, sequence + 1);
    const chunks = this.db.selectFrom('chunks').select(['first', 'data']).where('game', '=', id);
    return {
      version,
      setup: parsePart(setupSchema, await unpack(data)),
      older: await chunks.where('first', '<', chunk.first).orderBy('first').execute(),
      newest: { ...chunk, entries: chunk.entries.slice(0, sequence + 1 - chunk.first) },
    };
  }

  async setDeleted(id: string, deleted: boolean): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('games')
      .set({ removed_at: deleted ? new Date().toISOString() : null })
      .where('id', '=', id)
      .where('removed_at', deleted ? 'is' : 'is not', null)
      .executeTakeFirst();
    return numUpdatedRows > 0n;
  }

  async close(): Promise<void> {
    await this.news.close();
    await this.db.destroy();
  }
}
