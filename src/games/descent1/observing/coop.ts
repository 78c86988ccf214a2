import { type Cell, cellAt, spacesBetween } from '../../../grid/cell';
import { sideOf } from '../../../grid/sketch';
import type { Point } from '../../../kernel/decision';
import { minBy, must } from '../../../kernel/lists';
import type { ChartedMap, MapSketch, Observer } from '../../observer';
import { layEntrance } from '../coop/layout';
import type { CoopContent } from '../coop/library';
import type { Room } from '../coop/rooms/room';
import type { DungeonEvent } from '../model/events';
import type { State } from '../model/state';
import { boardOf } from '../rules/board';
import { dungeonWatcher, featuresOf, groundOf, notesOn, WORDS } from './watching';

function sketchOf({ terrain }: CoopContent, { spots, meanings, entrance, exits }: Room): MapSketch {
  return {
    squares: spots.map(({ x, y, letter }) => ({ x, y, ground: groundOf(terrain[meanings[letter]?.terrain ?? '']) })),
    doors: [...(entrance ? [entrance] : []), ...exits].flatMap(({ spots: pair, out }) =>
      pair.map((spot) => sideOf(spot, cellAt(out.x, out.y))),
    ),
    labels: entrance ? [{ text: 'In', squares: entrance.spots }] : [],
    note: 'Each room is shown as it was drawn, however it was turned. The passage to it counts as its way in.',
  };
}

/** The dungeon differs in every game, so each room is a map of its own. */
export function coopObserver(content: CoopContent): Observer<State> {
  const { rooms } = content.library;
  return {
    words: WORDS,
    watch(state, notebook) {
      const roomOf = (area: number): Room => must(rooms[state.map.areas[area]?.room ?? ''], 'a room');
      /** By area, the space of the room's drawing that each cell is. */
      const drawn = new Map<number, Map<Cell, Point>>();
      const lay = (area: number, spaces: readonly Cell[]): void => {
        const { id, spots } = roomOf(area);
        drawn.set(area, new Map(spaces.map((cell, index) => [cell, must(spots[index], 'a space')])));
        notebook.played(id);
      };
      const pointOf = (cell: Cell): Point | undefined => {
        const spaces = drawn.get(boardOf(state.map, content).areaOf(cell));
        const spot = spaces && minBy(spaces, ([other]) => spacesBetween(cell, other))?.[1];
        return spot && { x: spot.x, y: spot.y };
      };

      const entrance = layEntrance(content, roomOf(0));
      lay(
        0,
        roomOf(0).spots.map((spot) => entrance.cellOf(spot)),
      );
      const note = notesOn(content, state, notebook, { mapOf: (room) => room, pointOf });
      return dungeonWatcher(state, (happening) => {
        const event = happening as DungeonEvent;
        if (event.type === 'revealed' && event.spaces) lay(event.area, event.spaces);
        note(event);
      });
    },
    maps: ({ objective }) =>
      Object.values(rooms)
        .filter(({ id, kind }) => kind !== 'objective' || objective === 'random' || objective === id)
        .map(
          (room): ChartedMap => ({
            id: room.id,
            name: room.title,
            features: featuresOf(room),
            sketch: () => sketchOf(content, room),
          }),
        ),
  };
}
