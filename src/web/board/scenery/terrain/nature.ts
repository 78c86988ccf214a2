import type { Point } from '../../geometry';
import {
  around,
  bone,
  disc,
  fade,
  fill,
  glow,
  line,
  lump,
  type Pen,
  rock,
  scattered,
  shifted,
  skull,
  stroke,
  TURN,
  tone,
  trace,
  varied,
} from '../brush';
import { between, type Chance, spread } from '../chance';
import type { Hsl } from '../palettes';
import { eachSpace, edgeShape, fillShape, type Painter, shoreOf, type TerrainLook } from './look';

/** One bed under a whole patch joins what is heaped on its spaces. */
function heaped(bed: string, heap: Painter): Painter {
  return (pen, patch) => {
    const shape = shoreOf(patch.cells, 7, 3);
    edgeShape(pen, shape, '#0003', 13, 7);
    fillShape(pen, shape, bed);
    heap(pen, patch);
  };
}

function pile(pen: Pen, at: Point, chance: Chance, colour: Hsl, size: number): void {
  for (let count = 0; count < 16; count++)
    rock(pen, scattered(at, chance, 27), between(chance, 2, 5), varied(colour, chance), chance, 5);
  for (let count = 0; count < 6; count++)
    rock(
      pen,
      around(at, (count * TURN) / 6 + chance(), 18),
      between(chance, 9, 13) * size,
      varied(colour, chance),
      chance,
    );
  rock(
    pen,
    scattered(shifted(at, 0, -3), chance, 4),
    17 * size,
    varied([colour[0], colour[1], colour[2] + 7], chance),
    chance,
  );
}

function tree(pen: Pen, at: Point, chance: Chance): void {
  glow(pen, shifted(at, 5, 9), 52, [0, 0, 0], 1);
  for (let root = 0; root < 5; root++) line(pen, at, around(at, (root * TURN) / 5 + chance(), 30), '#4a321c', 5);
  for (const [radius, lightness] of [
    [20, 17],
    [14, 26],
    [7, 36],
  ] as const)
    for (let bough = 0; bough < 8; bough++) {
      const middle = around(shifted(at, (radius - 20) / 4, (radius - 20) / 3), (bough * TURN) / 8 + chance(), radius);
      const colour = varied([112 - lightness / 2, 46, lightness], chance, 3);
      trace(pen, lump(shifted(middle, 1, 2), 7 + radius / 4, chance, 11));
      fill(pen, '#0005');
      trace(pen, lump(middle, 7 + radius / 4, chance, 13));
      fill(pen, tone(colour));
      for (let leaf = 0; leaf < 4; leaf++) disc(pen, scattered(middle, chance, 6), 2, tone(colour, 11), 0.6);
    }
}

/** It fills its space, and is darker than a tree that can be entered. */
function greatTree(pen: Pen, at: Point, chance: Chance): void {
  disc(pen, shifted(at, 5, 9), 38, '#0006');
  for (let root = 0; root < 8; root++) line(pen, at, around(at, (root * TURN) / 8 + chance() / 2, 39), '#4a321c', 8);
  for (const [radius, lightness] of [
    [24, 12],
    [17, 18],
    [10, 24],
    [3, 31],
  ] as const)
    for (let bough = 0; bough < 11; bough++) {
      const middle = around(
        shifted(at, (radius - 24) / 5, (radius - 24) / 3),
        (bough * TURN) / 11 + chance() / 2,
        radius,
      );
      trace(pen, lump(middle, 7 + radius / 5, chance, 12));
      fill(pen, tone(varied([150, 40, lightness], chance, 2.5)));
      stroke(pen, '#0004', 1);
    }
}

function mushroom(pen: Pen, at: Point, radius: number, chance: Chance): void {
  const cap: Hsl = [between(chance, 325, 365), 62, 46];
  disc(pen, shifted(at, 2, radius * 0.95), radius * 0.9, '#0007', 0.42);
  line(pen, at, shifted(at, 0, radius * 0.8), '#dccfae', radius * 0.5);
  pen.beginPath();
  pen.ellipse(at.x, at.y, radius, radius * 0.9, 0, TURN / 2, 0);
  pen.ellipse(at.x, at.y, radius, radius * 0.3, 0, 0, TURN / 2);
  fill(
    pen,
    fade(pen, shifted(at, -radius / 2, -radius), shifted(at, radius / 2, radius / 2), tone(cap, 14), tone(cap, -18)),
  );
  stroke(pen, '#0008', 1);
  for (const x of [-0.52, 0, 0.5])
    disc(pen, shifted(at, x * radius, radius * (Math.abs(x) * 0.6 - 0.52)), radius * 0.15, '#fff4dc', 0.75);
}

export const NATURE: Record<string, TerrainLook> = {
  rubble: {
    paint: heaped(
      '#26221f',
      eachSpace((pen, at, chance) => pile(pen, at, chance, [32, 8, 47], 1)),
    ),
  },
  'cave-in': {
    paint: heaped(
      '#0e0c0c',
      eachSpace((pen, at, chance) => {
        pile(pen, at, chance, [230, 7, 31], 1.35);
        const lean = spread(chance, 0.3);
        for (const angle of [0.75 + lean, 2.4 + lean]) {
          const [from, to] = [around(at, angle, -27), around(at, angle, 27)];
          line(pen, shifted(from, 1, 3), shifted(to, 1, 3), '#000a', 9);
          line(pen, from, to, '#6e4826', 7);
          line(pen, shifted(from, 0, -2), shifted(to, 0, -2), '#a0743f', 1.5);
        }
      }),
    ),
  },
  tree: { paint: eachSpace(tree) },
  'great-tree': { paint: eachSpace(greatTree) },
  mushrooms: {
    paint: heaped(
      '#26301ecc',
      eachSpace((pen, at, chance) => {
        mushroom(pen, scattered(shifted(at, 13, -12), chance, 3), 12, chance);
        mushroom(pen, scattered(shifted(at, -9, -2), chance, 3), 17, chance);
        mushroom(pen, scattered(shifted(at, 14, 15), chance, 3), 9, chance);
        mushroom(pen, scattered(shifted(at, -17, 19), chance, 2), 6, chance);
      }),
    ),
    sheds: [0.16, 0.06, 0.14],
  },
  'bone-heap': {
    paint: heaped(
      '#2b241b',
      eachSpace((pen, at, chance) => {
        for (let count = 0; count < 26; count++)
          bone(
            pen,
            scattered(at, chance, 21 - count * 0.3),
            between(chance, 14, 22),
            chance() * TURN,
            tone([44, 26, 44], count * 1.3),
          );
        for (let count = 0; count < 3; count++) skull(pen, around(at, count * 2.1 + chance(), 12), 6.5, '#efe6cc');
      }),
    ),
  },
};
