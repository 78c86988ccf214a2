import { UPRIGHT } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import { xOf, yOf } from '../../../grid/cell';
import { boxAround } from '../../../grid/notation';
import { addRanks } from '../model/keywords';
import type { Monster, Table } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { addMonster, announceMonsters, newMonster } from '../rules/spawn';
import type { Layout } from './layout';
import type { Room } from './rooms/room';
import { coopOf } from './table';

/** Puts a laid room on the table, with its doors and markers. The cards are dealt to its exits from the bottom. */
export function addRoom(table: Table, room: Room, layout: Layout, slots: readonly number[], inward: number): number {
  const quest = coopOf(table);
  const stacks = layout.exits.map((): number[] => []);
  slots.toReversed().forEach((slot, dealt) => stacks[dealt % stacks.length]?.unshift(slot));
  const doors = layout.exits.flatMap((exit, index) => {
    const stack = stacks[index] ?? [];
    // A path with no card left is a dead end, and has no door.
    if (stack.length === 0) return [];
    const id = `d${++table.serial}`;
    quest.exits[id] = { slots: stack };
    return { ...exit, id, open: false, unexplored: true };
  });
  const { areas, links } = table.map;
  table.map = {
    areas: [...areas, ...layout.areas],
    doors: [...table.map.doors, ...doors],
    links: [...links, ...layout.links],
  };

  const marks: Record<string, Cell[]> = {};
  for (const spot of room.spots) {
    const { mark, marker, item } = room.meanings[spot.letter] ?? {};
    const cell = layout.cellOf(spot);
    if (mark) marks[mark] = [...(Object.hasOwn(marks, mark) ? (marks[mark] ?? []) : []), cell];
    if (item) table.markers.push({ kind: 'item', item, cell });
    if (marker)
      table.markers.push(
        marker === 'glyph' ? { kind: marker, cell, active: room.kind === 'entrance' } : { kind: marker, cell },
      );
  }
  for (const area of layout.areas) {
    quest.marks.push(area.room === room.id ? marks : {});
    quest.entries.push({ round: table.round, inward });
  }
  return table.map.areas.length - 1;
}

/** The monsters that a room's own map shows. */
export function addResidents(game: Dungeon, room: Room, layout: Layout, area: number): void {
  const heroes = game.state.heroes.length;
  const residents = room.monsters.filter(({ entry }) => (entry.heroes ?? 1) <= heroes);
  if (residents.length === 0) return;
  const band = ++game.state.serial;
  coopOf(game.state).bands[band] = { area };
  const placed = residents.map(({ entry, base }): Monster => {
    const { monster: card = '', master = false, name, leader, confined, gives, perHero, immune } = entry;
    const cells = base.map((spot) => layout.cellOf(spot));
    const box = boxAround(cells.map((cell) => ({ x: xOf(cell), y: yOf(cell) })));
    const pose = Math.min(...cells) + (box.bottom - box.top > box.right - box.left ? UPRIGHT : 0);
    const differs = gives ?? perHero ?? immune;
    const extra = { gives: addRanks({ ...gives }, perHero, heroes), ...(immune && { immune: [...immune] }) };
    const spec = { card, master, band, ...(name && { name }), ...(leader && { leader }), ...(differs && { extra }) };
    return addMonster(game, newMonster({ ...spec, ...(confined && { confinedTo: area }) }), pose);
  });
  announceMonsters(game, placed);
}
