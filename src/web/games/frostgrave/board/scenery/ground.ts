import type { Scenery } from '../../../../../games/frostgrave/model/state';
import { type Box, grown, type Point } from '../../../../board/geometry';
import {
  around,
  crack,
  newPen,
  type Pen,
  rect,
  rock,
  shifted,
  skull,
  slab,
  TURN,
} from '../../../../board/scenery/brush';
import { between, type Chance, chanceAt, oneOf } from '../../../../board/scenery/chance';
import { STREWS } from '../../../../board/scenery/clutter';
import type { Hsl } from '../../../../board/scenery/palettes';
import { clouds, type TextureName, texture } from '../../../../board/scenery/textures';
import { coping, courses } from './stonework';

/** How far the picture runs on beyond the table. */
export const SURROUND = 128;
const KERB = 30;
const MASK_STEP = 6;

export const STONE: Record<Scenery, Hsl> = { ruin: [34, 20, 60], catacomb: [225, 6, 72] };

const anywhereIn = ({ x, y, width, height }: Box, chance: Chance): Point => ({
  x: x + chance() * width,
  y: y + chance() * height,
});

/** Lays a texture in ragged patches. `cover` turns noise from 0 to 1 into how thickly it lies. */
export function patches(
  pen: Pen,
  box: Box,
  name: TextureName,
  bumps: number[],
  cover: (noise: number) => number,
): void {
  const size = Math.ceil(Math.max(box.width, box.height) / MASK_STEP);
  const [mask, noise] = [newPen(size), clouds(...bumps)];
  const image = mask.createImageData(size, size);
  for (let index = 0; index < size * size; index++)
    image.data[index * 4 + 3] = 255 * cover(noise((index % size) / size, Math.floor(index / size) / size));
  mask.putImageData(image, 0, 0);
  const sheet = newPen(box.width, box.height);
  sheet.drawImage(mask.canvas, 0, 0, size * MASK_STEP, size * MASK_STEP);
  sheet.globalCompositeOperation = 'source-in';
  slab(sheet, rect(0, 0, box.width, box.height), texture(sheet, name));
  pen.drawImage(sheet.canvas, box.x, box.y);
}

function street(pen: Pen, table: Box, chance: Chance): void {
  courses(pen, table, 27, [214, 12, 56], chance);
  slab(pen, table, '#93a2b866');
  patches(pen, table, 'ice', [7, 13, 37], (noise) => Math.min(0.6, (noise - 0.6) * 14));
  patches(pen, table, 'snow', [5, 5, 11, 11, 29, 71, 160], (noise) => Math.min(0.7, (noise - 0.41) * 9));
  for (let count = (table.width * table.height) / 60_000; count > 0; count--)
    STREWS[chance() < 0.3 ? 'grit' : 'frost'](pen, anywhereIn(table, chance), chance);
}

function vault(pen: Pen, table: Box, chance: Chance): void {
  courses(pen, table, 62, [36, 9, 47], chance);
  patches(pen, table, 'mud', [6, 17, 53], (noise) => Math.min(0.4, (noise - 0.52) * 3));
  for (let count = (table.width * table.height) / 20_000; count > 0; count--) {
    const at = anywhereIn(grown(table, -20), chance);
    const kind = oneOf(chance, ['moss', 'moss', 'grit', 'grit', 'bone', 'frost', 'stain'] as const) ?? 'grit';
    if (chance() < 0.3) crack(pen, at, chance() * TURN, between(chance, 30, 70), chance, '#0007');
    else if (chance() < 0.05) skull(pen, at, 6, '#cfc5a9');
    else STREWS[kind](pen, at, chance);
  }
}

function surround(pen: Pen, table: Box, scenery: Scenery, chance: Chance): void {
  const { x, y, width, height } = grown(table, KERB);
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  for (const [out, lightness] of [
    [66, 9],
    [40, 16],
    [14, 26],
  ] as const)
    for (const [side, corner] of corners.entries())
      for (let gone = -out; gone < (side % 2 ? height : width) + out; gone += 30) {
        const at = around(
          around(corner, (side * TURN) / 4, gone),
          ((side - 1) * TURN) / 4,
          out * between(chance, 0.7, 1.2),
        );
        rock(pen, shifted(at, 0, -3), between(chance, 15, 28), [220, 14, lightness + chance() * 6], chance);
      }
  coping(pen, corners, KERB, STONE[scenery], chance);
}

/** The bare table and its kerb. Nothing here is terrain, so it is kept flat and faint. */
export function paintGround(pen: Pen, table: Box, scenery: Scenery): void {
  const chance = chanceAt(table.width, table.height, scenery);
  slab(pen, grown(table, SURROUND), '#000');
  (scenery === 'ruin' ? street : vault)(pen, table, chance);
  surround(pen, table, scenery, chance);
}
