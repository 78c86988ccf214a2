import { type Cell, SIDES } from '../../../grid/cell';
import { pointOf, sideOf } from '../../../grid/sketch';
import { must } from '../../../kernel/lists';
import { capitalised } from '../../../kernel/words';
import type { ChartedMap, Feature, MapSketch } from '../../observer';
import { ENTRANCE, edgesOf, type Layout } from '../map/layout';
import type { QuestCard } from '../model/book';
import { lawIdOf } from '../quest/laws';

const known = new WeakMap<Layout, ReadonlyMap<Cell, number>>();

/** A quest's file names no rooms, so they are the parts into which doors cut its map, numbered from the entrance. */
export function roomsOf(layout: Layout): ReadonlyMap<Cell, number> {
  const found = known.get(layout);
  if (found) return found;
  const shut = new Set(layout.doors.flatMap(edgesOf).flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  const spaces = new Set(layout.cells);
  const rooms = new Map<Cell, number>();
  let count = 0;
  for (const first of [...(layout.places.get(ENTRANCE) ?? []), ...layout.cells]) {
    if (rooms.has(first)) continue;
    const room = new Set([first]);
    for (const cell of room)
      for (const side of SIDES)
        if (spaces.has(cell + side) && !shut.has(`${cell} ${cell + side}`)) room.add(cell + side);
    count++;
    for (const cell of room) rooms.set(cell, count);
  }
  known.set(layout, rooms);
  return rooms;
}

export const roomId = (room: number): string => `room ${room}`;
const roomName = (room: number): string => (room === 1 ? 'Entrance' : `Room ${room}`);
export const triggerId = (index: number): string => `trigger ${index}`;

function sketchOf(layout: Layout, rooms: readonly number[]): MapSketch {
  const cellsIn = (room: number): Cell[] => layout.cells.filter((cell) => roomsOf(layout).get(cell) === room);
  return {
    squares: layout.cells.map((cell) => {
      const terrain = layout.terrain.get(cell);
      const kind = terrain === 'obstacle' ? 'solid' : 'rough';
      return { ...pointOf(cell), ground: terrain && { kind, name: capitalised(terrain) } };
    }),
    doors: layout.doors.flatMap(({ cells, facing }) => cells.map((cell) => sideOf(pointOf(cell), facing))),
    labels: rooms.map((room) => ({ text: roomName(room), squares: cellsIn(room).map(pointOf) })),
  };
}

/** A map for each encounter. */
export function chartsOf({ id, title, encounters, layouts }: QuestCard): ChartedMap[] {
  return encounters.map(({ name, triggers }, index) => {
    const layout = must(layouts[index], 'a map');
    const rooms = [...new Set(roomsOf(layout).values())];
    return {
      id: lawIdOf(id, index),
      name: name === title ? title : `${title}: ${name}`,
      features: [
        ...rooms.map((room): Feature => ({ id: roomId(room), kind: 'room', name: roomName(room) })),
        ...triggers.map(({ when, who, place, round, if: note }, at): Feature => {
          const moment = [when, who, place, round && `in round ${round}`, note && `if ${note}`];
          return { id: triggerId(at), kind: 'trigger', name: `Trigger ${at + 1}: ${moment.filter(Boolean).join(' ')}` };
        }),
      ],
      sketch: () => sketchOf(layout, rooms),
    };
  });
}
