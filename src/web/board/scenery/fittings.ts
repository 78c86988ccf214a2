import { boxOfCell, CELL, centreOf, type Point } from '../geometry';
import {
  disc,
  fade,
  fill,
  flame,
  glow,
  line,
  type Pen,
  placed,
  rect,
  shifted,
  skull,
  slab,
  stroke,
  tone,
  trace,
} from './brush';
import { between, type Chance, chanceAt, oneOf, spread } from './chance';
import type { Hanging, Palette, Rgb } from './palettes';
import type { Site, Space } from './plan';

export interface Lamp {
  /** Where it is fixed to the wall. */
  at: Point;
  /** A point on the floor before it, from which its light spreads. */
  source: Point;
  palette: Palette;
}

/** Which way from a space its lamp hangs. Lamps keep to a rhythm across the map, so a new area moves none. */
function lampSide(site: Site, space: Space): Point | undefined {
  const { x, y } = space;
  if (space.onward !== undefined || site.isByDoor(space)) return undefined;
  if (!site.at(x, y - 1) && (x + 2 * y) % 4 === 1) return { x: 0, y: -1 };
  if (!site.at(x - 1, y) && (y + 2 * x) % 6 === 0) return { x: -1, y: 0 };
  if (!site.at(x + 1, y) && (y + 2 * x) % 6 === 3) return { x: 1, y: 0 };
  return !site.at(x, y + 1) && (x + 3 * y) % 7 === 2 ? { x: 0, y: 1 } : undefined;
}

export function lampsOf(site: Site): Lamp[] {
  return site.spaces.flatMap((space) => {
    const side = lampSide(site, space);
    if (!side || space.palette.lamp === 'none' || site.isPillar(space.x + side.x, space.y + side.y)) return [];
    const out = (pixels: number): Point => shifted(centreOf(space.cell), side.x * pixels, side.y * pixels);
    return [{ at: out(side.y === 0 ? 38 : 46), source: out(22), palette: space.palette }];
  });
}

/** Painted after the light map, since a lamp is its own light. */
export function paintLamp(pen: Pen, { at, palette }: Lamp): void {
  const iron = '#17120f';
  if (palette.lamp === 'torch') {
    line(pen, at, shifted(at, 0, 12), iron, 4);
    trace(pen, [shifted(at, -7, -2), shifted(at, 7, -2), shifted(at, 3, 5), shifted(at, -3, 5)]);
    fill(pen, iron);
  }
  pen.globalCompositeOperation = 'lighter';
  glow(pen, shifted(at, 0, -4), 92, palette.flame, 0.3);
  glow(pen, shifted(at, 0, -7), 26, palette.flame, 0.6);
  pen.globalCompositeOperation = 'source-over';
  if (palette.lamp === 'torch') flame(pen, shifted(at, 0, -1), 21, palette.flame);
  else paintCrystals(pen, at, palette.flame);
}

function paintCrystals(pen: Pen, at: Point, colour: Rgb): void {
  const tint = `rgb(${colour.map((channel) => Math.round(channel * 290)).join(' ')})`;
  for (const lean of [-0.7, 0.65, 0]) {
    const tall = lean === 0 ? 24 : 16;
    const shard = (): void => {
      trace(pen, [
        { x: 0, y: 0 },
        { x: -4, y: -tall * 0.65 },
        { x: 0, y: -tall },
        { x: 4, y: -tall * 0.65 },
      ]);
      fill(pen, fade(pen, { x: -3, y: 0 }, { x: 3, y: 0 }, '#fff', tint));
    };
    placed(pen, shifted(at, 0, 9), shard, lean);
  }
}

/** Each is drawn from the middle of the top of a wall's face. */
const HANGINGS: Record<Hanging, (pen: Pen, at: Point, chance: Chance, palette: Palette) => void> = {
  banner(pen, at, _chance, { accent }) {
    const cloth = [
      shifted(at, -12, 0),
      shifted(at, 12, 0),
      shifted(at, 12, 26),
      shifted(at, 0, 35),
      shifted(at, -12, 26),
    ];
    trace(
      pen,
      cloth.map((point) => shifted(point, 2, 3)),
    );
    fill(pen, '#0007');
    trace(pen, cloth);
    pen.closePath();
    fill(
      pen,
      fade(
        pen,
        shifted(at, -12, 0),
        shifted(at, 12, 0),
        tone(accent, 6),
        tone(accent, -5),
        tone(accent, 5),
        tone(accent, -8),
      ),
    );
    stroke(pen, '#b8913e', 1.2);
    trace(pen, [shifted(at, 0, 8), shifted(at, 5, 16), shifted(at, 0, 24), shifted(at, -5, 16)]);
    fill(pen, '#c9a44c');
    line(pen, shifted(at, -16, 1), shifted(at, 16, 1), '#7d6230', 3);
  },
  niche(pen, at) {
    pen.beginPath();
    pen.roundRect(at.x - 12, at.y + 5, 24, 22, [12, 12, 1, 1]);
    fill(pen, '#0b090c');
    stroke(pen, '#fff3', 1.5);
    skull(pen, shifted(at, 0, 19), 5.5, '#b5ab92');
  },
  chains(pen, at, chance) {
    for (const side of [-9, 9])
      for (let link = 0, links = between(chance, 4, 7); link < links; link++) {
        disc(pen, shifted(at, side, 6 + link * 4.4), link % 2 ? 1.2 : 2.4, '#111', link % 2 ? 2.4 : 1.25);
        stroke(pen, '#8a8a92', 1);
      }
  },
  icicles(pen, at, chance) {
    for (let x = -26; x < 26; x += between(chance, 5, 10)) {
      trace(pen, [shifted(at, x - 3, 0), shifted(at, x + 3, 0), shifted(at, x, between(chance, 12, 30))]);
      fill(pen, '#dff4ffcc');
    }
  },
  vines(pen, at, chance) {
    for (let x = -18; x < 20; x += between(chance, 6, 12))
      for (let y = 0, length = between(chance, 12, 36); y < length; y += 3.5)
        disc(pen, shifted(at, x + spread(chance, 2.4), y), 2.4, tone([104, 38, 28], spread(chance, 8)), 0.7);
  },
  vent(pen, at) {
    slab(pen, rect(at.x - 15, at.y + 9, 30, 18), fade(pen, at, shifted(at, 0, 27), '#400', '#d8400c', '#ffc247'), 3);
    stroke(pen, '#120c0a', 2.5);
    for (const x of [-9, -3, 3, 9]) line(pen, shifted(at, x, 9), shifted(at, x, 27), '#120c0a', 2);
  },
};

export function paintHangings(pen: Pen, site: Site): void {
  for (const space of site.shown) {
    const { x, y, cell, palette } = space;
    if (
      site.at(x, y - 1) ||
      site.isPillar(x, y - 1) ||
      (x + 2 * y) % 2 === 1 ||
      space.onward !== undefined ||
      site.isByDoor(space)
    )
      continue;
    const chance = chanceAt(x, y, 'hanging');
    const hanging = oneOf(chance, palette.hangings);
    if (hanging && chance() < 0.7)
      HANGINGS[hanging](pen, shifted(boxOfCell(cell), CELL / 2, -CELL / 2), chance, palette);
  }
}
