import type { Scenario } from '../../games/scenario';
import type { NewGame } from '../../match/protocol';
import { STANDARD } from '../play';
import { planOf, type Run } from './run';

/** What a server must be asked for to play one of a run's games again. It is the same game unless a bot is `random`. */
export function servedGame({ rules }: Scenario, run: Run, game: number): NewGame {
  const { config, seed, levels } = planOf(run, game);
  const { scenario, files } = run.source;
  const holders = rules.seats(rules.setup(config)).map(({ id, side }) => [id, levels[side] ?? STANDARD] as const);
  return { scenario, ...(files && { files: { ...files } }), config, seed, holders: Object.fromEntries(holders) };
}
