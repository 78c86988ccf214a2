import type { Dungeon } from './dungeon';

/** Changes what the overlord has to spend, if there is one. `why` completes the log's sentence. */
export function gainThreat(game: Dungeon, amount: number, why?: string): void {
  const { overlord } = game.state;
  const change = overlord ? Math.max(amount, -overlord.threat) : 0;
  if (!overlord || change === 0) return;
  overlord.threat += change;
  const text = why && `The overlord ${change > 0 ? 'gains' : 'loses'} ${Math.abs(change)} threat ${why}.`;
  game.emit({ type: 'overlord-threat', change, ...(text && { text }) });
}
