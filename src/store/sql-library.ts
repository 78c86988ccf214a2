import type { Kysely } from 'kysely';
import type { Kept } from '../match/protocol';
import { newId } from './keys';
import type { Tables } from './schema';
import type { Library, Shelving } from './store';

type Row = Tables['kept'];

function keptOf({ id, text, revision, forked, updated_at: updatedAt }: Row): Kept {
  return { id, text, revision, forked: forked === 1, updatedAt };
}

async function insert(db: Kysely<Tables>, { owner, kind }: Shelving, text: string, forked: boolean): Promise<Row> {
  const row = {
    id: newId(),
    owner,
    kind,
    text,
    revision: 1,
    forked: Number(forked),
    updated_at: new Date().toISOString(),
    removed_at: null,
  };
  await db.insertInto('kept').values(row).execute();
  return row;
}

async function rewrite(db: Kysely<Tables>, row: Row, change: Partial<Row>): Promise<Row | undefined> {
  const next = { ...row, ...change, revision: row.revision + 1, updated_at: new Date().toISOString() };
  const same = db.updateTable('kept').set(next).where('id', '=', row.id).where('revision', '=', row.revision);
  return (await same.executeTakeFirst()).numUpdatedRows > 0n ? next : undefined;
}

/**
 * Brings a game's loans into line with it. A document is overwritten only while it is as this game left it. Otherwise
 * the game's result is kept beside it, and an undo leaves it alone.
 */
export async function returnLoans(
  db: Kysely<Tables>,
  game: string,
  returns: Readonly<Record<string, string>>,
): Promise<void> {
  for (const { setting, kept, lent, returned } of await db
    .selectFrom('loans')
    .selectAll()
    .where('game', '=', game)
    .execute()) {
    const text = returns[setting] ?? lent;
    if (text === returned) continue;
    const row = await db.selectFrom('kept').selectAll().where('id', '=', kept).executeTakeFirstOrThrow();
    const isUntouched = row.text === returned && row.removed_at === null;
    if (!isUntouched && text === lent) continue;
    const { id } = (isUntouched && (await rewrite(db, row, { text }))) || (await insert(db, row, text, true));
    await db
      .updateTable('loans')
      .set({ kept: id, returned: text })
      .where('game', '=', game)
      .where('setting', '=', setting)
      .execute();
  }
}

export class SqlLibrary implements Library {
  constructor(private readonly db: Kysely<Tables>) {}

  private rows(shelf: Shelving, id?: string): Promise<Row[]> {
    const all = this.db
      .selectFrom('kept')
      .selectAll()
      .where('owner', '=', shelf.owner)
      .where('kind', '=', shelf.kind)
      .where('removed_at', 'is', null);
    return (id === undefined ? all : all.where('id', '=', id)).orderBy('updated_at', 'desc').orderBy('id').execute();
  }

  async list(shelf: Shelving): Promise<Kept[]> {
    return (await this.rows(shelf)).map(keptOf);
  }

  async owners(): Promise<{ owner: string; documents: number }[]> {
    const rows = await this.db
      .selectFrom('kept')
      .select(({ fn }) => ['owner', fn.countAll().as('documents')])
      .where('removed_at', 'is', null)
      .groupBy('owner')
      .orderBy('owner')
      .execute();
    return rows.map(({ owner, documents }) => ({ owner, documents: Number(documents) }));
  }

  async find(shelf: Shelving, id: string): Promise<Kept | undefined> {
    return (await this.rows(shelf, id)).map(keptOf)[0];
  }

  async add(shelf: Shelving, text: string): Promise<Kept> {
    return keptOf(await insert(this.db, shelf, text, false));
  }

  async replace(shelf: Shelving, id: string, revision: number, text: string): Promise<Kept | undefined> {
    const [row] = await this.rows(shelf, id);
    const next = row?.revision === revision ? await rewrite(this.db, row, { text, forked: 0 }) : undefined;
    return next && keptOf(next);
  }

  async remove(shelf: Shelving, id: string): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('kept')
      .set(({ eb }) => ({ removed_at: new Date().toISOString(), revision: eb('revision', '+', 1) }))
      .where('owner', '=', shelf.owner)
      .where('kind', '=', shelf.kind)
      .where('id', '=', id)
      .where('removed_at', 'is', null)
      .executeTakeFirst();
    return numUpdatedRows > 0n;
  }
}
