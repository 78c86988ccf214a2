import { PIECE_KINDS, type Piece, type PieceKind } from '../../../../../games/frostgrave/geometry/piece';
import { INCH } from '../../../../../games/frostgrave/geometry/point';
import { centreOf, signedArea } from '../../../../../games/frostgrave/geometry/shape';
import type { Scenery } from '../../../../../games/frostgrave/model/state';
import { grown, middleOf, type Point } from '../../../../board/geometry';
import { toward } from '../../../../board/outline';
import {
  disc,
  fade,
  fill,
  glow,
  line,
  type Pen,
  rect,
  rock,
  shifted,
  slab,
  stamp,
  stone,
  stroke,
  TURN,
  tone,
  trace,
  varied,
} from '../../../../board/scenery/brush';
import { between, type Chance, chanceAt } from '../../../../board/scenery/chance';
import type { Hsl } from '../../../../board/scenery/palettes';
import { type TextureName, texture } from '../../../../board/scenery/textures';
import { toMap } from '../scale';
import { patches, STONE } from './ground';
import { boundsOf, coping, courses, lengthwise, sidesOf, within } from './stonework';

/** A piece in map pixels, with its outline clockwise. */
export interface Plot {
  kind: PieceKind;
  outline: Point[];
  middle: Point;
  /** In inches. What reaches the ceiling is drawn no taller than the tallest ruin. */
  height: number;
}

interface Painting extends Plot {
  pen: Pen;
  chance: Chance;
  colour: Hsl;
  snowy: boolean;
}

const TALLEST = 4;

export function plotOf({ kind, outline, height }: Piece): Plot {
  const points = (signedArea(outline) > 0 ? outline : outline.toReversed()).map(toMap);
  return { kind, outline: points, middle: centreOf(points), height: Math.min(TALLEST, height / INCH) };
}

function somewhereOn({ outline, middle, chance }: Painting, least = 0, most = 1): Point {
  const index = Math.floor(chance() * outline.length);
  const rim = toward(outline[index] ?? middle, outline.at(index - 1) ?? middle, chance());
  return toward(middle, rim, between(chance, least ** 2, most ** 2) ** 0.5);
}

function areaOf({ outline }: Plot): number {
  return signedArea(outline);
}

/** `thickness` runs from 0, for none, to 1, for all over. */
function dustWithSnow({ pen, outline, snowy }: Painting, thickness: number): void {
  if (!snowy) return;
  const { x, y, width, height } = boundsOf(outline);
  const box = rect(x, y, Math.ceil(width), Math.ceil(height));
  const bumps = [70, 31, 13].map((size) => Math.ceil(Math.max(width, height) / size));
  within(pen, outline, () =>
    patches(pen, box, 'snow', bumps, (noise) => Math.min(0.92, (noise - 0.7 + thickness * 0.4) * 12)),
  );
}

function blocks(painting: Painting, size: number, colour = painting.colour): void {
  const { pen, outline, chance } = painting;
  within(pen, outline, () => lengthwise(pen, outline, (box) => courses(pen, box, size, colour, chance)));
}

function spill(painting: Painting, name: TextureName, edge: string): void {
  const { pen, outline, chance } = painting;
  const rim = sidesOf(outline).flatMap(({ from, to, length }) =>
    Array.from({ length: Math.ceil(length / 14) }, (_, step) => toward(from, to, (step * 14) / length)),
  );
  const lobes = rim.map((at) => ({ at: toward(at, painting.middle, 0.08), radius: between(chance, 8, 15) }));
  for (const { at, radius } of lobes) disc(pen, shifted(at, 2, 4), radius + 2, edge);
  const paint = texture(pen, name);
  for (const { at, radius } of lobes) disc(pen, at, radius, paint);
  trace(pen, outline);
  fill(pen, paint);
}

