import type { Cell } from '../../../grid/cell';
import { UNREACHABLE } from '../../../grid/grid';
import type { Door } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { litGlyphs } from '../rules/footing';
import type { Scene } from '../rules/scene';
import { the } from '../text/names';

/** Where an item is while no hero has it: on the floor, or with a familiar or a villager. */
function whereLeft({ state }: Scene, item: string): Cell | undefined {
  const lying = state.markers.find((marker) => marker.kind === 'item' && marker.item === item);
  const bearer = [...state.familiars, ...state.monsters].find(({ carrying }) => carrying === item);
  return lying?.cell ?? bearer?.at ?? undefined;
}

function isOutOfReach(scene: Scene, item: string): boolean {
  const cell = whereLeft(scene, item);
  if (cell === undefined) return false;
  const steps = scene.board.wayTo(cell);
  return scene.state.heroes.flatMap(({ at }) => at ?? litGlyphs(scene)).every((start) => steps(start) === UNREACHABLE);
}

function free(game: Dungeon, door: Door): void {
  const freed = { ...door };
  delete freed.key;
  const { map } = game.state;
  game.state.map = { ...map, doors: map.doors.map((other) => (other.id === door.id ? freed : other)) };
}

/** A door that is laid after its colour was unlocked needs no item either. */
export function freeUnlockedDoors(game: Dungeon): void {
  const { map, story } = game.state;
  for (const door of map.doors) if (door.key && door.rune && story.keys.includes(door.rune)) free(game, door);
}

/** A door that has shut its own key away from every hero would end the quest, so its lock gives way. */
export function freeHopelessDoors(game: Dungeon): void {
  for (const door of game.state.map.doors) {
    if (!door.key || door.open || door.unexplored || !isOutOfReach(game, door.key)) continue;
    free(game, door);
    game.note(`No hero can reach ${the(game.item(door.key))}, so the lock that needs it gives way.`);
  }
}
