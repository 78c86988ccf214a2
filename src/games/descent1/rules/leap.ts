import { cornerOf, type Pose } from '../../../grid/base';
import { type Cell, SIDES } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import { type AttackPlan, type Figure, NATURAL, type Turn } from '../model/state';
import { makeAttack } from './attack';
import type { Dungeon } from './dungeon';
import { fits, standingRoom } from './footing';
import { enter } from './movement';
import { budgetOf, payAttack } from './paying';
import type { Scene } from './scene';
import { weaponOf } from './weapons';

export interface Leap {
  landing: Pose;
  plan: AttackPlan;
}

/** Each straight leap, of up to twice the movement left, that passes over an enemy. */
export function leapsFor(scene: Scene, figure: Figure, turn: Turn): Leap[] {
  const start = figure.at;
  if (start === null || turn.attacks === 0 || turn.stunned || !scene.has(figure, 'leap')) return [];
  const { board } = scene;
  const { type } = weaponOf(scene, figure, NATURAL);
  const enemyCells = scene.enemiesOf(figure).flatMap((enemy) => scene.cellsOf(enemy));
  const length = 2 * budgetOf(scene, figure, turn);
  const canLand = standingRoom(scene, figure);
  const leaps: Leap[] = [];
  for (const side of SIDES) {
    const area = new Set<Cell>();
    const isClear = (cell: Cell): boolean =>
      board.grid.touches(cell, cell + side) && !board.terrainAt(cell + side)?.impassable;
    for (let pose = start, flown = 0; flown < length && scene.cellsOf(figure, pose).every(isClear); flown++) {
      pose += side;
      if (!fits(board, scene.sizeOf(figure), pose)) break;
      for (const cell of scene.cellsOf(figure, pose)) area.add(cell);
      if (!canLand(pose) || !enemyCells.some((cell) => area.has(cell))) continue;
      const plan = { weapon: NATURAL, type, from: cornerOf(start), cell: cornerOf(pose), distance: 0, area: [...area] };
      leaps.push({ landing: pose, plan: { ...plan, shape: 'leap' } });
    }
  }
  return leaps;
}

export function* makeLeap(game: Dungeon, figure: Figure, turn: Turn, { landing, plan }: Leap): Flow {
  turn.movement = 0;
  turn.trail.push(landing);
  yield* enter(game, figure, landing, 'walk');
  if (figure.at !== landing || turn.stage !== 'act') return;
  yield* makeAttack(game, figure, plan, { onCommit: () => payAttack(figure, turn) });
}
