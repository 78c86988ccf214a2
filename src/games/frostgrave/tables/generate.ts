import { Random } from '../../../kernel/random';
import type { Piece, PieceKind } from '../geometry/piece';
import { along, distance, INCH, type Point, ring, rounded } from '../geometry/point';
import { oblong } from '../geometry/shape';
import type { TableCard } from '../model/cards';
import type { Scenery } from '../model/state';

export const WALL_WIDTH = 50;
/** The height of whatever reaches the ceiling. */
export const CEILING = 30 * INCH;
const SIDE = 36 * INCH;
const QUARTER_TURN = Math.PI / 2;

type Drawn = Omit<Piece, 'id'>;

/** Draws round one spot, in inches and turned its own way. */
class Plot {
  constructor(
    readonly random: Random,
    private readonly centre: Point,
    private readonly angle: number,
  ) {}

  at(ahead: number, aside: number): Point {
    return along(along(this.centre, this.angle, ahead * INCH), this.angle + QUARTER_TURN, aside * INCH);
  }

  slab(kind: PieceKind, [ahead, aside]: [number, number], length: number, width: number, height: number): Drawn {
    return {
      kind,
      outline: oblong(this.at(ahead, aside), length * INCH, width * INCH, this.angle),
      height: Math.round(height * INCH),
    };
  }

  blob(kind: PieceKind, [ahead, aside]: [number, number], radius: number, height = 0, corners = 7): Drawn {
    const outline = ring(this.at(ahead, aside), radius * INCH, corners, this.random.below(60) / 10);
    return { kind, outline, height: Math.round(height * INCH) };
  }

  from(...values: number[]): number {
    return this.random.pick(values);
  }
}

/** None reaches more than about 3 inches from its spot, so neighbours leave a street between them. */
const RUINS: readonly ((plot: Plot) => Drawn[])[] = [
  (plot) => [
    plot.slab('wall', [0, -1.75], 4.5, 0.5, plot.from(2, 3)),
    plot.slab('wall', [-2, 0.25], 0.5, 3.5, plot.from(1, 2, 3)),
    ...(plot.from(0, 1) ? [plot.blob('rubble', [0.6, 0.6], 1.4)] : []),
  ],
  (plot) => {
    const height = plot.from(2, 3, 4);
    return [plot.slab('building', [-0.7, 0], 3.4, 3.4, height), plot.slab('stairs', [2, 0], 2, 1.8, height / 2)];
  },
  (plot) => [
    plot.slab('wall', [0, -1.6], 5, 0.5, plot.from(2, 3)),
    plot.slab('wall', [0.6, 1.6], 3.4, 0.5, plot.from(0.6, 1)),
  ],
  (plot) => [-2.3, 0, 2.3].map((ahead) => plot.blob('pillar', [ahead, 0], 0.55, plot.from(1, 3, 4), 8)),
  (plot) => [plot.slab('building', [0, 0], plot.from(3, 4), plot.from(2.5, 3.5), plot.from(1, 2, 3))],
  (plot) => [plot.blob('boulder', [-1, 0], 1.1, plot.from(1, 1.5, 2), 6), plot.blob('snowdrift', [1.2, 0.4], 1.7)],
  (plot) => [plot.slab('wall', [0, 0], 5.5, 0.5, plot.from(0.6, 2, 3))],
];

function ruin(random: Random): Drawn[] {
  const kinds = random.shuffled([...RUINS, ...RUINS, ...RUINS.slice(0, 2)]);
  return kinds.flatMap((draw, index) => {
    const spot = (line: number): number => (6 + 8 * line) * INCH + random.below(121) - 60;
    return draw(new Plot(random, { x: spot(index % 4), y: spot(index >> 2) }, (random.below(24) * Math.PI) / 12));
  });
}

/** A grid of vaults. Every wall stops short at one end or the other, so no vault is shut off. */
function catacomb(random: Random): Drawn[] {
  const lines = [7.2, 14.4, 21.6, 28.8];
  const middle = { x: SIDE / 2, y: SIDE / 2 };
  const plotAt = (x: number, y: number, angle = 0): Plot =>
    new Plot(random, rounded({ x: x * INCH, y: y * INCH }), angle);
  const piers = lines.flatMap((x) => lines.map((y) => plotAt(x, y).slab('masonry', [0, 0], 1.4, 1.4, CEILING / INCH)));
  const walls = lines.flatMap((line) =>
    [3.6, 10.8, 18, 25.2, 32.4].flatMap((span) =>
      [plotAt(span, line), plotAt(line, span, QUARTER_TURN)].flatMap((plot) => {
        if (random.below(100) >= 55 || distance(plot.at(0, 0), middle) < 4 * INCH) return [];
        return plot.slab('masonry', [plot.from(-1.45, 1.45), 0], 2.9, 0.7, CEILING / INCH);
      }),
    ),
  );
  const furniture = [10.8, 18, 25.2].flatMap((x) =>
    [10.8, 18, 25.2].flatMap((y) => {
      const plot = plotAt(x, y, QUARTER_TURN * random.below(2));
      const things = [[plot.slab('tomb', [0, 0], 2.4, 1.1, 1)], [plot.blob('rubble', [0, 0], 1.5)], []];
      return x === 18 && y === 18 ? [] : random.pick(things);
    }),
  );
  return [...piers, ...walls, ...furniture];
}

/** A table 36 inches square. The same seed gives the same table. */
export function generateTable(scenery: Scenery, seed: number): TableCard {
  const drawn = { ruin, catacomb }[scenery](Random.seeded(seed));
  return {
    id: scenery,
    name: `${scenery === 'ruin' ? 'Frozen ruins' : 'Catacombs'}, seed ${seed}`,
    origin: 'house',
    scenery,
    terrain: { width: SIDE, depth: SIDE, pieces: drawn.map((piece, index) => ({ id: `piece${index + 1}`, ...piece })) },
    places: {},
  };
}
