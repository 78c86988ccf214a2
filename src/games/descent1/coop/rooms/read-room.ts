import { z } from 'zod';
import type { Fault } from '../../../../script/fault';
import { fields } from '../../../../script/fields';
import { readYaml } from '../../../../script/read';
import type { Content } from '../../model/cards';
import { checkNames } from '../../script/check-names';
import { everyEffect, QUEST_VERBS } from '../../script/effect';
import type { LegendEntry } from '../../script/legend';
import { flag, goalLine, HEADING, legendSchema, triggerSchema } from '../../script/schema';
import type { Trigger } from '../../script/trigger';
import { readMap } from './read-map';
import { ROOM_KINDS, type Room, type RoomFile } from './room';

type Schemas = { room: z.ZodType<RoomFile>; legend: z.ZodType<LegendEntry>; trigger: z.ZodType<Trigger> };
const schemas = new WeakMap<Content, Schemas>();

export function schemasFor(content: Content): Schemas {
  let made = schemas.get(content);
  if (made) return made;
  const [legend, trigger] = [legendSchema(content, 'room'), triggerSchema(content, QUEST_VERBS)];
  const room = fields({
    ...HEADING,
    kind: z.enum(ROOM_KINDS),
    goal: goalLine.optional(),
    monsterCard: flag,
    glyphRoll: flag,
    map: z.string().min(1).max(5000),
    legend: z.record(z.string(), legend).optional(),
    triggers: z.array(trigger).max(50).optional(),
  });
  schemas.set(content, (made = { room, legend, trigger }));
  return made;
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
  const tags = Object.values(legend).flatMap(({ tag }) => tag ?? []);
  faults.push(
    ...checkNames(content, triggers, { marks, tags }, (path, message) => locator.at(['triggers', ...path], message)),
  );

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
