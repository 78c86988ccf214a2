import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../match/errors';
import type { Whereabouts } from '../store/open';
import type { Store } from '../store/store';

export interface DataFlags {
  data?: string;
  database?: string;
}

export const DEFAULT_PORT = 4770;

function defaultDataFolder(): string {
  const folderFrom = (variable: string, ...inHome: string[]): string => {
    const given = process.env[variable] ?? '';
    return join(given === '' ? join(homedir(), ...inHome) : given, 'torchfall');
  };
  if (process.platform === 'win32') return folderFrom('LOCALAPPDATA', 'AppData', 'Local');
  if (process.platform === 'darwin') return folderFrom('XDG_DATA_HOME', 'Library', 'Application Support');
  return folderFrom('XDG_DATA_HOME', '.local', 'share');
}

/** An unset shell variable must not turn into every address, or the current folder. */
export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

export const isPostgresUrl = (text: string): boolean => /^postgres(ql)?:\/\//.test(text);

export function withDataFlags(command: Command): Command {
  return command
    .option('--data <DIR>', 'where games are kept (default: your data folder)', notEmpty)
    .addOption(new Option('--database <URL>', 'keep them in PostgreSQL instead').env('TORCHFALL_DATABASE'));
}

export function whereabouts({ data, database: url }: DataFlags): Whereabouts {
  // Checked here, because Commander would repeat a faulty value, password and all.
  if (url !== undefined && !isPostgresUrl(url))
    throw new Error('Give --database an address like postgres://user:password@host/name.');
  return { folder: resolve(data ?? defaultDataFolder()), url };
}

/** Loaded when wanted, so that the other commands start without the databases. */
export const storage = (): Promise<typeof import('../store/open')> => import('../store/open');

export async function withStore<T>(where: Whereabouts, use: (store: Store) => Promise<T>): Promise<T> {
  const store = await (await storage()).openStore(where).catch((cause: unknown) => {
    const cure = where.url === undefined ? 'Choose another folder with --data.' : 'Check --database.';
    throw new Error(`${messageOf(cause)} ${cure}`, { cause });
  });
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}
