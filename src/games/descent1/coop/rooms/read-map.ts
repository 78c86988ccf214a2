import { boxAround, clustersOf, type Spot } from '../../../../grid/notation';
import type { Fault } from '../../../../script/fault';
import type { Locator } from '../../../../script/read';
import type { Content } from '../../model/cards';
import { type Drawing, readDrawing } from '../../script/drawing';
import { commonLegend, type LegendEntry } from '../../script/legend';
import { type Doorway, GLYPH_MARK, type Room, type RoomFile } from './room';

export const ENTRANCE = 'E';
export const EXIT = 'X';

export const roomLegend = (content: Content): Record<string, LegendEntry> => ({
  ...commonLegend(content),
  [ENTRANCE]: {},
  [EXIT]: {},
  '*': { mark: GLYPH_MARK },
  C: { marker: 'chest' },
});

/** Reads a room's drawing, and adds what is wrong with it to `faults`. */
export function readMap(
  content: Content,
  file: Pick<RoomFile, 'kind' | 'map' | 'legend'> & { turns: boolean },
  locator: Locator,
  faults: Fault[],
): Drawing & Pick<Room, 'entrance' | 'exits'> {
  const { turns } = file;
  const standard = roomLegend(content);
  const drawing = readDrawing(content, file, { longestSide: 30, standard, reserved: ENTRANCE + EXIT }, locator, faults);
  const { spots, meanings, links } = drawing;
  if (spots.length === 0) return { ...drawing, entrance: undefined, exits: [] };
  const box = boxAround(spots);
  const faultAt = ({ x, y }: Spot, message: string): number => faults.push(locator.inBlock(['map'], y, x, message));
  const faultInMap = (message: string): number => faults.push(locator.at(['map'], message));
  const drawnWith = (letter: string): Spot[] => spots.filter((spot) => spot.letter === letter);

  const doorways = (letter: string): Doorway[] =>
    clustersOf(drawnWith(letter)).flatMap((cluster) => {
      const [a, b] = cluster;
      if (!a) return [];
      const level = a.y === b?.y;
      const [x, y] = level
        ? [0, a.y === box.top ? -1 : a.y === box.bottom ? 1 : 0]
        : [a.x === box.left ? -1 : a.x === box.right ? 1 : 0, 0];
      if (b && cluster.length === 2 && x + y !== 0) return { spots: [a, b] as const, out: { x, y } };
      faultAt(a, `A doorway is two "${letter}" side by side along the outer edge of the map. Move or resize this one.`);
      return [];
    });
  const entrances = doorways(ENTRANCE);
  const exits = doorways(EXIT);
  const wanted = file.kind === 'entrance' ? 0 : 1;
  if (clustersOf(drawnWith(ENTRANCE)).length !== wanted)
    faultInMap(
      wanted
        ? 'The map needs exactly one way in. Draw "EE" on its edge.'
        : 'The entrance has no way in. Remove the "E".',
    );
  const exitCount = clustersOf(drawnWith(EXIT)).length;
  if (file.kind === 'objective' && exitCount > 0) faultInMap('An objective is the last room. Remove the "X".');
  if (file.kind !== 'objective' && exitCount === 0) faultInMap('The map needs a way on. Draw "XX" on its edge.');
  if (file.kind === 'entrance' && !spots.some(({ letter }) => meanings[letter]?.marker === 'glyph'))
    faultInMap('The heroes start at a glyph. Draw "@" for it.');

  // A room that turns opens its own ways, so its cave-ins do not cut it apart.
  const isOpen = ({ letter }: Spot): boolean => {
    const terrain = content.terrain[meanings[letter]?.terrain ?? ''];
    return !terrain?.blocksMovement || (turns && terrain.impassable === true);
  };
  const isLinked = (a: Spot, b: Spot): boolean =>
    (Math.abs(a.x - b.x) === 1 &&
      Math.abs(a.y - b.y) === 1 &&
      spots.some(({ x, y }) => (x === a.x && y === b.y) || (x === b.x && y === a.y))) ||
    (a.letter === b.letter && links.some(({ ends }) => ends[0][0]?.letter === a.letter));
  const parts = clustersOf(spots.filter(isOpen), isLinked);
  const main = parts.find((part) => part.some(({ letter }) => letter === ENTRANCE)) ?? parts[0];
  for (const part of parts)
    if (part !== main && part[0]) faultAt(part[0], 'Nobody can walk to this part of the map. Join it to the rest.');
  return { ...drawing, entrance: entrances[0], exits };
}
