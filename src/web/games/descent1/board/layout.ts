import type { Area, Figure, Hero } from '../../../../games/descent1/model/state';
import { type Board, spacesOf } from '../../../../games/descent1/rules/board';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { type Cell, SIDES } from '../../../../grid/cell';
import { type Box, boxOfBase, boxOfCells } from '../../../board/geometry';
import { openAir } from '../../../board/scenery/palettes';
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

/** What the scenery needs to know: the areas that are revealed. Opening an explored door changes none of it. */
export function floorPlanOf(board: Board, outdoors = false): FloorPlan {
  const { areas, doors } = board.map;
  const isHidden = (cell: Cell): boolean => areas[board.areaOf(cell)]?.hidden === true;
  const atDoors = new Set(doors.flatMap(({ cells }) => cells));
  // Where a hidden area lies open, no wall must be drawn across the way.
  const openings = board.grid.cells
    .filter((cell) => !isHidden(cell) && !atDoors.has(cell))
    .flatMap((cell) =>
      SIDES.filter((side) => isHidden(cell + side)).map((facing) => ({
        cells: [cell, cell] as const,
        facing,
        unexplored: true,
      })),
    );
  return {
    areas: areas
      .filter(({ hidden }) => !hidden)
      .map((area) => ({
        setting: outdoors ? openAir(area.setting) : area.setting,
        spaces: spacesOf(area).map(({ cell }) => ({ cell, terrain: board.groundAt(cell)?.id })),
      })),
    doorways: [
      ...doors.map(({ cells, facing }) => ({
        cells,
        facing,
        unexplored: !board.grid.has(cells[0] + facing) || isHidden(cells[0] + facing),
      })),
      ...openings,
    ],
  };
}
