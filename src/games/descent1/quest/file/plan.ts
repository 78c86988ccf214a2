import { type Cell, cellAt, EAST, SIDES, SOUTH } from '../../../../grid/cell';
import { type Edge, Grid, UNREACHABLE } from '../../../../grid/grid';
import { boxAround, clustersOf, type Spot } from '../../../../grid/notation';
import { unique } from '../../../../kernel/lists';
import { didYouMean } from '../../../../script/spelling';
import type { Content } from '../../model/cards';
import type { Door, Mover } from '../../model/state';
import { FLOOR, WALL } from '../../rules/board';
import type { Drawing } from '../../script/drawing';
import { HEADINGS } from '../../script/legend';
import { type Layout, type QuestArea, type Site, START } from './quest';

export type Plan = Pick<Site, 'areas' | 'doors' | 'links'>;
export type Complain = (where: Spot | readonly PropertyKey[], message: string) => void;

/** Where the top left character of a quest's map lies on the table. */
export const CORNER = cellAt(64, 64);
export const cellOf = ({ x, y }: Spot): Cell => CORNER + cellAt(x, y);

/** A door, or a border with none, lies along the south side of a row of its character, or the east side of a column. */
function bordersOf({ spots, meanings }: Drawing, complain: Complain): { edges: Edge[]; doors: Door[] } {
  const floor = new Set(spots.map(cellOf));
  const edges: Edge[] = [];
  const doors: Door[] = [];
  for (const [letter, { door: kind, key }] of Object.entries(meanings)) {
    for (const line of kind ? clustersOf(spots.filter((spot) => spot.letter === letter)) : []) {
      const cells = line.map(cellOf).sort((a, b) => a - b);
      const [first = 0, second = 0] = cells;
      const { left, right, top, bottom } = boxAround(line);
      const facing = top === bottom ? SOUTH : EAST;
      const [spot] = line;
      if (!spot) continue;
      if (line.length < 2 || (top !== bottom && left !== right) || (kind !== 'none' && line.length > 2))
        complain(
          spot,
          `A door is two "${letter}" side by side, and a border with no door is a straight line. Resize this one.`,
        );
      else if (!cells.every((cell) => floor.has(cell + facing)))
        complain(
          spot,
          `This door lies on the ${facing === SOUTH ? 'south' : 'east'} side of "${letter}", and needs floor beyond both spaces.`,
        );
      else {
        edges.push(...cells.map((cell): Edge => [cell, cell + facing]));
        const rune = kind === 'plain' || kind === 'none' ? undefined : kind;
        const door = {
          id: `q${doors.length + 1}`,
          cells: [first, second] as const,
          facing,
          open: false,
          unexplored: false,
        };
        if (kind !== 'none') doors.push({ ...door, ...(rune && { rune }), ...(key && { key }) });
      }
    }
  }
  return { edges, doors };
}

/** The id of each space's area: that of the label drawn within the same walls and doors. */
function areaIdsOf(
  { spots, meanings }: Drawing,
  edges: Edge[],
  ids: readonly string[],
  complain: Complain,
  labelsOptional: boolean,
): Map<Cell, string> {
  const grid = new Grid(spots.map(cellOf), edges);
  const areaIds = new Map<Cell, string>();
  for (const first of spots) {
    if (areaIds.has(cellOf(first))) continue;
    const steps = grid.flood([cellOf(first)]);
    const region = spots.filter((spot) => steps(cellOf(spot)) !== UNREACHABLE);
    const labels = region.filter(({ letter }) => meanings[letter]?.area !== undefined);
    const [id = (labelsOptional && ids[0]) || '', other] = unique(
      labels.map(({ letter }) => meanings[letter]?.area ?? ''),
    );
    const [label] = labels;
    if (!label) {
      if (!id) complain(first, "This part of the map belongs to no area. Draw an area's digit on its floor.");
    } else if (other)
      complain(label, `The areas "${id}" and "${other}" run together. Put a wall or a door between them.`);
    else if (!ids.includes(id)) complain(label, `There is no area "${id}" under "areas". ${didYouMean(id, ids)}`);
    for (const spot of region) areaIds.set(cellOf(spot), id);
  }
  return areaIds;
}

