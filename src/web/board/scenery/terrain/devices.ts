import { type Box, grown, middleOf, type Point } from '../../geometry';
import {
  around,
  disc,
  fade,
  fill,
  glow,
  line,
  type Pen,
  placed,
  rect,
  rock,
  shifted,
  slab,
  stone,
  stroke,
  TURN,
  trace,
} from '../brush';
import { type Chance, spread } from '../chance';
import { eachSpace, eachThing, type TerrainLook } from './look';

const radiusOf = (box: Box): number => Math.min(box.width, box.height) / 2 - 4;

function trapPlate(pen: Pen, at: Point, chance: Chance): void {
  const plate = grown(rect(at.x, at.y, 0, 0), 29);
  stone(pen, plate, [220, 8, 24], chance, 0, 3);
  pen.setLineDash([6, 6]);
  pen.lineCap = 'butt';
  slab(pen, grown(plate, -2.5), '#0000');
  stroke(pen, '#d9a62e', 2.5);
  pen.lineCap = 'round';
  pen.setLineDash([]);
}

function darts(pen: Pen, at: Point, chance: Chance): void {
  trapPlate(pen, at, chance);
  for (const row of [-1, 0, 1]) {
    const hole = shifted(at, -18, row * 15);
    const tip = shifted(hole, row === 0 ? 41 : 35, 0);
    disc(pen, hole, 4, '#000');
    stroke(pen, '#888', 1);
    line(pen, shifted(tip, -25, 0), shifted(tip, -5, 0), '#e0cfa4', 2);
    trace(pen, [tip, shifted(tip, -10, -4), shifted(tip, -10, 4)]);
    fill(pen, '#eef3f8');
    for (const side of [-4, 4]) line(pen, shifted(tip, -21, 0), shifted(tip, -26, side), '#e0483a', 2.4);
  }
}

function blades(pen: Pen, at: Point, chance: Chance): void {
  trapPlate(pen, at, chance);
  const teeth = Array.from({ length: 24 }, (_, index) =>
    around(at, (Math.floor(index / 2) * TURN) / 12, index % 2 ? 17 : 25),
  );
  trace(
    pen,
    teeth.map((point) => shifted(point, 1.5, 3)),
  );
  fill(pen, '#000a');
  trace(pen, teeth);
  fill(pen, fade(pen, shifted(at, -20, -20), shifted(at, 20, 20), '#fff', '#8d96a3', '#e3e9f0', '#555c68'));
  disc(pen, at, 11, '#0002');
  disc(pen, at, 4.5, '#26262c');
}

function circle(pen: Pen, box: Box, chance: Chance): void {
  const [at, radius] = [middleOf(box), radiusOf(box)];
  glow(pen, at, radius * 1.7, [0.55, 0.2, 1], 0.55);
  const runes = Array.from({ length: Math.round(radius / 2.6) * 3 }, () => spread(chance, 1));
  for (const [paint, width] of [
    ['#a040ff44', 6],
    ['#ecd0ff', 1.4],
  ] as const) {
    for (const share of [1, 0.76]) {
      disc(pen, at, radius * share, '#0000');
      stroke(pen, paint, width);
    }
    trace(
      pen,
      Array.from({ length: 8 }, (_, point) => around(at, (point * 3 * TURN) / 7 - TURN / 4, radius * 0.76)),
    );
    stroke(pen, paint, width);
    const strokes = runes.map((lean, index) =>
      around(at, (index * TURN) / runes.length, radius * (0.88 + lean * 0.08)),
    );
    for (let index = 0; index < strokes.length; index += 3) {
      trace(pen, strokes.slice(index, index + 3));
      stroke(pen, paint, width * 0.8);
    }
  }
}

function gateway(pen: Pen, box: Box, chance: Chance): void {
  const [at, radius] = [middleOf(box), radiusOf(box) - 3];
  glow(pen, at, radius * 2, [0.15, 0.9, 0.75], 0.6);
  disc(pen, at, radius, '#04222c');
  for (let arm = 0; arm < 5; arm++) {
    trace(
      pen,
      Array.from({ length: 16 }, (_, step) => around(at, (arm * TURN) / 5 + step * 0.22, (radius * step) / 15)),
    );
    stroke(pen, '#1fc9b866', 6);
    stroke(pen, '#b8fff0', 1.4);
  }
  glow(pen, at, radius * 0.7, [0.9, 1, 1], 1);
  const stones = Math.round(radius / 2.2);
  for (let index = 0; index < stones; index++)
    rock(pen, around(at, (index * TURN) / stones, radius), 6.5, [190, 14, 42], chance, 5);
}

/** A stone wedge, with chevrons the way that it turns a boulder. */
function ramp(quarterTurns: number): TerrainLook {
  const wedge = (pen: Pen): void => {
    slab(pen, rect(-28, -28, 56, 56), fade(pen, { x: 0, y: 28 }, { x: 0, y: -28 }, '#b3aa9c', '#4a453f'), 3);
    stroke(pen, '#000a', 2);
    for (const y of [-6, 12]) {
      trace(pen, [
        { x: -15, y: y + 5 },
        { x: 0, y: y - 9 },
        { x: 15, y: y + 5 },
      ]);
      stroke(pen, '#1c1206', 8);
      stroke(pen, '#ffcf3f', 4);
    }
  };
  return { paint: eachSpace((pen, at) => placed(pen, at, () => wedge(pen), (quarterTurns * TURN) / 4)) };
}

export const DEVICES: Record<string, TerrainLook> = {
  darts: { paint: eachSpace(darts) },
  'ramp-north': ramp(0),
  'ramp-east': ramp(1),
  'ramp-south': ramp(2),
  'ramp-west': ramp(3),
  blades: { paint: eachSpace(blades) },
  'summoning-circle': { shine: eachThing(circle), sheds: [0.16, 0.04, 0.34] },
  gateway: { shine: eachThing(gateway), sheds: [0.04, 0.3, 0.26] },
};
