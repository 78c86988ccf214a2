import { PIECE_KINDS, type PieceKind } from '../../../../games/frostgrave/geometry/piece';
import { SEATS } from '../../../../games/frostgrave/info';
import { tableSchema } from '../../../../games/frostgrave/tables/file';
import type { Vocabulary } from '../../../editor/form/vocabulary';
import type { Format } from '../../../editor/format';
import { fieldsOf, valueAt } from '../../../editor/text/data';
import { Sheet } from './Sheet';
import { tableSurface } from './surface';
import { usualHeight } from './tools';

const isKind = (kind: unknown): kind is PieceKind => typeof kind === 'string' && Object.hasOwn(PIECE_KINDS, kind);

const vocabulary: Vocabulary = {
  '^': { shown: ['text', 'scenery'] },
  id: { help: 'The name of its file.' },
  text: { label: 'Story' },
  size: { label: 'Size, in inches', parts: ['Width', 'Depth'] },
  pieces: { shown: ['height', 'width'] },
  kind: { names: (kind) => (isKind(kind) ? PIECE_KINDS[kind].name : undefined) },
  height: {
    kept: true,
    label: 'Height, in inches',
    fits: ({ kind }) => isKind(kind) && usualHeight(kind) !== undefined,
  },
  width: { label: 'Thickness', fits: (piece) => 'line' in piece },
  box: { kept: true, label: 'Box, in inches', parts: ['Left', 'Top', 'Width', 'Depth'] },
  line: { kept: true, label: 'From one end to the other', parts: ['Across', 'Down', 'Across', 'Down'] },
  round: { kept: true, label: 'Circle, in inches', parts: ['Across', 'Down', 'Radius'] },
  outline: { kept: true, label: 'Corners', item: 'a corner', parts: ['Across', 'Down'] },
};

export const tableFormat: Format = {
  schema: tableSchema,
  vocabulary,
  surface: tableSurface,
  panels: () => [
    { name: 'Table', sections: [{ path: [], fields: ['name', 'text', 'size', 'scenery', 'id', 'origin'] }] },
  ],
  sheet: (value) => <Sheet data={fieldsOf(value)} />,
  // A crypt has one seat.
  game: ({ id, files }, { data }) => ({
    scenario: id,
    files,
    ...(valueAt(data, ['places', 'doors']) === undefined && { holders: { [SEATS[1]]: 'standard' } }),
  }),
};
