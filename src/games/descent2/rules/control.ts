import { type Flow } from '../../../kernel/flow';
import type { Quest, Scene } from '../model/powers';
import { type Figure, otherSide } from '../model/state';
import { grantAttack } from './attack';
import { isStanding, standingHeroes } from './figures';

/** A figure fights for the other side while a flow lasts. `owner` is the hero who then controls a monster. */
export function* turnedCoat(game: Scene, figure: Figure, flow: () => Flow<unknown>, owner = figure.owner): Flow {
  const own = { side: figure.side, owner: figure.owner };
  Object.assign(figure, { side: otherSide(figure.side), owner });
  yield* flow();
  Object.assign(figure, own);
  game.moved();
}

/** The overlord makes one attack with a hero, at another or, if allowed, at that hero. */
export function turnOnFriends(game: Quest, hero: Figure, selfToo: boolean): Flow {
  const targets = standingHeroes(game).filter((other) => (selfToo || other !== hero) && isStanding(other));
  return turnedCoat(game, hero, () => grantAttack(game, hero, { targets }));
}
