import { NORTH } from '../../../../grid/cell';
import { boxOfCell, boxOfCells, CELL, centreOf } from '../../geometry';
import {
  around,
  disc,
  fade,
  fill,
  glow,
  line,
  type Pen,
  rect,
  scattered,
  shifted,
  slab,
  stone,
  stroke,
  TURN,
  tone,
  trace,
  varied,
} from '../brush';
import { between, chanceAt } from '../chance';
import { type TextureName, texture } from '../textures';
import { eachSpace, edgeShape, fillShape, inside, type Patch, shoreOf, type TerrainLook } from './look';

/** Something that lies in a hollow of the floor, with a bank round it. */
function pool(pen: Pen, { cells }: Patch, name: TextureName, bank: string, shallows: string): void {
  const shore = shoreOf(cells, 5, 2.6);
  edgeShape(pen, shore, '#0005', 11);
  edgeShape(pen, shore, bank, 6);
  fillShape(pen, shore, texture(pen, name));
  inside(pen, shore, () => edgeShape(pen, shore, shallows, 18, 11, 5));
}

/** Faint marks where spaces meet, so that a wide patch can still be counted. */
function markCorners(pen: Pen, { cells }: Patch, paint: string): void {
  for (const cell of cells) {
    const corner = boxOfCell(cell);
    if (cells.includes(cell - 1)) line(pen, shifted(corner, 0, 12), shifted(corner, 0, CELL - 12), paint, 1);
    if (cells.includes(cell + NORTH)) line(pen, shifted(corner, 12, 0), shifted(corner, CELL - 12, 0), paint, 1);
  }
}

const ripples = eachSpace((pen, at, chance) => {
  const middle = scattered(at, chance, 10);
  for (const radius of [5, 11]) {
    disc(pen, middle, radius, '#0000', 0.55);
    stroke(pen, '#d8f4ff55', 1.1);
  }
});

const bubbles = eachSpace((pen, at, chance) => {
  for (let count = 0; count < 4; count++) {
    const [middle, radius] = [scattered(at, chance, 19), between(chance, 2, 5.5)];
    disc(pen, middle, radius, '#7a562c');
    stroke(pen, '#24150899', 1.3);
    disc(pen, shifted(middle, -radius / 3, -radius / 3), radius / 3.4, '#ecd2a0aa');
  }
});

const sparkles = eachSpace((pen, at, chance) => {
  for (let count = 0; count < 2; count++) {
    const [middle, radius] = [scattered(at, chance, 20), between(chance, 4, 7)];
    trace(
      pen,
      Array.from({ length: 8 }, (_, ray) => around(middle, (ray * TURN) / 8, ray % 2 ? 1.2 : radius)),
    );
    fill(pen, '#fff');
  }
});

const spikes = eachSpace((pen, at, chance) => {
  for (let count = 0; count < 6; count++) {
    const foot = scattered(shifted(at, (count % 3) * 16 - 16, count < 3 ? 10 : 24), chance, 3);
    trace(pen, [shifted(foot, -3.4, 0), shifted(foot, 0, -17), shifted(foot, 3.4, 0)]);
    fill(pen, fade(pen, shifted(foot, 0, -17), foot, '#b4b0ac', '#45403f', '#0a0809'));
  }
});

function pit(pen: Pen, patch: Patch): void {
  const { cells, palette } = patch;
  const rim = shoreOf(cells, 4, 1.6, 3);
  edgeShape(pen, rim, tone(palette.floor, 16), 4);
  fillShape(pen, rim, '#050406');
  inside(pen, rim, () => {
    for (const cell of cells.filter((own) => !cells.includes(own + NORTH))) {
      const { x, y } = boxOfCell(cell);
      const chance = chanceAt(x, y, 'pit');
      for (let course = 0; course < 3; course++)
        for (let left = course % 2 ? -8 : 0; left < CELL; left += 18) {
          const [from, to] = [Math.max(left, 0), Math.min(left + 18, CELL)];
          stone(pen, rect(x + from, y + 4 + course * 9, to - from, 9), varied(palette.floor, chance), chance, 0.5, 2);
        }
      slab(pen, rect(x, y, CELL, 33), fade(pen, { x, y }, { x, y: y + 31 }, '#05040630', '#050406'));
    }
    spikes(pen, patch);
    edgeShape(pen, rim, '#0006', 9, 3);
  });
}

