import { z } from 'zod';
import { memoized } from '../../../../kernel/memo';
import type { Fault } from '../../../../script/fault';
import { fields, prose } from '../../../../script/fields';
import { readYaml } from '../../../../script/read';
import type { Content } from '../../model/cards';
import { checkNames } from '../../script/check-names';
import { type Drawing, readDrawing } from '../../script/drawing';
import type { LevelVerb, Verb } from '../../script/effect';
import { commonLegend, type LegendEntry, type MonsterEntry, SETTINGS } from '../../script/legend';
import { flag, legendSchema, monsterFields, triggerSchema } from '../../script/schema';
import type { Trigger } from '../../script/trigger';
import { type Complain, type Plan, planOf } from './plan';
import { type AreaText, type Layout, START } from './quest';

const LONGEST_SIDE = 100;

export interface Pieces {
  legend: z.ZodType<LegendEntry>;
  reserve: z.ZodType<MonsterEntry>;
  trigger: z.ZodType<Trigger>;
  /** The fields of every file whose map is laid out in advance. */
  layout: { [Field in 'rubbleIsWall' | 'map' | 'legend' | 'reserves' | 'areas']-?: z.ZodType<Layout[Field]> };
}

/** `without` lists the verbs that this kind of file lacks, and `more` the campaign's verbs that it has. */
export function piecesFor(content: Content, without: readonly Verb[], more?: readonly LevelVerb[]): Pieces {
  const [legend, trigger] = [legendSchema(content, 'quest'), triggerSchema(content, without, more)];
  const reserve = fields(monsterFields(content)).refine(
    ({ monster, tag }) => monster && tag,
    'A reserve needs a "monster" and a "tag". Add both.',
  );
  const area = fields({
    name: z.string().min(1).max(80),
    story: prose.optional(),
    rules: prose.optional(),
    setting: z.enum(SETTINGS).optional(),
    triggers: z.array(trigger).max(50).optional(),
  });
  const layout = {
    rubbleIsWall: flag,
    map: z.string().min(1).max(20_000),
    legend: z.record(z.string(), legend).optional(),
    reserves: z.array(reserve).max(20).optional(),
    areas: z.record(z.string(), area),
  };
  return { legend, reserve, trigger, layout };
}

export const planLegend = memoized(
  (content: Content): Record<string, LegendEntry> => ({
    ...commonLegend(content),
    ...Object.fromEntries(Array.from('0123456789', (digit) => [digit, { area: digit }])),
    '*': { marker: 'glyph' },
    D: { door: 'plain' },
  }),
);

/** One kind of file whose map is laid out in advance. */
export interface Form<File> {
  pieces: Pieces;
  schema: z.ZodType<File>;
  standard(loose: Record<string, unknown>): Record<string, LegendEntry>;
  /** The tags of monsters that the mode brings in. */
  tags?(loose: Record<string, unknown>): string[];
  /** A part of the map with no digit belongs to the first area. */
  labelsOptional?: boolean;
  /** What only this kind of file must get right. `loose` is the file as it was typed. */
  check(loose: Record<string, unknown>, drawing: Drawing, plan: Plan, complain: Complain): void;
}

const entriesOf = (value: unknown): [string, unknown][] =>
  typeof value === 'object' ? Object.entries(value ?? {}) : [];

/** Reads such a file. Its map and its names are checked even where other parts are faulty, to show all faults at once. */
export function readPlan<File extends Layout>(
  content: Content,
  text: string,
  form: Form<File>,
): { read?: Omit<File, 'areas'> & Plan; faults: Fault[] } {
  const schema = form.pieces;
  const { raw, value, faults, locator } = readYaml(text, form.schema);
  const loose = (typeof raw === 'object' ? raw : undefined) as Record<string, unknown> | null | undefined;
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
  const notation = { longestSide: LONGEST_SIDE, standard: form.standard(loose), reserved: START };
  const drawing = readDrawing(content, { map: loose.map, legend }, notation, locator, faults);
  const drawn = [...new Set(drawing.spots.map(({ letter }) => drawing.meanings[letter] ?? {}))];
  const names = {
    marks: drawn.flatMap(({ mark }) => mark ?? []),
    tags: [...[...drawn, ...reserves].flatMap(({ tag }) => tag ?? []), ...(form.tags?.(loose) ?? [])],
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
  const plan =
    drawing.spots.length > 0
      ? planOf(content, value ?? { id: '', areas }, drawing, complain, form.labelsOptional)
      : undefined;
  if (plan) form.check(loose, drawing, plan, complain);
  faults.sort((a, b) => a.line - b.line || a.column - b.column);
  return value && plan && faults.length === 0 ? { read: { ...value, ...plan }, faults } : { faults };
}
