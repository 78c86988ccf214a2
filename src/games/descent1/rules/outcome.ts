import type { Outcome } from '../../../kernel/rule-set';
import type { Dungeon } from './dungeon';

export function endGame(game: Dungeon, outcome: Outcome): void {
  if (game.state.outcome) return;
  game.state.outcome = outcome;
  game.emit({ type: 'ended', text: outcome.text });
}

export function loseIfSpent(game: Dungeon): void {
  const { conquest, story, tally } = game.state;
  const ending = story.foe === 'dungeon' ? 'The dungeon keeps what it has taken.' : 'The overlord has won.';
  if (conquest <= 0 && !tally)
    endGame(game, { winner: story.foe, text: `The last of the conquest is gone. ${ending}` });
}

/** After a loss, `loseIfSpent` says whether it was the end. */
export function changeConquest(game: Dungeon, change: number, why: string): void {
  const { tally } = game.state;
  if (tally && change < 0) {
    tally.darkConquest -= change;
    const text = `The overlord gains ${-change} conquest ${why.replace(/^to /, 'from ')}.`;
    game.emit({ type: 'dark-conquest', change: -change, text });
    return;
  }
  game.state.conquest = Math.max(0, game.state.conquest + change);
  const text = `The party ${change > 0 ? 'gains' : 'loses'} ${Math.abs(change)} conquest ${why}.`;
  game.emit({ type: 'conquest', change, text });
}
