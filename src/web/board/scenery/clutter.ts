import { CELL, centreOf, type Point } from '../geometry';
import {
  around,
  bone,
  disc,
  fill,
  glow,
  line,
  lump,
  type Pen,
  placed,
  rock,
  scattered,
  shifted,
  stroke,
  TURN,
  tone,
  trace,
} from './brush';
import { between, type Chance, chanceAt, oneOf, spread } from './chance';
import type { Clutter, Hsl } from './palettes';
import type { Site } from './plan';

type Strew = (pen: Pen, at: Point, chance: Chance) => void;

const speckle =
  (colour: Hsl, count: number, alpha: number): Strew =>
  (pen, at, chance) => {
    for (let index = 0; index < count; index++)
      disc(
        pen,
        scattered(scattered(at, chance, 13), chance, 13),
        between(chance, 0.8, 3.2),
        tone(colour, spread(chance, 9), alpha),
      );
  };

export const STREWS: Record<Exclude<Clutter, 'cobweb'>, Strew> = {
  moss: speckle([92, 42, 28], 70, 0.5),
  frost: speckle([200, 50, 80], 60, 0.2),
  slime: speckle([74, 60, 36], 26, 0.45),
  grit(pen, at, chance) {
    for (let index = 0; index < 6; index++)
      rock(pen, scattered(at, chance, 15), between(chance, 1.2, 3.8), [30, 6, 44], chance, 5);
  },
  stain(pen, at, chance) {
    for (let index = 0; index < 14; index++) {
      trace(pen, lump(scattered(at, chance, index * 1.5), 8 / (1 + index / 3), chance, 9));
      fill(pen, '#4a0d0a55');
    }
  },
  soot: (pen, at, chance) => glow(pen, at, between(chance, 26, 44), [0, 0, 0], 0.7),
  bone: (pen, at, chance) => bone(pen, at, between(chance, 10, 15), chance() * TURN, '#a39a82'),
  grass(pen, at, chance) {
    for (let tuft = 0; tuft < 7; tuft++) {
      const root = scattered(at, chance, 20);
      for (let blade = 0; blade < 5; blade++)
        line(
          pen,
          root,
          around(root, -TURN / 4 + spread(chance, 0.9), between(chance, 4, 10)),
          tone([96, 42, 33], spread(chance, 9)),
          1.2,
        );
    }
  },
  leaves(pen, at, chance) {
    for (let leaf = 0; leaf < 7; leaf++) {
      const colour = tone([between(chance, 18, 50), 52, 34], 0, 0.8);
      placed(pen, scattered(at, chance, 20), () => disc(pen, { x: 0, y: 0 }, 3.6, colour, 0.45), chance() * TURN);
    }
  },
};

function cobweb(pen: Pen, corner: Point, dx: number, dy: number): void {
  const strand = (index: number, radius: number): Point =>
    shifted(corner, -dx * Math.cos((index * TURN) / 16) * radius, -dy * Math.sin((index * TURN) / 16) * radius);
  for (let index = 0; index <= 4; index++) line(pen, corner, strand(index, 44), '#fff5', 0.8);
  for (const radius of [13, 24, 36]) {
    trace(
      pen,
      Array.from({ length: 9 }, (_, index) => strand(index / 2, radius * (index % 2 ? 0.88 : 1))),
    );
    stroke(pen, '#fff5', 0.8);
  }
}

/** Small, flat and kept to the foot of the walls, so that it is never taken for terrain. */
export function paintClutter(pen: Pen, site: Site): void {
  for (const { cell, x, y, palette, terrain, onward } of site.shown) {
    if (terrain !== undefined || onward !== undefined) continue;
    const chance = chanceAt(x, y, 'clutter');
    const dx = [-1, 1].find((side) => !site.at(x + side, y)) ?? 0;
    const dy = [-1, 1].find((side) => !site.at(x, y + side)) ?? 0;
    if (dx !== 0 && dy !== 0 && palette.clutter.includes('cobweb') && chance() < 0.55)
      cobweb(pen, shifted(centreOf(cell), (dx * CELL) / 2, (dy * CELL) / 2), dx, dy);
    const kind = oneOf(chance, palette.clutter);
    if (!kind || kind === 'cobweb' || chance() > (dx === 0 && dy === 0 ? 0.12 : 0.7)) continue;
    const foot = dx === 0 && dy === 0 ? { x: 28, y: 28 } : { x: dx * 20, y: dy * 20 };
    STREWS[kind](pen, scattered(shifted(centreOf(cell), foot.x, foot.y), chance, 6), chance);
  }
}
