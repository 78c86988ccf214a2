import { type Box, boxOfCell, CELL, centreOf, grown, middleOf } from '../geometry';
import {
  around,
  crack,
  disc,
  fill,
  line,
  lump,
  type Pen,
  rect,
  rock,
  scattered,
  shifted,
  slab,
  stone,
  stroke,
  TURN,
  tone,
  trace,
  varied,
} from './brush';
import { between, type Chance, chanceAt } from './chance';
import type { Hsl, Palette } from './palettes';
import type { Site, Space } from './plan';

type Paving = (pen: Pen, box: Box, space: Space, chance: Chance) => void;

/** Joints inside a space are finer than those between spaces, so that the grid stays plain to read. */
function flags(pen: Pen, box: Box, { palette }: Space, chance: Chance): void {
  const colour = varied(palette.floor, chance, 4.5);
  stone(pen, box, colour, chance, 1.3);
  if (chance() > 0.24) return;
  const inner = grown(box, -2.5);
  const [split, across] = [between(chance, 22, 36), between(chance, 22, 36)];
  slab(pen, grown(inner, -1), tone(colour, -13));
  const parts = [
    rect(inner.x, inner.y, inner.width, split),
    rect(inner.x, inner.y + split, across, inner.height - split),
    rect(inner.x + across, inner.y + split, inner.width - across, inner.height - split),
  ];
  for (const part of parts) stone(pen, part, varied(colour, chance, 2), chance, 0.2, 4);
}

const PAVINGS: Record<Palette['paving'], Paving> = {
  flags,
  turf(pen, box, { palette }, chance) {
    slab(pen, grown(box, -0.8), tone(varied(palette.floor, chance, 1.3)), 5);
    for (let patch = 0; patch < 7; patch++) {
      trace(pen, lump(scattered(middleOf(box), chance, 20), between(chance, 6, 14), chance, 9));
      fill(pen, tone(varied(palette.floor, chance, 6), 0, 0.4));
    }
    for (let blade = 0; blade < 16; blade++) {
      const root = scattered(middleOf(box), chance, 27);
      line(pen, root, shifted(root, between(chance, -2, 3), -5), tone(palette.floor, blade % 2 ? 11 : -9, 0.7), 1.2);
    }
  },
  chequer(pen, box, { palette, x, y }, chance) {
    const dark = (x + y) % 2 === 0;
    const colour = varied([palette.floor[0], palette.floor[1], palette.floor[2] + (dark ? -6 : 3)], chance, 1.8);
    stone(pen, box, colour, chance, 1, 3.5);
    trace(
      pen,
      [0, 1, 2, 3].map((corner) => around(middleOf(box), (corner * TURN) / 4, dark ? 19 : 7)),
    );
    pen.closePath();
    fill(pen, tone(dark ? colour : palette.accent, 3, dark ? 1 : 0.2));
    stroke(pen, '#0003', 1);
  },
  slabs(pen, box, { palette }, chance) {
    const colour = varied(palette.floor, chance, 4);
    stone(pen, box, colour, chance, 1, 17);
    for (let layer = 0; layer < 3; layer++) {
      const rim = lump(scattered(middleOf(box), chance, 12), between(chance, 8, 17), chance, 8);
      trace(
        pen,
        rim.map((point) => shifted(point, 0.8, 1.4)),
      );
      fill(pen, '#0002');
      trace(pen, rim);
      fill(pen, tone(varied(colour, chance, 2), 1));
    }
  },
  plates(pen, box, { palette }, chance) {
    const colour = varied(palette.floor, chance, 3.5);
    stone(pen, box, colour, chance, 1.3, 3);
    for (let corner = 0; corner < 4; corner++) {
      const rivet = around(middleOf(box), (corner + 0.5) * (TURN / 4), 33);
      disc(pen, shifted(rivet, 0.6, 1), 2.6, '#0007');
      disc(pen, rivet, 2, tone(colour, 14));
    }
  },
  comb(pen, box, { palette }, chance) {
    const colour = varied(palette.floor, chance, 4);
    stone(pen, box, colour, chance, 1.2, 14);
    for (let ring = 0; ring < 7; ring++) {
      const middle = around(middleOf(box), (ring * TURN) / 6, ring === 6 ? 0 : 18);
      if (chance() < 0.3) continue;
      trace(
        pen,
        [0, 1, 2, 3, 4, 5].map((corner) => around(middle, ((corner + 0.5) * TURN) / 6, 8.5)),
      );
      pen.closePath();
      fill(pen, tone(colour, between(chance, -7, 0)));
      stroke(pen, tone(colour, 7, 0.6), 1);
    }
  },
};

export function paintFloor(pen: Pen, site: Site): void {
  const spaces = site.shown.filter(({ cell }) => site.shows(centreOf(cell), CELL));
  for (const { cell, palette } of spaces) slab(pen, boxOfCell(cell), tone(palette.grout));
  for (const space of spaces) {
    const chance = chanceAt(space.x, space.y, 'floor');
    const box = boxOfCell(space.cell);
    PAVINGS[space.palette.paving](pen, box, space, chance);
    if (space.palette.paving !== 'turf' && chance() < 0.22)
      crack(pen, shifted(box, between(chance, 14, 50), 3), TURN / 4, between(chance, 24, 50), chance, '#0006');
  }
}

/** Rough rock behind the walls, sinking into the dark. */
export function paintBedrock(pen: Pen, site: Site): void {
  const open = site.shown.filter((space) => space.onward === undefined);
  for (const [reach, lightness] of [
    [1.85, 7],
    [1.5, 12],
    [1.15, 19],
  ] as const)
    for (const { cell, x, y, palette } of open)
      for (let way = 0; way < 8; way++) {
        const angle = (way * TURN) / 8;
        const [dx, dy] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
        if (site.at(x + dx, y + dy)) continue;
        const chance = chanceAt(x * 8 + way, y, `bedrock ${reach}`);
        const spot = around(shifted(centreOf(cell), 0, dy < 0 ? -CELL / 2 : 0), angle, reach * CELL);
        const colour: Hsl = [palette.wall[0], palette.wall[1] * 0.8, lightness + chance() * 5];
        const at = scattered(spot, chance, 13);
        const radius = between(chance, 11, 21) * reach;
        if (chance() < 0.8 && site.shows(at, radius * 1.4)) rock(pen, at, radius, colour, chance, 7);
      }
}
