import { type Cell, EAST, SOUTH, xOf, yOf } from '../../../../grid/cell';
import type { Flow } from '../../../../kernel/flow';
import { maxBy, sumBy, unique } from '../../../../kernel/lists';
import { OVERLORD, type OverlordCard } from '../../model/overlord';
import type { Door, Figure, Hero } from '../../model/state';
import { chooseCell } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { afflict } from '../../rules/holdings';
import { setTerrain } from '../../rules/map';
import { endTurn, turnOf } from '../../rules/phases';
import { harmWorth, heroesInDungeon } from '../advice';
import { purple } from './card';
import { type Blast, blast, blastWorth, openPit, saves, sprung, trap, UNSAVED } from './springing';

const WHEN = 'When a hero opens a door';
const EXPLOSION: Blast = { wounds: 4, dice: 4, less: 1 };
const LIGHTNING: Blast = { wounds: 4, dice: 2, less: 1, tokens: ['daze', 1] };

const heroesBeside = (game: Dungeon, door: Door): Hero[] =>
  heroesInDungeon(game).filter(({ at }) => game.board.beside(door).includes(at ?? 0));

const standingOn = (game: Dungeon, cells: readonly Cell[]): Figure[] =>
  game.bodies().filter((figure) => game.cellsOf(figure).some((cell) => cells.includes(cell)));

/** The two spaces on the opener's side of a door, and the offset that leads away from it there. */
function doorstep(door: Door, opener: Hero): { cells: Cell[]; away: number } {
  const lineOf = Math.abs(door.facing) === EAST ? xOf : yOf;
  const isFarSide = lineOf(opener.at ?? 0) !== lineOf(door.cells[0]);
  return isFarSide
    ? { cells: door.cells.map((cell) => cell + door.facing), away: door.facing }
    : { cells: [...door.cells], away: -door.facing };
}

function boltFrom(game: Dungeon, start: Cell, away: number): Cell[] {
  const { board, content } = game;
  const cells = [start];
  const goesOn = (at: Cell): boolean => board.grid.touches(at, at + away) && !board.terrainAt(at + away)?.impassable;
  for (let at = start; cells.length < content.templates.bolt.widths.length && goesOn(at); ) cells.push((at += away));
  return cells;
}

function gasWorth(game: Dungeon, hero: Hero): number {
  return game.isImmune(hero, 'stun') ? 0 : UNSAVED * (2 + (turnOf(game.state, hero)?.attacks ?? 0) * 1.8);
}

function* gas(game: Dungeon, hero: Hero, name: string): Flow<boolean> {
  if (yield* saves(game, hero, name)) return false;
  endTurn(game.state, hero);
  yield* afflict(game, hero, 'stun');
  return true;
}

const DART_FIELD = 6;
const CORRIDOR_WIDTHS = [3, 2];
const row = (first: Cell, way: number, length: number): Cell[] =>
  Array.from({ length }, (_, step) => first + step * way);

/** Each way to lay six spaces across a corridor two or three wide, by its first space. */
function dartFields(game: Dungeon, area: number): Map<Cell, Cell[]> {
  const { board, state } = game;
  const isEmpty = (cell: Cell): boolean =>
    board.areaOf(cell) === area &&
    !board.terrainAt(cell) &&
    !game.figureAt(cell) &&
    !state.markers.some((marker) => marker.cell === cell);
  const fields = new Map<Cell, Cell[]>();
  for (const corner of board.cellsIn(area))
    for (const [along, across] of [
      [EAST, SOUTH],
      [SOUTH, EAST],
    ] as const)
      for (const width of CORRIDOR_WIDTHS) {
        const rungs = row(corner, along, DART_FIELD / width);
        const isWalled = rungs.every(
          (cell) => !board.grid.has(cell - across) && !board.grid.has(cell + width * across),
        );
        const cells = rungs.flatMap((cell) => row(cell, across, width));
        if (isWalled && cells.every(isEmpty)) fields.set(corner, cells);
      }
  return fields;
}

