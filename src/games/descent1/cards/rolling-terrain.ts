import { SIDES } from '../../../grid/cell';
import type { TerrainCard } from '../model/cards';
import { wayName } from '../rules/movers';

const origin = 'printed';
const SOLID = { origin, unlisted: true, blocksMovement: true, blocksSight: true, impassable: true } as const;

/** Boulders and crushing walls, as the terrain that they make of the spaces that they are on; and ramps. */
export const rollingTerrain: readonly TerrainCard[] = [
  {
    ...SOLID,
    id: 'boulder',
    name: 'Boulder',
    letter: '●',
    text: "A wall to sight, attacks and movement. As the overlord's turn starts, it rolls the range of a red and a yellow die, clears rubble, and kills anyone in its way who is not down in a pit. It breaks on a wall, a closed door or another boulder, and drops into a pit that is under all of it.",
  },
  {
    ...SOLID,
    id: 'crushing-wall',
    name: 'Crushing wall',
    letter: '■',
    text: "A wall to sight, attacks and movement. As the overlord's turn starts, it moves a space, clears rubble, and shoves anyone who is not down in a pit, for 1 wound that ignores armor. Anyone with a wall or a closed door behind them dies.",
  },
  ...SIDES.map(
    (side, index): TerrainCard => ({
      id: `ramp-${wayName(side)}`,
      name: `Ramp (${wayName(side)})`,
      origin,
      letter: '↑→↓←'.charAt(index),
      text: `Blocks nothing. A boulder that rolls onto it turns ${wayName(side)}.`,
      ramp: side,
    }),
  ),
];