function moversAmong(spots: readonly Spot[], { meanings }: Drawing, complain: Complain): Omit<Mover, 'id'>[] {
  return Object.entries(meanings).flatMap(([letter, { boulder, crushingWall }]) => {
    const way = boulder ?? crushingWall;
    if (!way) return [];
    const heading = SIDES[HEADINGS.indexOf(way)] ?? 0;
    return clustersOf(spots.filter((spot) => spot.letter === letter)).map((cluster) => {
      const { left, right, top, bottom } = boxAround(cluster);
      const isThin = Math.abs(heading) === EAST ? left === right : top === bottom;
      const isSquare = cluster.length === 4 && right - left === 1 && bottom - top === 1;
      if (cluster[0] && !(boulder ? isSquare : isThin))
        complain(
          cluster[0],
          boulder
            ? 'A boulder is 2 spaces by 2. Resize this one.'
            : 'A crushing wall is one line across the way that it moves. Redraw this one.',
        );
      return { kind: boulder ? ('boulder' as const) : ('crushing-wall' as const), cells: cluster.map(cellOf), heading };
    });
  });
}

/** Cuts a quest's drawing into its areas, doors and stairs. */
export function planOf(
  content: Content,
  file: Pick<Layout, 'id' | 'areas' | 'setting' | 'rubbleIsWall' | 'origin'>,
  drawing: Drawing,
  complain: Complain,
  labelsOptional = false,
): Plan {
  const { spots, meanings } = drawing;
  const { edges, doors } = bordersOf(drawing, complain);
  const areaIds = areaIdsOf(drawing, edges, Object.keys(file.areas), complain, labelsOptional);
  const [glyph, second] = spots.filter(({ letter }) => letter === START);
  if (!glyph) complain(['map'], `The heroes start at a lit glyph. Draw "${START}" for it.`);
  if (second) complain(second, `There is one "${START}". Draw "*" for a glyph that is still to be lit.`);
  const startId = glyph && areaIds.get(cellOf(glyph));
  const ids = Object.keys(file.areas).sort((a, b) => Number(b === startId) - Number(a === startId));
  const indexAt = (cell: Cell): number => ids.indexOf(areaIds.get(cell) ?? '');

  const letterOf = ({ letter }: Spot): string => {
    const terrain = meanings[letter]?.terrain;
    return content.terrain[terrain === 'rubble' && file.rubbleIsWall ? 'cave-in' : (terrain ?? '')]?.letter ?? FLOOR;
  };
  for (const { entry, base } of drawing.monsters)
    if (base[0] && edges.some((edge) => edge.every((cell) => base.some((spot) => cellOf(spot) === cell))))
      complain(base[0], `The ${entry.monster ?? ''} does not fit here: a door runs through its base.`);

  const areas = ids.map((id, index): QuestArea => {
    const text = file.areas[id] ?? { name: id };
    const own = spots.filter((spot) => indexAt(cellOf(spot)) === index);
    if (own.length === 0)
      complain(['areas', id], `The area "${id}" is not on the map. Draw its digit there, or remove it.`);
    const { left, top, right, bottom } = own.length > 0 ? boxAround(own) : { left: 0, top: 0, right: 0, bottom: 0 };
    const rows = Array.from({ length: bottom - top + 1 }, () => Array.from({ length: right - left + 1 }, () => WALL));
    for (const spot of own) rows[spot.y - top]?.splice(spot.x - left, 1, letterOf(spot));
    return {
      ...text,
      id,
      laid: {
        room: `${file.id}/${id}`,
        name: text.name,
        origin: file.origin ?? 'house',
        setting: text.setting ?? file.setting ?? 'dungeon',
        corner: cellOf({ x: left, y: top, letter: '' }),
        rows: rows.map((row) => row.join('').trimEnd()),
      },
      features: own.flatMap((spot) => {
        const { mark, marker, item, chest, runekey } = meanings[spot.letter] ?? {};
        const entry = meanings[spot.letter] ?? {};
        return (mark ?? marker ?? item ?? chest ?? runekey) ? { cell: cellOf(spot), letter: spot.letter, entry } : [];
      }),
      residents: drawing.monsters.flatMap(({ entry, base }) => {
        const cells = base.map(cellOf);
        return indexAt(cells[0] ?? 0) === index ? { entry, cells } : [];
      }),
      movers: moversAmong(own, drawing, complain),
    };
  });
  return {
    areas,
    doors: doors.map((door) => ({ ...door, between: [indexAt(door.cells[0]), indexAt(door.cells[0] + door.facing)] })),
    links: drawing.links.map(({ kind, ends }) => {
      const [near, far] = [ends[0].map(cellOf), ends[1].map(cellOf)];
      return { kind, ends: [near, far], between: [indexAt(near[0] ?? 0), indexAt(far[0] ?? 0)] };
    }),
  };
}
