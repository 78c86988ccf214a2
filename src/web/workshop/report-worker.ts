// Runs in a web worker. It is told the scenario once, and then plays each game that it is sent.
import { catalog } from '../../games/catalog';
import type { Scenario } from '../../games/scenario';
import { must } from '../../kernel/lists';
import { messageOf } from '../../match/errors';
import { type ScenarioSource, Scenarios } from '../../match/scenarios';
import { type Played, playObserved } from '../../sim/balance/observe';
import { type GamePlan, playRollout } from '../../sim/play';

export type Job = { source: ScenarioSource } | { id: number; plan: GamePlan };
export type Reply = { id: number } & ({ played: Played } | { fault: string });

let loading: Promise<Scenario> | undefined;

async function play(id: number, plan: GamePlan): Promise<Reply> {
  try {
    return { id, played: playObserved(await must(loading, 'a scenario'), plan, playRollout) };
  } catch (error) {
    return { id, fault: messageOf(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  if ('source' in data) loading = new Scenarios(catalog).load(data.source);
  else void play(data.id, data.plan).then((reply) => postMessage(reply));
});
