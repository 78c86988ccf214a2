import type { Cell } from '../../../../grid/cell';
import type { Flow } from '../../../../kernel/flow';
import { countOf } from '../../../../kernel/lists';
import type { Effect } from '../../model/keywords';
import type { Play } from '../../model/overlord';
import type { Figure, Hero } from '../../model/state';
import { type Chooser, chooseCell } from '../../rules/choose';
import { rollPowerDice } from '../../rules/dice';
import type { Dungeon } from '../../rules/dungeon';
import { standingRoom } from '../../rules/footing';
import { afflict } from '../../rules/holdings';
import { setTerrain } from '../../rules/map';
import { enter, nearestRoom } from '../../rules/movement';
import { endTurn } from '../../rules/phases';
import { feelsTerrain } from '../../rules/stats';
import { isDisarmed } from '../../rules/traps';
import { direct, wound } from '../../rules/wounds';
import { harmWorth } from '../advice';
import { swayOf } from '../table';
import { cardOfKind } from './card';

export const trap = cardOfKind('trap');

/** The chance that a save fails. */
export const UNSAVED = 5 / 6;

/** A play that the heroes who are caught in it may first disarm. */
export function sprung(
  game: Dungeon,
  caught: readonly Figure[],
  worth: number,
  run: () => Flow,
  more?: Partial<Play>,
): Play {
  const heroes = caught.filter((figure) => figure.kind === 'hero');
  return {
    worth,
    ...more,
    *run() {
      if (!(yield* isDisarmed(game, heroes))) yield* run();
    },
  };
}

const diceFor = (game: Dungeon, figure: Figure, dice: number): number =>
  figure.kind === 'hero' ? game.modify('trapDice', dice, { figure }) : dice;

/** One power die, and a blank escapes. */
export function* saves(game: Dungeon, figure: Figure, name: string): Flow<boolean> {
  return (yield* rollPowerDice(game, diceFor(game, figure, 1), name, figure)).includes('blank');
}

/** Returns the wounds lost, or nothing if they killed. */
export function* hurt(game: Dungeon, figure: Figure, wounds: number, name: string): Flow<number | undefined> {
  const { lost, killed } = yield* wound(game, figure, wounds + swayOf(game, 'trapWounds'), direct('trap', name));
  return killed ? undefined : lost;
}

/** Wounds that ignore armor, less so many for each surge on some power dice. */
export interface Blast {
  wounds: number;
  dice: number;
  less: number;
  tokens?: readonly [Effect, number];
}

export function blastWorth(game: Dungeon, caught: readonly Figure[], { wounds, dice, less, tokens }: Blast): number {
  const mean = wounds + swayOf(game, 'trapWounds') - (dice * less) / 3;
  return caught.reduce((sum, figure) => sum + harmWorth(game, figure, mean + (tokens?.[1] ?? 0), 0.9), 0);
}

export function* blast(
  game: Dungeon,
  caught: readonly Figure[],
  name: string,
  { wounds, dice, less, tokens }: Blast,
): Flow {
  for (const figure of caught) {
    if (game.isBystander(figure) || game.state.outcome) continue;
    const surges = countOf(yield* rollPowerDice(game, diceFor(game, figure, dice), name, figure), 'surge');
    const lost = yield* hurt(game, figure, wounds - surges * less, name);
    if (tokens && lost !== undefined) yield* afflict(game, figure, ...tokens);
  }
}

export function* becomeMonkey(game: Dungeon, hero: Hero): Flow {
  yield* afflict(game, hero, 'monkey', 2 - (hero.tokens.monkey ?? 0));
  endTurn(game.state, hero);
}

export function spacesBeside(game: Dungeon, figure: Figure, except: readonly Cell[] = []): Cell[] {
  const beside = game.board.grid.neighbours(figure.at ?? 0).filter((cell) => !except.includes(cell));
  return beside.filter(standingRoom(game, figure));
}

/** Moves a small figure off its space: to one beside it if there is any, else to the nearest. */
export function* stepAside(game: Dungeon, figure: Figure, chooser: Chooser, except: readonly Cell[]): Flow {
  const cells = spacesBeside(game, figure, except);
  const hazardOf = (cell: Cell): number => game.board.terrainAt(cell)?.hazard ?? 0;
  const score = (cell: Cell): number => (chooser === figure ? -hazardOf(cell) : hazardOf(cell));
  const to =
    cells.length > 0
      ? yield* chooseCell(game, chooser, { prompt: `Where does ${game.nameOf(figure)} end up?` }, cells, score)
      : nearestRoom(game, figure, figure.at ?? 0);
  if (to !== undefined && to !== figure.at) yield* enter(game, figure, to, 'forced');
}

/** Opens a pit under some spaces. Each small figure there saves and steps aside, or falls. */
export function* openPit(game: Dungeon, cells: readonly Cell[], name: string, wounds: number, poison: boolean): Flow {
  setTerrain(game, cells, 'pit');
  for (const figure of game.bodies().filter((each) => game.sizeOf(each) === '1x1' && cells.includes(each.at ?? 0))) {
    if (!feelsTerrain(game, figure, { id: 'pit', sunken: true }) || game.isBystander(figure)) continue;
    if ((yield* saves(game, figure, name)) && spacesBeside(game, figure, cells).length > 0) {
      yield* stepAside(game, figure, figure, cells);
      continue;
    }
    const lost = yield* hurt(game, figure, wounds, name);
    if (poison && lost) yield* afflict(game, figure, 'poison', lost);
  }
}
