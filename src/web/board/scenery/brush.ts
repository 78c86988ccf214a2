import { outlines } from '../../art/all-outlines';
import type { IconName } from '../../art/icon-names';
import type { Box, Point } from '../geometry';
import { between, type Chance, spread } from './chance';
import type { Hsl, Rgb } from './palettes';

export type Pen = CanvasRenderingContext2D;
type Paint = string | CanvasGradient | CanvasPattern;

export const TURN = 2 * Math.PI;

export function newPen(width: number, height = width): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Thousands of small paths are drawn once: that is quicker in memory than on a graphics card.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser gave no canvas to draw the board on.');
  return pen;
}

export function tone([hue, saturation, lightness]: Hsl, lighter = 0, alpha = 1): string {
  return `hsl(${hue} ${saturation}% ${lightness + lighter}% / ${alpha})`;
}

export function varied([hue, saturation, lightness]: Hsl, chance: Chance, by = 5): Hsl {
  return [hue + spread(chance, by * 1.6), saturation + spread(chance, by * 0.5), lightness + spread(chance, by)];
}

/** Runs some drawing with the origin moved, and leaves the pen as it was. */
export function placed(pen: Pen, { x, y }: Point, draw: () => void, angle = 0): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}

export function fade(pen: Pen, from: Point, to: Point, ...colours: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(from.x, from.y, to.x, to.y);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function fill(pen: Pen, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill();
}

export function stroke(pen: Pen, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.stroke();
}

export function trace(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

export function line(pen: Pen, from: Point, to: Point, paint: Paint, width: number): void {
  trace(pen, [from, to]);
  stroke(pen, paint, width);
}

export function disc(pen: Pen, { x, y }: Point, radius: number, paint: Paint, squash = 1): void {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * squash, 0, 0, TURN);
  fill(pen, paint);
}

export function slab(pen: Pen, { x, y, width, height }: Box, paint: Paint, radius = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  fill(pen, paint);
}

export const rect = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });
export const shifted = <T extends Point>(at: T, x: number, y: number): T => ({ ...at, x: at.x + x, y: at.y + y });
export const scattered = (at: Point, chance: Chance, reach: number): Point =>
  shifted(at, spread(chance, reach), spread(chance, reach));
export const around = (at: Point, angle: number, radius: number): Point =>
  shifted(at, Math.cos(angle) * radius, Math.sin(angle) * radius);

