import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { newId } from './keys';
import type { Database, Tables } from './schema';
import type { News } from './store';

const CHANNEL = 'torchfall';
const LISTEN_AGAIN_MS = 1000;

/** A database that has gone silent must refuse a move, not hang it. */
const settingsFor = (url: string): pg.ClientConfig => ({
  connectionString: url,
  connectionTimeoutMillis: 5000,
  query_timeout: 20_000,
  // A server that dies in the middle of a move must not keep that game locked.
  idle_in_transaction_session_timeout: 30_000,
  keepAlive: true,
});

/** A lost connection fails the query that uses it, and is reported there. */
const ignore = (): void => undefined;

export function postgresAt(url: string): Database {
  const pool = new pg.Pool(settingsFor(url));
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return { db: new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) }), dialect: 'postgres' };
}

/** LISTEN and NOTIFY, on a connection that opens itself again whenever it is lost. */
export class PostgresNews implements News {
  private readonly server = newId();
  private client: pg.Client | undefined;
  private retry: NodeJS.Timeout | undefined;
  private isClosed = false;
  /** Items go out one at a time, so that they arrive in order. */
  private sending: Promise<unknown> = Promise.resolve();

  constructor(private readonly url: string) {}

  publish(item: object): void {
    const payload = JSON.stringify({ server: this.server, item });
    this.sending = this.sending
      .then(() => this.client?.query('select pg_notify($1, $2)', [CHANNEL, payload]))
      .catch(ignore);
  }

  async subscribe(listener: (item: unknown) => void): Promise<void> {
    const client = new pg.Client(settingsFor(this.url));
    let isLost = false;
    const lost = (): void => {
      if (isLost) return;
      isLost = true;
      this.client = undefined;
      client.end().catch(ignore);
      if (!this.isClosed) this.retry = setTimeout(() => void this.subscribe(listener), LISTEN_AGAIN_MS).unref();
    };
    client.on('error', lost).on('end', lost);
    client.on('notification', ({ payload = '' }) => {
      try {
        const { server, item } = JSON.parse(payload) as { server: string; item: unknown };
        if (server !== this.server) listener(item);
      } catch {
        // Somebody else's word on this channel is none of ours.
      }
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      // News need not outlive a crash, so it need not wait for the disk.
      await client.query('set synchronous_commit = off');
      if (this.isClosed) lost();
      else this.client = client;
    } catch {
      lost();
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.retry);
    await this.sending;
    await this.client?.end().catch(ignore);
  }
}
