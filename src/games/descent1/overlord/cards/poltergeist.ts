import { type Pose, posesAt } from '../../../../grid/base';
import { type Cell, spacesBetween } from '../../../../grid/cell';
import type { Flow } from '../../../../kernel/flow';
import { maxBy, removeOne } from '../../../../kernel/lists';
import type { Choice } from '../../model/actions';
import { OVERLORD } from '../../model/overlord';
import type { Figure, Marker } from '../../model/state';
import { choose, chooseCell } from '../../rules/choose';
import { isStraddled } from '../../rules/doors';
import type { Dungeon } from '../../rules/dungeon';
import { standingRoom } from '../../rules/footing';
import { setDoor } from '../../rules/map';
import { enter } from '../../rules/movement';
import { hostiles } from '../../rules/spawn';

const SHIFT = 2;
const FIXED: readonly Marker['kind'][] = ['glyph', 'encounter', 'watcher'];
const DONE: Choice = { key: 'done', label: 'No more', action: { type: 'pass' } };

/** Nothing is thrown over rubble or water, beyond which it might be lost for good. */
function cellsNear({ board }: Dungeon, from: Cell): Cell[] {
  const steps = board.grid.flood([from], (cell) => board.isOpen(cell));
  return board.grid.cells.filter((cell) => spacesBetween(from, cell) <= SHIFT && steps(cell) <= SHIFT);
}

function posesFor(game: Dungeon, figure: Figure): Pose[] {
  const [corner = 0] = game.cellsOf(figure);
  return cellsNear(game, corner)
    .flatMap((cell) => posesAt(game.sizeOf(figure), cell).filter((pose) => pose - cell === (figure.at ?? 0) - corner))
    .filter(standingRoom(game, figure));
}

/** A hero is best thrown into harm, or failing that among the monsters. */
function spite(game: Dungeon, cell: Cell): number {
  const beset = hostiles(game).filter((monster) => game.reaches(monster, cell, 2)).length;
  return (game.board.terrainAt(cell)?.hazard ?? 0) * 2 + beset * 0.3;
}

export function spiteOfPoltergeist(game: Dungeon, hero: Figure): number {
  return hero.at === null
    ? 0
    : Math.max(0, ...posesFor(game, hero).map((cell) => spite(game, cell) - spite(game, hero.at ?? 0)));
}

function* shiftFigure(game: Dungeon, figure: Figure): Flow {
  const poses = posesFor(game, figure);
  if (poses.length === 0) return;
  const upright = (figure.at ?? 0) - (game.cellsOf(figure)[0] ?? 0);
  const cells = poses.map((pose) => pose - upright);
  const cell = yield* chooseCell(game, OVERLORD, { prompt: `Where is ${game.nameOf(figure)} thrown?` }, cells, (each) =>
    spite(game, each),
  );
  if (cell + upright !== figure.at) yield* enter(game, figure, cell + upright, 'forced');
}

const nameOf = (game: Dungeon, marker: Marker): string =>
  marker.kind === 'item' ? game.item(marker.item).name.replace(/^The /, '') : marker.kind;

function* shiftMarker(game: Dungeon, marker: Marker): Flow {
  const isFree = (cell: Cell): boolean =>
    game.board.isOpen(cell) && !game.state.markers.some((other) => other !== marker && other.cell === cell);
  const cells = cellsNear(game, marker.cell).filter((cell) => cell === marker.cell || isFree(cell));
  const cell = yield* chooseCell(game, OVERLORD, { prompt: 'Where is it thrown?' }, cells);
  if (cell !== marker.cell) game.note(`The poltergeist throws the ${nameOf(game, marker)}.`);
  marker.cell = cell;
}

function* slamDoors(game: Dungeon): Flow {
  for (;;) {
    const doors = game.state.map.doors.filter((door) => door.open && !isStraddled(game, door));
    const choices = doors.map(
      ({ id, cells }): Choice => ({ key: id, label: 'Close this door', action: { type: 'cell', cell: cells[0] } }),
    );
    const { key } = yield* choose(game, OVERLORD, { topic: 'slam', prompt: 'Which door slams shut?' }, [
      DONE,
      ...choices,
    ]);
    if (key === DONE.key) return;
    setDoor(game, key, { open: false });
    game.emit({ type: 'door', door: key, open: false, text: 'A door slams shut.' });
  }
}

/** The overlord shifts figures and markers one by one, each once, and then shuts doors. */
export function* haunt(game: Dungeon): Flow {
  const figures = game.figures.filter((figure) => figure.at !== null && !game.isInert(figure));
  const markers = game.state.markers.filter(({ kind }) => !FIXED.includes(kind));
  while (!game.state.outcome) {
    const present = figures.filter(({ at }) => at !== null);
    const best = maxBy(
      present.filter(({ kind }) => kind === 'hero'),
      (hero) => spiteOfPoltergeist(game, hero),
    );
    const choices: (Choice & { figure?: Figure; marker?: Marker })[] = [
      DONE,
      ...present.map((figure) => ({
        key: `figure:${figure.id}`,
        label: game.nameOf(figure),
        action: { type: 'figure', figure: figure.id } as const,
        advised: figure === best && spiteOfPoltergeist(game, figure) > 0,
        figure,
      })),
      ...markers.flatMap((marker, index) =>
        game.state.markers.includes(marker)
          ? {
              key: `marker:${index}`,
              label: `The ${nameOf(game, marker)}`,
              action: { type: 'cell', cell: marker.cell } as const,
              marker,
            }
          : [],
      ),
    ];
    const { figure, marker } = yield* choose(
      game,
      OVERLORD,
      { topic: 'haunt', prompt: 'What does the poltergeist throw?' },
      choices,
    );
    if (figure && removeOne(figures, figure)) yield* shiftFigure(game, figure);
    else if (marker && removeOne(markers, marker)) yield* shiftMarker(game, marker);
    else break;
  }
  yield* slamDoors(game);
}
