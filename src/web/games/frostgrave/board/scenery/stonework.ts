import { type Box, boxAround, distanceBetween, type Point } from '../../../../board/geometry';
import { type Pen, placed, rect, slab, stone, tone, trace, varied } from '../../../../board/scenery/brush';
import { between, type Chance } from '../../../../board/scenery/chance';
import type { Hsl } from '../../../../board/scenery/palettes';

export const boundsOf = (outline: readonly Point[]): Box =>
  boxAround(outline.map(({ x, y }) => ({ x, y, width: 0, height: 0 })));

export function sidesOf(outline: readonly Point[]): { from: Point; to: Point; length: number; angle: number }[] {
  return outline.map((to, index) => {
    const from = outline.at(index - 1) ?? to;
    return { from, to, length: distanceBetween(from, to), angle: Math.atan2(to.y - from.y, to.x - from.x) };
  });
}

export function within(pen: Pen, outline: readonly Point[], draw: () => void): void {
  pen.save();
  trace(pen, outline);
  pen.clip();
  draw();
  pen.restore();
}

/** Draws with the x axis along an outline's longest side, and hands over the box that the outline then fills. */
export function lengthwise(pen: Pen, outline: readonly Point[], draw: (box: Box) => void): void {
  const { from, angle } = sidesOf(outline).reduce((a, b) => (b.length > a.length + 1 ? b : a));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = outline.map(({ x, y }) => ({
    x: (x - from.x) * cos + (y - from.y) * sin,
    y: (y - from.y) * cos - (x - from.x) * sin,
  }));
  placed(pen, from, () => draw(boundsOf(turned)), angle);
}

/** Fills a box with rows of dressed stones, each about `size` across. */
export function courses(pen: Pen, box: Box, size: number, colour: Hsl, chance: Chance): void {
  slab(pen, box, tone(colour, -colour[2] * 0.7));
  const rows = Math.max(1, Math.round(box.height / size));
  const height = box.height / rows;
  for (let row = 0; row < rows; row++)
    for (let done = 0; done < box.width; ) {
      const wished = size * between(chance, 0.9, 1.7);
      const width = box.width - done - wished < size * 0.6 ? box.width - done : wished;
      const place = rect(box.x + done, box.y + row * height, width, height);
      stone(pen, place, varied(colour, chance, 5), chance, 1, Math.min(8, size / 6));
      done += width;
    }
}

/** One row of stones just inside a clockwise outline. */
export function coping(pen: Pen, outline: readonly Point[], width: number, colour: Hsl, chance: Chance): void {
  const sides = sidesOf(outline);
  for (const { from, length, angle } of sides)
    placed(pen, from, () => slab(pen, rect(0, 0, length, width + 5), '#0005'), angle);
  for (const { from, length, angle } of sides)
    placed(pen, from, () => courses(pen, rect(0, 0, length, width), width, colour, chance), angle);
}
