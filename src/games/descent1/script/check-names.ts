import type { Fault } from '../../../script/fault';
import type { Path } from '../../../script/read';
import { didYouMean } from '../../../script/spelling';
import type { Content } from '../model/cards';
import type { Situation, Whereabouts } from '../model/story';
import { everyEffect } from './effect';
import { BUILT_IN_PLACES, layableTerrain } from './legend';
import type { Trigger } from './trigger';

/** What a file defines, for its triggers to name. */
export interface Names {
  marks: readonly string[];
  tags: readonly string[];
  areas?: readonly string[];
  runes?: readonly string[];
}

/** The moments at which each condition means anything. */
const ONLY_FOR: Partial<Record<keyof Trigger, readonly Trigger['when'][]>> = {
  every: ['round-start'],
  turn: ['overlord-turn-start', 'overlord-turn-end'],
  at: ['hero-enters', 'hero-stops', 'hero-turn-end', 'hero-leaves', 'marker-taken', 'altar-woken'],
  here: ['monster-killed'],
  lastOut: ['hero-leaves'],
};

function musteredTags(triggers: readonly (Trigger | undefined)[]): string[] {
  return triggers.flatMap((trigger) => [...everyEffect(trigger?.do)].flatMap(([{ muster }]) => muster?.tag ?? []));
}

/** Adds a fault for each name in one list of triggers that stands for nothing. A faulty trigger is passed as a gap. */
export function checkNames(
  content: Content,
  triggers: readonly (Trigger | undefined)[],
  { marks, tags: drawn, areas = [], runes = [] }: Names,
  at: (path: Path, message: string) => Fault,
): Fault[] {
  const faults: Fault[] = [];
  const tags = [...drawn, ...musteredTags(triggers)];
  const expect = (name: string | undefined, known: readonly string[], what: string, path: Path): void => {
    if (name === undefined || known.includes(name)) return;
    faults.push(
      at(path, `There is no ${what} "${name}". ${known.length > 0 ? didYouMean(name, known) : 'Define it first.'}`),
    );
  };
  const places = [...marks, ...BUILT_IN_PLACES];
  const grounds = [...marks, ...layableTerrain(content).map(({ id }) => id)];
  const monsters = [...Object.keys(content.monsters), ...tags];
  const ids = triggers.flatMap((other) => other?.id ?? []);
  const tasks = triggers.flatMap((trigger) => [...everyEffect(trigger?.do)].flatMap(([{ task }]) => task?.id ?? []));
  const subjects: Partial<Record<Trigger['when'], [string, string[]]>> = {
    'monster-killed': ['monster', monsters],
    'villager-saved': ['monster', monsters],
    'item-taken': ['item', Object.keys(content.items)],
    'task-done': ['task', tasks],
  };
  const expectPlaced = (where: Whereabouts | undefined, path: Path): void => {
    for (const field of ['on', 'off'] as const) expect(where?.[field], grounds, 'mark or terrain', [...path, field]);
  };
  const expectSituation = (situation: Situation, path: Path): void => {
    expect(situation.living, monsters, 'monster', [...path, 'living']);
    for (const [place, tag] of (situation.dead ?? []).entries()) expect(tag, tags, 'tag', [...path, 'dead', place]);
    for (const field of ['after', 'unless'] as const) expect(situation[field], ids, 'trigger', [...path, field]);
    for (const field of ['left', 'bare'] as const) expect(situation[field], marks, 'mark', [...path, field]);
    for (const field of ['vacant', 'manned'] as const)
      expect(situation[field], grounds, 'mark or terrain', [...path, field]);
    for (const [place, ground] of (situation.held ?? []).entries())
      expect(ground, grounds, 'mark or terrain', [...path, 'held', place]);
  };
  triggers.forEach((trigger, index) => {
    if (!trigger) return;
    const misplaced = (field: string, fix: string): number =>
      faults.push(at([index, field], `"${field}" does nothing for "${trigger.when}". ${fix}`));
    const subject = subjects[trigger.when];
    if (subject) expect(trigger.which, subject[1], subject[0], [index, 'which']);
    else if (trigger.which) misplaced('which', 'Remove it.');
    for (const [field, moments] of Object.entries(ONLY_FOR))
      if (field in trigger && !moments.includes(trigger.when) && !(field === 'every' && trigger.turn))
        misplaced(field, `Use it with "${moments[0] ?? ''}".`);
    expect(trigger.at, [...marks, 'start'], 'mark', [index, 'at']);
    expectSituation(trigger, [index]);
    for (const [effect, path] of everyEffect(trigger.do, [index, 'do'])) {
      for (const verb of ['spawn', 'monsterCard', 'terrain', 'marker', 'task', 'muster'] as const)
        expect(effect[verb]?.at, places, 'mark', [...path, verb, 'at']);
      for (const verb of ['gather', 'reveal'] as const) expect(effect[verb], areas, 'area', [...path, verb]);
      expect(effect.teleport?.to, places, 'mark', [...path, 'teleport', 'to']);
      expect(effect.turn?.around, marks, 'mark', [...path, 'turn', 'around']);
      expect(effect.unmark, marks, 'mark', [...path, 'unmark']);
      expect(effect.monsters?.which, monsters, 'monster', [...path, 'monsters', 'which']);
      expect(effect.monsters?.to, places, 'mark', [...path, 'monsters', 'to']);
      for (const verb of ['monsters', 'each', 'standing'] as const) expectPlaced(effect[verb], [...path, verb]);
      expect(effect.each?.near, monsters, 'monster', [...path, 'each', 'near']);
      expect(effect.drag?.toward, grounds, 'mark or terrain', [...path, 'drag', 'toward']);
      expect(effect.standing?.for, ['heroes', 'monsters', ...monsters], 'monster', [...path, 'standing', 'for']);
      expectSituation(effect.standing?.while ?? {}, [...path, 'standing', 'while']);
      expect(effect.summon?.tag, drawn, 'tag', [...path, 'summon', 'tag']);
      expect(effect.summon?.at, marks, 'mark', [...path, 'summon', 'at']);
      expect(effect.summon?.area, areas, 'area', [...path, 'summon', 'area']);
      expect(effect.hatch, monsters, 'monster', [...path, 'hatch']);
      for (const verb of ['removeDoors', 'unlock'] as const) expect(effect[verb], runes, 'rune door', [...path, verb]);
      if (effect.hatch && trigger.when !== 'monster-killed')
        faults.push(at(path, '"hatch" copies the monster that was killed. Use it with "monster-killed".'));
      if (effect.holdDoor) faults.push(at(path, 'Only a door card can hold a door. Remove "holdDoor".'));
    }
  });
  return faults;
}
