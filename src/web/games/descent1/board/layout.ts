import type { Area, Figure, Hero } from '../../../../games/descent1/model/state';
import { type Board, spacesOf } from '../../../../games/descent1/rules/board';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { type Box, boxOfBase, boxOfCells } from '../../../board/geometry';
import type { FloorPlan } from '../../../board/scenery/plan';

export function boxOfFigure(scene: Scene, figure: Figure | undefined): Box | undefined {
  return figure && figure.at !== null ? boxOfBase(scene.sizeOf(figure), figure.at) : undefined;
}

/** Where to look for a figure: a swallowed hero is wherever the swallower is. */
export function whereaboutsOf(scene: Scene, figure: Figure | undefined): Box | undefined {
  return boxOfFigure(scene, figure?.kind === 'hero' && figure.swallowedBy ? scene.figure(figure.swallowedBy) : figure);
}

export const swallowedBy = (scene: Scene, { id }: Figure): Hero | undefined =>
  scene.state.heroes.find((hero) => hero.swallowedBy === id);

/** What a hero holds that is a load rather than gear. */
export const loadsOf = (scene: Scene, hero: Hero): string[] =>
  [...hero.equipped, ...hero.pack].filter((id) => scene.item(id).deck === 'quest');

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
