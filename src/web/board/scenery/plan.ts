import { type Cell, cellAt, xOf, yOf } from '../../../grid/cell';
import { type Box, boxOfCell, boxOfCells, CELL, type Doorway, grown, overlap, type Point } from '../geometry';
import { type Palette, paletteOf } from './palettes';

export interface PlanArea {
  setting: string;
  spaces: readonly { cell: Cell; terrain?: string | undefined }[];
}

/** All that the scenery shows. It says nothing of rules. */
export interface FloorPlan {
  areas: readonly PlanArea[];
  /** `unexplored` ones lead off into the dark. */
  doorways: readonly (Doorway & { unexplored: boolean })[];
}

/** One area's canvas. It shows everything inside its box, so overlapping sheets agree and leave no seam. */
export interface Sheet {
  box: Box;
  /** The part of the map that can affect it. */
  plan: FloorPlan;
  /** Equal for sheets that would look the same. */
  signature: string;
}

/** In spaces: how far walls and bedrock stand out from a floor, and how far light carries. */
const MARGIN = 3;
export const LIGHT_REACH = 6;

export function sheetsOf({ areas, doorways }: FloorPlan): Sheet[] {
  const boxes = areas.map(({ spaces }) => boxOfCells(spaces.map(({ cell }) => cell)));
  return boxes.map((floor) => {
    const box = grown(floor, MARGIN * CELL);
    const felt = grown(box, (LIGHT_REACH + 1) * CELL);
    const near = (cell: Cell): boolean => overlap(felt, boxOfCell(cell));
    const plan = {
      areas: areas.filter(({ spaces }) => spaces.some(({ cell }) => near(cell))),
      doorways: doorways.filter(({ cells }) => cells.some(near)),
    };
    return { box, plan, signature: JSON.stringify([box, plan]) };
  });
}

export interface Space {
  cell: Cell;
  /** In spaces. */
  x: number;
  y: number;
  palette: Palette;
  terrain?: string | undefined;
  /** Beyond an unexplored door: the offset that leads on into the dark. */
  onward?: number;
}

/** A plan laid out for painting. Its lists are in cell order, so that sheets paint shared ground alike. */
export class Site {
  readonly spaces: Space[];
  /** The spaces whose paint can land in the box. */
  readonly shown: Space[];
  private readonly byCell = new Map<Cell, Space>();
  private readonly doorCells: Set<Cell>;

  constructor(
    plan: FloorPlan,
    readonly box: Box,
  ) {
    const add = (cell: Cell, facts: Omit<Space, 'cell' | 'x' | 'y'>): void => {
      if (!this.byCell.has(cell)) this.byCell.set(cell, { cell, x: xOf(cell), y: yOf(cell), ...facts });
    };
    for (const { setting, spaces } of plan.areas)
      for (const { cell, terrain } of spaces) add(cell, { palette: paletteOf(setting), terrain });
    for (const { cells, facing } of plan.doorways.filter((doorway) => doorway.unexplored))
      for (const cell of cells) {
        const palette = this.byCell.get(cell)?.palette;
        if (palette) add(cell + facing, { palette, onward: facing });
      }
    this.doorCells = new Set(
      plan.doorways.flatMap(({ cells, facing }) => cells.flatMap((cell) => [cell, cell + facing])),
    );
    this.spaces = [...this.byCell.values()].sort((a, b) => a.cell - b.cell);
    const painted = grown(box, MARGIN * CELL);
    this.shown = this.spaces.filter(({ cell }) => overlap(painted, boxOfCell(cell)));
  }

  at(x: number, y: number): Space | undefined {
    return x < 0 || y < 0 ? undefined : this.byCell.get(cellAt(x, y));
  }

  /** Whether anything within a radius of a point lands in the box. */
  shows(at: Point, radius: number): boolean {
    return overlap(this.box, grown({ x: at.x, y: at.y, width: 0, height: 0 }, radius));
  }

  /** A lone space of wall, with floor all round it. */
  isPillar(x: number, y: number): boolean {
    return !this.at(x, y) && [-1, 1].every((side) => this.at(x + side, y) && this.at(x, y + side));
  }

  isByDoor(space: Space): boolean {
    return this.doorCells.has(space.cell);
  }
}
