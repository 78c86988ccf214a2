import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import type { Figure, Phase, Turn } from '../model/state';
import type { Dungeon } from './dungeon';
import { expireBoons } from './holdings';
import { pushTurns } from './phases';
import { forbidden, speedOf } from './stats';
import { openOrderedWindow, openWindow } from './windows';

/** A note on a hero's turn: the monsters act next, ahead of even the hero's familiars. */
export const CUT_SHORT = 'cut-short';

/** Once-a-turn limits start afresh with each hero's turn, and with the monsters' turn as a whole. */
export function clearNotes(game: Dungeon): void {
  for (const hero of game.state.heroes) if (hero.notes.length > 0) hero.notes = [];
}

/** Start-of-turn effects. A hero then refreshes its cards and prepares; anything else gets its movement and attack. */
export function* startTurn(game: Dungeon, figure: Figure, turn: Turn): Flow {
  const goesOn = (): boolean => turn.stage === 'start' && !game.state.outcome;
  turn.trail = figure.at === null ? [] : [figure.at];
  if (figure.kind === 'hero') clearNotes(game);
  for (const holder of figure.kind === 'hero' ? game.state.heroes : [figure])
    expireBoons(game, holder, 'next-turn', figure);
  if (!game.quiet)
    game.emit({
      type: 'turn',
      figure: figure.id,
      text: figure.kind === 'hero' ? `${game.nameOf(figure)}'s turn.` : undefined,
    });
  yield* openWindow(game, 'waking', { figure, turn });
  if (goesOn()) yield* openOrderedWindow(game, 'turnStart', { figure, turn }, goesOn);
  if (figure.kind === 'hero') figure.exhausted = [];
  if (!goesOn()) return;
  turn.stage = figure.kind === 'hero' && !forbidden(game, figure, 'declare') ? 'prepare' : 'act';
  if (turn.stunned && figure.kind === 'monster' && !figure.master) turn.stage = 'end';
  if (turn.stage !== 'act') return;
  turn.movement += speedOf(game, figure);
  if (figure.kind !== 'hero' && !game.isBystander(figure))
    turn.attacks += game.has(figure, 'quickShot') && !turn.stunned ? 2 : 1;
}

export function* finishTurn(game: Dungeon, figure: Figure, turn: Turn): Flow {
  const isHere = (): boolean => game.figures.includes(figure);
  if (turn.trail.length > 1 && figure.at !== null) yield* openWindow(game, 'stopped', { figure });
  if (isHere()) yield* openWindow(game, 'turnEnd', { figure, turn });
  if (isHere()) expireBoons(game, figure, 'turn-end');
  removeOne<Phase>(game.state.phases, turn);
  if (figure.kind !== 'hero' || turn.notes.includes(CUT_SHORT)) return;
  const follows = (other: Figure): boolean =>
    other.kind !== 'hero' && other.owner === figure.id && other.at !== null && !game.isBystander(other);
  if (game.figures.some(follows)) pushTurns(game.state, game.figures.filter(follows));
}
