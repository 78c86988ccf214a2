import { type Cell, ROW } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import { must, sumBy } from '../../../kernel/lists';
import type { Figure, Mover } from '../model/state';
import { choose, darkSeat } from './choose';
import { rollDice } from './dice';
import type { Dungeon } from './dungeon';
import { standingRoom } from './footing';
import { setTerrain } from './map';
import { enter, nearestRoom, place } from './movement';
import { woundsLeft } from './stats';
import { openWindow } from './windows';
import { direct, kill, wound } from './wounds';

const WAYS: Readonly<Record<number, string>> = { [-ROW]: 'north', 1: 'east', [ROW]: 'south', [-1]: 'west' };
export const wayName = (heading: number): string => WAYS[heading] ?? '';

const nameOf = ({ kind }: Mover): string => (kind === 'boulder' ? 'boulder' : 'crushing wall');
const moverOf = (game: Dungeon, id: string): Mover | undefined => game.state.map.movers?.find((each) => each.id === id);

export function addMover(game: Dungeon, mover: Omit<Mover, 'id'>): void {
  const { state } = game;
  state.map = { ...state.map, movers: [...(state.map.movers ?? []), { ...mover, id: `r${++state.serial}` }] };
}

function setMover(game: Dungeon, id: string, change?: Partial<Mover>, text?: string): void {
  const { map } = game.state;
  const movers = (map.movers ?? []).flatMap((each) => (each.id !== id ? each : change ? { ...each, ...change } : []));
  game.state.map = { ...map, movers };
  game.emit({ type: 'rolling', mover: id, cells: change?.cells ?? [], ...(text && { text }) });
}

const isPit = (game: Dungeon, cell: Cell): boolean => game.board.groundAt(cell)?.sunken ?? false;
const isDownInAPit = (game: Dungeon, figure: Figure): boolean =>
  !game.has(figure, 'fly') && game.cellsOf(figure).every((cell) => isPit(game, cell));
const standingOn = (game: Dungeon, cells: readonly Cell[]): Figure[] =>
  game.bodies().filter((figure) => game.cellsOf(figure).some((cell) => cells.includes(cell)));

/** No wounds, armor or ability saves it. Corrupted ground counts all the wounds that it had left. */
function* crush(game: Dungeon, figure: Figure, mover: Mover): Flow {
  if (figure.kind === 'familiar') return;
  if (figure.kind === 'hero' && game.board.groundAt(figure.at ?? 0)?.corrupt)
    yield* openWindow(game, 'corrupted', { figure, wounds: woundsLeft(game, figure) });
  game.note(`The ${nameOf(mover)} crushes ${game.nameOf(figure)}.`);
  yield* kill(game, figure, direct(mover.kind, `the ${nameOf(mover)}`));
}

/** Whether a wall, a closed door or another mover is right ahead of some spaces. */
function isStopped(game: Dungeon, cells: readonly Cell[], heading: number, own: Mover): boolean {
  const { board, state } = game;
  const others = (state.map.movers ?? []).filter(({ id }) => id !== own.id).flatMap((mover) => mover.cells);
  return cells.some((cell) => {
    const next = cell + heading;
    return !board.grid.touches(cell, next) || board.groundAt(next)?.impassable || others.includes(next);
  });
}

function advance(game: Dungeon, mover: Mover, cells: Cell[], heading = mover.heading): void {
  const rubble = cells.filter((cell) => game.board.groundAt(cell)?.id === 'rubble');
  if (rubble.length > 0) setTerrain(game, rubble);
  setMover(game, mover.id, { cells, heading });
}

