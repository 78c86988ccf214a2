import type { Cell } from '../../../grid/cell';
import type { Blocks } from '../map/sight';
import type { Scene, Weapon } from '../model/powers';
import type { Figure } from '../model/state';
import { areAdjacent, cellsOf } from './figures';
import { isWhollyIn } from './spaces';

/** What blocks a figure's sight, or the sight for one of its weapons. */
export function blockersFor(game: Scene, viewer: Figure, weapon?: Weapon): Blocks {
  const sight = weapon && game.modify('sight', { figure: viewer, weapon, pastAdjacent: false, pastFriends: false });
  const { board } = game;
  return (cell) => {
    const figure = game.at(cell);
    if (figure === undefined) return board.isObstacle(cell);
    if (figure === viewer) return true;
    if (sight?.pastFriends && figure.side === viewer.side) return false;
    if (sight?.pastAdjacent && areAdjacent(game, viewer, figure)) return false;
    return board.terrainAt(cell) !== 'pit' || !isWhollyIn(game, figure, 'pit');
  };
}

function isSunk(game: Scene, cell: Cell): boolean {
  const figure = game.board.terrainAt(cell) === 'pit' ? game.at(cell) : undefined;
  return figure !== undefined && isWhollyIn(game, figure, 'pit');
}

export function seesCell(game: Scene, from: readonly Cell[], to: Cell, blocks: Blocks): boolean {
  const { board } = game;
  for (const cell of from) {
    if (cell === to || board.near.touches(cell, to)) return true;
    if (board.sees(cell, to, blocks) && !isSunk(game, cell) && !isSunk(game, to)) return true;
  }
  return false;
}

export function sees(game: Scene, viewer: Figure, other: Figure): boolean {
  const blocks = blockersFor(game, viewer);
  return cellsOf(other).some((cell) => seesCell(game, cellsOf(viewer), cell, blocks));
}
