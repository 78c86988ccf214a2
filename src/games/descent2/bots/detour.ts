import type { Choice } from '../model/action';
import type { Scene } from '../model/powers';
import type { Figure, Turn } from '../model/state';
import { stopsFor } from '../rules/routes';
import { stopsInTurn } from '../rules/strides';

/**
 * The rules walk the shortest way, even through a hazard. If the same actions and fatigue would pay for a safe way
 * round, this gives the key of its first leg, and otherwise the key that it was given.
 */
export function wayRound(game: Scene, me: Figure, turn: Turn, options: readonly Choice[], key: string): string {
  const direct = options.find((option) => option.key === key)?.action;
  if (direct?.type !== 'go' || !direct.risk) return key;
  const { pose: goal, cost = 0, fatigue = 0 } = direct;
  const takesMove = key.startsWith('go') && cost > turn.mp;
  const budget = Math.max(
    cost,
    turn.mp + (takesMove && (direct.acts || turn.bonusMoves > 0) ? game.stats(me).speed : fatigue),
  );
  const ends = new Map(stopsInTurn(game, me, turn).map(({ pose, last = pose }) => [pose, last]));
  let best = { key, cost: Number.POSITIVE_INFINITY };
  for (const { key: leg, action } of options) {
    const { type, pose = 0, cost: first = 0 } = action;
    if (
      type !== 'go' ||
      action.risk ||
      (action.fatigue ?? 0) > fatigue ||
      (action.acts && !direct.acts) ||
      first >= budget
    )
      continue;
    const rest = stopsFor(game, me, { budget: budget - first, from: ends.get(pose) ?? pose }).find(
      (stop) => stop.pose === goal,
    );
    // Of ways that are as short, the one with the longest first leg.
    const whole = rest?.risk === 0 ? first + rest.cost - first / 100 : best.cost;
    if (whole < best.cost) best = { key: leg, cost: whole };
  }
  return best.key;
}
