import { unique } from '../../../kernel/lists';
import type { Outcome } from '../../../kernel/rule-set';
import type { SeatStatus } from '../../../match/protocol';

/** How an ending looks from the person's seats. With several sides at the screen, or none, it just names the winner. */
export function verdictOn({ winner }: Outcome, seats: readonly SeatStatus[]): { won: boolean; title: string } {
  if (winner === null) return { won: false, title: 'A draw' };
  const sides = unique(seats.map(({ side }) => side));
  const played =
    sides.length === 1 ? sides : unique(seats.filter(({ holder }) => holder === 'person').map(({ side }) => side));
  if (played.length === 1) return { won: winner === played[0], title: winner === played[0] ? 'Victory' : 'Defeat' };
  if (winner === 'heroes') return { won: true, title: 'The heroes win' };
  if (winner === 'overlord') return { won: false, title: 'The overlord wins' };
  return { won: true, title: `Victory for ${seats.find(({ side }) => side === winner)?.name ?? winner}` };
}
