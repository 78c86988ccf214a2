import { CELL, grown, type Point } from '../geometry';
import { newPen, type Pen } from './brush';
import type { Rgb } from './palettes';
import { LIGHT_REACH, type Site, type Space } from './plan';

export interface Light {
  at: Point;
  colour: Rgb;
  /** In spaces, up to `LIGHT_REACH`. */
  reach: number;
}

/** Pixels to one sample of the light map. */
const STEP = 16;
const OUTER_GLOOM: Rgb = [0.42, 0.46, 0.64];

/** Light may sink this many pixels into a wall, to light its face and top. */
const SINK = 52;

function isShaded(
  isFloor: (x: number, y: number) => boolean,
  from: Point,
  dx: number,
  dy: number,
  far: number,
): boolean {
  for (let along = 20; along < far - SINK; along += 20)
    if (!isFloor(from.x + (dx * along) / far, from.y + (dy * along) / far)) return true;
  return false;
}

function blur(samples: Float32Array, stride: number): Float32Array {
  return samples.map(
    (own, index) => (2 * own + (samples[index - stride] ?? own) + (samples[index + stride] ?? own)) / 4,
  );
}

/** Lays a small map of light over the paint: cool ambient light, and lamps that walls cast shadows from. */
export function paintLight(pen: Pen, site: Site, lights: readonly Light[]): void {
  // A space of slack keeps the blur at the edge alike on overlapping sheets.
  const box = grown(site.box, CELL);
  const [columns, rows] = [box.width / STEP, box.height / STEP];
  const spaceAt = (x: number, y: number): Space | undefined => site.at(Math.floor(x / CELL), Math.floor(y / CELL));
  const isFloor = (x: number, y: number): boolean => spaceAt(x, y) !== undefined;
  let samples: Float32Array = new Float32Array(columns * rows * 3);
  for (let index = 0; index < columns * rows; index++) {
    const x = box.x + ((index % columns) + 0.5) * STEP;
    const y = box.y + (Math.floor(index / columns) + 0.5) * STEP;
    let [red, green, blue] = (spaceAt(x, y) ?? spaceAt(x, y + CELL / 2))?.palette.ambient ?? OUTER_GLOOM;
    for (const { at, colour, reach } of lights) {
      const [dx, dy] = [x - at.x, y - at.y];
      const far = Math.sqrt(dx * dx + dy * dy);
      const left = 1 - far / (Math.min(reach, LIGHT_REACH) * CELL);
      if (left <= 0 || isShaded(isFloor, at, dx, dy, far)) continue;
      const strength = left * left * (0.3 + 0.8 * left);
      red += colour[0] * strength;
      green += colour[1] * strength;
      blue += colour[2] * strength;
    }
    samples.set([red, green, blue], index * 3);
  }
  for (let pass = 0; pass < 2; pass++) samples = blur(blur(samples, 3), columns * 3);

  const map = newPen(columns, rows);
  const image = map.createImageData(columns, rows);
  image.data.fill(255);
  // Under `overlay`, middle grey changes nothing. The curve keeps a crowd of lamps from burning out.
  samples.forEach((light, index) => (image.data[index + Math.floor(index / 3)] = 205 * Math.tanh(light * 0.68)));
  map.putImageData(image, 0, 0);
  pen.globalCompositeOperation = 'overlay';
  pen.drawImage(map.canvas, box.x, box.y, box.width, box.height);
  pen.globalCompositeOperation = 'source-over';
}
