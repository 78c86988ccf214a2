import { PIECE_KINDS, type Piece, type Terrain } from '../../../../games/frostgrave/geometry/piece';
import { INCH, type Point } from '../../../../games/frostgrave/geometry/point';
import { isConvex } from '../../../../games/frostgrave/geometry/shape';
import { outlineOf, pieceSchema, tableSchema, type Written } from '../../../../games/frostgrave/tables/file';
import { CEILING } from '../../../../games/frostgrave/tables/generate';
import { type Fields, fieldsOf, listOf } from '../../../editor/text/data';

/** A table as far as it can be read. Lengths are the rules' own hundredths of an inch. */
export interface Survey {
  terrain: Terrain;
  /** `index` counts in the file's list, where some may be too faulty to show. */
  pieces: readonly { index: number; written: Written; piece: Piece }[];
  places: readonly { name: string; index: number; at: Point }[];
}

export const PLACE_NAMES: Readonly<Record<string, string>> = {
  doors: 'Door',
  treasures: 'Treasure',
  guards: 'Guard',
  entries: 'Entry',
};

export function surveyOf(data: Fields): Survey {
  const [width, depth] = tableSchema.shape.size.safeParse(data.size).data ?? [36, 36];
  const pieces = listOf(data.pieces).flatMap((each, index) => {
    const written = pieceSchema.safeParse(each).data;
    const outline = written ? outlineOf(written) : [];
    if (!written || outline.length < 3) return [];
    const height = PIECE_KINDS[written.kind].climb === 'never' ? CEILING : Math.round((written.height ?? 0) * INCH);
    return { index, written, piece: { id: `piece${index + 1}`, kind: written.kind, outline, height } };
  });
  const places = Object.entries(fieldsOf(data.places)).flatMap(([name, points]) =>
    listOf(points).flatMap((point, index) => {
      const [x, y] = listOf(point);
      return typeof x === 'number' && typeof y === 'number' ? { name, index, at: { x: x * INCH, y: y * INCH } } : [];
    }),
  );
  const sound = pieces.map(({ piece }) => piece).filter(({ outline }) => isConvex(outline));
  return {
    terrain: { width: Math.round(width * INCH), depth: Math.round(depth * INCH), pieces: sound },
    pieces,
    places,
  };
}
