import { Shape } from '../../../../../games/frostgrave/geometry/shape';
import type { Scenery } from '../../../../../games/frostgrave/model/state';
import { type Box, CELL, distanceBetween, grown, overlap, type Point } from '../../../../board/geometry';
import { toward } from '../../../../board/outline';
import {
  around,
  disc,
  fill,
  flame,
  glow,
  newPen,
  type Pen,
  rect,
  shifted,
  slab,
  TURN,
} from '../../../../board/scenery/brush';
import { chanceAt } from '../../../../board/scenery/chance';
import type { Rgb } from '../../../../board/scenery/palettes';
import { type Plot, sweep } from './pieces';
import { sidesOf } from './stonework';

interface Lamp {
  at: Point;
  colour: Rgb;
}

const FIRE: Rgb = [1, 0.55, 0.16];
const WITCHLIGHT: Rgb = [0.3, 0.85, 0.62];
const FROSTLIGHT: Rgb = [0.3, 0.7, 0.85];

const MOODS: Record<Scenery, { ambient: string; apart: number; reach: number; strength: number; odd: Rgb }> = {
  ruin: { ambient: 'rgb(152 172 200)', apart: 8, reach: 7, strength: 0.8, odd: FROSTLIGHT },
  catacomb: { ambient: 'rgb(112 118 152)', apart: 6.5, reach: 8, strength: 1, odd: WITCHLIGHT },
};

/** Pixels to one sample of the light map. */
const STEP = 12;

/** Lamps hang on tall stonework, well apart, and never where a spell has built. */
function lampsOn(plots: readonly Plot[], table: Box, scenery: Scenery): Lamp[] {
  const tall = plots.filter(({ height, kind }) => height >= 2 && kind !== 'conjured-wall' && kind !== 'boulder');
  const shapes = plots.filter(({ height }) => height > 0).map(({ outline }) => new Shape(outline));
  const { apart, odd } = MOODS[scenery];
  const places = tall
    .flatMap(({ outline }) => sidesOf(outline))
    .filter(({ length }) => length > CELL)
    .map(({ from, to, angle }) => around(toward(from, to, 0.5), angle - TURN / 4, 7))
    .filter((at) => overlap({ ...at, width: 0, height: 0 }, grown(table, -CELL / 2)))
    .filter((at) => !shapes.some((shape) => shape.holds(at, 2)))
    .map((at) => ({ at, luck: chanceAt(at.x, at.y, 'lamp')() }))
    .sort((a, b) => a.luck - b.luck);
  const lamps: Lamp[] = [];
  for (const { at } of places)
    if (lamps.every((lamp) => distanceBetween(lamp.at, at) > apart * CELL))
      lamps.push({ at, colour: lamps.length % 4 === 3 ? odd : FIRE });
  return lamps;
}

function paintLamp(pen: Pen, { at, colour }: Lamp): void {
  disc(pen, shifted(at, 0, 3), 8, '#15100c');
  pen.globalCompositeOperation = 'lighter';
  glow(pen, at, 110, colour, 0.42);
  pen.globalCompositeOperation = 'source-over';
  flame(pen, shifted(at, 0, 5), 26, colour);
}

/** Multiplies the paint by a small map of light, in which tall pieces cast shadows from each lamp. */
export function paintLight(pen: Pen, sheet: Box, table: Box, plots: readonly Plot[], scenery: Scenery): void {
  const { ambient, reach, strength } = MOODS[scenery];
  const [columns, rows] = [Math.ceil(sheet.width / STEP), Math.ceil(sheet.height / STEP)];
  const [map, beam] = [newPen(columns, rows), newPen(columns, rows)];
  beam.scale(1 / STEP, 1 / STEP);
  beam.translate(-sheet.x, -sheet.y);
  slab(map, rect(0, 0, columns, rows), ambient);
  map.globalCompositeOperation = 'lighter';
  const lamps = lampsOn(plots, table, scenery);
  for (const { at, colour } of lamps) {
    beam.globalCompositeOperation = 'source-over';
    slab(beam, grown(sheet, STEP), '#000');
    glow(beam, at, reach * CELL, colour, strength);
    for (const { outline } of plots.filter(({ height }) => height >= 2)) {
      sweep(beam, outline, (point) => toward(at, point, 1 + (2 * reach * CELL) / distanceBetween(at, point)));
      fill(beam, '#000b');
    }
    glow(beam, at, 2.4 * CELL, colour, 0.6);
    map.drawImage(beam.canvas, 0, 0);
  }
  pen.globalCompositeOperation = 'multiply';
  pen.drawImage(map.canvas, sheet.x, sheet.y, columns * STEP, rows * STEP);
  pen.globalCompositeOperation = 'source-over';
  for (const lamp of lamps) paintLamp(pen, lamp);
}
