import { cellsUnder } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import type { Seat } from '../../../kernel/decision';
import { must } from '../../../kernel/lists';
import type { Content, Scene } from '../model/powers';
import { type Figure, type Kind, OFF_MAP, OVERLORD, type Side, type Turn } from '../model/state';

export function newFigure({ sheets }: Content, id: string, kind: Kind, side: Side, sheetId: string): Figure {
  const sheet = must(sheets[sheetId], `the sheet ${sheetId}`);
  return {
    id,
    kind,
    side,
    name: sheet.name,
    type: sheetId.includes('/') ? sheetId.slice(0, sheetId.indexOf('/')) : sheetId,
    sheet: sheetId,
    group: '',
    tag: '',
    master: false,
    owner: null,
    size: sheet.size,
    pose: OFF_MAP,
    shrunk: false,
    down: false,
    falling: false,
    damage: 0,
    fatigue: 0,
    conditions: [],
    cards: [...sheet.powers],
    pack: [],
    exhausted: [],
    used: [],
    marks: [],
    own: {},
    calling: '',
    xp: 0,
  };
}

const NOWHERE: readonly Cell[] = [];

export function cellsOf({ size, pose, shrunk }: Figure): readonly Cell[] {
  return pose === OFF_MAP ? NOWHERE : cellsUnder(shrunk ? '1x1' : size, pose);
}

export const cellOf = (figure: Figure): Cell => cellsOf(figure)[0] ?? OFF_MAP;

export const isStanding = ({ pose, down }: Figure): boolean => pose !== OFF_MAP && !down;

/** Heroes, and all that count as heroes for attacks, abilities and cards. */
export const isHero = ({ kind }: Figure): boolean =>
  kind === 'hero' || kind === 'familiar' || kind === 'image' || kind === 'ally';

export const isMonster = ({ kind }: Figure): boolean => kind === 'monster' || kind === 'lieutenant';

export function seatOf(game: Scene, figure: Figure): Seat {
  if (figure.side === 'overlord') return OVERLORD;
  return figure.kind === 'hero' ? figure.id : (figure.owner ?? must(game.heroes[0], 'a hero').id);
}

export const healthLeft = (game: Scene, figure: Figure): number => game.stats(figure).health - figure.damage;
export const staminaLeft = (game: Scene, figure: Figure): number =>
  Math.max(0, game.stats(figure).stamina - figure.fatigue);

export function spacesTo({ board }: Scene, from: readonly Cell[], to: Cell): number {
  if (from.length === 1) return board.distance(from[0] as Cell, to);
  let least = UNREACHABLE;
  for (const cell of from) least = Math.min(least, board.distance(cell, to));
  return least;
}

export function spacesApart(game: Scene, from: readonly Cell[], to: readonly Cell[]): number {
  if (to.length === 1) return spacesTo(game, from, to[0] as Cell);
  let least = UNREACHABLE;
  for (const cell of to) least = Math.min(least, spacesTo(game, from, cell));
  return least;
}

export const distance = (game: Scene, a: Figure, b: Figure): number => spacesApart(game, cellsOf(a), cellsOf(b));

export function touches({ board }: Scene, figure: Figure, cell: Cell): boolean {
  for (const own of cellsOf(figure)) if (board.near.touches(own, cell)) return !board.isObstacle(cell);
  return false;
}

export function areAdjacent(game: Scene, a: Figure, b: Figure): boolean {
  if (a !== b) for (const cell of cellsOf(b)) if (touches(game, a, cell)) return true;
  return false;
}

export const standing = (game: Scene): Figure[] => game.state.figures.filter(isStanding);
export const standingHeroes = (game: Scene): Figure[] =>
  game.state.figures.filter((figure) => isHero(figure) && isStanding(figure));
export const monsters = (game: Scene): Figure[] =>
  game.state.figures.filter((figure) => isMonster(figure) && isStanding(figure));

export function foesOf(game: Scene, { side }: Figure): Figure[] {
  return game.state.figures.filter((other) => other.side !== side && isStanding(other));
}

/** Standing figures within some spaces, the figure itself among them if it is of the kind. */
export function within(game: Scene, figure: Figure, spaces: number, isWanted: (other: Figure) => boolean): Figure[] {
  return game.state.figures.filter(
    (other) => isWanted(other) && isStanding(other) && distance(game, figure, other) <= spaces,
  );
}

export function beside(game: Scene, figure: Figure, isWanted: (other: Figure) => boolean = () => true): Figure[] {
  return game.state.figures.filter((other) => isWanted(other) && isStanding(other) && areAdjacent(game, figure, other));
}

/** Those whom healing can reach: heroes within some spaces, standing or knocked out. */
export function patients(game: Scene, figure: Figure, spaces: number): Figure[] {
  return game.state.figures.filter((other) => isHero(other) && distance(game, figure, other) <= spaces);
}

/** The turn that a figure is taking, if it is the one under way. */
export function turnOf({ state }: Scene, figure: Figure): Turn | undefined {
  const phase = state.phases[state.phases.length - 1];
  return phase?.kind === 'turn' && phase.figure === figure.id ? phase : undefined;
}

/** The active player: the hero whose turn it is, or else the overlord. */
export function seatToAct(game: Scene): Seat {
  const turn = game.state.phases.find((phase) => phase.kind === 'turn');
  const figure = sideToAct(game) === 'heroes' ? game.find(turn?.figure) : undefined;
  return figure ? seatOf(game, figure) : OVERLORD;
}

export function sideToAct({ state }: Scene): Side {
  return state.phases.some(({ kind }) => kind === 'overlord') ? 'overlord' : 'heroes';
}
