import { type BaseSize, extentOf, isOblong, UPRIGHT } from '../../../grid/base';
import { boxAround, clustersOf, type Spot, spotsOf } from '../../../grid/notation';
import { listed } from '../../../kernel/words';
import type { Fault } from '../../../script/fault';
import type { Locator } from '../../../script/read';
import type { Content } from '../model/cards';
import { type LegendEntry, MONSTER_FIELDS } from './legend';

/** A map, read against its legend. */
export interface Drawing {
  spots: readonly Spot[];
  /** Every character in use, the standard ones included. */
  meanings: Readonly<Record<string, LegendEntry>>;
  monsters: readonly { entry: LegendEntry; base: readonly Spot[] }[];
  links: readonly { kind: 'stairs' | 'gateway'; ends: readonly [readonly Spot[], readonly Spot[]] }[];
}

/** What one kind of file allows on its map. */
export interface Notation {
  longestSide: number;
  standard: Readonly<Record<string, LegendEntry>>;
  /** Characters that a legend cannot redefine, beside wall and floor. */
  reserved: string;
}

/** Any more wall above or left of the floor would push a map off the table. */
const WIDEST_MARGIN = 50;

/** Splits the spots drawn with a monster's character into whole bases. What is left over does not fit. */
export function basesIn(spots: readonly Spot[], size: BaseSize): { bases: Spot[][]; leftOver: Spot[] } {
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

/** Reads what every kind of map has, and adds what is wrong with it to `faults`. A map of no usable size has no spots. */
export function readDrawing(
  content: Content,
  file: { map: string; legend?: Record<string, LegendEntry> },
  { longestSide, standard, reserved }: Notation,
  locator: Locator,
  faults: Fault[],
): Drawing {
  const spots = spotsOf(file.map);
  const box = boxAround(spots);
  const meanings = { ...standard, ...file.legend };
  const faultAt = ({ x, y }: Spot, message: string): number => faults.push(locator.inBlock(['map'], y, x, message));
  const drawnWith = (letter: string): Spot[] => spots.filter((spot) => spot.letter === letter);
  const isTooLarge =
    Math.max(box.right - box.left, box.bottom - box.top) >= longestSide || Math.max(box.left, box.top) > WIDEST_MARGIN;
  if (spots.length === 0 || isTooLarge) {
    faults.push(
      locator.at(['map'], `A map is from 1 to ${longestSide} spaces each way. Draw floor with ".", or trim it.`),
    );
    return { spots: [], meanings, monsters: [], links: [] };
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
    if (Array.from(letter).length !== 1 || `#. ${reserved}`.includes(letter))
      faults.push(
        locator.at(
          ['legend', letter],
          `"${letter}" cannot be in the legend. Use one character other than ${listed(Array.from(`#.${reserved}`))}.`,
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

  const links = Object.entries(meanings).flatMap(([letter, { terrain: kind }]): Drawing['links'] => {
    if (kind !== 'stairs' && kind !== 'gateway') return [];
    const [first, second, ...more] = clustersOf(drawnWith(letter));
    if (first && second && more.length === 0) return [{ kind, ends: [first, second] }];
    if (first?.[0])
      faultAt(first[0], `"${letter}" needs exactly two ends. Give each further pair a character of its own.`);
    return [];
  });

  return { spots, meanings, monsters, links };
}
