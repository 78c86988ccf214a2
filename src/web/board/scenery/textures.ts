import { clamp } from '../geometry';
import { newPen, type Pen } from './brush';
import { chanceAt } from './chance';

/** A value for each point of a unit square that repeats in both directions. */
type Field = (u: number, v: number) => number;
type Pixel = readonly [red: number, green: number, blue: number, alpha?: number];

const SIZE = 256;
const wrapped = (index: number, count: number): number => (index + count) % count;

function lattice(count: number, purpose: string): (x: number, y: number) => number {
  const values = Float32Array.from({ length: count * count }, chanceAt(count, 0, purpose));
  return (x, y) => values[wrapped(y, count) * count + wrapped(x, count)] ?? 0;
}

/** Smooth noise from 0 to 1, with `count` bumps across. */
function noise(count: number, purpose = 'noise'): Field {
  const at = lattice(count, purpose);
  const eased = (share: number): number => share * share * (3 - 2 * share);
  return (u, v) => {
    const x = Math.floor(u * count);
    const y = Math.floor(v * count);
    const across = eased(u * count - x);
    const upper = at(x, y) + (at(x + 1, y) - at(x, y)) * across;
    const lower = at(x, y + 1) + (at(x + 1, y + 1) - at(x, y + 1)) * across;
    return upper + (lower - upper) * eased(v * count - y);
  };
}

export function clouds(...counts: number[]): Field {
  const layers = counts.map((count) => noise(count));
  return (u, v) => layers.reduce((sum, layer) => sum + layer(u, v), 0) / layers.length;
}

/** 0 on the seams between crazed plates, and rising toward their middles. */
function seams(count: number, warp: number): Field {
  const [pointX, pointY] = [lattice(count, 'x'), lattice(count, 'y')];
  const [warpX, warpY] = [noise(12, 'x'), noise(12, 'y')];
  return (u, v) => {
    const x = u * count + warpX(u, v) * warp;
    const y = v * count + warpY(u, v) * warp;
    let [nearest, next] = [9, 9];
    for (let row = Math.floor(y) - 1; row <= y + 1; row++)
      for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
        const squared = (column + pointX(column, row) - x) ** 2 + (row + pointY(column, row) - y) ** 2;
        next = Math.min(next, Math.max(nearest, squared));
        nearest = Math.min(nearest, squared);
      }
    return Math.sqrt(next) - Math.sqrt(nearest);
  };
}

function ramp(share: number, ...stops: Pixel[]): Pixel {
  const place = clamp(share, 0, 0.999) * (stops.length - 1);
  const [from, to] = [stops[Math.floor(place)], stops[Math.floor(place) + 1]];
  const mix = (channel: number): number =>
    (from?.[channel] ?? 255) * (1 - (place % 1)) + (to?.[channel] ?? 255) * (place % 1);
  return [mix(0), mix(1), mix(2), mix(3)];
}

/** How much a field faces the top left. */
const relief = (field: Field, u: number, v: number): number => field(u + 1 / SIZE, v + 1 / SIZE) - field(u, v);

const RECIPES = {
  grain() {
    const [blotches, pits] = [clouds(3, 9), clouds(20, 48, 110)];
    return (u, v) => {
      const grey = 128 + (blotches(u, v) - 0.5) * 56 + relief(pits, u, v) * 105;
      return [grey, grey, grey];
    };
  },
  lava() {
    const [plates, heat, rough] = [seams(11, 0.7), clouds(4, 9), clouds(40, 90)];
    return (u, v) => {
      const cooled = plates(u, v) * 2.1 + (heat(u, v) - 0.5) * 1.7 + rough(u, v) * 0.26;
      return ramp(cooled, [255, 226, 110], [255, 150, 24], [226, 70, 10], [128, 26, 10], [48, 18, 16]);
    };
  },
  water() {
    const [ripples, depth] = [seams(9, 1.1), clouds(3, 7)];
    return (u, v) => {
      const glint = Math.max(0, 1 - ripples(u, v) * 6) ** 2 * 0.5;
      return ramp(depth(u, v) * 0.6 + glint, [10, 38, 66], [22, 80, 112], [58, 132, 156], [178, 226, 234]);
    };
  },
  ice() {
    const [cracks, depth] = [seams(6, 0.12), clouds(4, 10)];
    return (u, v) => {
      const white =
        Math.max(0, 1 - cracks(u, v) * 24) * 0.45 + Math.max(0, Math.sin((u + v) * Math.PI * 12)) ** 6 * 0.16;
      return ramp(depth(u, v) * 0.7 + white, [70, 138, 190], [132, 196, 226], [240, 252, 255]);
    };
  },
  mud() {
    const ruts = clouds(8, 15, 26);
    return (u, v) =>
      ramp(ruts(u, v) * 0.6 + relief(ruts, u, v) * 6, [42, 26, 12], [88, 58, 28], [124, 90, 50], [190, 160, 116]);
  },
  snow() {
    const drifts = clouds(6, 12, 30);
    return (u, v) => ramp(0.62 + relief(drifts, u, v) * 9, [150, 172, 208], [214, 226, 242], [252, 253, 255]);
  },
  fog() {
    const billows = clouds(6, 11, 22);
    return (u, v) => ramp(billows(u, v) * 2 - 0.5, [140, 152, 176, 90], [226, 232, 242, 255]);
  },
  corruption() {
    const [veins, rot] = [seams(12, 1.5), clouds(5, 14)];
    return (u, v) => {
      const vein = Math.max(0, 1 - veins(u, v) * 7) ** 2 * rot(u, v) * 1.3;
      return ramp(rot(u, v) * 0.36 + vein, [14, 6, 22], [58, 20, 78], [146, 48, 176], [232, 150, 255]);
    };
  },
} satisfies Record<string, () => (u: number, v: number) => Pixel>;

export type TextureName = keyof typeof RECIPES;

const woven = new Map<TextureName, HTMLCanvasElement>();

function weave(name: TextureName): HTMLCanvasElement {
  const pen = newPen(SIZE);
  const image = pen.createImageData(SIZE, SIZE);
  const pixelAt: (u: number, v: number) => Pixel = RECIPES[name]();
  for (let index = 0; index < SIZE * SIZE; index++) {
    const [red, green, blue, alpha = 255] = pixelAt((index % SIZE) / SIZE, Math.floor(index / SIZE) / SIZE);
    image.data[index * 4] = red;
    image.data[index * 4 + 1] = green;
    image.data[index * 4 + 2] = blue;
    image.data[index * 4 + 3] = alpha;
  }
  pen.putImageData(image, 0, 0);
  woven.set(name, pen.canvas);
  return pen.canvas;
}

/** A seamless fill, fixed to the map and not to any one canvas. */
export function texture(pen: Pen, name: TextureName): CanvasPattern | string {
  return pen.createPattern(woven.get(name) ?? weave(name), 'repeat') ?? 'grey';
}
