import { type Pose, posesAt } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import type { Figure, Monster } from '../model/state';
import { chooseCell, darkSeat } from '../rules/choose';
import type { Dungeon } from '../rules/dungeon';
import { fits, standingRoom } from '../rules/footing';
import { enter, nearestRoom } from '../rules/movement';
import { addMonster, announceMonsters } from '../rules/spawn';
import { direct, wound } from '../rules/wounds';

/** Deals a monster the wounds that were waiting for it. */
export function* payOwed(game: Dungeon, monster: Monster): Flow {
  const { story } = game.state;
  const { tag = '' } = monster;
  if (!Object.hasOwn(story.owed, tag)) return;
  const wounds = story.owed[tag] ?? 0;
  story.owed[tag] = 0;
  yield* wound(game, monster, wounds, direct('dungeon', 'what was done before it came'));
}

/** The overlord moves a figure to one of the nearest empty spaces. */
function* makeWay(game: Dungeon, figure: Figure): Flow {
  const from = figure.at;
  const nearest = from === null ? undefined : nearestRoom(game, figure, from);
  if (from === null || nearest === undefined) return;
  const steps = game.board.grid.distancesFrom(game.cellsOf(figure)[0] ?? 0);
  const isSmall = game.sizeOf(figure) === '1x1';
  const free = isSmall ? game.board.grid.cells.filter(standingRoom(game, figure)) : [];
  const least = Math.min(...free.map(steps));
  const asking = { prompt: `Where is ${game.nameOf(figure)} pushed?`, routine: 'placing' };
  const hazard = (cell: Cell): number => (game.board.terrainAt(cell)?.hazard ?? 0) * (figure.kind === 'hero' ? 1 : -1);
  const to = isSmall
    ? yield* chooseCell(
        game,
        darkSeat(game),
        asking,
        free.filter((cell) => steps(cell) === least),
        hazard,
      )
    : nearest;
  yield* enter(game, figure, to, 'forced');
}

/** Puts a monster on some marked spaces, whoever stands there. */
export function* landOn(game: Dungeon, monster: Monster, cells: readonly Cell[]): Flow {
  const size = game.sizeOf(monster);
  const isOnThem = (pose: Pose): boolean =>
    fits(game.board, size, pose) &&
    game.cellsOf(monster, pose).every((cell) => cells.includes(cell) && game.board.isOpen(cell));
  const pose = cells.flatMap((cell) => posesAt(size, cell)).find(isOnThem) ?? nearestRoom(game, monster, cells[0] ?? 0);
  if (pose === undefined) return;
  const base = game.cellsOf(monster, pose);
  const beneath = game.bodies().filter((figure) => game.cellsOf(figure).some((cell) => base.includes(cell)));
  announceMonsters(game, [addMonster(game, monster, pose)]);
  for (const figure of beneath) yield* makeWay(game, figure);
}
