import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
const STARTING_TRIES = 600;

function findPrograms(): string | undefined {
  const debians = existsSync(DEBIAN_FOLDER)
    ? readdirSync(DEBIAN_FOLDER).map((name) => join(DEBIAN_FOLDER, name, 'bin'))
    : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...debians];
  return folders.find((folder) => ['initdb', 'postgres'].every((name) => existsSync(join(folder, name))));
}

const programs = findPrograms();

/** With `CI=true` the tests run regardless, and fail. */
export const lacksPostgres = programs === undefined && process.env.CI !== 'true';
if (lacksPostgres) console.warn('Skipping the PostgreSQL tests: its initdb and postgres were not found.');

/** PostgreSQL will not run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']).toString());
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A throwaway PostgreSQL of the test's own, on loopback, which the test may stop and start. */
export class TestPostgres {
  readonly password = randomBytes(12).toString('hex');
  private folder = '';
  private port = 0;
  private server: ChildProcess | undefined;
  private databases = 0;

  async create(): Promise<void> {
    if (programs === undefined) throw new Error('The PostgreSQL tests must run when CI=true. Install PostgreSQL.');
    this.folder = mkdtempSync(join(tmpdir(), 'torchfall-postgres-'));
    this.port = await freePort();
    const user = owner();
    writeFileSync(join(this.folder, 'password'), this.password, { mode: 0o644 });
    if (user) chownSync(this.folder, user.uid, user.gid);
    const flags = [
      '-D',
      'data',
      '-U',
      'tester',
      '-A',
      'password',
      '--pwfile=password',
      '-E',
      'UTF8',
      '--no-locale',
      '--no-sync',
    ];
    execFileSync(join(programs, 'initdb'), flags, { cwd: this.folder, ...user });
    await this.start();
  }

  async start(): Promise<void> {
    const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', `${this.port}`, '-k', '', '-F'];
    this.server = spawn(join(programs ?? '', 'postgres'), flags, { cwd: this.folder, stdio: 'ignore', ...owner() });
    for (let tries = 1; ; tries++) {
      try {
        await this.query(this.url, 'select 1');
        return;
      } catch (error) {
        if (tries === STARTING_TRIES) throw error;
        await sleep(50);
      }
    }
  }

  /** It cuts every connection. */
  async stop(): Promise<void> {
    if (this.server?.kill('SIGINT')) await once(this.server, 'exit');
    this.server = undefined;
  }

  /** An address at which there are no tables yet. A schema is far quicker to make than a database. */
  async newDatabase(): Promise<string> {
    const name = `games_${++this.databases}`;
    await this.query(this.url, `create schema ${name}`);
    return `${this.url}?options=${encodeURIComponent(`-c search_path=${name}`)}`;
  }

  async query(url: string, text: string): Promise<unknown[]> {
    const client = new pg.Client(url);
    await client.connect();
    try {
      return (await client.query<Record<string, unknown>>(text)).rows;
    } finally {
      await client.end();
    }
  }

  async dispose(): Promise<void> {
    await this.stop();
    if (this.folder !== '') rmSync(this.folder, { recursive: true, force: true });
  }

  get url(): string {
    return `postgres://tester:${this.password}@127.0.0.1:${this.port}/postgres`;
  }
}