function* rollBoulder(game: Dungeon, id: string): Flow {
  const faces = yield* rollDice(game, ['red', 'yellow'], 'the boulder');
  for (let left = sumBy(faces, (face) => face.range ?? 0); left > 0 && !game.state.outcome; left--) {
    const boulder = must(moverOf(game, id), 'a boulder');
    if (isStopped(game, boulder.cells, boulder.heading, boulder)) {
      setMover(game, id, undefined, 'The boulder shatters.');
      return;
    }
    const cells = boulder.cells.map((cell) => cell + boulder.heading);
    const drops = cells.every((cell) => isPit(game, cell));
    const entered = cells.filter((cell) => !boulder.cells.includes(cell));
    // It moves first, so that whatever a death puts on the map is not put under it.
    advance(game, boulder, cells, entered.map((cell) => game.board.groundAt(cell)?.ramp).find(Boolean));
    for (const figure of standingOn(game, cells))
      if (drops || !isDownInAPit(game, figure)) yield* crush(game, figure, boulder);
    if (drops) {
      setMover(game, id, undefined, 'The boulder drops into the pit.');
      return;
    }
  }
}

/** Shoves a figure a space, with whoever is beyond it. One that has nowhere to go is crushed. */
function* shove(game: Dungeon, figure: Figure, wall: Mover): Flow {
  const from = figure.at;
  if (from === null) return;
  const ahead = game.cellsOf(figure, from + wall.heading);
  if (!isStopped(game, game.cellsOf(figure), wall.heading, wall))
    for (const other of standingOn(game, ahead)) if (other !== figure) yield* shove(game, other, wall);
  const isCaught = isStopped(game, game.cellsOf(figure), wall.heading, wall) || game.isInert(figure);
  const canStand = standingRoom(game, figure, 'forced');
  // An obstacle ahead turns it aside.
  const aside = (): number | undefined => nearestRoom(game, figure, (ahead[0] ?? 0) + wall.heading);
  const to = isCaught ? undefined : canStand(from + wall.heading) ? from + wall.heading : aside();
  if (to === undefined || to === from) {
    yield* crush(game, figure, wall);
    return;
  }
  yield* enter(game, figure, to, 'forced');
  if (figure.at !== null) yield* wound(game, figure, 1, direct(wall.kind, 'the crushing wall'));
}

function* grindOn(game: Dungeon, wall: Mover): Flow {
  if (isStopped(game, wall.cells, wall.heading, wall)) {
    setMover(game, wall.id, undefined, 'The crushing wall grinds to its end.');
    return;
  }
  const cells = wall.cells.map((cell) => cell + wall.heading);
  const inTheWay = (): Figure[] => standingOn(game, cells).filter((figure) => !isDownInAPit(game, figure));
  // A large figure may have been shoved clear by its neighbour already.
  for (const figure of inTheWay()) if (inTheWay().includes(figure)) yield* shove(game, figure, wall);
  advance(game, wall, cells);
  for (const figure of inTheWay()) yield* crush(game, figure, wall);
}

/** Every boulder and crushing wall moves, in the order that the overlord likes. */
export function* moveMovers(game: Dungeon): Flow {
  let waiting = game.state.map.movers ?? [];
  if (waiting.length === 0) return;
  while (waiting.length > 0 && !game.state.outcome) {
    const choices = waiting.map((mover) => ({
      key: `mover:${mover.id}`,
      label: `The ${nameOf(mover)} heading ${wayName(mover.heading)}`,
      action: { type: 'cell', cell: mover.cells[0] ?? 0 } as const,
      mover,
    }));
    const asking = { topic: 'mover-order', prompt: 'Which moves next?', routine: 'effect-order' };
    const { mover } = yield* choose(game, darkSeat(game), asking, choices);
    waiting = waiting.filter((other) => other !== mover);
    yield* mover.kind === 'boulder' ? rollBoulder(game, mover.id) : grindOn(game, mover);
  }
  // Nothing harms a familiar, but it cannot stay inside the stone.
  for (const familiar of game.state.familiars)
    if (familiar.at !== null && game.board.terrainAt(familiar.at)?.impassable)
      place(game, familiar, nearestRoom(game, familiar, familiar.at) ?? familiar.at, 'forced');
}
