import { randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Admission } from '../match/services';
import type { Tables } from './schema';
import type { Keys, Pass } from './store';

/** No secret. It is hexadecimal, so that a command line never takes it for a flag. */
export const newId = (): string => randomBytes(8).toString('hex');

export const newKey = (): string => randomBytes(18).toString('base64url');

/** Anything else is turned away before the database sees it. */
export const isId = (text: string): boolean => /^[\da-f]{16}$/.test(text);
export const isKey = (text: string): boolean => /^[\w-]{24}$/.test(text);

export const passOf = ({ key, role, player }: Omit<Tables['keys'], 'game'>): Pass => ({ key, as: role, player });

async function hold(db: Kysely<Tables>, browser: string, game: string, key: string): Promise<void> {
  await db
    .insertInto('holdings')
    .values({ browser, game, key })
    .onConflict((conflict) => conflict.columns(['browser', 'game']).doUpdateSet({ key }))
    .execute();
}

export async function admit(db: Kysely<Tables>, game: string, { player, key, browser }: Admission): Promise<void> {
  await db.insertInto('keys').values({ key, game, role: 'player', player }).execute();
  if (browser !== undefined) await hold(db, browser, game, key);
}

export async function issue(db: Kysely<Tables>, game: string, role: 'guest' | 'spectator'): Promise<void> {
  await db.insertInto('keys').values({ key: newKey(), game, role, player: null }).execute();
}

/** The invitation is replaced too, or they could come straight back with it. */
export async function revoke(db: Kysely<Tables>, game: string, player: string): Promise<void> {
  await db
    .deleteFrom('keys')
    .where('game', '=', game)
    .where((eb) => eb('player', '=', player).or('role', '=', 'guest'))
    .execute();
  await issue(db, game, 'guest');
}

export class SqlKeys implements Keys {
  constructor(private readonly db: Kysely<Tables>) {}

  async find(game: string, key: string): Promise<Pass | undefined> {
    if (!isId(game) || !isKey(key)) return undefined;
    const keys = this.db.selectFrom('keys').selectAll().where('game', '=', game);
    return (await keys.where('key', '=', key).execute()).map(passOf)[0];
  }

  async of(game: string): Promise<Pass[]> {
    return (await this.db.selectFrom('keys').selectAll().where('game', '=', game).execute()).map(passOf);
  }

  async heldBy(browser: string, game: string): Promise<Pass | undefined> {
    if (!isId(game)) return undefined;
    const held = this.db.selectFrom('holdings').innerJoin('keys', 'keys.key', 'holdings.key').selectAll('keys');
    return (await held.where('browser', '=', browser).where('holdings.game', '=', game).execute()).map(passOf)[0];
  }

  hold(browser: string, game: string, key: string): Promise<void> {
    return hold(this.db, browser, game, key);
  }

  async forget(browser: string, game: string): Promise<void> {
    await this.db.deleteFrom('holdings').where('browser', '=', browser).where('game', '=', game).execute();
  }

  async merge(browser: string, into: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      const keys = new SqlKeys(db);
      for (const { game, key } of await db.selectFrom('holdings').selectAll().where('browser', '=', browser).execute())
        if ((await keys.heldBy(into, game))?.as !== 'player') await hold(db, into, game, key);
      await db.updateTable('kept').set({ owner: into }).where('owner', '=', browser).execute();
    });
  }
}
