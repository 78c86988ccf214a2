import type { Figure, State } from '../model/state';
import { fits } from './footing';
import { coinsOf } from './holdings';
import { overLimit, packRoom } from './limits';
import { turnOf } from './phases';
import type { Scene } from './scene';
import { woundsLeft } from './stats';

function faultOf(scene: Scene<State>, figure: Figure): string | undefined {
  const { at } = figure;
  if (at === null && figure.kind === 'monster') return 'is not on the map';
  if (at !== null && !fits(scene.board, scene.sizeOf(figure), at)) return 'does not fit where it stands';
  if (figure.kind === 'familiar') return undefined;
  if (scene.cellsOf(figure).some((cell) => scene.figureAt(cell, figure))) return 'shares a space';
  if (
    scene
      .terrainUnder(figure)
      .some(
        (terrain) =>
          terrain.impassable ||
          (terrain.blocksMovement && !scene.state.laws.some((id) => scene.content.laws[id]?.hooks.modify?.perches)),
      )
  )
    return 'stands on an obstacle';
  if (figure.wounds < 0 || woundsLeft(scene, figure) <= 0) return `has ${figure.wounds} wounds`;
  if (figure.kind === 'monster') return undefined;
  if (figure.fatigue < 0 || figure.fatigue > scene.rank(figure, 'maxFatigue')) return `has ${figure.fatigue} fatigue`;
  if (coinsOf(scene.state, figure) < 0) return 'owes coins';
  if (figure.charmed && !turnOf(scene.state, figure)) return 'is still charmed';
  if (packRoom(scene, figure) < 0 || overLimit(scene, figure, figure.equipped)) return 'carries too much';
  if (figure.swallowedBy && (at !== null || !scene.figure(figure.swallowedBy))) return 'is in no stomach';
  if (figure.feats !== (scene.state.hands[figure.id]?.length ?? 0)) return 'has a miscounted hand';
  return undefined;
}

/** Throws if the table is one that the rules could never leave between steps. A game that has ended stopped in mid-step. */
export function checkTable(scene: Scene<State>): void {
  const { state } = scene;
  if (state.outcome) return;
  if (state.attacks.length > 0) throw new Error('An attack was left unfinished');
  if (state.conquest <= 0 && !state.tally) throw new Error('The party plays on with no conquest');
  if (state.phases.length === 0) throw new Error('No phase is running');
  if (new Set(scene.board.grid.cells).size < scene.board.grid.cells.length) throw new Error('Two areas overlap');
  if (Object.values(state.shop).some((copies) => copies < 0)) throw new Error('The shop sold a card that it lacked');
  for (const figure of scene.figures) {
    const fault = faultOf(scene, figure);
    if (fault) throw new Error(`${scene.nameOf(figure)} ${fault}`);
  }
}
