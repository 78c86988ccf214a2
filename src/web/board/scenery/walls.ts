import { type Box, boxOfCell, CELL, grown, middleOf } from '../geometry';
import {
  castShadow,
  disc,
  fade,
  fill,
  line,
  type Pen,
  placed,
  rect,
  rock,
  scattered,
  shifted,
  slab,
  stone,
  TURN,
  tone,
  trace,
  varied,
} from './brush';
import { between, type Chance, chanceAt, spread } from './chance';
import type { Hsl, Palette } from './palettes';
import type { Site } from './plan';
import { layWalls, type WallLayout, type WallPiece } from './wall-layout';

const HALF = CELL / 2;
const BARK: Hsl = [26, 28, 26];
const boxOf = ({ x, y }: WallPiece): Box => rect(x * HALF, y * HALF, HALF, HALF);
const lighter = ([hue, saturation, lightness]: Hsl, by: number): Hsl => [hue, saturation, lightness + by];

function paintShadows(pen: Pen, site: Site): void {
  for (const { cell, x, y, onward } of site.shown) {
    if (onward !== undefined) continue;
    const box = boxOfCell(cell);
    const far = shifted(box, CELL, CELL);
    if (!site.at(x, y - 1)) slab(pen, box, fade(pen, box, shifted(box, 0, 26), '#0009', '#0003', '#0000'));
    if (!site.at(x - 1, y)) slab(pen, box, fade(pen, box, shifted(box, 30, 0), '#000a', '#0004', '#0000'));
    if (!site.at(x + 1, y)) slab(pen, box, fade(pen, far, shifted(far, -18, 0), '#0008', '#0002', '#0000'));
    if (!site.at(x, y + 1)) slab(pen, box, fade(pen, far, shifted(far, 0, -16), '#0008', '#0002', '#0000'));
  }
}

function paintBricks(pen: Pen, piece: WallPiece): void {
  const box = boxOf(piece);
  for (let course = 0; course < 3; course++)
    for (let brick = 0; brick < 2; brick++) {
      // Bricks run on into the next piece, so each takes its look from its own place.
      const x = box.x + brick * HALF - (course % 2 ? 8 : 24);
      const chance = chanceAt(x, piece.y * 3 + course, 'brick');
      const colour = varied(lighter(piece.palette.wall, -8), chance, 4);
      stone(pen, rect(x, box.y + (course * HALF) / 3, HALF, HALF / 3), colour, chance, 0.6, 2.5);
    }
}

function paintFace(pen: Pen, piece: WallPiece): void {
  const { wall, walling } = piece.palette;
  const box = boxOf(piece);
  const chance = chanceAt(piece.x, piece.y, 'face');
  pen.save();
  slab(pen, box, tone(wall, -wall[2] * 0.75));
  pen.clip();
  if (walling === 'blocks') paintBricks(pen, piece);
  else
    for (let x = -2; x < HALF; ) {
      const width = between(chance, 8, 16);
      const colour = varied(walling === 'thicket' ? BARK : lighter(wall, -9), chance);
      stone(pen, rect(box.x + x, box.y - 6, width, HALF + between(chance, 3, 9)), colour, chance, 0.5, 5);
      x += width;
    }
  slab(pen, box, fade(pen, box, shifted(box, 0, HALF), '#000a', '#0001', '#0001', '#0005'));
  pen.restore();
}

function paintBlock(pen: Pen, piece: WallPiece, { kindAt }: WallLayout, chance: Chance): void {
  const { x, y, palette } = piece;
  const joins = (dx: number, dy: number): boolean => kindAt(x + dx, y + dy) === 'top';
  const level = joins(-1, 0) && joins(1, 0);
  const upright = !level && joins(0, -1) && joins(0, 1);
  // Joints wander along a straight run, so that blocks differ in length.
  const joint = (atX: number, atY: number): number => spread(chanceAt(atX, atY, 'joint'), 9);
  const runs = (dx: number, dy: number): boolean =>
    joins(2 * dx, 2 * dy) && !joins(dx + dy, dy + dx) && !joins(dx - dy, dy - dx);
  const box = boxOf(piece);
  const alone = !(level ? joins(0, 1) || joins(0, -1) : joins(1, 0) || joins(-1, 0));
  const left = level && alone && runs(-1, 0) ? joint(x, y) : 0;
  const right = level && alone && runs(1, 0) ? joint(x + 1, y) : 0;
  const top = upright && alone && runs(0, -1) ? joint(x, y) : 0;
  const bottom = upright && alone && runs(0, 1) ? joint(x, y + 1) : 0;
  const block = rect(box.x + left, box.y + top, HALF + right - left, HALF + bottom - top);
  stone(pen, block, varied(lighter(palette.wall, 4), chance, 5), chance, 0.9, 6);
}

