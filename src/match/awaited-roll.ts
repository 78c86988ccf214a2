import type { Seat } from '../kernel/decision';
import type { RollRequest } from '../kernel/flow';
import { playerAt } from './company';
import type { Ledger } from './ledger';

export interface AwaitedRoll extends RollRequest {
  id: string;
  seat: Seat | null;
  /** Nobody, if it is the generator's to make. */
  player: string | undefined;
}

/** The roll that the rules have stopped at, unless the game has not begun or has been given up. */
export function awaitedRoll({ engine, table }: Pick<Ledger, 'engine' | 'table'>): AwaitedRoll | undefined {
  const { company, conceded, acting, realDice, rolls } = table;
  const request = engine.awaitedRoll;
  if (!request || company.gathering || conceded) return undefined;
  const seat = request.call?.seat === undefined ? acting : request.call.seat;
  const owner = seat === null ? undefined : playerAt(company, seat);
  return { ...request, id: `roll:${rolls}`, seat, player: owner ?? (realDice === 'all' ? company.host : undefined) };
}
