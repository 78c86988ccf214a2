import { type Box, grown, middleOf, type Point } from '../../geometry';
import {
  around,
  castShadow,
  crack,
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
  stamp,
  stone,
  stroke,
  TURN,
  tone,
  trace,
  varied,
} from '../brush';
import type { Chance } from '../chance';
import type { Hsl, Rgb } from '../palettes';
import { texture } from '../textures';
import { eachThing, type Painter, type TerrainLook } from './look';

const ORIGIN: Point = { x: 0, y: 0 };
const OAK: Hsl = [27, 48, 35];
const GOLD = '#d9ae4e';

/** Draws a thing round the origin with its length running down, whichever way it lies on the map. */
function lengthwise(draw: (pen: Pen, box: Box, chance: Chance) => void, inset: number): Painter {
  return eachThing((pen, whole, chance) => {
    const level = whole.width > whole.height;
    const width = Math.min(whole.width, whole.height) - 2 * inset;
    const height = Math.max(whole.width, whole.height) - 10;
    const middle = middleOf(whole);
    const [across, down] = level ? [height, width] : [width, height];
    castShadow(pen, grown(rect(middle.x - across / 2, middle.y - down / 2, across, down), -2));
    placed(pen, middle, () => draw(pen, rect(-width / 2, -height / 2, width, height), chance), level ? -TURN / 4 : 0);
  });
}

function table(pen: Pen, box: Box, chance: Chance): void {
  slab(pen, grown(box, 1), '#1c1008', 3);
  const planks = Math.round(box.width / 13);
  for (let plank = 0; plank < planks; plank++) {
    const board = rect(box.x + (plank * box.width) / planks, box.y, box.width / planks, box.height);
    stone(pen, board, varied(OAK, chance, 3), chance, 0.4, 2);
    line(pen, shifted(board, 4 + chance() * 5, 6), shifted(board, 4 + chance() * 5, box.height - 6), '#0002', 1);
  }
  for (let y = box.y + 17, side = -1; y < -box.y - 12; y += 30, side = -side) {
    disc(pen, { x: side * 10 + 1, y: y + 2 }, 9.5, '#0006');
    disc(pen, { x: side * 10, y }, 9, '#c4c2ba');
    disc(pen, { x: side * 10, y }, 5.5, side < 0 ? '#9a5a28' : '#8f8e88');
    disc(pen, { x: -side * 13, y: y + 9 }, 4, '#3a1a0c');
    stroke(pen, '#b9b4a6', 2);
  }
}

function bed(pen: Pen, box: Box): void {
  slab(pen, box, tone(OAK, -10), 3);
  const sheet = grown(box, -4);
  slab(pen, sheet, '#c9bfa6', 4);
  slab(pen, rect(sheet.x + 5, sheet.y + 4, sheet.width - 10, 13), '#f4eedd', 6);
  stroke(pen, '#0004', 1);
  const quilt = rect(sheet.x - 1, sheet.y + 21, sheet.width + 2, sheet.height - 21);
  slab(pen, quilt, fade(pen, quilt, shifted(quilt, quilt.width, 0), '#5c1620', '#a3343c', '#8a2630', '#4a1018'), 3);
  slab(pen, { ...quilt, height: 6 }, '#e4dac2', 2);
  line(pen, shifted(quilt, 2, quilt.height - 7), shifted(quilt, quilt.width - 2, quilt.height - 7), GOLD, 1.5);
  for (const x of [box.x + 2, -box.x - 2])
    for (const y of [box.y + 2, -box.y - 2]) disc(pen, { x, y }, 4, tone(OAK, 6));
}

function throne(pen: Pen, box: Box, chance: Chance): void {
  const dais = grown(box, -4);
  castShadow(pen, dais);
  stone(pen, dais, [250, 6, 36], chance, 0, 6);
  placed(pen, middleOf(box), () => {
    const scale = Math.min(box.width, box.height) / 64;
    const gilt = fade(pen, { x: -20, y: -28 }, { x: 20, y: 24 }, '#ffe9a0', '#c8952f', '#6d4812');
    pen.scale(scale, scale);
    const crest = [-26, -19, -31, -19, -26].map((y, index) => ({ x: index * 9 - 18, y }));
    trace(pen, [{ x: -17, y: 22 }, ...crest, { x: 17, y: 22 }]);
    pen.closePath();
    fill(pen, gilt);
    stroke(pen, '#2a1806', 1.4);
    slab(pen, rect(-11, -16, 22, 19), '#7a1420', 6);
    slab(pen, rect(-12, 2, 24, 16), '#b82a34', 4);
    for (const x of [-22, 14]) {
      slab(pen, rect(x, -3, 8, 26), gilt, 4);
      stroke(pen, '#2a1806', 1.2);
    }
  });
}

