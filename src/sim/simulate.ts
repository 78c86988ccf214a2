import { join } from 'node:path';
import { type Conducting, conduct } from './balance/conduct';
import { type Run, saveName } from './balance/run';
import { Tally } from './balance/tally';
import type { Tasks } from './tasks';

export interface Simulation extends Omit<Conducting, 'play'> {
  /** It is slower, but a report needs it. */
  observed?: boolean;
  saveFolder?: string;
}

/** `seconds` run from the start of the first game to the end of the last. */
export async function simulate(
  tasks: Pick<Tasks, 'play'>,
  run: Run,
  { observed, saveFolder, ...conducting }: Simulation,
): Promise<{ tally: Tally; seconds: number }> {
  const tally = new Tally(run);
  let [began, ended] = [Number.POSITIVE_INFINITY, 0];
  await conduct(tally, {
    ...conducting,
    async play(plan) {
      const saveAs = saveFolder && join(saveFolder, saveName(run, plan.seed));
      const played = await tasks.play({ source: run.source, plan, observed, saveAs });
      [began, ended] = [Math.min(began, played.began), Math.max(ended, played.ended)];
      return played;
    },
  });
  return { tally, seconds: Math.max(0, ended - began) / 1000 };
}
