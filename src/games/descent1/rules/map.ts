import { type Cell, xOf, yOf } from '../../../grid/cell';
import { flatMap, must } from '../../../kernel/lists';
import type { Door } from '../model/state';
import { FLOOR } from './board';
import type { Dungeon } from './dungeon';
import { uniformDoor } from './shapes';

/** Changes the terrain of some spaces; with no terrain, to plain floor. */
export function setTerrain(game: Dungeon, cells: readonly Cell[], terrain?: string): void {
  const { board, state } = game;
  const laid = terrain && (state.story.standIns[terrain] ?? terrain);
  const letter = laid ? must(game.content.terrain[laid], `terrain ${laid}`).letter : FLOOR;
  const areas = state.map.areas.map((area, index) => {
    const inside = cells.filter((cell) => board.areaOf(cell) === index);
    if (inside.length === 0) return area;
    const rows = [...area.rows];
    for (const cell of inside) {
      const x = xOf(cell) - xOf(area.corner);
      const y = yOf(cell) - yOf(area.corner);
      rows[y] = `${rows[y]?.slice(0, x) ?? ''}${letter}${rows[y]?.slice(x + 1) ?? ''}`;
    }
    return { ...area, rows };
  });
  state.map = { ...state.map, areas };
}

/** Changes a door; with no change, takes it off the map. */
export function setDoor(game: Dungeon, id: string, change?: Partial<Door>): void {
  const doors = flatMap(game.state.map.doors, (door) =>
    door.id !== id ? [door] : change ? [Object.assign(uniformDoor(door), change)] : [],
  );
  game.state.map = { ...game.state.map, doors };
}
