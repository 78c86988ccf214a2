import type { Cell } from '../../../grid/cell';
import type { Flow } from '../../../kernel/flow';
import type { Hero, Monster } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import type { Scene } from '../rules/scene';
import { roomOf } from '../coop/library';
import { coopOf } from '../coop/table';
import { markedCells } from './context';
import type { Trigger } from '../coop/rooms/room';
import { runEffects } from './run';

/** What has just happened. With an `area`, only that area's triggers hear of it. */
export interface Moment {
  when: Trigger['when'];
  area?: number | undefined;
  hero?: Hero | undefined;
  cell?: Cell | undefined;
  which?: string;
}

/** Triggers may set each other off, but not for ever. */
const DEEPEST = 20;
const depths = new WeakMap<Dungeon, number>();

function isMet(game: Dungeon, area: number, trigger: Trigger, { hero, cell, which }: Moment): boolean {
  const { round, heroes } = game.state;
  const { fired, entries, bands } = coopOf(game.state);
  const since = trigger.after ? fired[`${area}:${trigger.after}`] : entries[area]?.round;
  if (since === undefined || (trigger.every && (round - since) % trigger.every !== 0)) return false;
  if (trigger.which && trigger.which !== which) return false;
  if (trigger.carrying && !hero?.equipped.includes(trigger.carrying) && !hero?.pack.includes(trigger.carrying))
    return false;
  if (
    cell !== undefined &&
    !(trigger.at ? markedCells(game, area, trigger.at).includes(cell) : game.board.areaOf(cell) === area)
  )
    return false;
  if (trigger.lastOut && heroes.some((other) => other !== hero && (other.at !== null || other.swallowedBy)))
    return false;
  const residents = (): Monster[] =>
    game.state.monsters.filter(({ band = -1 }) => bands[band]?.area === area && !bands[band].deck);
  if (trigger.living && !residents().some(({ card }) => card === trigger.living)) return false;
  return (
    !trigger.cleared ||
    !residents().some((monster) => !game.isInert(monster) && (monster.master || trigger.cleared === 'all'))
  );
}

/** Whether a trigger is still waiting for something to happen on a space. */
export function isAwaited(scene: Scene, when: Trigger['when'], cell: Cell): boolean {
  const area = scene.board.areaOf(cell);
  const { fired } = coopOf(scene.state);
  const triggers = roomOf(scene, area)?.triggers ?? [];
  return triggers.some(
    (trigger, index) => trigger.when === when && !(trigger.once && `${area}:${trigger.id ?? index}` in fired),
  );
}

export function* fireTriggers(game: Dungeon, moment: Moment): Flow {
  const { fired } = coopOf(game.state);
  for (let area = moment.area ?? 0; area <= (moment.area ?? game.state.map.areas.length - 1); area++) {
    const room = roomOf(game, area);
    if (!room?.triggers) continue;
    for (const [index, trigger] of room.triggers.entries()) {
      const key = `${area}:${trigger.id ?? index}`;
      if (trigger.when !== moment.when || (trigger.once && key in fired) || !isMet(game, area, trigger, moment))
        continue;
      const depth = depths.get(game) ?? 0;
      if (depth >= DEEPEST)
        throw new Error(`Trigger ${trigger.id ?? index + 1} of ${room.title} keeps setting itself off`);
      fired[key] ??= game.state.round;
      game.emit({ type: 'note', trigger: `${room.id}#${index}` });
      depths.set(game, depth + 1);
      yield* runEffects(game, trigger.do, { name: room.title, source: { area }, hero: moment.hero });
      depths.set(game, depth);
    }
  }
}
