import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import { availableParallelism, hostname } from 'node:os';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { keptKinds } from '../games/catalog';
import { BadRequest, type KeptKind } from '../games/scenario';
import { messageOf } from '../match/errors';
import { listensEverywhere, networkAddress } from '../server/reach';
import type { Tasks } from '../sim/tasks';
import { startWorkers } from '../sim/workers';
import type { Store } from '../store/store';
import type { Context } from './context';
import { type DataFlags, DEFAULT_PORT, notEmpty, storage, whereabouts, withDataFlags, withStore } from './data';
import { type PackFlags, packOption, packsAt } from './pack-files';
import { examples, wholeNumber } from './run';

interface Flags extends DataFlags, PackFlags {
  port: number;
  host: string;
  allowHost?: string[];
  proxies: number;
  rate: number;
  idle: number;
  pace: number;
}

const CHECK_MS = 2000;
/** A file that needs more ends only its own thread. */
const WORKER_HEAP_MB = 1024;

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

function greeting({ host }: Flags, port: number, place: string): string {
  const name = listensEverywhere(host) ? 'localhost' : host;
  const network = listensEverywhere(host) ? networkAddress() : undefined;
  return [
    `Torchfall is at http://${isIPv6(name) ? `[${name}]` : name}:${port}`,
    ...(network === undefined ? [] : [`On your network it is at http://${network}:${port}`]),
    `Games are kept in ${place}`,
  ].join('\n');
}

/** Reading a large document takes seconds, for which no game should wait. */
function tidiedElsewhere(kind: KeptKind, tasks: Tasks): KeptKind {
  const tidy = async (text: string): Promise<string> => {
    const result = await tasks.tidy({ kind: kind.id, text });
    if ('fault' in result) throw new BadRequest(result.fault);
    return result.text;
  };
  return { ...kind, tidy };
}

async function serve(flags: Flags, context: Context, store: Store): Promise<void> {
  // On a roomy machine Node lets garbage grow to three times what is live, which for 200 games is some 400 MB.
  setFlagsFromString('--heap-growing-percent=70');
  // Loaded here, so that the other commands start without it.
  const { startServer } = await import('../server/server');
  const packs = (await packsAt(flags.pack)).map(({ text }) => text);
  const place = (await storage()).describePlace(whereabouts(flags));
  const workers = startWorkers(context.worker, Math.max(2, availableParallelism() - 1), 1, WORKER_HEAP_MB);
  try {
    const server = await startServer({
      host: flags.host,
      port: flags.port,
      allowedHosts: [flags.host, hostname(), `${hostname()}.local`, ...(flags.allowHost ?? [])],
      proxies: flags.proxies,
      rate: flags.rate,
      page: fileURLToPath(context.page),
      scenarios: context.scenarios,
      packs,
      store,
      bots: workers,
      historian: workers,
      importSave: (text) => workers.importSave({ text }),
      faultInFiles: workers.faultInFiles,
      keptKinds: keptKinds.map((kind) => tidiedElsewhere(kind, workers)),
      paceMs: flags.pace,
      idleMs: flags.idle * 1000,
      checkMs: CHECK_MS,
      report: (what, error) => console.error(`${what}:`, error),
    }).catch((cause: unknown) => {
      throw new Error(listeningFault(cause, flags), { cause });
    });
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    console.log(greeting(flags, server.port, place));
    await stopped;
    await server.close();
  } finally {
    await workers.close();
  }
}

export function addServe(program: Command, context: Context): void {
  const gather = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  const command = program
    .command('serve')
    .description('Serve the game to a browser. This is the default command.')
    .option('--port <N>', 'the port, or 0 for any that is free', wholeNumber(0, 65_535), DEFAULT_PORT)
    .option('--host <H>', 'the address to listen on; 0.0.0.0 lets other devices in', notEmpty, '127.0.0.1');
  withDataFlags(command)
    .option('--allow-host <NAME>', 'also answer to this host name, as behind a proxy (repeatable)', gather)
    .option('--proxies <N>', 'how many proxies stand in front, and name the client', wholeNumber(0, 10), 0)
    .option('--rate <N>', 'requests and messages a second from one client', wholeNumber(1, 1_000_000), 50)
    .option('--idle <SECONDS>', 'how long a game stays in memory with nobody at it', wholeNumber(0, 86_400), 60)
    .option('--pace <MS>', 'the pause after each move when bots hold every seat', wholeNumber(0, 10_000), 600)
    .addOption(packOption('a pack to offer on the setup page and in the workshop'))
    .addHelpText('after', examples('torchfall serve --port 8080 --data ./games', 'torchfall serve --host 0.0.0.0'))
    .action((flags: Flags) => withStore(whereabouts(flags), (store) => serve(flags, context, store)));
}
