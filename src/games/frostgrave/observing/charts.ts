import { must } from '../../../kernel/lists';
import type { ChartedMap, MapSketch } from '../../observer';
import { PIECE_KINDS, type Terrain } from '../geometry/piece';
import { INCH, type Point } from '../geometry/point';
import type { Content, TableCard } from '../model/cards';
import type { State } from '../model/state';
import { generateTable } from '../tables/generate';

/** The side of the squares in which harm is counted. */
const SQUARE = 2 * INCH;
const NOTE = 'A square is 2″ across.';

const inSquares = ({ x, y }: Point): Point => ({ x: x / SQUARE, y: y / SQUARE });

export function squareAt({ width, depth }: Terrain, { x, y }: Point): Point {
  const along = (length: number, side: number): number => Math.floor(Math.max(0, Math.min(length, side - 1)) / SQUARE);
  return { x: along(x, width), y: along(y, depth) };
}

/** The game in play and its table. Generated tables count as one, unless the setup fixes their seed. */
export function mapIn({ battles }: Content, { field, options, results }: State): string {
  const table = options.table === 'usual' ? must(battles[field.battle], 'the game').table : options.table;
  const seed = isGenerated(table) && options.tableSeed > 0 ? options.tableSeed + results.length : 0;
  return [field.battle, table, seed].join(' ');
}

const isGenerated = (table: string): table is TableCard['scenery'] => table === 'ruin' || table === 'catacomb';

export const chamberId = (index: number): string => `chamber ${index}`;
const chamberName = (index: number): string => `Chamber ${index + 1}`;

function sketchOf({ terrain, places }: TableCard, varies: boolean): MapSketch {
  const far = squareAt(terrain, { x: terrain.width, y: terrain.depth });
  const squares = Array.from({ length: far.y + 1 }, (_, y) => Array.from({ length: far.x + 1 }, (__, x) => ({ x, y })));
  if (varies)
    return {
      squares: squares.flat(),
      note: `${NOTE} Every game had terrain of its own, so none is drawn. Set the table's seed to keep to one.`,
    };
  return {
    squares: squares.flat(),
    pieces: terrain.pieces.map(({ kind, outline }) => ({
      outline: outline.map(inSquares),
      ground: { kind: PIECE_KINDS[kind].rough ? 'rough' : 'solid', name: PIECE_KINDS[kind].name },
    })),
    labels: (places.doors ?? []).map((door, index) => ({ text: `${index + 1}`, squares: [squareAt(terrain, door)] })),
    note: places.doors ? `${NOTE} The numbers outside are those of the chambers.` : NOTE,
  };
}

export function chartOf({ battles, tables }: Content, id: string): ChartedMap {
  const [battle = '', name = '', seed = '0'] = id.split(' ');
  const table = isGenerated(name) ? generateTable(name, Number(seed)) : must(tables[name], `the table ${name}`);
  const varies = isGenerated(name) && seed === '0';
  const game = must(battles[battle], `the game ${battle}`).name;
  return {
    id,
    name: varies || table.name === game ? game : `${game}: ${table.name}`,
    features: (table.places.doors ?? []).map((_, at) => ({ id: chamberId(at), kind: 'room', name: chamberName(at) })),
    sketch: () => sketchOf(table, varies),
  };
}