export function glow(pen: Pen, { x, y }: Point, radius: number, colour: Rgb, strength: number): void {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  const channels = colour.map((channel) => Math.round(channel * 255)).join(' ');
  for (let stop = 0; stop <= 5; stop++)
    gradient.addColorStop(stop / 5, `rgb(${channels} / ${strength * (1 - stop / 5) ** 2})`);
  pen.fillStyle = gradient;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function lump(at: Point, radius: number, chance: Chance, corners = 7): Point[] {
  const start = chance() * TURN;
  return Array.from({ length: corners }, (_, index) =>
    around(at, start + (index * TURN) / corners, radius * between(chance, 0.76, 1.06)),
  );
}

/** A faceted stone, lit from the top left. */
export function rock(pen: Pen, at: Point, radius: number, colour: Hsl, chance: Chance, corners = 7): void {
  const rim = lump(at, radius, chance, corners);
  trace(
    pen,
    rim.map((point) => shifted(point, radius * 0.16, radius * 0.28)),
  );
  fill(pen, '#0007');
  trace(pen, rim);
  fill(pen, tone(colour));
  if (radius < 4) return;
  const top = rim.map(({ x, y }) => ({ x: (x + at.x) / 2 - radius * 0.08, y: (y + at.y) / 2 - radius * 0.16 }));
  rim.forEach((point, index) => {
    const facing = (at.x - point.x + 1.6 * (at.y - point.y)) / radius;
    trace(pen, [point, rim.at(index - 1) ?? at, top.at(index - 1) ?? at, top[index] ?? at]);
    fill(pen, tone(colour, colour[2] * (facing * 0.24 - 0.12)));
  });
  trace(pen, top);
  fill(pen, tone(colour, colour[2] * 0.16));
}

/** A dressed stone with chipped corners and a bevel. */
export function stone(pen: Pen, box: Box, colour: Hsl, chance: Chance, gap = 1.2, wear = 7): void {
  const [left, top, right, bottom] = [box.x + gap, box.y + gap, box.x + box.width - gap, box.y + box.height - gap];
  const nick = (): number => chance() * wear * 0.2;
  const chip = (): number => wear * (0.2 + chance() * chance());
  const rim = [
    { x: left + nick(), y: bottom - chip() },
    { x: left + nick(), y: top + chip() },
    { x: left + chip(), y: top + nick() },
    { x: right - chip(), y: top + nick() },
    { x: right - nick(), y: top + chip() },
    { x: right - nick(), y: bottom - chip() },
    { x: right - chip(), y: bottom - nick() },
    { x: left + chip(), y: bottom - nick() },
  ];
  trace(pen, rim);
  fill(pen, fade(pen, box, { x: right, y: bottom }, tone(colour, 2.5), tone(colour, -3.5)));
  trace(
    pen,
    rim.slice(0, 4).map((point) => shifted(point, 0.7, 0.7)),
  );
  stroke(pen, tone(colour, 15, 0.6), 1.4);
  trace(
    pen,
    rim.slice(4).map((point) => shifted(point, -0.6, -0.6)),
  );
  stroke(pen, '#0005', 1.8);
}

export function crack(pen: Pen, from: Point, angle: number, length: number, chance: Chance, paint: string): void {
  const points = [from];
  for (let step = 0; step < 5; step++)
    points.push(around(points[step] ?? from, angle + spread(chance, 0.8), length / 5));
  trace(pen, points);
  stroke(pen, paint, 1.1);
}

/** The soft shadow of something that stands on the floor. */
export function castShadow(pen: Pen, box: Box, radius = 4): void {
  for (const reach of [7, 4, 1])
    slab(
      pen,
      rect(box.x + 2 - reach / 2, box.y + 5 - reach / 2, box.width + reach, box.height + reach),
      '#0004',
      radius + reach,
    );
}

export function stamp(pen: Pen, icon: IconName, at: Point, size: number, paint: string, angle = 0): void {
  const draw = (): void => {
    pen.scale(size / 512, size / 512);
    pen.translate(-256, -256);
    pen.fillStyle = paint;
    pen.fill(new Path2D(outlines[icon]));
  };
  placed(pen, at, draw, angle);
}

export function bone(pen: Pen, at: Point, length: number, angle: number, colour: string): void {
  const draw = (): void => {
    for (const [drop, paint] of [
      [1.2, '#0008'],
      [0, colour],
    ] as const) {
      line(pen, { x: -length / 2, y: drop }, { x: length / 2, y: drop }, paint, length / 8);
      for (const end of [-1, 1])
        for (const side of [-1, 1])
          disc(pen, { x: (end * length) / 2, y: drop + (side * length) / 14 }, length / 10, paint);
    }
  };
  placed(pen, at, draw, angle);
}

export function skull(pen: Pen, at: Point, radius: number, colour: string): void {
  disc(pen, shifted(at, 1, 2), radius * 1.1, '#0007');
  disc(pen, at, radius, colour, 0.92);
  slab(pen, rect(at.x - radius * 0.55, at.y + radius * 0.4, radius * 1.1, radius * 0.85), colour, 1.5);
  for (const side of [-1, 1]) disc(pen, shifted(at, side * radius * 0.42, radius * 0.12), radius * 0.28, '#17110c');
  disc(pen, shifted(at, 0, radius * 0.58), radius * 0.13, '#17110c');
}

/** A tongue of fire that rises from a point. */
export function flame(pen: Pen, at: Point, height: number, colour: Rgb): void {
  for (const [share, white] of [
    [1, 0],
    [0.68, 0.55],
    [0.38, 0.95],
  ] as const) {
    const tall = height * share;
    pen.beginPath();
    pen.moveTo(at.x + tall * 0.08, at.y - tall);
    pen.bezierCurveTo(at.x + tall * 0.1, at.y - tall * 0.6, at.x + tall * 0.62, at.y - tall * 0.1, at.x, at.y);
    pen.bezierCurveTo(
      at.x - tall * 0.6,
      at.y - tall * 0.1,
      at.x - tall * 0.2,
      at.y - tall * 0.6,
      at.x + tall * 0.08,
      at.y - tall,
    );
    fill(pen, `rgb(${colour.map((channel) => Math.round(255 * (channel + (1 - channel) * white))).join(' ')})`);
  }
}
