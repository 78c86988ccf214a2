import type { Place } from '../../../../../games/descent1/campaign/realm';
import type { Point } from '../../../../board/geometry';
import {
  disc,
  fade,
  fill,
  line,
  lump,
  type Pen,
  shifted,
  stroke,
  tone,
  trace,
  varied,
} from '../../../../board/scenery/brush';
import { between, type Chance, spread } from '../../../../board/scenery/chance';
import type { Hsl, Rgb } from '../../../../board/scenery/palettes';
import { meander } from './survey';

const INK = '#3a2a18';

function mountain(pen: Pen, at: Point, chance: Chance, snowy = chance() < 0.45): void {
  const [half, height] = [between(chance, 30, 48), between(chance, 42, 74)];
  const peak = shifted(at, spread(chance, 8), -height);
  const slope = (x: number, y = 0): Point[] => meander([peak, shifted(at, x, y)], 2, 0.13);
  const [west, ridge, east] = [slope(-half), slope(spread(chance, 10), 7), slope(half)];
  const face = (one: Point[], other: Point[], reach: number, paint: string | CanvasGradient): void => {
    trace(pen, [...one.slice(0, reach).reverse(), ...other.slice(0, reach)]);
    fill(pen, paint);
  };
  face(west, ridge, 5, fade(pen, peak, at, '#ddd0b4', '#c2b08c', '#b5a27c'));
  face(east, ridge, 5, fade(pen, peak, at, '#6d6258', '#7d6f5c', '#95856a'));
  if (snowy) {
    face(west, ridge, 3, '#fbfaf4');
    face(east, ridge, 3, '#b4c0cc');
  }
  trace(pen, [...west.toReversed(), ...east]);
  stroke(pen, INK, 2.2);
}

function hill(pen: Pen, at: Point, chance: Chance, [lit, shaded] = ['#d2c688', '#988e58']): void {
  const half = between(chance, 22, 36);
  pen.beginPath();
  pen.moveTo(at.x - half, at.y);
  pen.bezierCurveTo(at.x - half / 2, at.y - half * 0.9, at.x + half / 3, at.y - half * 0.9, at.x + half, at.y);
  fill(pen, fade(pen, shifted(at, -half / 2, -half / 2), shifted(at, half, 0), lit, shaded));
  stroke(pen, '#3a2a18b0', 1.8);
}

function broadleaf(pen: Pen, at: Point, chance: Chance): void {
  const [radius, colour] = [between(chance, 9, 13), varied([92, 32, 34], chance, 5)];
  disc(pen, shifted(at, 4, 0), radius, '#0003', 0.4);
  line(pen, at, shifted(at, 0, -8), INK, 2.5);
  trace(pen, lump(shifted(at, 0, -radius - 4), radius, chance, 11));
  pen.closePath();
  fill(pen, tone(colour));
  stroke(pen, '#22301a', 1.5);
  disc(pen, shifted(at, -3, -radius - 7), radius * 0.48, tone(colour, 11));
}

function pine(pen: Pen, at: Point, chance: Chance, colour: Hsl = [140, 24, 28]): void {
  const size = between(chance, 8, 11);
  line(pen, at, shifted(at, 0, -6), INK, 2.5);
  for (const tier of [0, 1, 2]) {
    const [foot, half] = [shifted(at, 0, -4 - tier * size * 0.75), size * (1 - tier * 0.22)];
    trace(pen, [shifted(foot, -half, 0), shifted(foot, 0, -size * 1.4), shifted(foot, half, 0)]);
    pen.closePath();
    fill(pen, tone(colour, tier * 6));
    stroke(pen, '#1c2a1e', 1.2);
  }
}

function tuft(pen: Pen, at: Point, height: number, paint: string): void {
  for (const lean of [-1, 0, 1])
    line(pen, shifted(at, lean * 2.5, 0), shifted(at, lean * 6, -height + lean * lean * 2), paint, 1.5);
}

function bog(pen: Pen, at: Point, chance: Chance): void {
  disc(pen, at, between(chance, 10, 22), '#5c8a86aa', 0.3);
  line(pen, shifted(at, -9, 1), shifted(at, 4, 1), '#d5e6d888', 1.3);
  tuft(pen, shifted(at, spread(chance, 12), 0), 14, '#33452a');
}

function snag(pen: Pen, at: Point, chance: Chance): void {
  const top = shifted(at, spread(chance, 4), -22);
  line(pen, at, top, '#40302a', 2.6);
  for (const side of [-1, 1])
    line(pen, shifted(at, 0, -10 + side * 2), shifted(top, side * 9, 3 + side * 2), '#40302a', 1.7);
}

function field(pen: Pen, at: Point, chance: Chance): void {
  const paint = chance() < 0.5 ? '#a98a3c88' : '#7d8f4588';
  for (let row = 0; row < 5; row++)
    line(pen, shifted(at, row * 3 - 20, -row * 4), shifted(at, row * 3 + 8, 4 - row * 4), paint, 2.4);
}

const grass = (pen: Pen, at: Point): void => tuft(pen, at, 8, '#6b6a3488');

export interface Feature {
  /** The share of the spots in its country that have one. */
  share: number;
  /** How far it keeps from a trail. */
  berth: number;
  draw: (pen: Pen, at: Point, chance: Chance) => void;
}

const feature = (draw: Feature['draw'], share: number, berth = 18): Feature => ({ draw, share, berth });

/** Each kind of country: the colour of its ground, and what stands on it. */
export const COUNTRY: Readonly<Record<Place['land'], { ground: Rgb; features: readonly Feature[] }>> = {
  plain: {
    ground: [214, 200, 140],
    features: [feature(grass, 0.14), feature(field, 0.06, 26), feature(broadleaf, 0.03)],
  },
  river: { ground: [178, 194, 132], features: [feature(grass, 0.15), feature(broadleaf, 0.1)] },
  forest: { ground: [134, 160, 100], features: [feature(broadleaf, 0.62), feature(pine, 0.33)] },
  marsh: { ground: [144, 162, 124], features: [feature(bog, 0.36), feature(snag, 0.04)] },
  hills: { ground: [194, 184, 122], features: [feature(hill, 0.3, 28), feature(pine, 0.06)] },
  mountains: { ground: [178, 162, 128], features: [feature(mountain, 0.36, 40), feature(pine, 0.12)] },
  waste: {
    ground: [190, 156, 120],
    features: [
      feature(snag, 0.1),
      feature((pen, at, chance) => hill(pen, at, chance, ['#cfa87c', '#8a6448']), 0.12, 28),
    ],
  },
  snow: {
    ground: [232, 236, 232],
    features: [
      feature((pen, at, chance) => pine(pen, at, chance, [170, 14, 48]), 0.24),
      feature((pen, at, chance) => mountain(pen, at, chance, true), 0.09, 40),
    ],
  },
};
