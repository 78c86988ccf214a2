import type { Cell } from '../../../grid/cell';
import type { Table } from '../model/state';
import { uniformDoor } from '../rules/shapes';
import type { Layout } from './layout';
import type { Room } from './rooms/room';
import { coopOf } from './table';

/** Puts a laid room on the table, with its doors and markers. The cards are dealt to its exits from the bottom. */
export function addRoom(table: Table, room: Room, layout: Layout, slots: readonly number[], inward: number): number {
  const quest = coopOf(table);
  const stacks = layout.exits.map((): number[] => []);
  slots.toReversed().forEach((slot, dealt) => stacks[dealt % stacks.length]?.unshift(slot));
  const doors = layout.exits.flatMap(({ cells, facing }, index) => {
    const stack = stacks[index] ?? [];
    // A path with no card left is a dead end, and has no door.
    if (stack.length === 0) return [];
    const id = `d${++table.serial}`;
    quest.exits[id] = { slots: stack };
    return uniformDoor({ id, cells, facing, open: false, unexplored: true });
  });
  const { areas, links } = table.map;
  table.map = {
    areas: [...areas, ...layout.areas],
    doors: [...table.map.doors, ...doors],
    links: [...links, ...layout.links],
  };

  const marks: Record<string, Cell[]> = {};
  for (const spot of room.spots) {
    const meaning = room.meanings[spot.letter];
    if (!meaning) continue;
    const { mark, marker, item } = meaning;
    const cell = layout.cellOf(spot);
    if (mark) marks[mark] = [...(Object.hasOwn(marks, mark) ? (marks[mark] ?? []) : []), cell];
    if (item) table.markers.push({ kind: 'item', item, cell });
    if (marker)
      table.markers.push(
        marker === 'glyph'
          ? { kind: marker, cell, active: room.kind === 'entrance', ...(table.story.glyphsDead && { dead: true }) }
          : { kind: marker, cell },
      );
  }
  for (const area of layout.areas) {
    table.story.marks.push(area.room === room.id ? marks : {});
    table.story.entries.push({ round: table.round, darkTurn: table.story.darkTurns, inward });
  }
  return (table.story.latest = table.map.areas.length - 1);
}
