import type { Outcome } from '../../../kernel/rule-set';
import type { Dungeon } from './dungeon';

export function endGame(game: Dungeon, outcome: Outcome): void {
  if (game.state.outcome) return;
  game.state.outcome = outcome;
  game.emit({ type: 'ended', text: outcome.text });
}

/** The mode decides, in the `fallen` window, what running out of conquest means. */
export function changeConquest(game: Dungeon, change: number, why: string): void {
  game.state.conquest = Math.max(0, game.state.conquest + change);
  const text = `The party ${change > 0 ? 'gains' : 'loses'} ${Math.abs(change)} conquest ${why}.`;
  game.emit({ type: 'conquest', change, text });
}
