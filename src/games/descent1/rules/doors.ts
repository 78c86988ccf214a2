import type { Cell } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import type { Door, Figure } from '../model/state';
import { the } from '../text/names';
import type { Dungeon } from './dungeon';
import { setDoor } from './map';
import type { Scene } from './scene';
import { forbidden } from './stats';
import { openWindow } from './windows';

export const straddles = (base: readonly Cell[], { cells, facing }: Door): boolean =>
  cells.some((cell) => base.includes(cell) && base.includes(cell + facing));

export function isStraddled(scene: Scene, door: Door): boolean {
  const bases = [
    ...scene.state.monsters.map((monster) => scene.cellsOf(monster)),
    ...(scene.state.map.movers ?? []).map((mover) => mover.cells),
  ];
  return bases.some((base) => straddles(base, door));
}

/** Why a figure cannot open or close a door, wherever it stands. */
export function doorFault(scene: Scene, figure: Figure, door: Door): string | undefined {
  if (door.unexplored && figure.kind !== 'hero') return 'Monsters never open a door to the unknown.';
  if ((door.shutUntil ?? 0) > scene.state.round) return `It will not open before round ${door.shutUntil ?? 0}.`;
  if (door.rune && figure.kind === 'monster' && !figure.name) return 'Only a named monster can work a rune door.';
  if (door.locked && door.open && figure.kind === 'monster') return 'A monster cannot close a locked rune door.';
  if (door.locked && figure.kind === 'hero') return `It is locked. Find the ${door.rune ?? ''} runekey.`;
  if (door.key && figure.kind === 'hero' && ![...figure.equipped, ...figure.pack].includes(door.key))
    return `It opens only for the hero who has ${the(scene.item(door.key))}.`;
  if (door.open && isStraddled(scene, door)) return 'A large monster stands in the doorway.';
  return forbidden(scene, figure, 'door', { door });
}

/** Opens or closes a door that has been paid for. A broken one is gone for good. */
export function* workDoor(game: Dungeon, figure: Figure, door: Door, { breaks = false } = {}): Flow {
  const open = !door.open;
  // Something may have been pushed into the doorway during the walk to it.
  if (!open && !breaks && isStraddled(game, door)) return;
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
