import type { Flow } from '../../../../kernel/flow';
import type { Piece } from '../../geometry/piece';
import type { Figure } from '../../model/state';
import { ON_TERRAIN } from '../../rules/aiming';
import type { Battle } from '../../rules/battle';
import { settle } from '../../rules/moving';
import { lapse } from './marks';

/** Changes the terrain. Whatever stood on what is gone falls, and a Wizard Eye goes with its wall. */
export function* reshape(battle: Battle, pieces: readonly Piece[], by?: Figure): Flow {
  battle.relay(pieces);
  for (const eye of battle.field.marks.filter(({ id }) => id === 'wizard-eye'))
    if (!battle.board.solids.some(({ shape }) => eye.at && shape.holds(eye.at, ON_TERRAIN)))
      yield* lapse(battle, undefined, eye);
  yield* settle(battle, by);
}
