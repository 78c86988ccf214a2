import type { z } from 'zod';
import type { Fault } from '../../../../script/fault';
import { type Locator, readYaml } from '../../../../script/read';
import { didYouMean } from '../../../../script/spelling';
import type { Content } from '../../model/cards';
import { everyEffect } from '../../script/effect';
import { readMap } from './read-map';
import { BUILT_IN_PLACES, type LegendEntry, ROOM_KINDS, type Room, type RoomFile, type Trigger } from './room';
import { legendSchema, roomSchema, triggerSchema } from '../../script/schema';

type Schemas = { room: z.ZodType<RoomFile>; legend: z.ZodType<LegendEntry>; trigger: z.ZodType<Trigger> };
const schemas = new WeakMap<Content, Schemas>();

function schemasFor(content: Content): Schemas {
  let made = schemas.get(content);
  if (!made)
    schemas.set(
      content,
      (made = { room: roomSchema(content), legend: legendSchema(content), trigger: triggerSchema(content) }),
    );
  return made;
}

function checkNames(
  content: Content,
  triggers: readonly (Trigger | undefined)[],
  marks: string[],
  locator: Locator,
  faults: Fault[],
): void {
  const expect = (name: string | undefined, known: readonly string[], what: string, path: PropertyKey[]): void => {
    if (name === undefined || known.includes(name)) return;
    const hint = known.length > 0 ? didYouMean(name, known) : 'Define it first.';
    faults.push(locator.at(['triggers', ...path], `There is no ${what} "${name}". ${hint}`));
  };
  const places = [...marks, ...BUILT_IN_PLACES];
  const tasks = triggers.flatMap((trigger) => [...everyEffect(trigger?.do)].flatMap(([{ task }]) => task?.id ?? []));
  const subjects: Partial<Record<Trigger['when'], [string, string[]]>> = {
    'monster-killed': ['monster', Object.keys(content.monsters)],
    'item-taken': ['item', Object.keys(content.items)],
    'task-done': ['task', tasks],
  };
  triggers.forEach((trigger, index) => {
    if (!trigger) return;
    const misplaced = (field: string, fix: string): number =>
      faults.push(locator.at(['triggers', index, field], `"${field}" does nothing for "${trigger.when}". ${fix}`));
    const subject = subjects[trigger.when];
    if (subject) expect(trigger.which, subject[1], subject[0], [index, 'which']);
    else if (trigger.which) misplaced('which', 'Remove it.');
    if (trigger.every && trigger.when !== 'round-start') misplaced('every', 'Use it with "round-start".');
    if (trigger.at && !['hero-enters', 'hero-leaves', 'altar-woken'].includes(trigger.when))
      misplaced('at', 'Use it with "hero-enters".');
    expect(trigger.at, [...marks, 'start'], 'mark', [index, 'at']);
    expect(
      trigger.after,
      triggers.flatMap((other) => other?.id ?? []),
      'trigger',
      [index, 'after'],
    );
    for (const [effect, path] of everyEffect(trigger.do, [index, 'do'])) {
      for (const verb of ['spawn', 'monsterCard', 'terrain', 'marker', 'task'] as const)
        expect(effect[verb]?.at, places, 'mark', [...path, verb, 'at']);
      expect(effect.teleport?.to, places, 'mark', [...path, 'teleport', 'to']);
      expect(effect.turn?.around, marks, 'mark', [...path, 'turn', 'around']);
      if (effect.holdDoor)
        faults.push(locator.at(['triggers', ...path], 'Only a door card can hold a door. Remove "holdDoor".'));
    }
  });
}

/** Reads a scenario file. Its map and its names are checked even where other parts are faulty, to show all faults at once. */
export function readRoom(content: Content, text: string): { room?: Room; faults: Fault[] } {
  const schema = schemasFor(content);
  const { raw, value, faults, locator } = readYaml(text, schema.room);
  const loose = (typeof raw === 'object' ? raw : undefined) as
    | Partial<Record<keyof RoomFile, unknown>>
    | null
    | undefined;
  const kind = ROOM_KINDS.find((each) => each === loose?.kind);
  if (!loose || !kind || typeof loose.map !== 'string') return { faults };

  const entries = Object.entries(typeof loose.legend === 'object' ? (loose.legend ?? {}) : {});
  const legend = Object.fromEntries(
    entries.map(([letter, entry]) => [letter, schema.legend.safeParse(entry).data ?? {}]),
  );
  const triggers = Array.isArray(loose.triggers)
    ? loose.triggers.map((each) => schema.trigger.safeParse(each).data)
    : [];
  const turns = triggers.some((trigger) => [...everyEffect(trigger?.do)].some(([effect]) => effect.turn));
  const map = readMap(content, { kind, map: loose.map, legend, turns }, locator, faults);
  const marks = [...new Set(map.spots.flatMap(({ letter }) => map.meanings[letter]?.mark ?? []))];
  checkNames(content, triggers, marks, locator, faults);

  if (value?.kind === 'objective') {
    const wins = triggers.some((trigger) => [...everyEffect(trigger?.do)].some(([effect]) => effect.win));
    if (!wins && !Object.values(legend).some((entry) => entry.monster && entry.leader && (entry.heroes ?? 1) === 1))
      faults.push(
        locator.at(['kind'], 'Nothing wins this objective. Give a monster "leader: true", or a trigger a "win".'),
      );
    if (!value.goal)
      faults.push(locator.at(['kind'], 'An objective needs a "goal": one line that tells the players what to do.'));
  }
  faults.sort((a, b) => a.line - b.line || a.column - b.column);
  return value && faults.length === 0 ? { room: { ...value, ...map }, faults } : { faults };
}
