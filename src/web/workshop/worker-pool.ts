import { minBy, must } from '../../kernel/lists';
import type { ScenarioSource } from '../../match/scenarios';
import type { Played } from '../../sim/balance/observe';
import type { GamePlan } from '../../sim/play';
import type { Job, Reply } from './report-worker';

interface Waiting {
  resolve(played: Played): void;
  reject(error: Error): void;
}

/** Web workers that play the games of one scenario. */
export class WorkerPool {
  private readonly threads: { worker: Worker; waiting: Map<number, Waiting> }[];
  private jobs = 0;
  private closed: Error | undefined;

  constructor(source: ScenarioSource, count: number) {
    this.threads = Array.from({ length: count }, () => {
      const worker = new Worker(new URL('./report-worker.ts', import.meta.url), { type: 'module' });
      const waiting = new Map<number, Waiting>();
      worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
        if ('fault' in data) waiting.get(data.id)?.reject(new Error(data.fault));
        else waiting.get(data.id)?.resolve(data.played);
        waiting.delete(data.id);
      });
      worker.addEventListener('error', () =>
        this.close('The bots could not be started. Reload the page, and try again.'),
      );
      worker.postMessage({ source } satisfies Job);
      return { worker, waiting };
    });
  }

  play(plan: GamePlan): Promise<Played> {
    if (this.closed) return Promise.reject(this.closed);
    const { worker, waiting } = must(
      minBy(this.threads, (thread) => thread.waiting.size),
      'a worker',
    );
    const id = this.jobs++;
    worker.postMessage({ id, plan } satisfies Job);
    return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
  }

  /** Stops at once, even in the middle of a game. */
  close(reason = 'The run was stopped.'): void {
    this.closed ??= new Error(reason);
    for (const { worker, waiting } of this.threads) {
      worker.terminate();
      for (const job of waiting.values()) job.reject(this.closed);
      waiting.clear();
    }
  }
}