function paintFoliage(pen: Pen, box: Box, colour: Hsl, chance: Chance): void {
  disc(pen, shifted(middleOf(box), 2, 4), 21, '#0007');
  for (let leaf = 0; leaf < 22; leaf++) {
    const paint = tone(varied(colour, chance, 4), leaf * 0.7 - 6);
    placed(
      pen,
      scattered(middleOf(box), chance, 16 - leaf * 0.25),
      () => disc(pen, { x: 0, y: 0 }, 9 - leaf * 0.2, paint, 0.62),
      chance() * TURN,
    );
  }
}

function paintBoulders(pen: Pen, box: Box, colour: Hsl, chance: Chance, corners: number): void {
  const middle = middleOf(box);
  rock(pen, scattered(middle, chance, 3), between(chance, 20, 25), varied(colour, chance), chance, corners);
  if (chance() < 0.6)
    rock(
      pen,
      scattered(middle, chance, 13),
      between(chance, 7, 12),
      varied(lighter(colour, 5), chance),
      chance,
      corners,
    );
}

function paintTop(pen: Pen, piece: WallPiece, layout: WallLayout): void {
  const { wall, walling } = piece.palette;
  const chance = chanceAt(piece.x, piece.y, 'top');
  if (walling === 'blocks') paintBlock(pen, piece, layout, chance);
  else if (walling === 'thicket') paintFoliage(pen, boxOf(piece), wall, chance);
  else paintBoulders(pen, boxOf(piece), wall, chance, walling === 'crystals' ? 5 : 8);
}

function isCorner({ x, y, palette }: WallPiece, { kindAt }: WallLayout): boolean {
  const joins = (dx: number, dy: number): boolean => kindAt(x + dx, y + dy) === 'top';
  if (palette.walling !== 'blocks' || joins(-1, 0) === joins(1, 0) || joins(0, -1) === joins(0, 1)) return false;
  return !joins(joins(1, 0) ? 1 : -1, joins(0, 1) ? 1 : -1);
}

function paintPost(pen: Pen, piece: WallPiece): void {
  const chance = chanceAt(piece.x, piece.y, 'post');
  const base = grown(boxOf(piece), 4);
  const colour = lighter(piece.palette.wall, 7);
  castShadow(pen, base);
  stone(pen, base, colour, chance, 0, 5);
  const cap = grown(base, -7);
  const corners = [cap, shifted(cap, cap.width, 0), shifted(cap, cap.width, cap.height), shifted(cap, 0, cap.height)];
  [6, 13, -7, -15].forEach((shade, index) => {
    trace(pen, [corners.at(index - 1) ?? cap, corners[index] ?? cap, middleOf(cap)]);
    fill(pen, tone(colour, shade));
  });
}

function paintPillar(pen: Pen, box: Box, { wall, walling }: Palette): void {
  const chance = chanceAt(box.x, box.y, 'pillar');
  const middle = middleOf(box);
  slab(pen, box, '#0b0a0c');
  if (walling !== 'blocks') {
    for (const radius of [39, 24])
      rock(pen, shifted(middle, 0, radius / 3 - 13), radius, varied(wall, chance), chance, 8);
    return;
  }
  stone(pen, box, lighter(wall, -12), chance, 1, 5);
  disc(pen, shifted(middle, 3, 12), 28, '#0008', 0.72);
  const shaft = rect(box.x + 9, box.y + 2, 46, 56);
  slab(
    pen,
    shaft,
    fade(pen, shaft, shifted(shaft, 46, 0), tone(wall, -10), tone(wall, 10), tone(wall, -8), tone(wall, -28)),
    17,
  );
  for (const x of [6, 16, 28, 39])
    line(pen, shifted(shaft, x, 14), shifted(shaft, x, x < 10 || x > 30 ? 49 : 54), '#0005', 1.5);
  disc(pen, shifted(middle, 0, -13), 27, '#000a', 0.72);
  disc(pen, shifted(middle, 0, -17), 27, tone(wall, 15), 0.72);
  disc(pen, shifted(middle, 0, -17), 18, tone(wall, 6), 0.72);
}

export function paintWalls(pen: Pen, site: Site): void {
  const layout = layWalls(site);
  const pieces = layout.pieces.filter((piece) => site.shows(boxOf(piece), CELL));
  const tops = pieces.filter(({ kind }) => kind === 'top');
  paintShadows(pen, site);
  for (const piece of pieces) if (piece.kind === 'face') paintFace(pen, piece);
  for (const piece of tops) slab(pen, grown(boxOf(piece), 1), '#0b0a0c');
  for (const piece of tops) paintTop(pen, piece, layout);
  for (const piece of tops) if (isCorner(piece, layout)) paintPost(pen, piece);
  for (const { x, y, palette } of site.shown)
    if (site.isPillar(x, y - 1)) paintPillar(pen, rect(x * CELL, (y - 1) * CELL, CELL, CELL), palette);
}