function fountain(pen: Pen, box: Box): void {
  const [at, radius] = [middleOf(box), Math.min(box.width, box.height) / 2 - 3];
  const marble = fade(pen, box, shifted(box, box.width, box.height), '#d6d2c8', '#6c6a70');
  disc(pen, shifted(at, 2, 5), radius + 2, '#0007');
  disc(pen, at, radius, marble);
  for (let joint = 0; joint < 10; joint++) line(pen, at, around(at, (joint * TURN) / 10, radius), '#0006', 1);
  disc(pen, at, radius * 0.78, texture(pen, 'water'));
  stroke(pen, '#0008', 2.5);
  for (let jet = 0; jet < 8; jet++) {
    line(pen, at, around(at, (jet * TURN) / 8, radius * 0.5), '#d6f4ffaa', 1.8);
    disc(pen, around(at, (jet * TURN) / 8, radius * 0.58), 2, '#fff');
  }
  disc(pen, at, radius * 0.27, marble);
  disc(pen, at, radius * 0.14, '#c8f2ff');
}

function altar(colour: Hsl, cloth: string, fire: Rgb, sign: (pen: Pen, at: Point) => void): TerrainLook {
  return {
    paint: eachThing((pen, box, chance) => {
      const at = middleOf(box);
      const top = rect(box.x + 6, box.y + 9, box.width - 12, box.height - 26);
      castShadow(pen, grown(box, -7));
      stone(pen, shifted(grown(top, 2), 0, 9), [colour[0], colour[1], colour[2] * 0.55], chance, 0, 4);
      stone(pen, top, colour, chance, 0, 4);
      slab(pen, rect(at.x - 13, top.y, 26, top.height + 9), cloth, 1);
      stroke(pen, GOLD, 1.2);
      sign(pen, shifted(at, 0, -3));
    }),
    shine: eachThing((pen, box) => {
      for (const x of [12, box.width - 12]) {
        const wick = shifted(box, x, box.height / 2 - 9);
        glow(pen, wick, 22, fire, 0.6);
        line(pen, wick, shifted(wick, 0, 8), '#f1e6c8', 4);
        flame(pen, shifted(wick, 0, -1), 11, fire);
      }
    }),
    sheds: [fire[0] * 0.4, fire[1] * 0.4, fire[2] * 0.4],
  };
}

function sarcophagus(pen: Pen, box: Box, chance: Chance, colour: Hsl): void {
  const lid = (inset: number): void => {
    const { x, y, height } = grown(box, -inset);
    const side = [
      { x: x * 0.55, y },
      { x, y: y + height * 0.24 },
      { x: x * 0.66, y: -y },
    ];
    trace(pen, [...side, ...side.map((point) => ({ x: -point.x, y: point.y })).reverse()]);
    pen.closePath();
  };
  lid(-1);
  fill(pen, tone(colour, -20));
  stroke(pen, '#000a', 1.5);
  lid(3);
  fill(pen, fade(pen, box, { x: -box.x, y: 0 }, tone(colour, 10), tone(colour, -7)));
  stroke(pen, tone(colour, 20), 1.2);
  const head = { x: 0, y: box.y + box.height * 0.24 };
  skull(pen, head, 7, tone(colour, 22));
  for (const [drop, paint] of [
    [1.5, '#0006'],
    [0, tone(colour, 22)],
  ] as const) {
    line(pen, shifted(head, drop, 14), { x: drop, y: -box.y - 9 }, paint, 3.5);
    line(pen, shifted(head, -7, 20 + drop), shifted(head, 7, 20 + drop), paint, 3);
  }
  crack(pen, { x: box.x + 6, y: 4 }, 0.4, 18, chance, '#0007');
}

const FROZEN_SARCOPHAGUS: TerrainLook = {
  paint: lengthwise((pen, box, chance) => {
    sarcophagus(pen, grown(box, -3), chance, [214, 30, 36]);
    pen.globalAlpha = 0.5;
    slab(pen, grown(box, 2), texture(pen, 'ice'), 7);
    pen.globalAlpha = 1;
    stroke(pen, '#eaf9ff', 2);
    stamp(pen, 'snowflake-2', shifted(ORIGIN, -box.x - 8, -box.y - 9), 17, '#fff');
  }, 7),
  sheds: [0.06, 0.14, 0.22],
};

export const FURNITURE: Record<string, TerrainLook> = {
  table: { paint: lengthwise(table, 6) },
  bed: { paint: lengthwise(bed, 8) },
  throne: { paint: eachThing(throne) },
  fountain: { paint: eachThing(fountain), sheds: [0.06, 0.16, 0.22] },
  altar: altar([44, 16, 72], '#27508f', [1, 0.76, 0.3], (pen, at) => {
    trace(
      pen,
      Array.from({ length: 16 }, (_, ray) => around(at, (ray * TURN) / 16, ray % 2 ? 5 : 11)),
    );
    fill(pen, '#ffe08a');
  }),
  'evil-altar': altar([270, 12, 24], '#7c0f18', [0.9, 0.2, 0.75], (pen, at) =>
    stamp(pen, 'daemon-skull', at, 25, '#f0e4cc'),
  ),
  sarcophagus: { paint: lengthwise((pen, box, chance) => sarcophagus(pen, box, chance, [40, 10, 52]), 10) },
  'frozen-sarcophagus': FROZEN_SARCOPHAGUS,
  'iced-sarcophagus': FROZEN_SARCOPHAGUS,
};
