import type { Flow } from '../../../kernel/flow';
import type { Door, Figure } from '../model/state';
import type { Dungeon } from './dungeon';
import { setDoor } from './map';
import type { Scene } from './scene';
import { forbidden } from './stats';
import { openWindow } from './windows';

/** Why a figure cannot open or close a door, wherever it stands. */
export function doorFault(scene: Scene, figure: Figure, door: Door): string | undefined {
  if (door.unexplored && figure.kind !== 'hero') return 'Monsters never open a door to the unknown.';
  const straddles = (other: Figure): boolean =>
    door.cells.some((cell) => scene.cellsOf(other).includes(cell) && scene.cellsOf(other).includes(cell + door.facing));
  if (door.open && scene.state.monsters.some(straddles)) return 'A large monster stands in the doorway.';
  return forbidden(scene, figure, 'door', { door });
}

/** Opens or closes a door that has been paid for. A broken one is gone for good. */
export function* workDoor(game: Dungeon, figure: Figure, door: Door, { breaks = false } = {}): Flow {
  const open = !door.open;
  if (open && figure.kind === 'hero') {
    const facts = { figure, door, opens: true };
    yield* openWindow(game, 'openingDoor', facts);
    if (!facts.opens || game.state.outcome) return;
  }
  setDoor(game, door.id, breaks ? undefined : { open, unexplored: false });
  const text = `${game.nameOf(figure)} ${breaks ? 'breaks down' : open ? 'opens' : 'closes'} a door.`;
  game.emit({ type: 'door', door: door.id, open, text });
  if (open && figure.kind === 'hero') yield* openWindow(game, 'doorOpened', { figure, door });
}
