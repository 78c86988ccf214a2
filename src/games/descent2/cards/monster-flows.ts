// What both a monster's abilities and its surges can do.
import type { Cell } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import type { Quest } from '../model/powers';
import type { Figure } from '../model/state';
import { choosePose } from '../rules/asking';
import { cellsOf, foesOf, isStanding, seatOf, spacesApart, standing } from '../rules/figures';
import { intoTrouble, place } from '../rules/moving';
import { cellsBeside, cellsWithin, posesOver } from '../rules/spaces';

export function* hurl(game: Quest, me: Figure, figure: Figure): Flow {
  if (!isStanding(figure) || figure.kind === 'object') return;
  const poses = posesOver(game, figure, cellsWithin(game, cellsOf(figure), 3));
  const pose = yield* choosePose(
    { seat: seatOf(game, me), prompt: `Where does ${figure.name} land?` },
    figure,
    poses,
    intoTrouble(game, figure, me),
  );
  if (pose !== undefined && pose !== figure.pose) yield* place(game, figure, pose);
}

/** Traces a path that may turn, a space at a time. It goes toward the enemy. */
export function* tracePath(game: Quest, me: Figure, path: Cell[], length: number): Flow<Figure[]> {
  const foes = (): Cell[] =>
    foesOf(game, me)
      .filter((foe) => !cellsOf(foe).some((cell) => path.includes(cell)))
      .flatMap(cellsOf);
  const likes = (cell: Cell): number =>
    10 - Math.min(9, spacesApart(game, foes(), [cell])) - (game.at(cell)?.side === me.side ? 20 : 0);
  while (path.length < length) {
    const last = path.at(-1);
    const cells = (last === undefined ? cellsBeside(game, me) : game.board.neighbours(last)).filter(
      (cell) => !path.includes(cell),
    );
    const next = yield* choosePose(
      { seat: seatOf(game, me), prompt: `Trace space ${path.length + 1} of ${length}.` },
      { size: '1x1' },
      cells,
      likes,
    );
    if (next === undefined) break;
    path.push(next);
  }
  return standing(game).filter((figure) => cellsOf(figure).some((cell) => path.includes(cell)));
}