export const GROUND: Record<string, TerrainLook> = {
  pit: { paint: pit },
  water: {
    paint(pen, patch) {
      pool(pen, patch, 'water', '#6d7a78', '#04182c38');
      ripples(pen, patch);
      markCorners(pen, patch, '#fff2');
    },
    sheds: [0.04, 0.14, 0.2],
  },
  lava: {
    shine(pen, patch) {
      pen.globalCompositeOperation = 'lighter';
      for (const cell of patch.cells) glow(pen, centreOf(cell), 78, [1, 0.3, 0.04], 0.4);
      pen.globalCompositeOperation = 'source-over';
      pool(pen, patch, 'lava', '#1e0f0c', '#5a0e043c');
      markCorners(pen, patch, '#0004');
    },
    sheds: [0.55, 0.17, 0.02],
  },
  mud: {
    paint(pen, patch) {
      pool(pen, patch, 'mud', '#4a331a', '#1c0f0430');
      bubbles(pen, patch);
      markCorners(pen, patch, '#0003');
    },
  },
  ice: {
    paint(pen, patch) {
      const sheet = shoreOf(patch.cells, 3, 2.4, 2);
      edgeShape(pen, sheet, '#0b234055', 6);
      fillShape(pen, sheet, texture(pen, 'ice'));
      edgeShape(pen, sheet, '#eaf9ffdd', 1.8);
      markCorners(pen, patch, '#fff5');
    },
    shine: sparkles,
  },
  snow: {
    paint(pen, patch) {
      const drift = shoreOf(patch.cells, 6, 4);
      edgeShape(pen, drift, '#e6eeff38', 14, 9, 4);
      fillShape(pen, drift, texture(pen, 'snow'));
      markCorners(pen, patch, '#4a649633');
    },
  },
  fog: {
    shine(pen, patch) {
      pen.globalAlpha = 0.17;
      for (const inset of [-5, -1, 3, 7, 11, 15, 19])
        fillShape(pen, shoreOf(patch.cells, inset, 6), texture(pen, 'fog'));
      pen.globalAlpha = 1;
      for (const at of patch.cells.map(centreOf)) {
        const curl = scattered(at, chanceAt(at.x, at.y, 'fog'), 7);
        trace(
          pen,
          Array.from({ length: 30 }, (_, step) => around(curl, step * 0.3 + at.x, 2 + step * 0.55)),
        );
        stroke(pen, '#fff4', 2.4);
      }
    },
  },
  corrupted: {
    shine(pen, patch) {
      const blight = shoreOf(patch.cells, 6, 5, 6);
      edgeShape(pen, blight, '#2a0a3c55', 16, 9);
      fillShape(pen, blight, texture(pen, 'corruption'));
      edgeShape(pen, blight, '#b05ae066', 1.2);
      markCorners(pen, patch, '#fff2');
    },
    sheds: [0.14, 0.02, 0.22],
  },
  stairs: {
    paint(pen, { cells, palette }) {
      const well = shoreOf(cells, 3, 0, 1);
      const box = boxOfCells(cells);
      const chance = chanceAt(box.x, box.y, 'stairs');
      const steps = Math.round(box.height / 11);
      fillShape(pen, well, '#050406');
      inside(pen, well, () => {
        for (let step = 0; step < steps; step++) {
          const [depth, rise] = [1 - (step + 1) / steps, box.height / steps];
          const tread = rect(box.x + 4 + depth * 8, box.y + step * rise, box.width - 8 - depth * 16, rise - 1.5);
          stone(pen, tread, [palette.wall[0], palette.wall[1], 62 - depth * 58], chance, 0.4, 2);
        }
      });
      edgeShape(pen, well, '#000', 7);
      edgeShape(pen, well, tone(palette.wall, 12), 4);
    },
  },
};
