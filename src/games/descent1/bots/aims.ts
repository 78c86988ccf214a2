import type { Cell } from '../../../grid/cell';
import { minBy, sumBy } from '../../../kernel/lists';
import { libraryOf } from '../coop/library';
import { coopOf } from '../coop/table';
import type { Door, Hero, Marker } from '../model/state';
import { hasRoomFor } from '../rules/limits';
import { glyphsOf } from '../rules/markers';
import { markedCells } from '../script/context';
import { everyEffect } from '../script/effect';
import { worthOfTown } from './kit';
import type { Outlook } from './outlook';
import { deliveryAim, isUntried, onwardAim } from './quest-aims';

/** Somewhere that a hero means to go, and what for. */
export type Aim = { cell: Cell } & (
  | { to: 'reach' | 'follow' | 'meet' | 'shop' | 'leave' }
  | { to: 'lift'; item: string }
  | { to: 'open'; door: Door }
);

const LONGEST_DETOUR = 16;
const WORTH_A_TRIP = 5;
const OBJECTIVE_SLOT = 4;

const inDungeon = (outlook: Outlook): Hero[] => outlook.scene.state.heroes.filter(({ at }) => at !== null);

function isNearest(outlook: Outlook, cell: Cell, able: (hero: Hero) => boolean = () => true): boolean {
  const way = outlook.wayTo(cell);
  return minBy(inDungeon(outlook).filter(able), ({ at }) => way(at ?? 0)) === outlook.hero;
}

/** What the objective's own triggers ask for, when it is not just a leader to kill. */
export function objectiveAim(outlook: Outlook): Aim | undefined {
  const { scene, hero } = outlook;
  if ('quest' in scene.content) return deliveryAim(outlook);
  const { objective } = coopOf(scene.state);
  const triggers = objective ? (libraryOf(scene).rooms[objective.room]?.triggers ?? []) : [];
  const trigger = triggers.find((each) => [...everyEffect(each.do)].some(([effect]) => effect.win));
  if (!objective || !trigger) return undefined;
  const cells = trigger.at ? markedCells(scene, objective.area, trigger.at) : scene.board.cellsIn(objective.area);
  const cell = cells.find((each) => scene.board.isOpen(each)) ?? 0;
  const item = trigger.carrying;
  if (item && !hero.equipped.includes(item)) {
    const bearer = scene.state.heroes.find(({ equipped }) => equipped.includes(item));
    if (bearer?.at) return { to: 'follow', cell: bearer.at };
    const marker = scene.state.markers.find((each) => each.kind === 'item' && each.item === item);
    return (
      marker &&
      (isNearest(outlook, marker.cell) ? { to: 'lift', cell: marker.cell, item } : { to: 'follow', cell: marker.cell })
    );
  }
  const { bands } = scene.state.story;
  const left = outlook.hostiles.filter(
    ({ band = -1, master }) => bands[band] && !bands[band].deck && (master || trigger.cleared === 'all'),
  );
  const last = trigger.cleared && minBy(left, (monster) => outlook.stepsTo(monster));
  if (last) return { to: 'follow', cell: scene.cellsOf(last)[0] ?? 0 };
  const task = scene.state.tasks.find(
    ({ id }) => trigger.when === 'task-done' && id.endsWith(`:${trigger.which ?? ''}`),
  );
  if (task) return { to: 'reach', cell: task.cells[0] ?? cell };
  const unlit = glyphsOf(scene).some((glyph) => glyph.cell === cell && !glyph.active);
  return { to: trigger.when === 'hero-leaves' && !unlit ? 'leave' : 'reach', cell };
}

/** With an overlord, a hero who strays is picked off, so small things are left lying. */
function worthAWalk(marker: Marker): number {
  if (marker.kind === 'item') return marker.item.endsWith('potion') ? 0.2 : 0.7;
  return marker.kind === 'coins' || marker.kind === 'encounter' ? 0.35 : 1;
}

/** A glyph, a chest, coins, a potion or an encounter that this hero is the best placed to fetch. */
export function prizeAim(outlook: Outlook, within = LONGEST_DETOUR): Aim | undefined {
  const { scene, hero } = outlook;
  const isPrize = (marker: Marker, taker: Hero): boolean => {
    if (marker.kind === 'glyph') return !marker.active && !marker.dead;
    if (marker.kind === 'encounter') return isUntried(scene, marker.cell);
    if (['watcher', 'portal', 'exit'].includes(marker.kind)) return false;
    return (
      marker.kind !== 'item' || (scene.item(marker.item).deck !== 'quest' && hasRoomFor(scene, taker, marker.item))
    );
  };
  const steps = ({ cell }: Marker): number => outlook.wayTo(cell)(hero.at ?? 0);
  const prizes = scene.state.markers.filter(
    (marker) =>
      isPrize(marker, hero) &&
      steps(marker) <= within * (scene.state.overlord ? worthAWalk(marker) : marker.kind === 'item' ? 0.5 : 1) &&
      (marker.kind === 'chest' || marker.cell !== hero.at) &&
      !scene.figureAt(marker.cell, hero) &&
      isNearest(outlook, marker.cell, (taker) => isPrize(marker, taker)),
  );
  const prize = minBy(prizes, steps);
  return prize && { to: 'reach', cell: prize.cell };
}

/** The door that the whole party makes for: near to all, and with the objective likely to lie beyond. */
export function doorAim(outlook: Outlook): Aim | undefined {
  const { state, content } = outlook.scene;
  if ('quest' in content) return onwardAim(outlook);
  const { exits } = coopOf(state);
  const party = inDungeon(outlook);
  const remoteness = (door: Door): number => {
    const way = outlook.wayTo(door.cells[0]);
    const hopes = exits[door.id]?.slots.filter((slot) => slot >= OBJECTIVE_SLOT).length ?? 0;
    return sumBy(party, ({ at }) => way(at ?? 0)) / Math.max(1, party.length) - (hopes > 0 ? 300 + hopes : 0);
  };
  const door = minBy(
    state.map.doors.filter(({ unexplored }) => unexplored),
    remoteness,
  );
  return door && { to: 'open', cell: door.cells[0], door };
}

export function nearestGlyph(outlook: Outlook, from: Cell): { cell: Cell; steps: number } | undefined {
  const lit = glyphsOf(outlook.scene).flatMap(({ cell, active }) =>
    active ? { cell, steps: outlook.wayTo(cell)(from) } : [],
  );
  return minBy(lit, ({ steps }) => steps);
}

/** A trip to the market, if it is worth the walk there and back to the front. */
export function shopAim(outlook: Outlook, front: Cell | undefined): Aim | undefined {
  const { scene, hero } = outlook;
  const glyph = nearestGlyph(outlook, hero.at ?? 0);
  const back = front === undefined ? 0 : (nearestGlyph(outlook, front)?.steps ?? 0);
  const desperation = outlook.woundsLeft <= 5 ? 2 : 1;
  if (!glyph || worthOfTown(scene, hero) * desperation < WORTH_A_TRIP + (glyph.steps + back) / 8) return undefined;
  return { to: 'shop', cell: glyph.cell };
}
