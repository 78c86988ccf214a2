import { unique } from '../../../../kernel/lists';
import type { Outcome } from '../../../../kernel/rule-set';
import type { SeatStatus } from '../../../../match/protocol';

/** How an ending looks from the person's seats. With both sides at the screen, or neither, it just names the winner. */
export function verdictOn({ winner }: Outcome, seats: readonly SeatStatus[]): { won: boolean; title: string } {
  const sides = unique(seats.map(({ side }) => side));
  const played =
    sides.length === 1 ? sides : unique(seats.filter(({ holder }) => holder === 'person').map(({ side }) => side));
  if (played.length !== 1)
    return { won: winner === 'heroes', title: winner === 'heroes' ? 'The heroes win' : 'The overlord wins' };
  const won = winner === played[0];
  return { won, title: won ? 'Victory' : 'Defeat' };
}
