import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CatalogEntry } from '../../games/catalog';
import type { Seat } from '../../kernel/decision';
import type { Hello, Links, MadeGame, NewGame } from '../../match/protocol';
import { Scenarios } from '../../match/scenarios';
import { catalog as toys } from '../../match/testing/toy';
import { tasksFor } from '../../sim/tasks';
import { openStore } from '../../store/open';
import { connect, DATABASE_FILE } from '../../store/sqlite';
import type { Store } from '../../store/store';
import { type RunningServer, type ServerOptions, startServer } from '../server';
import { Tab } from './tab';

/** The two browsers that every database fixture knows. */
export const FIXTURE_COOKIES = [`torchfall=${'a'.repeat(24)}`, `torchfall=${'b'.repeat(24)}`] as const;

type Door = { id: string } & Omit<Hello, 'type'>;

export interface Site extends RunningServer {
  url: string;
  store: Store;
  /** All that the server has logged. */
  reports: string[];
  browser(): Browser;
}

/** What a browser is to the server: a cookie, some requests and some tabs. */
export class Browser {
  cookie = '';

  constructor(public site: Pick<Site, 'url'>) {}

  async call(
    method: string,
    path: string,
    { json, file, key }: { json?: unknown; file?: string | Uint8Array<ArrayBuffer>; key?: string } = {},
  ): Promise<{ status: number; body: unknown }> {
    const headers = {
      cookie: this.cookie,
      ...(json !== undefined && { 'content-type': 'application/json' }),
      ...(file !== undefined && { 'content-type': 'application/octet-stream' }),
      ...(key !== undefined && { authorization: `Bearer ${key}` }),
    };
    const body = file ?? (json === undefined ? undefined : JSON.stringify(json));
    const response = await fetch(`${this.site.url}/api/${path}`, { method, headers, body });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    return { status: response.status, body: response.status === 204 ? null : await response.json() };
  }

  async create(game: Partial<NewGame> = {}): Promise<MadeGame> {
    const { status, body } = await this.call('POST', 'games', { json: { scenario: 'toy', seed: 1, ...game } });
    if (status !== 201) throw new Error(JSON.stringify(body));
    return body as MadeGame;
  }

  async linkTo({ id, key }: Door, kind: 'invite' | 'watch'): Promise<Door> {
    return { id, key: ((await this.call('GET', `games/${id}/links`, { key })).body as Links)[kind] };
  }

  async enter(door: Door): Promise<Tab> {
    if (this.cookie === '') await this.call('POST', 'browser');
    return Tab.open(this.site.url, door, { cookie: this.cookie });
  }

  async join(invitation: Door, name: string, seats: Seat[] = []): Promise<Tab> {
    const tab = await this.enter(invitation);
    const reply = await tab.send({ type: 'join', name, seats });
    if (reply.type === 'refused') throw new Error(reply.reason);
    return tab;
  }
}

/** A test's servers. They share one data folder, or else the `database` that they are given. */
export class Sites {
  private readonly running: Site[] = [];
  private made: string | undefined;

  get folder(): string {
    if (this.made !== undefined) return this.made;
    this.made = mkdtempSync(join(tmpdir(), 'torchfall-server-'));
    mkdirSync(join(this.made, 'page'));
    writeFileSync(join(this.made, 'page/index.html'), 'The page');
    writeFileSync(join(this.made, 'page/app.js'), 'The script');
    return this.made;
  }

  connect(): ReturnType<typeof connect> {
    return connect(join(this.folder, DATABASE_FILE));
  }

  async start(
    options: Partial<ServerOptions> & { catalog?: readonly CatalogEntry[]; database?: string } = {},
  ): Promise<Site> {
    const { catalog = toys, database, ...overrides } = options;
    const store = await openStore({ folder: this.folder, url: database });
    const tasks = tasksFor(catalog);
    const reports: string[] = [];
    const server = await startServer({
      host: '127.0.0.1',
      port: 0,
      allowedHosts: ['games.example'],
      proxies: 0,
      rate: 1_000_000,
      page: join(this.folder, 'page'),
      scenarios: new Scenarios(catalog),
      store,
      bots: tasks,
      historian: tasks,
      importSave: (text) => tasks.importSave({ text }),
      faultInFiles: tasks.faultInFiles,
      paceMs: 0,
      idleMs: 10,
      checkMs: 50,
      report: (what, error) => reports.push(`${what}: ${(error as Error).stack ?? ''}`),
      ...overrides,
    });
    const site: Site = {
      ...server,
      store,
      reports,
      url: `http://127.0.0.1:${server.port}`,
      browser: () => new Browser(site),
    };
    this.running.push(site);
    return site;
  }

  async stop(): Promise<void> {
    for (const site of this.running.splice(0)) {
      await site.close();
      await site.store.close();
    }
  }

  async clear(): Promise<void> {
    await this.stop();
    if (this.made !== undefined) rmSync(this.made, { recursive: true, force: true });
    this.made = undefined;
  }
}
