import type { Area, Figure } from '../../../../games/descent1/model/state';
import { type Board, spacesOf } from '../../../../games/descent1/rules/board';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { type Box, boxOfBase, boxOfCells } from '../../../board/geometry';
import type { FloorPlan } from '../../../board/scenery/plan';

export function boxOfFigure(scene: Scene, figure: Figure | undefined): Box | undefined {
  return figure && figure.at !== null ? boxOfBase(scene.sizeOf(figure), figure.at) : undefined;
}

export const boxOfArea = (area: Area): Box => boxOfCells(spacesOf(area).map(({ cell }) => cell));

/** What the scenery needs to know. Opening an explored door changes none of it. */
export function floorPlanOf(board: Board): FloorPlan {
  const { map } = board;
  return {
    areas: map.areas.map((area) => ({
      setting: area.setting,
      spaces: spacesOf(area).map(({ cell }) => ({ cell, terrain: board.terrainAt(cell)?.id })),
    })),
    doorways: map.doors.map(({ cells, facing }) => ({ cells, facing, unexplored: !board.grid.has(cells[0] + facing) })),
  };
}