export const doorTraps: readonly OverlordCard[] = [
  trap(
    'Paralyzing Gas',
    [5, 3],
    `${WHEN}: the hero rolls a power die. Unless it is blank, their turn ends and they take a stun token.`,
    {
      basic: 1,
      expansion: 1,
      promise: 3.8,
      plays: {
        doorTrap: (game, { figure }) =>
          sprung(game, [figure], gasWorth(game, figure), function* () {
            yield* gas(game, figure, 'the gas');
          }),
      },
    },
  ),
  trap(
    'Cloud of Gas',
    [10, 3],
    `${WHEN}: as Paralyzing Gas. If it works, each other hero within 3 spaces rolls a power die, and takes a stun token unless it is blank.`,
    {
      ...purple(3),
      promise: 6,
      plays: {
        doorTrap(game, { figure }) {
          const near = heroesInDungeon(game).filter((hero) => hero !== figure && game.within(figure, hero, 3));
          return sprung(game, [figure], gasWorth(game, figure) + near.length * 1.6, function* () {
            if (!(yield* gas(game, figure, 'the gas'))) return;
            for (const hero of near) if (!(yield* saves(game, hero, 'the gas'))) yield* afflict(game, hero, 'stun');
          });
        },
      },
    },
  ),
  trap(
    'Explosive Door',
    [9, 3],
    `${WHEN}: each hero beside it takes 4 wounds that ignore armor, less 1 for each surge on 4 power dice.`,
    {
      basic: 1,
      promise: 4.5,
      plays: {
        doorTrap(game, { door }) {
          const caught = heroesBeside(game, door);
          return sprung(game, caught, blastWorth(game, caught, EXPLOSION), () =>
            blast(game, caught, 'the explosion', EXPLOSION),
          );
        },
      },
    },
  ),
  trap(
    'Curse of the Ancients',
    [11, 4],
    `${WHEN}: each hero beside it rolls a power die, and takes a curse token unless it is blank.`,
    {
      ...purple(1),
      promise: 5,
      plays: {
        doorTrap(game, { door }) {
          const caught = heroesBeside(game, door);
          return sprung(game, caught, caught.length * 2.5, function* () {
            for (const hero of caught)
              if (!(yield* saves(game, hero, 'the curse'))) yield* afflict(game, hero, 'curse');
          });
        },
      },
    },
  ),
  trap(
    'Drugged Darts',
    [9, 3],
    `${WHEN} to a hidden area: lay a dart field of 6 spaces in an empty corridor of that area.`,
    {
      ...purple(2),
      promise: 5,
      plays: {
        doorTrap(game, { figure, area }) {
          const fields = area === undefined ? undefined : dartFields(game, area);
          if (!fields?.size) return undefined;
          return sprung(game, [figure], game.state.heroes.length * 2, function* () {
            const way = game.board.wayTo(figure.at ?? 0);
            const asking = { prompt: "Where is the dart field's top left space?", routine: 'placing' };
            setTerrain(
              game,
              fields.get(yield* chooseCell(game, OVERLORD, asking, [...fields.keys()], (cell) => -way(cell))) ?? [],
              'darts',
            );
          });
        },
      },
    },
  ),
  trap(
    'Lightning Runes',
    [11, 4],
    `${WHEN}: a Bolt runs back from it. Each figure under it takes a daze token, and 4 wounds that ignore armor, less 1 for each surge on 2 power dice.`,
    {
      ...purple(2),
      promise: 6,
      plays: {
        doorTrap(game, { figure, door }) {
          const { cells, away } = doorstep(door, figure);
          const caughtFrom = (cell: Cell): Figure[] => standingOn(game, boltFrom(game, cell, away));
          const worthFrom = (cell: Cell): number => blastWorth(game, caughtFrom(cell), LIGHTNING);
          return sprung(game, [figure], worthFrom(maxBy(cells, worthFrom) ?? 0), function* () {
            const from = yield* chooseCell(
              game,
              OVERLORD,
              { prompt: 'Where does the bolt start?', routine: 'placing' },
              cells,
              worthFrom,
            );
            yield* blast(game, caughtFrom(from), 'the lightning', LIGHTNING);
          });
        },
      },
    },
  ),
  trap(
    'Welcome Mat',
    [6, 2],
    `${WHEN}: the 2 spaces before it become a pit. Each figure there rolls a power die: on a blank, step aside; otherwise fall, for 4 wounds with Poison that ignore armor.`,
    {
      ...purple(1),
      promise: 5,
      plays: {
        doorTrap(game, { figure, door }) {
          const { cells } = doorstep(door, figure);
          if (
            cells.some(
              (cell) => game.board.terrainAt(cell) ?? game.state.markers.some((marker) => marker.cell === cell),
            )
          )
            return undefined;
          const caught = standingOn(game, cells);
          const worth = sumBy(caught, (each) => harmWorth(game, each, 5, UNSAVED)) + 1.5;
          return sprung(game, unique([figure, ...caught]), worth, () => openPit(game, cells, 'the pit', 4, true));
        },
      },
    },
  ),
];
