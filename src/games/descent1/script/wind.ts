import type { Flow } from '../../../kernel/flow';
import { removeOne } from '../../../kernel/lists';
import { plural } from '../../../kernel/words';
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
  const range = face?.range ?? 0;
  const name = game.nameOf(figure);
  let blown = 0;
  let at = figure.at;
  const canDrift = (): boolean =>
    game.board.grid.touches(at, at + wind.toward) && standingRoom(game, figure, 'forced')(at + wind.toward);
  for (; blown < range && figure.at === at && canDrift(); blown++) {
    at += wind.toward;
    yield* enter(game, figure, at, 'forced');
  }
  const hitsWall = blown < range && figure.at === at && isAgainstWall(game, figure);
  if (blown > 0) game.note(`The wind blows ${name} ${plural(blown, 'space')}.`);
  else if (range > 0 && !hitsWall) game.note(`${name} is braced against the wind, and stays put.`);
  if (!hitsWall) return;
  wind.pinned.push(figure.id);
  yield* wound(game, figure, 1, WALL);
}

/** Each round, the wind wounds those that it still holds against a wall. */
export function* batter(game: Dungeon): Flow {
  const { wind } = game.state.story;
  if (!wind) return;
  const pinned = wind.pinned.flatMap((id) => game.figure(id) ?? []).filter((figure) => isAgainstWall(game, figure));
  wind.pinned = pinned.map(({ id }) => id);
  for (const figure of pinned) yield* wound(game, figure, 1, WALL);
}
