import type { Cell } from '../../../grid/cell';
import { type Flow, NOTHING } from '../../../kernel/flow';
import type { Area, Hero, Monster } from '../model/state';
import type { Dungeon } from '../rules/dungeon';
import { ownedBy } from '../rules/inventory';
import type { Scene } from '../rules/scene';
import { markedCells } from './context';
import { scriptOf } from './library';
import { nested } from './nesting';
import { runEffects } from './run';
import { answersTo, holds, residentsOf } from './situation';
import { syncStanding } from './standing';
import type { Trigger } from './trigger';

/** What has just happened. With an `area`, only that area's triggers hear of it. */
export interface Moment {
  when: Trigger['when'];
  area?: number | undefined;
  hero?: Hero | undefined;
  /** Where the hero is, or where the monster fell. */
  cell?: Cell | undefined;
  monster?: Monster;
  which?: string;
}

function concerns(game: Dungeon, area: number, trigger: Trigger, { cell, monster, which }: Moment): boolean {
  if (!monster) {
    if (trigger.which && trigger.which !== which) return false;
    if (cell === undefined) return true;
    return trigger.at ? markedCells(game, area, trigger.at).includes(cell) : game.board.areaOf(cell) === area;
  }
  if (trigger.which && !answersTo(monster, trigger.which)) return false;
  if (trigger.here) return game.board.areaOf(cell ?? 0) === area;
  // A tag names one monster wherever it came from.
  const isTagged = monster.tag !== undefined && (trigger.which === monster.tag || trigger.dead?.includes(monster.tag));
  return isTagged === true || game.state.story.bands[monster.band ?? -1]?.area === area;
}

function isDue({ state }: Dungeon, area: number, { after, turn, every }: Trigger): boolean {
  const { story } = state;
  const entry = story.entries[area];
  if (!entry) return false;
  if (turn) {
    const late = story.darkTurns - entry.darkTurn - turn;
    return every ? late >= 0 && late % every === 0 : late === 0;
  }
  const since = after ? story.fired[`${area}:${after}`] : entry.round;
  return !every || (since !== undefined && (state.round - since) % every === 0);
}

function isMet(game: Dungeon, area: number, trigger: Trigger, moment: Moment): boolean {
  const { heroes, story } = game.state;
  const { hero } = moment;
  if (!isDue(game, area, trigger)) return false;
  if (!concerns(game, area, trigger, moment)) return false;
  const held = hero ? ownedBy(hero) : [];
  if ((trigger.carrying && !held.includes(trigger.carrying)) || held.includes(trigger.notCarrying ?? '')) return false;
  if (trigger.lastOut && heroes.some((other) => other !== hero && story.leftBy[other.id] !== moment.cell)) return false;
  if (!holds(game, area, trigger)) return false;
  const { cleared } = trigger;
  const counts = (monster: Monster): boolean =>
    !game.isInert(monster) && !game.withHeroes(monster) && (monster.master || cleared === 'all');
  return !cleared || !residentsOf(game, area).some(counts);
}

/** Whether a trigger is still waiting for something to happen on a space. */
export function isAwaited(scene: Scene, when: Trigger['when'], cell: Cell): boolean {
  const area = scene.board.areaOf(cell);
  const { fired } = scene.state.story;
  return (scriptOf(scene, area)?.triggers ?? []).some(
    (trigger, index) => trigger.when === when && !(trigger.once && `${area}:${trigger.id ?? index}` in fired),
  );
}

const awaited = new WeakMap<readonly Area[], Set<Trigger['when']>>();

function listMoments(game: Dungeon): Set<Trigger['when']> {
  const { areas } = game.state.map;
  const moments = new Set<Trigger['when']>();
  for (let area = 0; area < areas.length; area++)
    for (const { when } of scriptOf(game, area)?.triggers ?? []) moments.add(when);
  awaited.set(areas, moments);
  return moments;
}

export function fireTriggers(game: Dungeon, moment: Moment): Flow {
  const moments = awaited.get(game.state.map.areas) ?? listMoments(game);
  return moments.has(moment.when) ? fireEach(game, moment) : NOTHING;
}

function* fireEach(game: Dungeon, moment: Moment): Flow {
  const { fired } = game.state.story;
  for (let area = moment.area ?? 0; area <= (moment.area ?? game.state.map.areas.length - 1); area++) {
    const script = scriptOf(game, area);
    if (!script?.triggers) continue;
    for (const [index, trigger] of script.triggers.entries()) {
      if (trigger.when !== moment.when || game.state.outcome) continue;
      const key = `${area}:${trigger.id ?? index}`;
      if ((trigger.once && key in fired) || !isMet(game, area, trigger, moment)) continue;
      // Its first firing shows what the map was hiding.
      game.emit({ type: 'note', trigger: `${script.id}#${index}`, reveals: key in fired ? undefined : true });
      fired[key] ??= game.state.round;
      const { hero, monster, cell } = moment;
      const effects = runEffects(game, trigger.do, { name: script.title, source: { area }, hero, monster, cell });
      yield* nested(game, `Trigger ${trigger.id ?? index + 1} of ${script.title}`, effects);
      syncStanding(game);
    }
  }
}
