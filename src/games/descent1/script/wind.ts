import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import type { Figure } from '../model/state';
import { rollDice } from '../rules/dice';
import type { Dungeon } from '../rules/dungeon';
import { standingRoom } from '../rules/footing';
import { enter } from '../rules/movement';
import { direct, wound } from '../rules/wounds';

const WALL = direct('wind', 'being blown against the wall');

function isAgainstWall(game: Dungeon, figure: Figure): boolean {
  const { wind } = game.state.story;
  const { at } = figure;
  return (
    wind !== null &&
    at !== null &&
    game.board.areaOf(at) === wind.area &&
    !game.board.grid.touches(at, at + wind.toward)
  );
}

/** A small figure that ends its move in the wind is blown as far as a yellow die's range. */
export function* blow(game: Dungeon, figure: Figure): Flow {
  const { wind } = game.state.story;
  if (!wind || figure.at === null || game.board.areaOf(figure.at) !== wind.area) return;
  if (figure.kind === 'familiar' || game.sizeOf(figure) !== '1x1' || game.isImmune(figure, 'knockback')) return;
  const [face] = yield* rollDice(game, ['yellow'], 'the wind', figure);
  removeOne(wind.pinned, figure.id);
  for (let gusts = face?.range ?? 0, at = figure.at; gusts > 0 && figure.at === at; gusts--) {
    if (isAgainstWall(game, figure)) {
      wind.pinned.push(figure.id);
      yield* wound(game, figure, 1, WALL);
      return;
    }
    at += wind.toward;
    if (!game.board.grid.touches(at - wind.toward, at) || !standingRoom(game, figure, 'forced')(at)) return;
    yield* enter(game, figure, at, 'forced');
  }
}

/** Each round, the wind wounds those that it still holds against a wall. */
export function* batter(game: Dungeon): Flow {
  const { wind } = game.state.story;
  if (!wind) return;
  const pinned = wind.pinned.flatMap((id) => game.figure(id) ?? []).filter((figure) => isAgainstWall(game, figure));
  wind.pinned = pinned.map(({ id }) => id);
  for (const figure of pinned) yield* wound(game, figure, 1, WALL);
}
