import { Piscina } from 'piscina';
import type { Tasks } from './tasks';

export { inLanes } from './lanes';

/** A bot that takes longer than this is stuck, and its thread is replaced. */
const THINKING_MS = 60_000;

export interface Workers extends Tasks {
  close(): Promise<void>;
}

/** The tasks, run on a pool of threads. `entry` is a module that exports `tasksFor(catalog)`. */
export function startWorkers(entry: URL, threads: number, keptThreads = threads, heapMb?: number): Workers {
  const resourceLimits = heapMb === undefined ? {} : { maxOldGenerationSizeMb: heapMb };
  const pool = new Piscina({
    filename: entry.href,
    minThreads: keptThreads,
    maxThreads: threads,
    idleTimeout: 60_000,
    resourceLimits,
  });
  const run = <Result>(name: keyof Tasks, job: unknown, signal?: AbortSignal): Promise<Result> =>
    pool.run(job, { name, signal }) as Promise<Result>;
  // A thread that dies rejects its task, and that is where it is reported.
  pool.on('error', () => undefined);
  return {
    think: (job) => run('think', job, AbortSignal.timeout(THINKING_MS)),
    explain: (job) => run('explain', job, AbortSignal.timeout(THINKING_MS)),
    play: (job) => run('play', job),
    conform: (job) => run('conform', job),
    faultInFiles: (job) => run('faultInFiles', job, AbortSignal.timeout(THINKING_MS)),
    tidy: (job) => run('tidy', job, AbortSignal.timeout(THINKING_MS)),
    importSave: (job) => run('importSave', job, AbortSignal.timeout(THINKING_MS)),
    outline: (job) => run('outline', job, AbortSignal.timeout(THINKING_MS)),
    deeds: (job) => run('deeds', job, AbortSignal.timeout(THINKING_MS)),
    close: () => pool.destroy(),
  };
}
