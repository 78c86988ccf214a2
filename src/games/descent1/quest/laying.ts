import type { Cell } from '../../../grid/cell';
import { flatMap, must } from '../../../kernel/lists';
import { memoized } from '../../../kernel/memo';
import type { Area, Door, Marker, Table } from '../model/state';
import { type Board, UNKNOWN, WALL } from '../rules/board';
import { uniformDoor } from '../rules/shapes';
import { type QuestArea, type Site, START } from './file/quest';

/** An area as the heroes know it before they have seen it: its outline, and no more. */
export function outlineOf({ laid }: QuestArea): Area {
  const rows = laid.rows.map((row) => Array.from(row, (letter) => (letter === WALL ? WALL : UNKNOWN)).join(''));
  const { room, origin, setting, corner } = laid;
  return { room, name: 'Unexplored', origin, setting, corner, rows, hidden: true };
}

/** An area's markers, but for its chests' numbers. The starting glyph is the only one that is lit. */
export function markersOf({ features }: QuestArea): Marker[] {
  return features.flatMap(({ cell, letter, entry: { marker, item, chest, runekey } }): Marker[] => [
    ...(item ? [{ kind: 'item', item, cell } as const] : []),
    ...(runekey ? [{ kind: 'runekey', rune: runekey, cell } as const] : []),
    ...(chest ? [{ kind: 'chest', chest: { id: `${chest}-${cell}`, tier: chest }, cell } as const] : []),
    ...(marker === 'glyph'
      ? [{ kind: marker, active: letter === START, cell }]
      : marker
        ? [{ kind: marker, cell }]
        : []),
  ]);
}

/** A door that needs neither its runekey nor its item. */
export function unlocked(door: Door): Door {
  return uniformDoor({ ...door, locked: false, key: undefined });
}

function doorsAfter(table: Table, quest: Site, index: number): Door[] {
  const { map, story } = table;
  const isHidden = (area: number): boolean => area !== index && map.areas[area]?.hidden === true;
  const touching = quest.doors.filter(({ between }) => between.includes(index));
  const fresh = touching.flatMap(({ between, ...door }): Door[] => {
    const beyond = between[0] === index ? between[1] : between[0];
    // A door to an area that is known has been laid already, and perhaps removed since.
    if ((beyond !== index && !isHidden(beyond)) || story.removedRunes.some((rune) => rune === door.rune)) return [];
    const [first, second] = door.cells;
    const turned =
      between[0] === index ? {} : { cells: [first + door.facing, second + door.facing] as const, facing: -door.facing };
    const locked = door.rune !== undefined && !door.key && !story.keys.includes(door.rune);
    return [{ ...door, ...turned, unexplored: beyond !== index, ...(locked && { locked }) }];
  });
  return [
    ...map.doors.map((door) => (touching.some(({ id }) => id === door.id) ? { ...door, unexplored: false } : door)),
    ...fresh,
  ].map(uniformDoor);
}

/** Lays an area's floor, doors, stairs and marks. */
export function layArea(table: Table, quest: Site, index: number, inward = 0): void {
  const area = must(quest.areas[index], 'an area');
  const { map, story } = table;
  const isNew = ({ between }: Site['links'][number]): boolean =>
    between.includes(index) && between.every((end) => map.areas[end]?.hidden);
  const movers = [...(map.movers ?? []), ...area.movers.map((mover) => ({ ...mover, id: `r${++table.serial}` }))];
  table.map = {
    areas: map.areas.with(index, area.laid),
    doors: doorsAfter(table, quest, index),
    links: [...map.links, ...quest.links.filter(isNew).map(({ kind, ends }) => ({ kind, ends }))],
    ...(movers.length > 0 && { movers }),
  };
  const marks = new Map<string, Cell[]>();
  for (const { cell, entry } of area.features)
    if (entry.mark) marks.set(entry.mark, [...(marks.get(entry.mark) ?? []), cell]);
  story.marks[index] = Object.fromEntries(marks);
  story.entries[index] = { round: table.round, darkTurn: story.darkTurns, inward };
  story.latest = index;
}

/** A hidden space that could be seen or stepped to from a revealed one. */
export interface Threshold {
  from: Cell;
  cell: Cell;
  /** The far end of a gateway, which is found only by stepping on the near one. */
  blind: boolean;
}

/** Where hidden areas lie open, with no closed door in between. */
export const thresholdsOf = memoized((board: Board): readonly Threshold[] => {
  const isHidden = (cell: Cell): boolean => board.isHidden(cell);
  return flatMap(board.revealed, (from) => {
    const link = board.links.get(from);
    return [
      ...board.grid
        .neighbours(from)
        .filter(isHidden)
        .map((cell) => ({ from, cell, blind: false })),
      ...(link?.ends ?? []).filter(isHidden).map((cell) => ({ from, cell, blind: link?.kind === 'gateway' })),
    ];
  });
});
