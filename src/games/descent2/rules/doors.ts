import { type Cell, EAST, SOUTH } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import { must } from '../../../kernel/lists';
import { type DoorPlan, edgesOf } from '../map/layout';
import type { Aim, Quest, Scene } from '../model/powers';
import type { Figure } from '../model/state';
import { cellsOf } from './figures';
import { openWindow } from './windows';

const sides = new WeakMap<DoorPlan, readonly Cell[]>();

/** The spaces from which a door can be worked: those that touch it, corners too. */
export function cellsByDoor({ board }: Scene, door: DoorPlan): readonly Cell[] {
  const along = door.facing === EAST ? SOUTH : EAST;
  const known =
    sides.get(door) ??
    [
      ...new Set(
        edgesOf(door)
          .flat()
          .flatMap((cell) => [cell, cell - along, cell + along]),
      ),
    ].filter((cell) => board.near.has(cell));
  sides.set(door, known);
  return known;
}

const isStraddled = (game: Scene, door: DoorPlan): boolean =>
  edgesOf(door).some(([a, b]) => game.at(a) !== undefined && game.at(a) === game.at(b));

export function doorAims(game: Scene, figure: Figure): Aim[] {
  const aims: Aim[] = [];
  const own = cellsOf(figure);
  game.field.doors.forEach(({ open, locked, gone }, door) => {
    const plan = must(game.board.layout.doors[door], 'a door');
    if (gone || (locked && !open)) return;
    const cells = cellsByDoor(game, plan);
    if (!own.some((cell) => cells.includes(cell)) || (open && isStraddled(game, plan))) return;
    aims.push({ key: `${door}`, door, cell: plan.cells[0] ?? 0, label: `${open ? 'Close' : 'Open'} the ${plan.kind}` });
  });
  return aims;
}

/** Working a portcullis either way counts as opening a door. */
export function* workDoor(game: Quest, figure: Figure, index = 0): Flow {
  const door = must(game.field.doors[index], 'a door');
  const { kind } = must(game.board.layout.doors[index], 'a door');
  door.open = !door.open;
  game.moved();
  game.say(`${figure.name} ${door.open ? 'opens' : 'closes'} a ${kind}.`);
  if (door.open || kind === 'portcullis') yield* openWindow(game, 'opened', { figure });
}
