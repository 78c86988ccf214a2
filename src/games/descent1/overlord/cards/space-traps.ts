import { cellsUnder } from '../../../../grid/base';
import { type Cell, SIDES, spacesBetween } from '../../../../grid/cell';
import { UNREACHABLE } from '../../../../grid/grid';
import type { Flow } from '../../../../kernel/flow';
import { maxBy, sumBy } from '../../../../kernel/lists';
import { testIce } from '../../cards/terrain';
import { OVERLORD, type OverlordCard, type Plays } from '../../model/overlord';
import { choose, chooseCell } from '../../rules/choose';
import type { Dungeon } from '../../rules/dungeon';
import { fits } from '../../rules/footing';
import { setTerrain } from '../../rules/map';
import { addMover, wayName } from '../../rules/movers';
import { turnOf } from '../../rules/phases';
import { feelsTerrain } from '../../rules/stats';
import { harmWorth, heroesInDungeon } from '../advice';
import { swayOf } from '../table';
import { purple } from './card';
import { type Blast, blast, blastWorth, openPit, spacesBeside, sprung, stepAside, trap, UNSAVED } from './springing';

const WHEN = 'When a hero enters an empty space';
const BLOCK: Blast = { wounds: 4, dice: 4, less: 1 };
const BOULDER_GAP = 3;

const blockAt = (corner: Cell): readonly Cell[] => cellsUnder('2x2', corner);

const pit = (name: string, wounds: number, poison: boolean): Plays => ({
  spaceTrap(game, { figure, cell }) {
    const falls = feelsTerrain(game, figure, { id: 'pit', sunken: true });
    const worth = harmWorth(game, figure, wounds + swayOf(game, 'trapWounds'), UNSAVED) + (poison ? 1.5 : 0) + 0.4;
    return sprung(game, [figure], falls ? worth : 0, () => openPit(game, [cell], name, wounds, poison), { cell });
  },
});

const isClear = (game: Dungeon, cell: Cell): boolean =>
  game.board.grid.has(cell) &&
  !game.board.terrainAt(cell) &&
  !game.state.markers.some((marker) => marker.cell === cell);

/** Rubble that closed the only way on would make the quest impossible. */
function cutsTheWay({ board, state }: Dungeon, cell: Cell): boolean {
  const [first, ...others] = board.grid.neighbours(cell).filter((next) => board.isOpen(next));
  const steps = board.grid.flood([first ?? 0], (next) => next !== cell && board.isOpen(next));
  const isLastOfADoorway = state.map.doors.some((door) => {
    const sides = [door.cells, door.cells.map((each) => each + door.facing)];
    return sides.some((side) => side.includes(cell) && side.some((each) => !board.isOpen(each)));
  });
  return isLastOfADoorway || others.some((next) => steps(next) === UNREACHABLE);
}

/** The marker lies over the space entered and one beside it, which the overlord picks. */
function* layPair(game: Dungeon, cell: Cell, terrain: string): Flow<Cell[]> {
  const others = SIDES.map((side) => cell + side).filter(
    (next) => game.board.grid.touches(cell, next) && isClear(game, next),
  );
  const hasHero = (next: Cell): number =>
    Number(game.figureAt(next)?.kind === 'hero') - Number(game.figureAt(next)?.kind === 'monster');
  const cells = [
    cell,
    ...(others.length > 0
      ? [
          yield* chooseCell(
            game,
            OVERLORD,
            { prompt: 'Which other space does it cover?', routine: 'placing' },
            others,
            hasHero,
          ),
        ]
      : []),
  ];
  setTerrain(game, cells, terrain);
  return cells;
}

function boulderSites(game: Dungeon): Cell[] {
  const heroes = heroesInDungeon(game).map(({ at }) => at ?? 0);
  const taken = game.figures.flatMap((figure) => game.cellsOf(figure));
  const isFree = (cell: Cell): boolean =>
    isClear(game, cell) && !taken.includes(cell) && heroes.every((hero) => spacesBetween(hero, cell) >= BOULDER_GAP);
  return game.board.grid.cells.filter((cell) => fits(game.board, '2x2', cell) && blockAt(cell).every(isFree));
}

/** The heroes in the first spaces of a boulder's way, the nearest counting most. */
function inItsWay(game: Dungeon, corner: Cell, heading: number): number {
  const heroes = heroesInDungeon(game).map(({ at }) => at);
  let worth = 0;
  for (let steps = 1, cells = blockAt(corner); steps <= 5; steps++) {
    if (!cells.every((cell) => game.board.grid.touches(cell, cell + heading))) break;
    const ahead = cells.map((cell) => cell + heading);
    worth += sumBy(ahead, (cell) => Number(!cells.includes(cell) && heroes.includes(cell))) * (6 - steps);
    cells = ahead;
  }
  return worth;
}

