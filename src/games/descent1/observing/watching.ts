import { cornerOf } from '../../../grid/base';
import type { Cell } from '../../../grid/cell';
import type { Point } from '../../../kernel/decision';
import { countWhere } from '../../../kernel/lists';
import { capitalised, plural } from '../../../kernel/words';
import type { Blow, Feature, Ground, Margin, Notebook, Observer, Watcher } from '../../observer';
import type { Content, TerrainCard } from '../model/cards';
import type { DungeonEvent } from '../model/events';
import type { Hero, Monster, State } from '../model/state';
import { boardOf } from '../rules/board';
import { Scene } from '../rules/scene';
import type { Script } from '../script/library';

export const WORDS: Observer<State>['words'] = {
  round: 'round',
  score: 'conquest',
  victims: 'heroes',
  wounds: 'wounds',
  deaths: 'deaths',
  monsters: 'monsters',
};

/** How a mode's table lies on the report's maps. */
export interface Survey {
  /** The map that an area's room, or one of its triggers, belongs to. */
  mapOf(room: string): string;
  pointOf(cell: Cell): Point | undefined;
}

export function groundOf(terrain: TerrainCard | undefined): Ground | undefined {
  return terrain && { kind: terrain.blocksMovement ? 'solid' : 'rough', name: terrain.name };
}

export function featuresOf({ id, title, triggers = [] }: Script): Feature[] {
  return [
    { id, kind: 'room', name: title },
    ...triggers.map((trigger, index): Feature => {
      const moment = [trigger.when, trigger.which ?? trigger.at].filter(Boolean).join(' ');
      return { id: `${id}#${index}`, kind: 'trigger', name: `${title}, trigger ${trigger.id ?? index + 1}: ${moment}` };
    }),
  ];
}

/** Notes the rooms that heroes enter, the triggers that fire, and the harm that heroes come to. */
export function notesOn(content: Content, state: State, notebook: Notebook, survey: Survey): Watcher['see'] {
  const heroWith = (id: string | undefined): Hero | undefined => state.heroes.find((hero) => hero.id === id);
  const roomAt = (cell: Cell): string | undefined => state.map.areas[boardOf(state.map, content).areaOf(cell)]?.room;

  const whereIs = ({ at, swallowedBy }: Hero): Blow['where'] => {
    const pose = at ?? state.monsters.find(({ id }) => id === swallowedBy)?.at ?? null;
    if (pose === null) return undefined;
    const [room, point] = [roomAt(cornerOf(pose)), survey.pointOf(cornerOf(pose))];
    return room && point ? { map: survey.mapOf(room), ...point } : undefined;
  };

  /** A dying hero may strike back, so the killer can be gone by the time of the death. */
  let latest: Monster | undefined;
  const dealerOf = ({ by, cause }: { by?: string; cause?: string }): Blow['by'] => {
    latest = state.monsters.find(({ id }) => id === by) ?? latest;
    if (latest && latest.id === by) return { kind: 'monster', name: new Scene(content, state).nameOf(latest) };
    return { kind: 'other', name: heroWith(by) || !cause ? 'The heroes themselves' : capitalised(cause) };
  };

  return (happening) => {
    const event = happening as DungeonEvent;
    if (event.type === 'note' && event.trigger)
      notebook.reached(survey.mapOf(event.trigger.slice(0, event.trigger.lastIndexOf('#'))), event.trigger);
    if (event.type === 'moved' && event.to !== null && heroWith(event.figure)) {
      const room = roomAt(event.to);
      if (room) notebook.reached(survey.mapOf(room), room);
    }
    if (event.type !== 'wounded' && event.type !== 'killed') return;
    const hero = heroWith(event.figure);
    const toll = event.type === 'killed' ? { wounds: 0, deaths: 1 } : { wounds: event.amount, deaths: 0 };
    if (hero) notebook.hurt({ where: whereIs(hero), by: dealerOf(event), ...toll });
  };
}

/** More than any conquest, so that a narrow win counts as closer than any loss. */
const A_LOSS = 1000;

/** One dungeon is close if the heroes win with their conquest nearly gone or, failing that, if they get far. */
export function dungeonWatcher(state: State, see: Watcher['see']): Watcher {
  let lowest = state.conquest;
  const margin = (): Margin => {
    if (state.outcome?.winner === 'heroes') return { amount: lowest, text: `Conquest was once down to ${lowest}.` };
    const found = countWhere(state.map.areas, ({ room, hidden }) => room !== '' && !hidden);
    return { amount: A_LOSS - found, text: `The heroes got as far as ${plural(found, 'room')}.` };
  };
  return {
    see(event) {
      lowest = Math.min(lowest, state.conquest);
      see(event);
    },
    scores: () => ({ heroes: state.conquest }),
    margin,
  };
}
