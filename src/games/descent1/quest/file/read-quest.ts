import { z } from 'zod';
import type { Fault } from '../../../../script/fault';
import { fields, prose, whole } from '../../../../script/fields';
import { readYaml } from '../../../../script/read';
import type { Content } from '../../model/cards';
import { checkNames } from '../../script/check-names';
import { readDrawing } from '../../script/drawing';
import { COOP_VERBS } from '../../script/effect';
import { commonLegend, type LegendEntry, type MonsterEntry, SETTINGS } from '../../script/legend';
import { flag, goalLine, HEADING, legendSchema, monsterFields, triggerSchema } from '../../script/schema';
import type { Trigger } from '../../script/trigger';
import { type Complain, planOf } from './plan';
import { type AreaText, type Quest, type QuestFile, START } from './quest';
import { checkWinnable } from './winnable';

const LONGEST_SIDE = 100;

interface Schemas {
  quest: z.ZodType<QuestFile>;
  /** Those that decide whether it can be won. */
  parts: z.ZodType<Pick<QuestFile, 'chests' | 'legend' | 'reserves' | 'areas'>>;
  legend: z.ZodType<LegendEntry>;
  reserve: z.ZodType<MonsterEntry>;
  trigger: z.ZodType<Trigger>;
}

const schemas = new WeakMap<Content, Schemas>();

function schemasFor(content: Content): Schemas {
  let made = schemas.get(content);
  if (made) return made;
  const [legend, trigger] = [legendSchema(content, 'quest'), triggerSchema(content, COOP_VERBS)];
  const reserve = fields(monsterFields(content)).refine(
    ({ monster, tag }) => monster && tag,
    'A reserve needs a "monster" and a "tag". Add both.',
  );
  const few = whole(0, 20).optional();
  const chests = z
    .array(
      fields({
        curses: few,
        conquest: few,
        coins: whole(0, 5000).optional(),
        treasure: whole(0, 5).optional(),
        feats: whole(0, 5).optional(),
      }),
    )
    .max(12)
    .optional();
  const area = fields({
    name: z.string().min(1).max(80),
    story: prose.optional(),
    rules: prose.optional(),
    setting: z.enum(SETTINGS).optional(),
    triggers: z.array(trigger).max(50).optional(),
  });
  const quest = fields({
    ...HEADING,
    kind: z.literal('quest'),
    goal: goalLine,
    conquest: whole(1, 50),
    treachery: fields({ event: few, trap: few, monster: few }).optional(),
    rubbleIsWall: flag,
    chests: fields({ copper: chests, silver: chests, gold: chests }).optional(),
    map: z.string().min(1).max(20_000),
    legend: z.record(z.string(), legend).optional(),
    reserves: z.array(reserve).max(20).optional(),
    areas: z.record(z.string(), area),
  });
  const parts = z.object(quest.pick({ chests: true, legend: true, reserves: true, areas: true }).shape);
  schemas.set(content, (made = { quest, parts, legend, reserve, trigger }));
  return made;
}

function standardLegend(content: Content): Record<string, LegendEntry> {
  return {
    ...commonLegend(content),
    ...Object.fromEntries(Array.from('0123456789', (digit) => [digit, { area: digit }])),
    '*': { marker: 'glyph' },
    D: { door: 'plain' },
  };
}

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' ? Object.entries(value ?? {}) : [];

/** Reads a quest's file. Its map and its names are checked even where other parts are faulty, to show all faults at once. */
export function readQuest(content: Content, text: string): { quest?: Quest; faults: Fault[] } {
  const schema = schemasFor(content);
  const { raw, value, faults, locator } = readYaml(text, schema.quest);
  const loose = (typeof raw === 'object' ? raw : undefined) as
    | Partial<Record<keyof QuestFile, unknown>>
    | null
    | undefined;
  if (typeof loose?.map !== 'string') return { faults };
  const complain: Complain = (where, message) =>
    void faults.push(
      'letter' in where ? locator.inBlock(['map'], where.y, where.x, message) : locator.at(where, message),
    );

  const legend = Object.fromEntries(
    entriesOf(loose.legend).map(([letter, entry]) => [letter, schema.legend.safeParse(entry).data ?? {}]),
  );
  const reserves = entriesOf(loose.reserves).flatMap(([, entry]) => schema.reserve.safeParse(entry).data ?? []);
  const lists = entriesOf(loose.areas).map(([id, area]) => {
    const triggers = entriesOf((area as Partial<AreaText> | null)?.triggers).map(
      ([, each]) => schema.trigger.safeParse(each).data,
    );
    return { id, triggers };
  });
  const notation = { longestSide: LONGEST_SIDE, standard: standardLegend(content), reserved: START };
  const drawing = readDrawing(content, { map: loose.map, legend }, notation, locator, faults);
  const drawn = [...new Set(drawing.spots.map(({ letter }) => drawing.meanings[letter] ?? {}))];
  const names = {
    marks: drawn.flatMap(({ mark }) => mark ?? []),
    tags: [...drawn, ...reserves].flatMap(({ tag }) => tag ?? []),
    areas: lists.map(({ id }) => id),
    runes: drawn.flatMap(({ door }) => door ?? []),
  };
  for (const { id, triggers } of lists)
    faults.push(
      ...checkNames(content, triggers, names, (path, message) =>
        locator.at(['areas', id, 'triggers', ...path], message),
      ),
    );
  for (const [letter, { key, door }] of Object.entries(legend))
    if (key && (!door || door === 'none'))
      complain(['legend', letter, 'key'], '"key" describes a door. Add a "door", or remove it.');

  const areas = Object.fromEntries(
    lists.map(({ id, triggers }) => [id, { name: id, triggers: triggers.filter((each) => each !== undefined) }]),
  );
  const plan = drawing.spots.length > 0 ? planOf(content, value ?? { id: '', areas }, drawing, complain) : undefined;
  // A part that could not be read may be the very key or trigger that seems to be missing.
  const parts = schema.parts.safeParse(loose).data;
  if (parts && plan) checkWinnable(content, parts, drawing, plan, complain);
  faults.sort((a, b) => a.line - b.line || a.column - b.column);
  return value && plan && faults.length === 0 ? { quest: { ...value, ...plan }, faults } : { faults };
}