export const spaceTraps: readonly OverlordCard[] = [
  trap(
    'Spiked Pit',
    [3, 2],
    `${WHEN}: it becomes a pit. The hero rolls a power die: on a blank, step aside; otherwise fall, for 2 wounds that ignore armor.`,
    {
      basic: 2,
      promise: 3.5,
      plays: pit('the spiked pit', 2, false),
    },
  ),
  trap(
    'Poison Spikes',
    [4, 2],
    `${WHEN}: it becomes a pit. The hero rolls a power die: on a blank, step aside; otherwise fall, for 4 wounds with Poison that ignore armor.`,
    {
      ...purple(1, 2),
      promise: 6,
      plays: pit('the poison spikes', 4, true),
    },
  ),
  trap(
    'Crushing Block',
    [7, 3],
    `${WHEN} with no obstacle beside it: it becomes rubble. The hero takes 4 wounds that ignore armor, less 1 for each surge on 4 power dice, and you move them to a space beside it.`,
    {
      basic: 1,
      expansion: 1,
      promise: 4,
      plays: {
        spaceTrap(game, { figure, cell }) {
          const { board } = game;
          const isObstacle = (next: Cell): boolean => !board.isOpen(next) || board.terrainAt(next)?.sunken === true;
          if (
            board.grid.neighbours(cell).some(isObstacle) ||
            spacesBeside(game, figure).length === 0 ||
            cutsTheWay(game, cell)
          )
            return undefined;
          const run = function* (): Flow {
            yield* blast(game, [figure], 'the crushing block', BLOCK);
            setTerrain(game, [cell], 'rubble');
            if (figure.at === cell) yield* stepAside(game, figure, OVERLORD, []);
          };
          return sprung(game, [figure], blastWorth(game, [figure], BLOCK), run, { cell });
        },
      },
    },
  ),
  trap('Frozen Path', [3, 2], `${WHEN}: ice covers it and a clear space beside it, and the hero rolls for the ice.`, {
    ...purple(1, 2),
    plays: {
      spaceTrap(game, { figure, cell }) {
        const slips = feelsTerrain(game, figure, { id: 'ice' });
        const turn = turnOf(game.state, figure);
        const run = function* (): Flow {
          yield* layPair(game, cell, 'ice');
          if (slips) yield* testIce(game, figure, 'walk');
        };
        return sprung(game, [figure], slips && turn ? turn.attacks + turn.movement * 0.12 : 0, run, { cell });
      },
    },
  }),
  trap(
    'Scything Blades',
    [6, 2],
    `${WHEN}: scything blades cover it and a clear space beside it, and strike whoever stands there.`,
    {
      ...purple(1),
      promise: 4,
      plays: {
        spaceTrap(game, { figure, cell }) {
          const run = function* (): Flow {
            const cells = yield* layPair(game, cell, 'blades');
            const blades = game.board.terrainAt(cell);
            for (const other of game
              .bodies()
              .filter((each) => game.cellsOf(each).some((under) => cells.includes(under))))
              if (blades?.enter && feelsTerrain(game, other, blades)) yield* blades.enter(game, other, 'forced');
          };
          return sprung(game, [figure], harmWorth(game, figure, 4, 2 / 3) + 0.5, run, { cell });
        },
      },
    },
  ),
  trap(
    'Rolling Stone',
    [14, 5],
    `${WHEN}: place a boulder, facing any way, 3 or more spaces from every hero. It rolls from your next turn on.`,
    {
      ...purple(3),
      promise: 7,
      plays: {
        spaceTrap(game, { figure }) {
          const sites = boulderSites(game);
          const worthAt = (corner: Cell): number => Math.max(...SIDES.map((side) => inItsWay(game, corner, side)));
          const near = sites.filter((cell) => spacesBetween(cell, figure.at ?? 0) <= 6);
          // Heroes who are still to act can step out of its way.
          const late = game.state.heroes.every(({ acted }) => acted) ? 2.5 : 0.3;
          if (sites.length === 0) return undefined;
          return sprung(game, [figure], Math.max(0, ...near.map(worthAt)) * late, function* () {
            const prompt = "Where is the boulder's top left space?";
            const corner = yield* chooseCell(game, OVERLORD, { prompt, routine: 'placing' }, sites, worthAt);
            const best = maxBy(SIDES, (side) => inItsWay(game, corner, side));
            const ways = SIDES.map((heading) => ({
              key: wayName(heading),
              label: `It rolls ${wayName(heading)}`,
              action: { type: 'choice' } as const,
              advised: heading === best,
              heading,
            }));
            const { heading } = yield* choose(
              game,
              OVERLORD,
              { topic: 'heading', prompt: 'Which way does it roll?', routine: 'placing' },
              ways,
            );
            addMover(game, { kind: 'boulder', cells: [...blockAt(corner)], heading });
          });
        },
      },
    },
  ),
];
