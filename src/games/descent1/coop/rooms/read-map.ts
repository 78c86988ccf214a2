import { type BaseSize, extentOf, isOblong, UPRIGHT } from '../../../../grid/base';
import { boxAround, clustersOf, type Spot, spotsOf } from '../../../../grid/notation';
import type { Fault } from '../../../../script/fault';
import type { Locator } from '../../../../script/read';
import type { Content } from '../../model/cards';
import { type Doorway, GLYPH_MARK, type LegendEntry, type Room, type RoomFile } from './room';

const LONGEST_SIDE = 30;
const ENTRANCE = 'E';
const EXIT = 'X';
const MONSTER_FIELDS = ['master', 'name', 'leader', 'confined', 'heroes', 'gives', 'perHero', 'immune'];

export type MapReading = Pick<Room, 'spots' | 'meanings' | 'entrance' | 'exits' | 'monsters' | 'links'>;

function standardLegend(content: Content): Record<string, LegendEntry> {
  return {
    '.': {},
    [ENTRANCE]: {},
    [EXIT]: {},
    '*': { mark: GLYPH_MARK },
    '@': { marker: 'glyph' },
    C: { marker: 'chest' },
    $: { marker: 'coins' },
    '+': { item: 'healing-potion' },
    ...Object.fromEntries(Object.values(content.terrain).map(({ id, letter }) => [letter, { terrain: id }])),
  };
}

/** Splits the spots drawn with a monster's character into whole bases. What is left over does not fit. */
function basesIn(spots: readonly Spot[], size: BaseSize): { bases: Spot[][]; leftOver: Spot[] } {
  const left = new Set(spots);
  const bases: Spot[][] = [];
  const leftOver: Spot[] = [];
  for (const corner of left) {
    const base = (isOblong(size) ? [0, UPRIGHT] : [0])
      .map((pose) => extentOf(size, pose))
      .map(({ width, height }) => ({
        needs: width * height,
        found: [...left].filter(
          ({ x, y }) => x >= corner.x && x < corner.x + width && y >= corner.y && y < corner.y + height,
        ),
      }))
      .find(({ needs, found }) => found.length === needs)?.found;
    if (base) bases.push(base);
    else leftOver.push(corner);
    for (const spot of base ?? [corner]) left.delete(spot);
  }
  return { bases, leftOver };
}

/** Reads a room's drawing, and adds what is wrong with it to `faults`. */
export function readMap(
  content: Content,
  file: Pick<RoomFile, 'kind' | 'map' | 'legend'> & { turns: boolean },
  locator: Locator,
  faults: Fault[],
): MapReading {
  const { turns } = file;
  const spots = spotsOf(file.map);
  const box = boxAround(spots);
  const meanings = { ...standardLegend(content), ...file.legend };
  const faultAt = ({ x, y }: Spot, message: string): number => faults.push(locator.inBlock(['map'], y, x, message));
  const faultInMap = (message: string): number => faults.push(locator.at(['map'], message));
  const drawnWith = (letter: string): Spot[] => spots.filter((spot) => spot.letter === letter);
  if (spots.length === 0 || Math.max(box.right - box.left, box.bottom - box.top) >= LONGEST_SIDE) {
    faultInMap(`A map is from 1 to ${LONGEST_SIDE} spaces each way. Draw floor with ".", or trim it.`);
    return { spots, meanings, entrance: undefined, exits: [], monsters: [], links: [] };
  }

  for (const spot of spots)
    if (!Object.hasOwn(meanings, spot.letter) && spot === drawnWith(spot.letter)[0])
      faultAt(
        spot,
        spot.letter === '\t'
          ? 'A tab has no width on a map. Use "#" for wall.'
          : `"${spot.letter}" means nothing here. Add it to the legend, or draw "." for floor.`,
      );
  for (const letter of Object.keys(file.legend ?? {})) {
    const reserved = Array.from(letter).length !== 1 || `#. ${ENTRANCE}${EXIT}`.includes(letter);
    if (reserved)
      faults.push(
        locator.at(
          ['legend', letter],
          `"${letter}" cannot be in the legend. Use one character other than # . E and X.`,
        ),
      );
    else if (drawnWith(letter).length === 0)
      faults.push(
        locator.at(['legend', letter], `"${letter}" is not on the map. Draw it, or remove it from the legend.`),
      );
  }

  for (const [letter, entry] of Object.entries(file.legend ?? {}))
    for (const field of MONSTER_FIELDS)
      if (field in entry && !entry.monster)
        faults.push(
          locator.at(['legend', letter, field], `"${field}" describes a monster. Add a "monster", or remove it.`),
        );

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

  const monsters = Object.entries(meanings).flatMap(([letter, entry]) => {
    const card = content.monsters[entry.monster ?? ''];
    if (!card) return [];
    const { bases, leftOver } = basesIn(drawnWith(letter), card.size);
    if (leftOver[0])
      faultAt(
        leftOver[0],
        `The base of "${letter}" (${card.name}) is ${card.size}. Draw "${letter}" on each of its spaces.`,
      );
    if (bases[0]?.[0] && content.terrain[entry.terrain ?? '']?.blocksMovement)
      faultAt(bases[0][0], `No monster can stand on ${entry.terrain ?? ''}. Give "${letter}" other terrain.`);
    return bases.map((base) => ({ entry, base }));
  });

  const links = Object.entries(meanings).flatMap(([letter, { terrain: kind }]): Room['links'] => {
    if (kind !== 'stairs' && kind !== 'gateway') return [];
    const [first, second, ...more] = clustersOf(drawnWith(letter));
    if (first && second && more.length === 0) return [{ kind, ends: [first, second] }];
    if (first?.[0])
      faultAt(first[0], `"${letter}" needs exactly two ends. Give each further pair a character of its own.`);
    return [];
  });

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
  return { spots, meanings, entrance: entrances[0], exits, monsters, links };
}
