import { z } from 'zod';
import type { Fault } from '../../../script/fault';
import { fields, prose, slug } from '../../../script/fields';
import { headingIn } from '../../../script/heading';
import { readYaml } from '../../../script/read';
import { Board } from '../geometry/board';
import { PIECE_KINDS, type Piece, type PieceKind } from '../geometry/piece';
import { bearing, between, distance, INCH, type Point, ring, rounded } from '../geometry/point';
import { isConvex, oblong } from '../geometry/shape';
import type { TableCard } from '../model/cards';
import { CEILING, WALL_WIDTH } from './generate';
import { tableFaults } from './playable';

const length = z.number().min(0).max(96);
const size = z.number().min(0.1).max(96);
const pair = z.tuple([length, length]);
const SHAPES = ['box', 'line', 'round', 'outline'] as const;

export const pieceSchema = fields({
  kind: z.enum(Object.keys(PIECE_KINDS) as [PieceKind]),
  box: z.tuple([length, length, size, size]).optional(),
  line: z.tuple([length, length, length, length]).optional(),
  round: z.tuple([length, length, size]).optional(),
  outline: z.array(pair).min(3).max(16).optional(),
  width: size.optional(),
  height: z.number().min(0.1).max(20).optional(),
});

export const tableSchema = fields({
  format: z.literal(1),
  game: z.literal('frostgrave'),
  kind: z.literal('table'),
  id: slug,
  name: z.string().min(1).max(80),
  text: prose.optional(),
  origin: z.enum(['printed', 'inferred', 'house']).default('house'),
  scenery: z.enum(['ruin', 'catacomb']).default('ruin'),
  size: z.tuple([z.number().min(24).max(72), z.number().min(24).max(72)]),
  pieces: z.array(pieceSchema).max(120),
  places: z.record(slug, z.array(pair).min(1).max(40)).default({}),
});

export type Written = z.infer<typeof pieceSchema>;

const pointAt = (x: number, y: number): Point => rounded({ x: x * INCH, y: y * INCH });

export function outlineOf({ box, line, round, outline = [], width }: Written): Point[] {
  if (box) return oblong(pointAt(box[0] + box[2] / 2, box[1] + box[3] / 2), box[2] * INCH, box[3] * INCH);
  if (round) return ring(pointAt(round[0], round[1]), round[2] * INCH, 8, Math.PI / 8);
  if (!line) return outline.map(([x, y]) => pointAt(x, y));
  const [from, to] = [pointAt(line[0], line[1]), pointAt(line[2], line[3])];
  return oblong(
    between(from, to, 0.5),
    distance(from, to),
    width === undefined ? WALL_WIDTH : width * INCH,
    bearing(from, to),
  );
}

function pieceFault(written: Written): string | undefined {
  const { kind, height, width, line } = written;
  const { rough, climb } = PIECE_KINDS[kind];
  if (SHAPES.filter((shape) => written[shape]).length !== 1)
    return `Give a piece exactly one shape: ${SHAPES.join(', ')}.`;
  if (!isConvex(outlineOf(written))) return 'This shape is flat or has a dent. Draw it as two or more convex pieces.';
  if (width !== undefined && !line) return 'Only a "line" has a "width". Remove it.';
  const heightless = rough ?? climb === 'never';
  if (heightless && height !== undefined)
    return `A piece of ${kind} ${rough ? 'lies flat' : 'reaches the ceiling'}. Remove "height".`;
  return !heightless && height === undefined
    ? `"height" is missing. A piece of ${kind} needs one, in inches.`
    : undefined;
}

export function isTable(text: string): boolean {
  const { game, kind } = headingIn(text);
  return game === 'frostgrave' || kind === 'table';
}

/** A table's file: its card, or all its faults. */
export function readTable(text: string): { table?: TableCard; faults: Fault[] } {
  const { value, faults, locator } = readYaml(text, tableSchema);
  if (!value) return { faults };
  const {
    id,
    name,
    origin,
    scenery,
    size: [width, depth],
  } = value;
  if (id === 'usual' || id === 'ruin' || id === 'catacomb')
    faults.push(locator.at(['id'], `The id "${id}" is taken. Choose another.`));
  const pieces = value.pieces.flatMap((written, index): Piece[] => {
    const outline = outlineOf(written);
    const isOff = outline.every(({ x }) => x >= width * INCH) || outline.every(({ y }) => y >= depth * INCH);
    const fault =
      pieceFault(written) ?? (isOff ? `This lies off the table, which is ${width} by ${depth} inches.` : undefined);
    if (fault) faults.push(locator.at(['pieces', index], fault));
    const height = PIECE_KINDS[written.kind].climb === 'never' ? CEILING : Math.round((written.height ?? 0) * INCH);
    return fault ? [] : [{ id: `piece${index + 1}`, kind: written.kind, outline, height }];
  });
  const terrain = { width: Math.round(width * INCH), depth: Math.round(depth * INCH), pieces };
  const places = Object.fromEntries(
    Object.entries(value.places).map(([key, list]) => [key, list.map(([x, y]) => pointAt(x, y))]),
  );
  if (faults.length === 0)
    faults.push(...tableFaults(new Board(terrain), places).map(({ path, message }) => locator.at(path, message)));
  if (faults.length > 0) return { faults };
  return { table: { id, name, origin, scenery, terrain, places, ...(value.text && { text: value.text }) }, faults };
}
