import type { Kysely } from 'kysely';
import type { ChatLine } from '../match/protocol';
import type { Tables } from './schema';
import type { Chat } from './store';

export class SqlChat implements Chat {
  constructor(private readonly db: Kysely<Tables>) {}

  async add(game: string, line: ChatLine): Promise<void> {
    await this.db
      .insertInto('chat')
      .values({ game, id: line.id, at: line.at, data: JSON.stringify(line) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async latest(game: string, count: number): Promise<ChatLine[]> {
    const lines = this.db.selectFrom('chat').select('data').where('game', '=', game);
    const rows = await lines.orderBy('at', 'desc').orderBy('id', 'desc').limit(count).execute();
    return rows.reverse().flatMap(({ data }) => {
      try {
        return JSON.parse(data) as ChatLine;
      } catch {
        // A damaged line must not keep anyone from the game.
        return [];
      }
    });
  }
}
