import type { Flow } from '../../../kernel/flow';
import type { Figure } from '../model/state';
import type { Dungeon } from './dungeon';
import { groundUnder } from './footing';
import { nearestRoom, place } from './movement';
import { feelsTerrain } from './stats';

/** A figure that has lost Fly meets the ground under it. Traps have met it already, since they catch fliers. */
export function* land(game: Dungeon, figure: Figure): Flow {
  if (figure.at === null || game.has(figure, 'fly')) return;
  if (groundUnder(game.board, game.cellsOf(figure))?.blocksMovement)
    place(game, figure, nearestRoom(game, figure, figure.at) ?? figure.at, 'forced');
  const ground = groundUnder(game.board, game.cellsOf(figure));
  if (ground?.enter && !ground.trap && feelsTerrain(game, figure, ground)) yield* ground.enter(game, figure, 'forced');
}
