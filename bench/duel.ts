import { catalog } from '../src/games/catalog';
import type { Planner } from '../src/games/planning';
import { BadRequest, type Scenario } from '../src/games/scenario';
import { Engine } from '../src/kernel/engine';
import { must } from '../src/kernel/lists';
import type { Config } from '../src/kernel/rule-set';
import { Scenarios } from '../src/match/scenarios';
import { completeConfig } from '../src/match/setup';
import { allSides, capFor, type GamePlan, playOut, STANDARD } from '../src/sim/play';

/** One side of a scenario, against standard bots. */
export interface Duel {
  scenario: Scenario;
  config: Config;
  side: string;
}

export interface Bout {
  won: boolean;
  margin: number;
  /** The processor time that the planner took in each round. */
  roundsMs: number[];
}

/** One scenario's duel or, for a name such as `nerekhall/`, that of each scenario under it in which the strong bot searches. */
export async function duelsOf(name: string, side: string): Promise<Duel[]> {
  const family = name.endsWith('/') ? catalog.map(({ info }) => info.id).filter((id) => id.startsWith(name)) : [];
  const scenarios = new Scenarios(catalog);
  const named = await Promise.all(
    (family.length > 0 ? family : [name]).map((scenario) => scenarios.load({ scenario })),
  );
  const searchers = ({ info, planner }: Scenario): string[] => info.sides.filter((each) => planner?.weights[each]);
  const sides = new Set(named.flatMap(searchers));
  if (sides.size === 0) throw new BadRequest(`The strong bot makes no search in ${name}.`);
  if (!sides.has(side)) throw new BadRequest(`There is no side "${side}". The sides are ${[...sides].join(', ')}.`);
  return named
    .filter((scenario) => searchers(scenario).includes(side))
    .map((scenario) => ({ scenario, side, config: completeConfig(scenario.settings, {}) }));
}

export const inTurn = (duels: readonly Duel[], game: number): Duel => must(duels[game % duels.length], 'a scenario');

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function playBout(
  { scenario, config, side }: Duel,
  level: string,
  seed: number,
  weights?: GamePlan['weights'],
): Bout {
  const planner = must(scenario.planner, 'a strong bot for this scenario');
  const engine = Engine.start(scenario.rules, config, seed, { rollout: true });
  const rounds = new Map<number, number>();
  const timed: Planner = {
    ...planner,
    answer(...given) {
      const began = processorMs();
      const answer = planner.answer(...given);
      const round = scenario.round(engine.state);
      rounds.set(round, (rounds.get(round) ?? 0) + processorMs() - began);
      return answer;
    },
  };
  const levels = { ...allSides(scenario, STANDARD), [side]: level };
  const plan = { config, seed, levels, cap: capFor(scenario), ...(weights && { weights }) };
  const { ending } = playOut({ ...scenario, planner: timed }, plan, engine);
  if (ending.type === 'error') throw new Error(`Seed ${seed} failed: ${ending.message}`);
  if (ending.type === 'unfinished') throw new Error(`Seed ${seed} did not end.`);
  const won = ending.type === 'won' && ending.side === side;
  return { won, margin: planner.margin(engine.state, side), roundsMs: [...rounds.values()] };
}
