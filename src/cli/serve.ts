import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import { availableParallelism, homedir, hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError } from 'commander';
import { messageOf } from '../match/errors';
import { startWorkers } from '../sim/workers';
import type { Context } from './context';
import { examples, wholeNumber } from './run';

interface Flags {
  port: number;
  host: string;
  data?: string;
  allowHost?: string[];
  pace: number;
}

const DEFAULT_PORT = 4770;
const IDLE_MS = 60_000;

function defaultDataFolder(): string {
  const folderFrom = (variable: string, ...inHome: string[]): string => {
    const given = process.env[variable] ?? '';
    return join(given === '' ? join(homedir(), ...inHome) : given, 'torchfall');
  };
  if (process.platform === 'win32') return folderFrom('LOCALAPPDATA', 'AppData', 'Local');
  if (process.platform === 'darwin') return folderFrom('XDG_DATA_HOME', 'Library', 'Application Support');
  return folderFrom('XDG_DATA_HOME', '.local', 'share');
}

function listeningFault(error: unknown, { host, port }: Flags): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return `Port ${port} is taken. Stop whatever is using it, or choose another with --port.`;
    case 'EACCES':
      return `There is no permission to listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this machine. Leave out --host, or give one of its own.`;
    default:
      return `Cannot serve on ${host}, port ${port}: ${messageOf(error)}`;
  }
}

function addressToOpen(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}

async function serve(flags: Flags, context: Context): Promise<void> {
  // Loaded here, so that the other commands start without them.
  const [{ startServer }, { openSqliteStore }] = await Promise.all([
    import('../server/server'),
    import('../store/sqlite'),
  ]);
  const folder = resolve(flags.data ?? defaultDataFolder());
  const store = await openSqliteStore(folder).catch((cause: unknown) => {
    throw new Error(`${messageOf(cause)} Choose another folder with --data.`, { cause });
  });
  const workers = startWorkers(context.worker, Math.max(2, availableParallelism() - 1), 1);
  try {
    const server = await startServer({
      host: flags.host,
      port: flags.port,
      allowedHosts: [flags.host, hostname(), `${hostname()}.local`, ...(flags.allowHost ?? [])],
      page: fileURLToPath(context.page),
      scenarios: context.scenarios,
      store,
      think: (source, puzzle) => workers.think({ source, puzzle }),
      paceMs: flags.pace,
      idleMs: IDLE_MS,
      report: (what, error) => console.error(`${what}:`, error),
    }).catch((cause: unknown) => {
      throw new Error(listeningFault(cause, flags), { cause });
    });
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    console.log(`Torchfall is at ${addressToOpen(flags.host, server.port)}\nGames are kept in ${folder}`);
    await stopped;
    await server.close();
  } finally {
    await Promise.all([workers.close(), store.close()]);
  }
}

/** An unset shell variable must not turn into every address, or the current folder. */
function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

export function addServe(program: Command, context: Context): void {
  const gather = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  program
    .command('serve')
    .description('Serve the game to a browser. This is the default command.')
    .option('--port <N>', 'the port, or 0 for any that is free', wholeNumber(0, 65_535), DEFAULT_PORT)
    .option('--host <H>', 'the address to listen on', notEmpty, '127.0.0.1')
    .option('--data <DIR>', 'where games are kept (default: your data folder)', notEmpty)
    .option('--allow-host <NAME>', 'also answer to this host name, as behind a proxy (repeatable)', gather)
    .option('--pace <MS>', 'the pause after each move when bots hold every seat', wholeNumber(0, 10_000), 600)
    .addHelpText('after', examples('torchfall serve --port 8080 --data ./games'))
    .action((flags: Flags) => serve(flags, context));
}
