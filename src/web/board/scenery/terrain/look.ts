import type { Cell } from '../../../../grid/cell';
import { type Box, boxOfCell, boxOfCells, CELL, centreOf, type Point } from '../../geometry';
import { loopsAround, roundedPath, toward } from '../../outline';
import { type Pen, scattered } from '../brush';
import { type Chance, chanceAt } from '../chance';
import type { Palette, Rgb } from '../palettes';

/** Spaces of one terrain that share sides. */
export interface Patch {
  cells: readonly Cell[];
  palette: Palette;
}

export type Painter = (pen: Pen, patch: Patch) => void;

export interface TerrainLook {
  /** Before the light falls on it. */
  paint?: Painter;
  /** After: what glows by itself. */
  shine?: Painter;
  /** The light that each of its spaces sheds. */
  sheds?: Rgb;
}

export function eachSpace(draw: (pen: Pen, at: Point, chance: Chance, palette: Palette) => void): Painter {
  return (pen, { cells, palette }) => {
    for (const at of cells.map(centreOf)) draw(pen, at, chanceAt(at.x, at.y, 'terrain'), palette);
  };
}

/** A patch that is a whole rectangle is one large thing; any other is one thing a space. */
export function eachThing(draw: (pen: Pen, box: Box, chance: Chance, palette: Palette) => void): Painter {
  return (pen, { cells, palette }) => {
    const whole = boxOfCells(cells);
    const boxes = whole.width * whole.height === cells.length * CELL * CELL ? [whole] : cells.map(boxOfCell);
    for (const box of boxes) draw(pen, box, chanceAt(box.x, box.y, 'terrain'), palette);
  };
}

/** A patch's border, wandering by up to `wobble` pixels. */
export function shoreOf(cells: readonly Cell[], inset: number, wobble: number, radius = 20): Path2D {
  const loops = loopsAround(cells, inset).map((loop) =>
    loop
      .flatMap((point, index) => [0.33, 0.67, 1].map((share) => toward(loop.at(index - 1) ?? point, point, share)))
      .map((point) => scattered(point, chanceAt(point.x, point.y, 'shore'), wobble)),
  );
  return new Path2D(roundedPath(loops, radius));
}

export function fillShape(pen: Pen, shape: Path2D, paint: string | CanvasPattern): void {
  pen.fillStyle = paint;
  pen.fill(shape);
}

export function edgeShape(pen: Pen, shape: Path2D, paint: string | CanvasPattern, ...widths: number[]): void {
  pen.strokeStyle = paint;
  for (const width of widths) {
    pen.lineWidth = width;
    pen.stroke(shape);
  }
}

export function inside(pen: Pen, shape: Path2D, draw: () => void): void {
  pen.save();
  pen.clip(shape);
  draw();
  pen.restore();
}