const TOPS: Record<PieceKind, (painting: Painting) => void> = {
  wall(painting) {
    blocks(painting, 30);
    dustWithSnow(painting, 0.35);
  },
  masonry(painting) {
    const { pen, outline, colour, chance } = painting;
    blocks(painting, 40);
    lengthwise(pen, outline, (box) => {
      if (box.width > box.height * 1.3) return;
      stone(pen, box, colour, chance, 0, 8);
      for (const inset of [13, 27]) stone(pen, grown(box, -inset), varied(colour, chance, 3), chance, 0, 5);
    });
  },
  bedrock(painting) {
    const { pen, outline, chance, colour } = painting;
    within(pen, outline, () => {
      slab(pen, boundsOf(outline), '#0b0b10');
      for (let count = areaOf(painting) / 420; count > 0; count--)
        rock(pen, somewhereOn(painting), between(chance, 12, 26), [228, 10, between(chance, 11, 22)], chance);
      coping(pen, outline, 28, colour, chance);
    });
  },
  building(painting) {
    const { pen, outline, chance, colour } = painting;
    blocks(painting, 46, [24, 16, 50]);
    dustWithSnow(painting, 0.45);
    within(pen, outline, () => coping(pen, outline, 20, colour, chance));
  },
  pillar({ pen, outline, middle, colour, snowy }) {
    const box = boundsOf(outline);
    trace(pen, outline);
    fill(pen, fade(pen, box, shifted(box, box.width, box.height), tone(colour, 16), tone(colour, -18)));
    for (const corner of outline) line(pen, middle, corner, '#0004', 1.5);
    disc(pen, shifted(middle, 1, 2), box.width * 0.35, '#0006');
    disc(pen, middle, box.width * 0.33, tone(colour, 8));
    disc(pen, middle, box.width * 0.22, snowy ? '#f2f7ff' : tone(colour, -4));
  },
  tomb({ pen, outline, chance }) {
    lengthwise(pen, outline, (box) => {
      stone(pen, box, [40, 10, 52], chance, 0);
      stone(pen, grown(box, -8), [42, 14, 68], chance, 0);
      stamp(pen, 'broadsword', shifted(middleOf(box), 1, 1), box.height, '#fff8', TURN / 8);
      stamp(pen, 'broadsword', middleOf(box), box.height, '#2a2018b0', TURN / 8);
    });
  },
  stairs({ pen, outline, colour, chance }) {
    lengthwise(pen, outline, (box) => {
      const tread = box.width / 6;
      for (let step = 0; step < 6; step++) {
        const place = rect(box.x + step * tread, box.y, tread, box.height);
        stone(pen, place, varied(colour, chance, 2), chance, 0, 3);
        slab(pen, place, fade(pen, place, shifted(place, tread, 0), '#0008', '#0000', '#fff4'));
      }
    });
  },
  boulder(painting) {
    const { pen, outline, middle, chance } = painting;
    const top = outline.map((corner) => shifted(toward(middle, corner, between(chance, 0.45, 0.7)), -4, -7));
    for (const [index, { from, to, angle }] of sidesOf(outline).entries()) {
      trace(pen, [from, to, top[index] ?? middle, top.at(index - 1) ?? middle]);
      fill(pen, tone([30, 8, 46], 17 * Math.cos(angle + 0.6)));
    }
    trace(pen, top);
    fill(pen, painting.snowy ? texture(pen, 'snow') : tone([220, 9, 58]));
  },
  'conjured-wall'(painting) {
    blocks(painting, 28, [268, 70, 76]);
    trace(painting.pen, painting.outline);
    painting.pen.closePath();
    stroke(painting.pen, '#f4e4ff', 3);
  },
  rubble(painting) {
    const { pen, chance, colour, outline } = painting;
    trace(pen, outline);
    fill(pen, '#1a161c66');
    for (let count = areaOf(painting) / 170; count > 0; count--)
      rock(
        pen,
        somewhereOn(painting),
        between(chance, 3, 8) + 10 * chance() ** 3,
        varied(colour, chance, 9),
        chance,
        6,
      );
  },
  snowdrift(painting) {
    const { pen, chance } = painting;
    spill(painting, 'snow', '#1d2f5a70');
    for (let count = areaOf(painting) / 2600; count > 0; count--) {
      const at = somewhereOn(painting, 0, 0.75);
      glow(pen, at, 46, [1, 1, 1], 1);
      pen.beginPath();
      pen.ellipse(at.x, at.y, between(chance, 16, 28), 9, -0.3, 0.3, TURN / 2 - 0.3);
      stroke(pen, '#5a74a888', 2.5);
    }
  },
  mud(painting) {
    const { pen, chance } = painting;
    spill(painting, 'mud', '#1d120866');
    for (let count = areaOf(painting) / 3000; count > 0; count--) {
      const at = somewhereOn(painting, 0, 0.85);
      glow(pen, at, between(chance, 24, 50), [0.8, 0.68, 0.52], 0.4);
      pen.beginPath();
      pen.ellipse(at.x, at.y, between(chance, 4, 11), between(chance, 3, 6), 0, 0, TURN);
      stroke(pen, '#e8d5b055', 1.5);
    }
  },
};

/** Drags an outline along a line, as one shape. */
export function sweep(pen: Pen, outline: readonly Point[], onto: (point: Point) => Point): void {
  pen.beginPath();
  for (const { from, to } of sidesOf(outline)) {
    const quad = [from, to, onto(to), onto(from)];
    const [first = from, ...rest] = signedArea(quad) > 0 ? quad : quad.toReversed();
    pen.moveTo(first.x, first.y);
    for (const { x, y } of rest) pen.lineTo(x, y);
  }
}

/** The top is drawn exactly on the footprint. Height shows in the shadow, and in a face below the south edges. */
function raise({ pen, outline, height, colour }: Painting): void {
  for (const share of [1.15, 1, 0.8, 0.45]) {
    sweep(pen, outline, (point) => shifted(point, (4 + 15 * height) * share, (8 + 20 * height) * share));
    fill(pen, '#070c2429');
  }
  const drop = 5 + 5 * height;
  for (const { from, to, angle, length } of sidesOf(outline)) {
    if (to.x >= from.x) continue;
    trace(pen, [from, to, shifted(to, 0, drop), shifted(from, 0, drop)]);
    fill(pen, tone(colour, -32 - 7 * Math.sin(angle)));
    for (let down = 7; down < drop; down += 7) line(pen, shifted(from, 0, down), shifted(to, 0, down), '#0006', 1);
    for (let gone = 11; gone < length; gone += 23) {
      const joint = toward(from, to, gone / length);
      line(pen, joint, shifted(joint, 0, drop), '#0004', 1);
    }
  }
  trace(pen, outline);
  pen.closePath();
  stroke(pen, '#0a0c14', 3);
}

export function paintPieces(pen: Pen, plots: readonly Plot[], scenery: Scenery): void {
  for (const plot of plots.toSorted((a, b) => a.height - b.height || a.middle.y - b.middle.y)) {
    const chance = chanceAt(plot.middle.x, plot.middle.y, plot.kind);
    const painting = { ...plot, pen, chance, colour: STONE[scenery], snowy: scenery === 'ruin' };
    if (!PIECE_KINDS[plot.kind].rough) raise(painting);
    TOPS[plot.kind](painting);
  }
}
